import * as Phaser from 'phaser';
import type { GameInstance } from '../../actors/game-instance.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Bindings } from '../../input/bindings.js';
import { Input } from '../../input/input.js';
import type { Level } from '../../level/level.js';
import type { LevelFiles } from '../../level/level-files.js';
import { restoreLevel, withSave } from '../../level/saves/level-save.js';
import { createLevel } from '../../systems/game-registry.js';
import { loadLevelAssets, withMapUrl, type LevelRequestOptions } from '../loading/level-assets.js';
import { ArcadeWalls } from '../map/arcade-walls.js';
import { moveLastListenerFirst } from '../internals.js';
import type { Debug } from './debug-switches.js';
import { InputFeed } from '../input/input-feed.js';
import type { LevelsContext } from './levels-context.js';
import { ContextScenePlugin } from './context-scene-plugin.js';
import { assetsToStart, SceneLevel, type StartLevelOptions } from './scene-level.js';

const { PRE_UPDATE, UPDATE, PRE_RENDER, RENDER, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;

/** `this.levels` in a scene: starts, switches and stops the scene's level. */
export class LevelsPlugin extends ContextScenePlugin<LevelsContext> {
  /** @internal */
  sceneLevel: SceneLevel | undefined = undefined;
  private feed: InputFeed | undefined = undefined;
  /** @internal */
  arcade: ArcadeWalls | undefined = undefined;
  private isEnding: boolean = false;

  /** @internal */
  constructor(host: Phaser.Scene, context: LevelsContext) {
    super(host, context);
    // A scene may be configured without a loader.
    const loader = host.load as Phaser.Loader.LoaderPlugin | undefined;
    if (loader)
      loader.level = context.levels.methodFor(
        loader,
        (request, options: LevelRequestOptions) => loadLevelAssets(request, options, context.shared.warn),
        withMapUrl,
      );
    // The level ends before Phaser's own plugins do, so that `onEndPlay` still has its sprite and a whole scene.
    for (const event of [SHUTDOWN, DESTROY]) moveLastListenerFirst(host.sys.events, event);
  }

  /** The level that runs in this scene, if one does. */
  get current(): Level | undefined {
    return this.sceneLevel?.level;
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
    this.context.instance = instance;
  }

  /** Ends the scene's level, if there is one, and starts a loaded one afresh. Safe in any hook. Throws why a load failed. */
  start(key: string, given: StartLevelOptions = {}): Level {
    const { saved, ...options } = withSave(given);
    const loaded = this.context.levels.get(key);
    // A blank size or a save that is refused leaves the running level alone.
    const assets = assetsToStart(loaded.assets, options);
    if (saved) restoreLevel(this.rehearsalOf(assets, saved.seed), saved);
    if (this.isEnding) {
      this.context.shared.warn(
        `levels.start("${key}") was ignored, as the level is ending. Check level.isEnded in onEndPlay.`,
      );
      return this.require();
    }
    this.endLevel();
    const sceneLevel = new SceneLevel(this.host, loaded, assets, this.context, this.listen().input, options);
    this.sceneLevel = sceneLevel;
    try {
      if (saved) restoreLevel(sceneLevel.level, saved);
      sceneLevel.begin();
    } catch (error) {
      if (this.sceneLevel === sceneLevel) this.stop();
      throw error;
    }
    return sceneLevel.level;
  }

  /** Ends the scene's level, and frees its sprites and textures. A scene that stops or restarts does this itself. */
  stop(): void {
    if (this.isEnding) return;
    this.feed?.destroy();
    this.feed = undefined;
    this.host.sys.events
      .off(PRE_UPDATE, this.beforeUpdate)
      .off(UPDATE, this.onUpdate)
      .off(PRE_RENDER, this.beforeRender)
      .off(RENDER, this.afterRender);
    this.endLevel();
  }

  /** Frees a loaded level, so that its key can be loaded anew. A level that runs goes on. Returns whether there was one. */
  remove(key: string): boolean {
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
    if (this.sceneLevel) return this.sceneLevel.level;
    throw new LevelKitError('No level runs in this scene. Call this.levels.start(key) first.');
  }

  protected override onSceneStop(): void {
    this.stop();
    // The scene destroys the group.
    this.arcade = undefined;
  }

  /** A level without a scene that never begins, in which to try a save. */
  private rehearsalOf(files: LevelFiles, seed: number): Level {
    const { registry, instance, shared } = this.context;
    const { warn, isStrict: strict } = shared;
    return createLevel({ ...files, cache: null, registry, instance, input: new Input(), seed, strict, warn });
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
      new Input(this.context.shared.reportMistake, this.bindings),
    ));
  }

  /** The level stays current through `onEndPlay`, so that queries still work there. */
  private endLevel(): void {
    this.isEnding = true;
    try {
      this.sceneLevel?.destroy();
    } finally {
      this.sceneLevel = undefined;
      this.isEnding = false;
      // The group itself stays: the game's colliders still refer to it.
      this.arcade?.follow(undefined);
    }
  }

  /** Comes before Arcade Physics moves its bodies. */
  private readonly beforeUpdate: () => void = () => this.arcade?.update();

  private readonly onUpdate: (time: number, delta: number) => void = (_, delta) => {
    if (this.sceneLevel?.level.isEnded) this.stop();
    this.feed?.poll();
    // A scene may be configured without a clock.
    if (this.current) this.current.sceneTimeScale = (this.host.time as Phaser.Time.Clock | undefined)?.timeScale ?? 1;
    this.sceneLevel?.advance(this.context.clock.secondsOf(delta));
  };

  private readonly beforeRender: () => void = () => this.sceneLevel?.beforeRender();
  private readonly afterRender: () => void = () => this.sceneLevel?.afterRender();
}
