import * as Phaser from 'phaser';

/** A scene plugin that has its Game's context, and hears when its scene stops. One instance lives through restarts. */
export abstract class ContextScenePlugin<Context> {
  /** @internal How often the scene has stopped. Work that awaits something compares it with the count at its start. */
  protected stops: number = 0;

  /** @internal */
  constructor(
    /** @internal The scene that the plugin belongs to. */
    readonly host: Phaser.Scene,
    /** @internal */
    readonly context: Context,
  ) {
    const stop = (): void => {
      this.stops++;
      this.onSceneStop?.();
    };
    host.sys.events.on(Phaser.Scenes.Events.SHUTDOWN, stop).once(Phaser.Scenes.Events.DESTROY, stop);
  }

  /** @internal Phaser calls this on every scene plugin. */
  boot(): void {
    // The constructor has set the plugin up.
  }

  /** Frees what the plugin holds for this run of the scene. On `destroy`, Phaser's own plugins may have gone already. */
  protected onSceneStop?(): void;
}

/**
 * @internal Gives every scene of a game, present and future, a plugin under `key`. Phaser keeps one constructor a key
 * for all games on the page, so `create` has to find its context through the manager that it is given.
 */
export function installScenePlugin(
  manager: Phaser.Plugins.PluginManager,
  key: string,
  create: (scene: Phaser.Scene, manager: Phaser.Plugins.PluginManager) => object,
): void {
  // Phaser calls it with `new`, which an arrow function does not allow.
  function Plugin(scene: Phaser.Scene, own: Phaser.Plugins.PluginManager): object {
    return create(scene, own);
  }
  Phaser.Plugins.PluginCache.remove(key);
  manager.installScenePlugin(key, Plugin, key, undefined, true);
  // That call reaches only the scenes that boot from now on.
  for (const scene of manager.game.scene.scenes) {
    if (scene.sys.settings.isBooted) manager.installScenePlugin(key, Plugin, key, scene, true);
  }
}
