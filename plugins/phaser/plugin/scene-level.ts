import * as Phaser from 'phaser';
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Rect } from '../../geometry/shapes.js';
import { blankLevelFiles } from '../../level/level-files.js';
import type { BlankSize } from '../../tiled/blank-map.js';
import type { Level } from '../../level/level.js';
import type { ReplayOptions } from '../../level/replays/tape.js';
import type { SavedLevel } from '../../actors/saved-level.js';
import { followTargetOf } from '../internals.js';
import { ActorSprites } from '../sprites/actor-sprites.js';
import { CameraFollow } from '../sprites/camera-follow.js';
import type { LevelsContext } from './levels-context.js';
import type { LevelAssets, LoadedLevel } from '../loading/level-assets.js';
import { MapView, type DrawingOptions } from '../map/map-view.js';
import { ActorViews } from './actor-views.js';

/** The options of `levels.start`. */
export interface StartLevelOptions extends ReplayOptions {
  /** Seeds this start's random source, and those of the levels that are travelled to. Default: the plugin's `seed`. */
  readonly seed?: number;
  /** Leaves parts of the map undrawn, and of those that are travelled to from it. */
  readonly drawing?: DrawingOptions;
  /** Starts with the map's tilesets, layers and properties, but no tiles or objects, at this size in tiles. */
  readonly blank?: BlankSize;
  /** Starts from what `level.save` gave, or its JSON text, with the seed and blank size that it had. */
  readonly saved?: SavedLevel | string;
}

/** What a start with these options makes of a loaded level. */
export function assetsToStart(assets: LevelAssets, { blank }: StartLevelOptions): LevelAssets {
  return blank ? { ...assets, ...blankLevelFiles(assets, blank), isFile: false } : assets;
}

/** What a level was started from, and how. */
export interface LevelSource {
  readonly loaded: LoadedLevel;
  /** What `loaded` held when the level last ran. A reload in development replaces that. */
  readonly version: LevelAssets;
  readonly assets: LevelAssets;
  readonly options: StartLevelOptions;
}

/** A level in a scene, with all that draws it, from when it starts or is returned to until it is left. */
export class SceneLevel {
  readonly loaded: LoadedLevel;
  assets: LevelAssets;
  readonly options: StartLevelOptions;
  /** They go on from level to level. */
  readonly sprites: ActorSprites;
  private views: ActorViews;
  private readonly releases: (() => void)[] = [];
  /** The maps whose art the views have. */
  private artFiles: ReadonlySet<string | undefined> = new Set();
  mapView: MapView;
  private readonly follow: CameraFollow;

  /** `previous` shows the level that a travel has left, and is of no use afterwards. */
  constructor(
    readonly scene: Phaser.Scene,
    readonly level: Level,
    source: LevelSource,
    private readonly context: LevelsContext,
    previous?: SceneLevel,
  ) {
    ({ loaded: this.loaded, assets: this.assets, options: this.options } = source);
    const { warn } = context.shared;
    const art = this.withCarriedArt(this.assets);
    const cameraFilter = previous?.mapView.marker.cameraFilter;
    // The textures that both levels use are never given up.
    this.useImages(art);
    previous?.hide();
    this.mapView = this.viewOf(level, art, cameraFilter);
    this.sprites = previous?.sprites ?? new ActorSprites(scene, level, this.mapView, context.textures, warn);
    this.views = this.useViews(art);
    this.follow = new CameraFollow(level);
    if (!previous) return;
    this.sprites.showLevel(level, this.mapView);
    const restored = new Set(level.restored?.states.map(({ actor }) => actor));
    for (const actor of level.actors.all()) if (!restored.has(actor)) this.views.add(actor);
    moveCameraBounds(this, previous.level.bounds);
  }

  /** Makes the view of a level's map. */
  viewOf(level: Level, { mapImages, drawText, SortedTiles }: LevelAssets, cameraFilter: number = 0): MapView {
    const { registry, shared } = this.context;
    return new MapView(this.scene, level.simulation.tiles, mapImages, {
      ...this.options.drawing,
      cameraFilter,
      drawText,
      SortedTiles,
      isActor: ({ className }): boolean => registry.find(className) !== undefined,
      warn: shared.warn,
    });
  }

  /** Draws the level from newly saved files, which the level has already. */
  redraw(saved: LevelAssets): void {
    const assets = this.withCarriedArt(saved);
    const { level, sprites } = this;
    const { cameraFilter } = this.mapView.marker;
    this.mapView.destroy();
    this.mapView = this.viewOf(level, assets, cameraFilter);
    // The game may still show a texture that the map no longer names, so those stay until the level ends.
    this.useImages(assets);
    sprites.useMapView(this.mapView);
    this.views.destroy();
    this.views = this.useViews(assets);
    for (const actor of level.actors.all()) this.views.add(actor);
  }

  /** Gives the views the images and shaders of an actor's own map, when the actor is sent into the level. */
  useArtOf(actor: Actor): void {
    const { object } = actor[STATE];
    if (object && !this.artFiles.has(object.place.file)) this.redraw(this.assets);
  }

  /** Puts the cameras that follow something on it at once, so that they do not glide there after a travel. */
  snapCameras(): void {
    this.place();
    for (const camera of this.scene.sys.cameras.cameras) {
      const target = followTargetOf(camera);
      if (target) camera.centerOn(target.x - camera.followOffset.x, target.y - camera.followOffset.y);
    }
  }

  /** Follows the steps of a frame. */
  afterSteps(): void {
    this.sprites.list.removeDestroyed();
    // A headless game never renders.
    if (this.scene.sys.game.config.renderType === Phaser.HEADLESS) this.place();
  }

  /** Brings sprites, cameras and the map up to date, just before Phaser renders. */
  beforeRender(): void {
    const { sys } = this.scene;
    const cameras = sys.cameras.cameras.filter((camera) => camera.visible && camera.alpha > 0);
    this.place();
    this.follow.move(cameras);
    this.mapView.draw(cameras, this.level.time * 1000);
    this.sprites.adjustToCameras(cameras);
    this.views.draw(cameras);
    sys.depthSort();
  }

  afterRender(): void {
    this.follow.restore();
  }

  destroy(): void {
    this.sprites.destroy();
    this.hide();
  }

  /** Frees the level's textures, and all that draws it but the sprites. */
  private hide(): void {
    this.level.simulation.lifecycle.views = [this.sprites];
    this.follow.restore();
    this.views.destroy();
    this.mapView.destroy();
    for (const release of this.releases.splice(0)) release();
  }

  /** Makes views that draw from these assets. The level reports its actors to them and to the sprites. */
  private useViews(assets: LevelAssets): ActorViews {
    const { scene, level, sprites, context } = this;
    const views = new ActorViews(
      { scene, level, placement: sprites, assets, warn: context.shared.warn },
      context.views,
    );
    level.simulation.lifecycle.views = [sprites, views];
    return views;
  }

  /** Adds the images and shaders of the maps that the level's carried actors come from. */
  private withCarriedArt(assets: LevelAssets): LevelAssets {
    // A rewind may bring back an actor that has been sent away.
    const files = new Set([
      ...this.artFiles,
      ...this.level.actors.all().map((actor) => actor[STATE].object?.place.file),
    ]);
    this.artFiles = new Set([...files, assets.map.file]);
    files.delete(assets.map.file);
    const all = this.context.levels.all().flatMap((loaded) => (files.has(loaded.assets.map.file) ? loaded.assets : []));
    all.push(assets);
    return {
      ...assets,
      mapImages: new Map(all.flatMap(({ mapImages }) => [...mapImages])),
      propertyImages: new Map(all.flatMap(({ propertyImages }) => [...propertyImages])),
      shaders: new Map(all.flatMap(({ shaders }) => [...shaders])),
    };
  }

  private useImages({ propertyImages }: LevelAssets): void {
    for (const [path, image] of propertyImages) this.releases.push(this.context.textures.use(path, () => image));
  }

  private place(): void {
    this.mapView.refreshLooks();
    this.sprites.place();
  }
}

/** A camera that was bounded by the map's edge is bounded by the new one. */
export function moveCameraBounds({ scene, level: { bounds } }: SceneLevel, old: Readonly<Rect> | null): void {
  if (!old || !bounds) return;
  for (const camera of scene.cameras.cameras.filter(({ useBounds }) => useBounds)) {
    const own = camera.getBounds();
    const wasEdge = (['x', 'y', 'width', 'height'] as const).every((side) => own[side] === old[side]);
    if (wasEdge) camera.setBounds(bounds.x, bounds.y, bounds.width, bounds.height);
  }
}
