import * as Phaser from 'phaser';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { ActorsPlugin } from './actors-plugin.js';
import { GameContext, type LevelKitOptions } from './game-context.js';
import type { ContextScenePlugin } from './context-scene-plugin.js';
import { LevelsPlugin } from './levels-plugin.js';
import { loadLevelAssets, type LoadLevelOptions } from '../loading/level-assets.js';
import { WidgetsPlugin } from '../hud/widgets-plugin.js';

type KitScenePluginClass = new (host: Phaser.Scene, context: GameContext) => ContextScenePlugin;

const SCENE_PLUGINS: Readonly<Record<string, KitScenePluginClass>> = {
  levels: LevelsPlugin,
  actors: ActorsPlugin,
  widgets: WidgetsPlugin,
};

/** Phaser's plugin cache is shared by all games on a page, so a scene plugin finds its game's kit when it is made. */
function scenePluginFor(Plugin: KitScenePluginClass): unknown {
  return function (scene: Phaser.Scene, plugins: Phaser.Plugins.PluginManager): ContextScenePlugin {
    const context = kitOf(plugins);
    addLoaders(scene.load, context);
    return new Plugin(scene, context);
  };
}

function kitOf(manager: Phaser.Plugins.PluginManager): GameContext {
  for (const { plugin } of manager.plugins) {
    const candidate: unknown = plugin;
    if (candidate instanceof LevelKitPlugin && candidate.context) return candidate.context;
  }
  throw new LevelKitError("LevelKit is not running. Call this.plugins.install('LevelKit', LevelKitPlugin, true).");
}

/** A scene may be configured without a loader. */
function addLoaders(loader: Phaser.Loader.LoaderPlugin | undefined, context: GameContext): void {
  if (!loader) return;
  loader.level = (key: string, url: string, options: LoadLevelOptions = {}): Phaser.Loader.LoaderPlugin => {
    context.levels.enqueue(loader, key, url, (request) => loadLevelAssets(request, options, context.warn));
    return loader;
  };
  loader.widget = (key: string, url: string): Phaser.Loader.LoaderPlugin => {
    context.widgets.add(loader, key, url);
    return loader;
  };
}

/**
 * The global plugin. It gives every scene `levels`, `actors` and `widgets`, and every loader `level` and `widget`:
 *
 * ```ts
 * if (!this.plugins.isActive('LevelKit')) this.plugins.install('LevelKit', LevelKitPlugin, true);
 * ```
 */
export class LevelKitPlugin extends Phaser.Plugins.BasePlugin {
  /** @internal */
  context?: GameContext;

  constructor(plugins: Phaser.Plugins.PluginManager) {
    if (!(plugins instanceof Phaser.Plugins.PluginManager)) {
      throw new LevelKitError(
        "LevelKitPlugin is a global plugin, not a scene plugin. In the game config, write plugins: { global: [{ key: 'LevelKit', plugin: LevelKitPlugin, start: true }] }.",
      );
    }
    super(plugins);
  }

  override init(options?: LevelKitOptions | null): void {
    const plugins = this.pluginManager;
    const entry = plugins.plugins.find(({ plugin }: { plugin: unknown }): boolean => plugin === this);
    // Phaser 3 refuses a key that any game on the page has used. This game has its instance now, so free the key.
    if (entry) Phaser.Plugins.PluginCache.removeCustom(entry.key);
    const isRunning = ({ plugin }: { plugin: unknown }): boolean =>
      plugin instanceof LevelKitPlugin && !!plugin.context;
    if (plugins.plugins.some(isRunning)) return;

    this.context = new GameContext(this.game, options ?? {});
    for (const [key, Plugin] of Object.entries(SCENE_PLUGINS)) {
      const create = scenePluginFor(Plugin) as () => void;
      Phaser.Plugins.PluginCache.remove(key);
      plugins.installScenePlugin(key, create, key, undefined, true);
      // That reaches only scenes that boot from now on.
      for (const scene of this.game.scene.scenes) {
        if (scene.sys.settings.isBooted) plugins.installScenePlugin(key, create, key, scene, true);
      }
    }
  }

  override destroy(): void {
    this.context?.destroy();
    this.context = undefined;
    super.destroy();
  }
}
