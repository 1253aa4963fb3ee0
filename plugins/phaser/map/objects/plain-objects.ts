import * as Phaser from 'phaser';
import type { Point } from '../../../geometry/shapes.js';
import { colorOfRgb, WHITE } from '../../../tiled/colors.js';
import type { MapObject, ObjectLayer } from '../../../tiled/model.js';
import { scaleToFit } from '../baking/tile-bitmap.js';
import { CopiesInView, type Camera } from '../camera-views.js';
import type { DrawnLook } from '../drawn-look.js';
import { blendModeOf } from '../layer-style.js';
import type { MapContext } from '../map-context.js';
import { maxTextureSize, TileFrames } from './tile-frames.js';

/** A tile or text object that is only drawn. */
interface PlainObject {
  readonly object: MapObject;
  /** The object's place in its layer's draw order. */
  readonly index: number;
  /** In pixels: no part of the object is further from its centre. */
  readonly radius: number;
  /** An image for each camera and lap that shows the object. The first `shown` are in use in this frame. */
  readonly images: Phaser.GameObjects.Image[];
  shown: number;
  text?: Phaser.Textures.Texture;
}

/** The tile and text objects of a layer that are no actors. Only those in view have a game object. */
export class PlainObjects {
  private readonly objects: readonly PlainObject[];
  private readonly inView: Set<PlainObject> = new Set();
  private readonly look: DrawnLook;
  /** The tint that the textures have in them, as `0xRRGGBB`. */
  private bakedTint: number = WHITE;
  private tiles: TileFrames;
  private readonly copies: CopiesInView;
  private readonly blendMode: Phaser.BlendModes;

  constructor(
    private readonly context: MapContext,
    private readonly layer: ObjectLayer,
    isActor: (object: MapObject) => boolean,
  ) {
    this.tiles = new TileFrames(context);
    this.look = context.lookOf(layer);
    this.copies = new CopiesInView(context.topology);
    this.blendMode = blendModeOf(layer, context.scene.sys.game, context.warn);
    this.objects = layer.objects.flatMap((object, index) => {
      const { visible, tile, text, pose } = object;
      const isDrawn = visible && (tile ?? text) && pose.width > 0 && pose.height > 0 && !isActor(object);
      return isDrawn ? { object, index, radius: Math.hypot(pose.width, pose.height) / 2, images: [], shown: 0 } : [];
    });
  }

  draw(cameras: readonly Camera[], timeMs: number): void {
    if (this.objects.length === 0) return;
    const { look, context } = this;
    // Only WebGL can tint a game object.
    const tint = look.isLive && 'gl' in context.scene.sys.renderer ? WHITE : look.tint;
    if (tint !== this.bakedTint) {
      this.destroy();
      this.bakedTint = tint;
      this.tiles = new TileFrames(context, colorOfRgb(tint));
    }
    if (look.visible) for (const camera of cameras) this.drawFor(camera, timeMs);
    for (const plain of this.inView) this.dropUnused(plain);
  }

  destroy(): void {
    for (const plain of this.inView) this.dropUnused(plain);
    this.tiles.destroy();
  }

  private drawFor(camera: Camera, timeMs: number): void {
    const shift = this.context.views.layerShift(camera, this.layer);
    this.copies.lookThrough(camera, shift.x, shift.y);
    for (const plain of this.objects) {
      const { pose } = plain.object;
      for (const laps = this.copies.of(pose, plain.radius); laps.next();) {
        this.show(plain, camera, { x: pose.x + laps.shiftX + shift.x, y: pose.y + laps.shiftY + shift.y }, timeMs);
      }
    }
  }

  private show(plain: PlainObject, camera: Camera, { x, y }: Point, timeMs: number): void {
    const { object, index, images } = plain;
    const { tile, pose } = object;
    const frame = tile ? this.tiles.at(tile, timeMs) : this.textOf(plain);
    const image = (images[plain.shown++] ??= this.addImage(object));
    this.inView.add(plain);
    if (image.frame !== frame) {
      image.setTexture(frame.texture.key, frame.name).setDisplaySize(pose.width, pose.height);
      if (tile) image.setScale(...scaleToFit(frame, pose, tile));
    }
    const { alpha, tint } = this.look;
    image.setAlpha(object.opacity * alpha).setTint(tint === this.bakedTint ? WHITE : tint);
    image.setPosition(x, y).cameraFilter = ~camera.id;
    // On a looping map, a copy sorts by where it is drawn, as actors do.
    const lapY = y - this.context.views.parallaxShift(camera, this.layer).y - pose.y;
    const depth = this.context.depths.within(this.layer, object.anchor.y + lapY, index);
    if (image.depth !== depth) image.setDepth(depth);
  }

  private addImage({ name, pose, tile }: MapObject): Phaser.GameObjects.Image {
    return new Phaser.GameObjects.Image(this.context.scene, 0, 0, '__DEFAULT')
      .setName(name)
      .setRotation(pose.rotation)
      .setFlip(tile?.flipX ?? false, tile?.flipY ?? false)
      .setBlendMode(this.blendMode)
      .addToDisplayList();
  }

  private textOf(plain: PlainObject): Phaser.Textures.Frame {
    const { scene, textures, drawText } = this.context;
    const { game } = scene.sys;
    const { text, pose } = plain.object;
    // Twice the pixels keep smooth text sharp under zoom.
    const resolution = Math.min(
      game.config.antialias ? 2 : 1,
      (maxTextureSize(game) - 1) / Math.max(pose.width, pose.height),
    );
    if (text && drawText) plain.text ??= textures.add(drawText(text, pose, colorOfRgb(this.bakedTint), resolution));
    return (plain.text as Phaser.Textures.Texture).get();
  }

  private dropUnused(plain: PlainObject): void {
    while (plain.images.length > plain.shown) plain.images.pop()?.destroy();
    if (plain.shown === 0) {
      if (plain.text) this.context.textures.remove(plain.text);
      plain.text = undefined;
      this.inView.delete(plain);
    }
    plain.shown = 0;
  }
}
