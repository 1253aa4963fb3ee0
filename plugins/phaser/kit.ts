import type * as Phaser from 'phaser';
import type { GameInstance } from '../actors/game-instance.js';
import { Registry } from '../actors/registry.js';
import { consoleWarnings, type Warn } from '../errors/warnings.js';
import { SharedLoads } from '../files/shared-loads.js';
import { SharedTextures } from './actors/shared-textures.js';
import { AssetStore } from './loading/asset-store.js';
import type { LevelAssets } from './loading/level-assets.js';
import { WidgetStore } from './widgets/widget-store.js';

/** The plugin's options: the fifth argument of `install`, or `data` in the game config. */
export interface LevelKitOptions {
  /** Makes an unknown class or property in a map an error instead of a warning. Default false. */
  readonly strict?: boolean;
  /** Turns on debug mode. Default false. */
  readonly debug?: boolean;
  /** Seeds each level's random source. Default: a new seed for each start. */
  readonly seed?: number;
}

/** What all the scenes of one Game share. */
export class Kit {
  readonly warn: Warn = consoleWarnings();
  readonly loads: SharedLoads = new SharedLoads();
  readonly registry: Registry = new Registry();
  readonly levels: AssetStore<LevelAssets> = new AssetStore('level', this.loads);
  readonly widgets: WidgetStore = new WidgetStore(this.loads, this.warn);
  /** The gamepad buttons, as `pad:button` indexes, whose current press a HUD took. Levels do not see those. */
  readonly claimedPadButtons: Set<string> = new Set();
  readonly textures: SharedTextures;
  instance: GameInstance | undefined = undefined;

  constructor(
    game: Phaser.Game,
    readonly options: LevelKitOptions,
  ) {
    this.textures = new SharedTextures(game);
  }

  destroy(): void {
    this.levels.clear();
    this.widgets.destroy();
    this.loads.clear();
  }
}
