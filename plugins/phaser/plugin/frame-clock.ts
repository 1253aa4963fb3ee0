import * as Phaser from 'phaser';

/**
 * Tells how long a frame really took. Phaser caps its delta at 1/60 s for a game's first 120 frames, and again after
 * each change of focus, which on a slow screen would be slow motion.
 */
export class FrameClock {
  private time: number = NaN;
  private delta: number = NaN;
  private elapsed: number = NaN;

  constructor(game: Phaser.Game) {
    game.events.on(Phaser.Core.Events.PRE_STEP, (time: number, delta: number) => {
      // When code calls `game.step` itself, its delta is the one to use, so the real time is not measured.
      this.elapsed = game.loop.running && delta === game.loop.delta ? time - this.time : NaN;
      this.time = time;
      this.delta = delta;
    });
  }

  /** The length in seconds of the frame for which Phaser gives a scene this delta. */
  secondsOf(delta: number): number {
    return (delta === this.delta && this.elapsed > 0 ? this.elapsed : delta) / 1000;
  }
}
