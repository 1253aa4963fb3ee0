import * as Phaser from 'phaser';
import type { Kit } from './kit.js';

/** A scene plugin that knows its Game's kit, and hears when its scene stops. */
export abstract class KitScenePlugin extends Phaser.Plugins.ScenePlugin {
  constructor(
    /** The scene that it belongs to. */
    protected readonly host: Phaser.Scene,
    plugins: Phaser.Plugins.PluginManager,
    key: string,
    protected readonly kit: Kit,
  ) {
    super(host, plugins, key);
    // Phaser calls no method of a scene plugin when its scene ends. One instance lives through restarts.
    const { events } = host.sys;
    const stop = (): void => this.onSceneStop();
    events.on(Phaser.Scenes.Events.SHUTDOWN, stop);
    events.once(Phaser.Scenes.Events.DESTROY, stop);
  }

  /** Frees what the plugin holds for this run of the scene. On `destroy`, Phaser's own plugins have gone already. */
  protected onSceneStop(): void {
    // Most plugins hold nothing.
  }
}
