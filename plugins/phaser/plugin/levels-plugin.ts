import * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import type { GameInstance } from '../../actors/game-instance.js';
import type { LevelView } from '../../actors/level-view.js';
import type { Rooms, SavedGame, SendOptions, TravelOptions } from '../../actors/rooms.js';
import { fetchCode } from '../../files/fetch-code.js';
import type { Checked } from '../../files/game-names.js';
import type { Bindings } from '../../input/bindings.js';
import { InputSource } from '../../input/input-source.js';
import { Input } from '../../input/input.js';
import { LocalInput } from '../../input/local-input.js';
import type { WatchedHud } from '../../level/driver.js';
import type { Level, RoomSetup } from '../../level/level.js';
import type { LevelFiles } from '../../level/level-files.js';
import { withTape } from '../../level/replays/tape.js';
import { noteGiven } from '../../level/saves/given-object.js';
import { withSave } from '../../level/saves/level-save.js';
import { RoomKeeper, type GameContents } from '../../rooms/room-keeper.js';
import { createLevel } from '../../systems/game-registry.js';
import type { World } from '../../tiled/world.js';
import type { AssetRequest } from '../loading/asset-store.js';
import {
  loadLevelAssets,
  withMapUrl,
  type LevelRequestOptions,
  type LoadedLevel,
  type LoadLevelOptions,
} from '../loading/level-assets.js';
import { ArcadeWalls } from '../map/arcade-walls.js';
import { moveLastListenerFirst } from '../internals.js';
import type { Debug } from './debug-switches.js';
import { InputFeed } from '../input/input-feed.js';
import { isRendered } from './is-rendered.js';
import type { LevelsContext } from './levels-context.js';
import { ContextScenePlugin } from './context-scene-plugin.js';
import { PlayerCameras, type CameraMode } from './player-cameras.js';
import { assetsToStart, SceneLevel, type LevelSource, type StartLevelOptions } from './scene-level.js';

const { PRE_UPDATE, UPDATE, PRE_RENDER, RENDER, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;

/** `this.levels` in a scene: starts, switches, saves and stops the scene's levels. */
export class LevelsPlugin extends ContextScenePlugin<LevelsContext> implements Rooms {
  /** @internal */
  sceneLevel: SceneLevel | undefined = undefined;
  private cameras: PlayerCameras | undefined = undefined;
  private feed: InputFeed | undefined = undefined;
  /** @internal */
  arcade: ArcadeWalls | undefined = undefined;
  private drawing: StartLevelOptions['drawing'] = undefined;
  private readonly sources: WeakMap<Level, LevelSource> = new WeakMap();
  /** @internal */
  readonly rooms: RoomKeeper = new RoomKeeper({
    filesOf: (key): LevelFiles | undefined => this.context.levels.find(key)?.assets,
    contents: (): GameContents => {
      const { levels, registry, gameVersion } = this.context;
      return { keys: levels.keys(), registry, gameVersion };
    },
    huds: (): WatchedHud[] => [...(this.context.shared.widgets.shown?.views ?? [])].map(({ model }) => model),
    recordsByDefault: (): boolean => this.debug.isOn,
    worlds: (): World[] => this.context.worlds.all(),
    create: (room): Level => this.create(room),
    show: (level): readonly LevelView[] => this.show(level),
    viewsOutOfSight: (): LevelView[] => (this.sceneLevel ? [this.sceneLevel.sprites] : []),
    sentIn: (actor): void => this.sceneLevel?.useArtOf(actor),
    arrived: (level): void => this.arrived(level),
    stopped: (): void => this.stopped(),
  });

  /** @internal */
  constructor(host: Phaser.Scene, context: LevelsContext) {
    super(host, context);
    // A scene may be configured without a loader.
    const loader = host.load as Phaser.Loader.LoaderPlugin | undefined;
    if (loader) {
      const { levels, worlds, views, shared } = context;
      const loadViews = ({ assets }: LoadedLevel): Promise<void> => views.loadFor(assets, shared.reportMistake);
      loader.world = worlds.methodFor(loader, async (request, options: LoadLevelOptions) => {
        const { loadWorld } = await fetchCode('loads worlds', import('../loading/world-assets.js'));
        const world = await loadWorld(request, options, levels, shared);
        await Promise.all(world.map(({ key }) => loadViews(levels.get(key))));
        return world;
      });
      const loadLevel = async (request: AssetRequest, options: LevelRequestOptions): Promise<LoadedLevel> => {
        const loaded = await loadLevelAssets(request, options, shared);
        await loadViews(loaded);
        return loaded;
      };
      loader.level = levels.methodFor(loader, loadLevel, withMapUrl);
    }
    // The level ends before Phaser's own plugins do, so that `onEndPlay` still has its sprite and a whole scene.
    for (const event of [SHUTDOWN, DESTROY]) moveLastListenerFirst(host.sys.events, event);
  }

  /** The level that runs in this scene, if one does. */
  get current(): Level | undefined {
    return this.rooms.current;
  }

  /** The switches of debug mode. They belong to the Game, and are harmless while the mode is off. */
  get debug(): Debug {
    return this.context.debug;
  }

  /** The named actions, as `level.input.bindings` has them. They belong to the Game, and need no running level. */
  get bindings(): Bindings {
    return this.context.bindings;
  }

  /** The game instance. It belongs to the Game, and goes to every level that starts after it is set. */
  get instance(): GameInstance | undefined {
    return this.context.instance;
  }

  set instance(instance: GameInstance | undefined) {
    // What is assigned to the instance later must not count as its constructor's.
    if (instance) noteGiven(instance);
    this.context.instance = instance;
  }

  /** Ends the scene's levels, remembered ones too, and starts a loaded one afresh. Safe in any hook. Throws why a load failed. */
  start<Given extends string>(key: Checked<'level', Given>, given: StartLevelOptions = {}): Level {
    const { rooms, context } = this;
    if (rooms.isEnding) {
      context.shared.warn(
        `levels.start("${key}") was ignored, as the level is ending. Check level.isEnded in onEndPlay.`,
      );
      return this.require();
    }
    const {
      drawing,
      seed = context.seed ?? Math.floor(Math.random() * 2 ** 32),
      ...options
    } = withSave(withTape({ ...given, record: given.record ?? context.debug.isOn }));
    this.drawing = drawing;
    try {
      return rooms.start(key, { ...options, seed });
    } finally {
      if (!rooms.current) this.stop();
    }
  }

  get edgeTravel(): Rooms['edgeTravel'] {
    return this.rooms.edgeTravel;
  }

  set edgeTravel(rule: Rooms['edgeTravel']) {
    this.rooms.edgeTravel = rule;
  }

  get time(): number {
    return this.rooms.time;
  }

  get<Given extends string>(key: Checked<'level', Given>): Level | undefined {
    return this.rooms.get(key);
  }

  send<Given extends string>(actor: Actor, key: Checked<'level', Given>, options?: SendOptions): void {
    this.rooms.send(actor, key, options);
  }

  travel<Given extends string>(key: Checked<'level', Given>, options?: TravelOptions): void {
    this.rooms.travel(key, options);
  }

  forget<Given extends string>(key: Checked<'level', Given>): boolean {
    return this.rooms.forget(key);
  }

  save(): SavedGame {
    return this.rooms.save();
  }

  restore(saved: SavedGame | string, options?: { readonly record?: boolean }): void {
    try {
      this.rooms.restore(saved, options);
    } finally {
      if (!this.current) this.stop();
    }
  }

  /** Ends the scene's levels, and frees their sprites and textures. A scene that stops or restarts does this itself. */
  stop(): void {
    if (this.rooms.isEnding) return;
    this.feed?.destroy();
    this.feed = undefined;
    this.host.sys.events
      .off(PRE_UPDATE, this.beforeUpdate)
      .off(UPDATE, this.onUpdate)
      .off(PRE_RENDER, this.beforeRender)
      .off(RENDER, this.afterRender);
    this.rooms.stop();
  }

  /**
   * Has the cameras show the players on this machine, until the scene stops or the game moves a camera itself. `runGame`
   * calls it with its `camera`; any other scene starts with `'none'`.
   */
  setCamera(mode: CameraMode): void {
    this.cameras?.destroy();
    this.cameras = undefined;
    if (mode !== 'none') this.cameras = new PlayerCameras(this.host, mode);
  }

  /** The camera that shows a player: that player's own on a split screen, and else the main one. */
  cameraOf(player: number): Phaser.Cameras.Scene2D.Camera {
    const level = this.require();
    level.simulation.players.require(player);
    return this.cameras?.cameraOf(level, player) ?? this.host.cameras.main;
  }

  /** Frees a loaded level, so that its key can be loaded anew. A level that runs goes on. Returns whether there was one. */
  remove<Given extends string>(key: Checked<'level', Given>): boolean {
    return this.context.levels.remove(key);
  }

  /** The level's walls as static bodies, for a game that keeps Arcade Physics. The group follows edits, and empties when the level ends. */
  arcadeWalls(): Phaser.Physics.Arcade.StaticGroup {
    const level = this.require();
    (this.arcade ??= new ArcadeWalls(this.host)).follow(level);
    return this.arcade.group;
  }

  /** @internal */
  require(): Level {
    return this.rooms.require();
  }

  protected override onSceneStop(): void {
    this.stop();
    // The scene destroys the group and the cameras.
    this.arcade = this.cameras = undefined;
  }

  private create(room: RoomSetup): Level {
    const { levels, worlds, registry, instance, observer, shared } = this.context;
    // The keys of a world that did not load are unknown.
    const loaded = levels.get(room.key, worlds.errors);
    const options = { drawing: this.drawing, blank: room.blank };
    const assets = assetsToStart(loaded.assets, options);
    const { warn, isStrict: strict } = shared;
    const { input } = this.listen();
    const level = createLevel({
      ...room,
      ...assets,
      registry,
      input,
      strict,
      warn,
      instance,
      scene: this.host,
      isRendered,
      gameVersion: this.context.gameVersion,
      startSyncTest: this.context.startSyncTest,
      observer,
    });
    this.sources.set(level, { loaded, version: loaded.assets, assets, options });
    return level;
  }

  private show(level: Level): readonly LevelView[] {
    const { sceneLevel: previous, sources } = this;
    if (previous) {
      const { loaded, assets, options } = previous;
      sources.set(previous.level, { loaded, version: loaded.assets, assets, options });
    }
    this.sceneLevel = new SceneLevel(this.host, level, sources.get(level) as LevelSource, this.context, previous);
    if (previous) this.arcade?.follow(level);
    return level.simulation.lifecycle.views;
  }

  private arrived(level: Level): void {
    const { loaded, version } = this.sources.get(level) as LevelSource;
    if (loaded.assets !== version) this.context.catchUp?.(loaded);
    this.cameras?.aim(level);
    this.sceneLevel?.snapCameras();
    this.cameras?.note();
  }

  private stopped(): void {
    this.sceneLevel?.destroy();
    this.sceneLevel = undefined;
    // The group itself stays: the game's colliders still refer to it.
    this.arcade?.follow(undefined);
  }

  private listen(): InputFeed {
    if (this.feed) return this.feed;
    this.host.sys.events
      .on(PRE_UPDATE, this.beforeUpdate)
      .on(UPDATE, this.onUpdate)
      .on(PRE_RENDER, this.beforeRender)
      .on(RENDER, this.afterRender);
    return (this.feed = new InputFeed(
      this.host,
      () => this.current,
      this.context.shared.devices,
      new Input(new InputSource(new LocalInput(this.context.shared.reportMistake, this.bindings))),
    ));
  }

  /** Comes before Arcade Physics moves its bodies. */
  private readonly beforeUpdate: () => void = () => this.arcade?.update();

  private readonly onUpdate: (time: number, delta: number) => void = (_, delta) => {
    if (this.sceneLevel?.level.isEnded) this.stop();
    this.feed?.poll();
    // A scene may be configured without a clock.
    if (this.current) this.current.sceneTimeScale = (this.host.time as Phaser.Time.Clock | undefined)?.timeScale ?? 1;
    this.current?.advance(this.context.clock.secondsOf(delta));
    this.sceneLevel?.afterSteps();
  };

  private readonly beforeRender: () => void = () => {
    if (this.current) this.cameras?.aim(this.current);
    this.sceneLevel?.beforeRender();
  };

  private readonly afterRender: () => void = () => {
    this.sceneLevel?.afterRender();
    this.cameras?.note();
  };
}
