import * as Phaser from 'phaser';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { WidgetsPlugin } from '../hud/widgets-plugin.js';
import { installScenePlugin } from './context-scene-plugin.js';
import { GameContext } from './game-context.js';
import { keepHeadlessInstalls, requireSupportedPhaser } from './phaser-versions.js';

/** The options of `HudPlugin`: the fifth argument of `install`, or `data` in the game config. */
export interface HudOptions {
  /** Makes a likely mistake, such as an unknown name, an error instead of a warning. Default false. */
  readonly strict?: boolean;
}

/**
 * The global plugin for HUDs alone. It gives every scene `widgets`, and every loader `widget`:
 *
 * ```ts
 * if (!this.plugins.isActive('Hud')) this.plugins.install('Hud', HudPlugin, true);
 * ```
 */
export class HudPlugin extends Phaser.Plugins.BasePlugin {
  /** @internal The same object for all the game's plugins. */
  readonly context: GameContext;

  constructor(manager: Phaser.Plugins.PluginManager) {
    if (!(manager instanceof Phaser.Plugins.PluginManager)) {
      throw new LevelKitError(
        'This is a global plugin, not a scene plugin. In the game config, write plugins: { global: [{ key, plugin, start: true }] }.',
      );
    }
    super(manager);
    requireSupportedPhaser(this.game);
    this.context = firstPlugin(manager, HudPlugin)?.context ?? new GameContext(this.game);
  }

  override init(options?: HudOptions | null): void {
    const manager = this.pluginManager;
    const entry = manager.plugins.find(({ plugin }: { plugin: unknown }): boolean => plugin === this);
    // Phaser 3 refuses a key that any game on the page has used. This game has its instance now, so free the key.
    if (entry) Phaser.Plugins.PluginCache.removeCustom(entry.key);
    this.context.isStrict ||= options?.strict === true;
    if (firstPlugin(manager, HudPlugin) !== this) return;
    installScenePlugin(
      manager,
      'widgets',
      (scene, own) => new WidgetsPlugin(scene, requirePlugin(own, HudPlugin).context),
    );
  }
}

keepHeadlessInstalls(HudPlugin);

type PluginClass<T> = new (manager: Phaser.Plugins.PluginManager) => T;

/** @internal The first of a game's global plugins that is of a class. It serves the game; later ones add nothing. */
export function firstPlugin<T>(manager: Phaser.Plugins.PluginManager, Class: PluginClass<T>): T | undefined {
  return manager.plugins.map(({ plugin }): unknown => plugin).find((plugin): plugin is T => plugin instanceof Class);
}

/** @internal As `firstPlugin`, for a scene that boots after the game may have removed the plugin. */
export function requirePlugin<T>(manager: Phaser.Plugins.PluginManager, Class: PluginClass<T>): T {
  const plugin = firstPlugin(manager, Class);
  if (plugin) return plugin;
  throw new LevelKitError('The global plugin has been removed from this game. Install it again, or leave it in.');
}
