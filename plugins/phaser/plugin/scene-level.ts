import * as Phaser from 'phaser';
import type { Input } from '../../input/input.js';
import { blankLevelFiles } from '../../level/level-files.js';
import type { BlankSize } from '../../tiled/blank-map.js';
import type { Level } from '../../level/level.js';
import type { SavedLevel } from '../../actors/saved-level.js';
import { createLevel } from '../../systems/game-registry.js';
import { ActorSprites } from '../sprites/actor-sprites.js';
import { CameraFollow } from '../sprites/camera-follow.js';
import type { LevelsContext } from './levels-context.js';
import type { LevelAssets, LoadedLevel } from '../loading/level-assets.js';
import { MapView, type DrawingOptions } from '../map/map-view.js';
import { ShaderSprites } from '../shaders/shader-sprites.js';

/** The options of `levels.start`. */
export interface StartLevelOptions {
  /** Seeds this start's random source. Default: the plugin's `seed`. */
  readonly seed?: number;
  /** Leaves parts of the map undrawn. */
  readonly drawing?: DrawingOptions;
  /** Starts with the map's tilesets, layers and properties, but no tiles or objects, at this size in tiles. */
  readonly blank?: BlankSize;
  /** Starts from what `level.save` gave, or its JSON text, with the seed and blank size that it had. */
  readonly saved?: SavedLevel | string;
}

/** Whether a value is part of a scene. Phaser's vectors, shapes and colours are not: they are data. */
function isRendered(value: object): boolean {
  const { Scene, GameObjects, Cameras, Tweens, Time, Sound, Textures, Input } = Phaser;
  const { GameObject, Group, Layer, Light } = GameObjects;
  const kinds = [Scene, GameObject, Group, Layer, Light, Cameras.Scene2D.BaseCamera, Tweens.BaseTween, Time.TimerEvent];
  return [...kinds, Sound.BaseSound, Textures.Texture, Textures.Frame, Input.Keyboard.Key].some(
    (Kind) => value instanceof Kind,
  );
}

/** What a start with these options makes of a loaded level. */
export function assetsToStart(assets: LevelAssets, { blank }: StartLevelOptions): LevelAssets {
  return blank ? { ...assets, ...blankLevelFiles(assets, blank), isFile: false } : assets;
}

/** A level in a scene, with all that draws it. */
export class SceneLevel {
  readonly level: Level;
  readonly sprites: ActorSprites;
  private shaders: ShaderSprites;
  private readonly releases: (() => void)[] = [];
  mapView: MapView;
  private readonly follow: CameraFollow;

  constructor(
    readonly scene: Phaser.Scene,
    readonly loaded: LoadedLevel,
    public assets: LevelAssets,
    private readonly context: LevelsContext,
    input: Input,
    readonly options: StartLevelOptions,
  ) {
    const { registry, instance, textures } = context;
    const { warn, isStrict } = context.shared;
    const seed = options.seed ?? context.seed ?? Math.floor(Math.random() * 2 ** 32);
    this.level = createLevel({
      ...assets,
      registry,
      input,
      seed,
      strict: isStrict,
      warn,
      instance,
      scene,
      isRendered,
    });
    this.mapView = this.viewOf(this.level, assets);
    this.useImages(assets);
    this.sprites = new ActorSprites(scene, this.level, this.mapView, textures, warn);
    this.shaders = new ShaderSprites(scene, this.level, this.sprites, assets.shaders, warn);
    this.follow = new CameraFollow(this.level);
  }

  /** Makes the view of a level's map. */
  viewOf({ simulation }: Level, { mapImages }: LevelAssets, cameraFilter: number = 0): MapView {
    const { registry, shared } = this.context;
    return new MapView(this.scene, simulation.tiles, mapImages, {
      ...this.options.drawing,
      cameraFilter,
      isActor: ({ className }): boolean => registry.find(className) !== undefined,
      warn: shared.warn,
    });
  }

  /** Draws the level from newly saved files, which the level has already. */
  redraw(assets: LevelAssets): void {
    const { scene, level, sprites } = this;
    const { cameraFilter } = this.mapView.marker;
    this.mapView.destroy();
    this.mapView = this.viewOf(level, assets, cameraFilter);
    // The game may still show a texture that the map no longer names, so those stay until the level ends.
    this.useImages(assets);
    sprites.useMapView(this.mapView);
    this.shaders.destroy();
    this.shaders = new ShaderSprites(scene, level, sprites, assets.shaders, this.context.shared.warn);
    level.simulation.lifecycle.views = [sprites, this.shaders];
    for (const actor of level.actors.all()) this.shaders.add(actor);
  }

  begin(): void {
    this.level.begin([this.sprites, this.shaders]);
  }

  /** Runs the steps of a frame. */
  advance(seconds: number): void {
    this.level.advance(seconds);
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
    this.shaders.draw(cameras);
    sys.depthSort();
  }

  afterRender(): void {
    this.follow.restore();
  }

  destroy(): void {
    try {
      this.level.destroy();
    } finally {
      this.follow.restore();
      this.sprites.destroy();
      this.shaders.destroy();
      this.mapView.destroy();
      for (const release of this.releases.splice(0)) release();
    }
  }

  private useImages({ propertyImages }: LevelAssets): void {
    for (const [path, image] of propertyImages) this.releases.push(this.context.textures.use(path, () => image));
  }

  private place(): void {
    this.mapView.refreshLooks();
    this.sprites.place();
  }
}
