import * as Phaser from 'phaser';
import { wrap } from '../../geometry/looping.js';
import type { Point } from '../../geometry/shapes.js';
import { Input } from '../../input/input.js';
import { pushGamepad } from '../../input/sticks.js';
import type { Level } from '../../level/level.js';
import { connectedPads } from './connected-pads.js';
import type { Keyboard } from './keyboard.js';
import { PointerFeed } from './pointer-feed.js';

/** Feeds a scene's devices to its levels. It lasts from level to level, so that a held key stays held. */
export class InputFeed {
  readonly input: Input = new Input();
  private readonly stop: AbortController = new AbortController();
  private readonly pointers: PointerFeed | undefined;
  private padsSeen: number = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly currentLevel: () => Level | undefined,
    keyboard: Keyboard,
    private readonly claimedPadButtons: ReadonlySet<string>,
  ) {
    const { signal } = this.stop;
    // A scene may be configured without input.
    if (!('input' in scene.sys)) return;
    keyboard.feed(scene, this.input, (code) => currentLevel()?.simulation.controllers.uses(code) ?? false, signal);
    this.pointers = new PointerFeed(scene, this.input, (point) => this.settle(point), signal);
    // A button that is down already, such as the one that restarted or resumed the scene, is no new press.
    const catchUp = (): void => this.input.catchUp(() => this.pollPads());
    const { events } = scene.sys;
    const { RESUME, WAKE } = Phaser.Scenes.Events;
    events.on(RESUME, catchUp).on(WAKE, catchUp);
    signal.addEventListener('abort', () => events.off(RESUME, catchUp).off(WAKE, catchUp));
    catchUp();
    const releaseAll = (): void => {
      this.pointers?.forget();
      this.input.releaseAll();
      catchUp();
    };
    window.addEventListener('blur', releaseAll, { signal });
    document.addEventListener('visibilitychange', releaseAll, { signal });
  }

  /** Reads the devices that send no events. Called before each frame's steps. */
  poll(): void {
    if (!this.pointers) return;
    this.pointers.poll();
    this.pollPads();
  }

  destroy(): void {
    this.stop.abort();
  }

  private pollPads(): void {
    const pads = connectedPads();
    this.padsSeen = Math.max(this.padsSeen, (pads.at(-1)?.index ?? -1) + 1);
    for (let index = 0; index < this.padsSeen; index++) {
      const pad = pads.find((candidate) => candidate.index === index);
      const buttons = pad?.buttons.map(({ value, pressed }, button) =>
        this.claimedPadButtons.has(`${index}:${button}`) ? 0 : value || Number(pressed),
      );
      pushGamepad(this.input, index + 1, buttons ?? [], pad?.axes ?? []);
    }
  }

  private settle(point: Point): void {
    const level = this.currentLevel();
    if (!level?.isLooping || !level.bounds) return;
    point.x = wrap(point.x, level.bounds.x, level.bounds.width);
    point.y = wrap(point.y, level.bounds.y, level.bounds.height);
  }
}
