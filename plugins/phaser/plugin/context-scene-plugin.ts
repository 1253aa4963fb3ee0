import * as Phaser from 'phaser';
import type { GameContext } from './game-context.js';

/** A scene plugin that knows its Game's kit, and hears when its scene stops. One instance lives through restarts. */
export abstract class ContextScenePlugin {
  /** @internal */
  constructor(
    /** The scene that it belongs to. */
    protected readonly host: Phaser.Scene,
    protected readonly context: GameContext,
  ) {
    const stop = (): void => this.onSceneStop?.();
    host.sys.events.on(Phaser.Scenes.Events.SHUTDOWN, stop).once(Phaser.Scenes.Events.DESTROY, stop);
  }

  /** @internal All that Phaser asks of a scene plugin. */
  boot(): void {
    // The constructor has done it.
  }

  /** Frees what the plugin holds for this run of the scene. On `destroy`, Phaser's own plugins may have gone already. */
  protected onSceneStop?(): void;
}
