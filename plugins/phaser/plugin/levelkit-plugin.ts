import type * as Phaser from 'phaser';
import { ActorsPlugin } from './actors-plugin.js';
import { installScenePlugin } from './context-scene-plugin.js';
import { firstPlugin, HudPlugin, requirePlugin } from './hud-plugin.js';
import { LevelsContext, type LevelKitOptions } from './levels-context.js';
import { LevelsPlugin } from './levels-plugin.js';

/**
 * The global plugin. It gives every scene `levels`, `actors` and `widgets`, and every loader `level`, `world` and `widget`:
 *
 * ```ts
 * if (!this.plugins.isActive('LevelKit')) this.plugins.install('LevelKit', LevelKitPlugin, true);
 * ```
 */
export class LevelKitPlugin extends HudPlugin {
  /** Set by `init`, and only on the game's first plugin of this class. */
  private levels!: LevelsContext;

  override init(options?: LevelKitOptions | null): void {
    super.init(options);
    const manager = this.pluginManager;
    if (firstPlugin(manager, LevelKitPlugin) !== this) return;
    this.levels = new LevelsContext(this.game, this.context, options ?? {});
    const contextOf = (own: Phaser.Plugins.PluginManager): LevelsContext => requirePlugin(own, LevelKitPlugin).levels;
    installScenePlugin(manager, 'levels', (scene, own) => new LevelsPlugin(scene, contextOf(own)));
    installScenePlugin(manager, 'actors', (scene, own) => new ActorsPlugin(scene, contextOf(own)));
  }
}
