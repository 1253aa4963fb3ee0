import type * as Phaser from 'phaser';
import type { GameInstance } from '../../actors/game-instance.js';
import { Registry } from '../../actors/registry.js';
import { messageOf } from '../../errors/levelkit-error.js';
import { consoleWarnings, type Warn } from '../../errors/warnings.js';
import { SharedLoads } from '../../files/shared-loads.js';
import { SharedTextures } from '../sprites/shared-textures.js';
import { Debug } from './debug-switches.js';
import { FrameClock } from './frame-clock.js';
import { Keyboard } from '../input/keyboard.js';
import { AssetStore } from '../loading/asset-store.js';
import type { LevelAssets } from '../loading/level-assets.js';
import { WidgetStore } from '../hud/widget-store.js';

/** The bundler plugin defines these two: whether `LEVELKIT_DEBUG` is on, and the path of its dev server's event stream. */
declare const __LEVELKIT_DEBUG__: boolean | undefined;
declare const __LEVELKIT_STREAM__: string | false | undefined;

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
export class GameContext {
  readonly warn: Warn = consoleWarnings();
  readonly loads: SharedLoads = new SharedLoads();
  readonly registry: Registry = new Registry();
  readonly levels: AssetStore<LevelAssets> = new AssetStore('level', this.loads);
  readonly widgets: WidgetStore = new WidgetStore(this.loads, this.warn);
  /** The gamepad buttons, as `pad:button` indexes, whose current press a HUD took. Levels do not see those. */
  readonly claimedPadButtons: Set<string> = new Set();
  readonly textures: SharedTextures;
  readonly keyboard: Keyboard;
  readonly clock: FrameClock;
  readonly debug: Debug;
  /** Whether a dev server builds the path caches. */
  hasDevServer: boolean = false;
  isDestroyed: boolean = false;
  instance: GameInstance | undefined = undefined;

  constructor(
    game: Phaser.Game,
    readonly options: LevelKitOptions,
  ) {
    this.textures = new SharedTextures(game);
    this.keyboard = new Keyboard(game);
    this.clock = new FrameClock(game);
    this.debug = new Debug(options.debug === true || (typeof __LEVELKIT_DEBUG__ === 'boolean' && __LEVELKIT_DEBUG__));
    this.levels.ready = this.widgets.ready = this.startTools(game).catch((error: unknown) => {
      this.warn(`The game runs without its tools of development, which did not load: ${messageOf(error)}`);
    });
  }

  destroy(): void {
    this.isDestroyed = true;
    this.keyboard.destroy();
    this.levels.clear();
    this.widgets.destroy();
    this.loads.clear();
  }

  /** They are chunks of their own, which no other game fetches. */
  private async startTools(game: Phaser.Game): Promise<void> {
    if (typeof __LEVELKIT_STREAM__ === 'string') {
      const { startDevClient } = await import('../dev/reload/dev-client.js');
      await startDevClient(game, this, __LEVELKIT_STREAM__);
    }
    if (this.debug.isOn) {
      const { startDebugMode } = await import(/* webpackChunkName: "levelkit.debug" */ '../dev/debug/debug-mode.js');
      startDebugMode(game, this);
    }
  }
}
