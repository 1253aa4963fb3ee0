// Adds the members of `LevelKitPlugin` to Phaser's types, and Phaser's types to core's members.
/* eslint-disable @typescript-eslint/no-namespace -- Phaser declares its types as global namespaces. */
import type { ActorsPlugin } from './actors-plugin.js';
import type { LevelsPlugin } from './levels-plugin.js';
import type { LoadConfig } from '../loading/asset-store.js';
import type { LoadLevelOptions } from '../loading/level-assets.js';
import type { MapData } from '../../tiled/map-data.js';
import type { Attachable } from '../sprites/attachments.js';
import type { WidgetsPlugin } from '../hud/widgets-plugin.js';

type LevelConfig = LoadConfig<LoadLevelOptions, string | MapData>;

declare module '../../actors/renderer-types.js' {
  interface RendererTypes {
    sprite: Phaser.GameObjects.Sprite;
    attachable: Attachable;
    scene: Phaser.Scene;
    hud: ReturnType<WidgetsPlugin['show']>;
  }
}

declare global {
  namespace Phaser {
    interface Scene {
      /** Starts, switches, saves and stops the scene's levels. */
      levels: LevelsPlugin;
      /** Registers actor classes, and spawns and finds the level's actors. */
      actors: ActorsPlugin;
    }

    namespace Loader {
      interface LoaderPlugin {
        /** Loads a Tiled map, from a URL or from data in Tiled's JSON form, with its tilesets, templates, images and path cache. */
        level(key: string, url: string | MapData, options?: LoadLevelOptions): LoaderPlugin;
        level(configs: LevelConfig | readonly LevelConfig[]): LoaderPlugin;
        /** Loads a Tiled `.world`, and each of its maps as a level under its file's name without the extension. */
        world(key: string, url: string, options?: LoadLevelOptions): LoaderPlugin;
        world(configs: LoadConfig<LoadLevelOptions> | readonly LoadConfig<LoadLevelOptions>[]): LoaderPlugin;
      }
    }
  }
}
