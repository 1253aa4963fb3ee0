import * as Phaser from 'phaser';
import type { GameInstance } from '../../actors/game-instance.js';
import { Bindings } from '../../input/bindings.js';
import { GameRegistry } from '../../systems/game-registry.js';
import type { World } from '../../tiled/world.js';
import { AssetStore } from '../loading/asset-store.js';
import type { LoadedLevel } from '../loading/level-assets.js';
import type { SlotLog } from '../slots/slot-log.js';
import { SharedTextures } from '../sprites/shared-textures.js';
import { Debug } from './debug-switches.js';
import { FrameClock } from './frame-clock.js';
import type { GameContext } from './game-context.js';
import type { HudOptions } from './hud-plugin.js';
import { ViewLoader } from './view-loader.js';
import type { LevelObserver, LevelSetup } from '../../level/level-setup.js';

/** The bundler plugin defines these two: whether `LEVELKIT_DEBUG` is on, and the path of its dev server's event stream. */
declare const __LEVELKIT_DEBUG__: boolean | undefined;
declare const __LEVELKIT_STREAM__: string | false | undefined;

/** The options of `LevelKitPlugin`: the fifth argument of `install`, or `data` in the game config. */
export interface LevelKitOptions extends HudOptions {
  /** Turns on debug mode. Default false. */
  readonly debug?: boolean;
  /** Seeds each level's random source. Default: a new seed for each start. */
  readonly seed?: number;
  /** After each step, rewinds this many and runs them again. The first difference is an error. Default 0: no test. */
  readonly syncTest?: number;
  /** A number that saves carry, so that `onRestore` can tell old data by `level.savedVersion`. Default 0. */
  readonly gameVersion?: number;
}

/** What the levels of one Game share. */
export class LevelsContext {
  readonly registry: GameRegistry = new GameRegistry();
  readonly views: ViewLoader = new ViewLoader(this.registry);
  readonly levels: AssetStore<LoadedLevel>;
  readonly worlds: AssetStore<World>;
  readonly textures: SharedTextures;
  readonly clock: FrameClock;
  readonly bindings: Bindings;
  readonly debug: Debug;
  readonly seed: number | undefined;
  readonly gameVersion: number | undefined;
  startSyncTest: LevelSetup['startSyncTest'] = undefined;
  /** Empty until `SaveSlots` puts its early warnings here. */
  readonly observer: LevelObserver = {};
  /** By the game's name in `SaveSlots`. */
  readonly slotLogs: Map<string, SlotLog> = new Map();
  instance: GameInstance | undefined = undefined;
  /** Set by the dev client. Reloads the map of a level that was remembered when its file changed. */
  catchUp?: (loaded: LoadedLevel) => void;

  constructor(
    game: Phaser.Game,
    /** What the levels share with the HUDs. */
    readonly shared: GameContext,
    { debug, seed, gameVersion, syncTest }: LevelKitOptions,
  ) {
    this.levels = new AssetStore('level', shared);
    this.worlds = new AssetStore('world', shared);
    this.textures = new SharedTextures(game);
    this.clock = new FrameClock(game);
    this.bindings = new Bindings(shared.reportMistake);
    this.debug = new Debug(debug === true || (typeof __LEVELKIT_DEBUG__ === 'boolean' && __LEVELKIT_DEBUG__));
    this.seed = seed;
    this.gameVersion = gameVersion;
    this.levels.ready = shared.startTools((): Promise<void> => this.startTools(game, syncTest));
    game.events.once(Phaser.Core.Events.DESTROY, (): void => this.levels.clear());
  }

  private async startTools(game: Phaser.Game, syncTest: number | undefined): Promise<void> {
    if (syncTest) {
      const { SyncTest } = await import(/* webpackChunkName: "levelkit.debug" */ '../../level/rewinding/sync-test.js');
      this.startSyncTest = (level): InstanceType<typeof SyncTest> => new SyncTest(level, syncTest);
    }
    if (typeof __LEVELKIT_STREAM__ === 'string') {
      const { watchLevels } = await import('../dev/reload/watch-levels.js');
      watchLevels(game, this);
    }
    if (this.debug.isOn) {
      const { startDebugMode } = await import(/* webpackChunkName: "levelkit.debug" */ '../dev/debug/debug-mode.js');
      startDebugMode(game, this);
    }
  }
}
