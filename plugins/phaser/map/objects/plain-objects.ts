import * as Phaser from 'phaser';
import type { Point } from '../../../geometry/shapes.js';
import type { MapObject, ObjectLayer } from '../../../tiled/model.js';
import { scaleToFit } from '../baking/tile-bitmap.js';
import { areaInView, moved, worldToCanvas, type Camera } from '../camera-views.js';
import { blendModeOf } from '../layer-style.js';
import type { MapContext } from '../map-context.js';
import { drawText } from './text-picture.js';
import { maxTextureSize, TileFrames } from './tile-frames.js';

/** A looping map's objects are drawn on at most this many laps to each side of the view's centre. */
const MAX_LAPS = 16;

/** A tile or text object that is only drawn. */
interface Prop {
  readonly object: MapObject;
  /** Its place in the layer. */
  readonly index: number;
  /** No part of it is further from its centre. */
  readonly radius: number;
  /** One for each camera and lap that shows it, of which `shown` are in use in this frame. */
  readonly images: Phaser.GameObjects.Image[];
  shown: number;
  text?: Phaser.Textures.Texture;
}

/** The y that sorts an object: the bottom edge of an upright tile, as for actors, and otherwise its anchor, as in Tiled. */
function sortingY({ pose, tile }: MapObject): number {
  const { y, width, height, rotation } = pose;
  return y + (-width * Math.sin(rotation) + (tile ? height : -height) * Math.cos(rotation)) / 2;
}

/** The tile and text objects of a layer that are no actors. Only those in view have a game object. */
export class PlainObjects {
  private readonly props: readonly Prop[];
  private readonly inView: Set<Prop> = new Set();
  private readonly tiles: TileFrames;
  private readonly blendMode: Phaser.BlendModes;

  constructor(
    private readonly stage: MapContext,
    private readonly layer: ObjectLayer,
    isActor: (object: MapObject) => boolean,
  ) {
    this.tiles = new TileFrames(stage, layer.tint);
    this.blendMode = blendModeOf(layer, stage.scene.sys.game, stage.warn);
    this.props = layer.objects.flatMap((object, index) => {
      const { visible, tile, text, pose } = object;
      const isDrawn = visible && (tile ?? text) && pose.width > 0 && pose.height > 0 && !isActor(object);
      return isDrawn ? { object, index, radius: Math.hypot(pose.width, pose.height) / 2, images: [], shown: 0 } : [];
    });
  }

  draw(cameras: readonly Camera[], timeMs: number): void {
    if (this.props.length === 0) return;
    for (const camera of cameras) this.drawFor(camera, timeMs);
    for (const prop of this.inView) this.dropUnused(prop);
  }

  destroy(): void {
    for (const prop of this.inView) this.dropUnused(prop);
  }

  private drawFor(camera: Camera, timeMs: number): void {
    const { views, loop } = this.stage;
    const shift = views.layerShift(camera, this.layer);
    const area = areaInView(camera, moved(worldToCanvas(camera), shift.x, shift.y));
    const [periodX, periodY] = [loop?.width ?? 0, loop?.height ?? 0];
    const [centreX, centreY] = [area.x + area.width / 2, area.y + area.height / 2];
    const halfWidth = Math.min(area.width / 2, periodX * MAX_LAPS || Infinity);
    const halfHeight = Math.min(area.height / 2, periodY * MAX_LAPS || Infinity);
    for (const prop of this.props) {
      const { radius, object } = prop;
      const left = firstCopy(object.pose.x, centreX - halfWidth - radius, periodX);
      for (let x = left; x < centreX + halfWidth + radius; x += periodX || Infinity) {
        const top = firstCopy(object.pose.y, centreY - halfHeight - radius, periodY);
        for (let y = top; y < centreY + halfHeight + radius; y += periodY || Infinity) {
          this.show(prop, camera, { x: x + shift.x, y: y + shift.y }, timeMs);
        }
      }
    }
  }

  private show(prop: Prop, camera: Camera, { x, y }: Point, timeMs: number): void {
    const { object, index, images } = prop;
    const { tile, pose } = object;
    const frame = tile ? this.tiles.at(tile, timeMs) : this.textOf(prop);
    const image = (images[prop.shown++] ??= this.addImage(object));
    this.inView.add(prop);
    if (image.frame !== frame) {
      image.setTexture(frame.texture.key, frame.name).setDisplaySize(pose.width, pose.height);
      if (tile) image.setScale(...scaleToFit(frame, pose, tile));
    }
    image.setPosition(x, y).cameraFilter = ~camera.id;
    // On a looping map, a copy sorts by where it is drawn, as actors do.
    const lapY = y - this.stage.views.parallaxShift(camera, this.layer).y - pose.y;
    const depth = this.stage.depths.within(this.layer, sortingY(object) + lapY, index);
    if (image.depth !== depth) image.setDepth(depth);
  }

  private addImage({ name, opacity, pose, tile }: MapObject): Phaser.GameObjects.Image {
    return new Phaser.GameObjects.Image(this.stage.scene, 0, 0, '__DEFAULT')
      .setName(name)
      .setRotation(pose.rotation)
      .setFlip(tile?.flipX ?? false, tile?.flipY ?? false)
      .setAlpha(opacity * this.layer.opacity)
      .setBlendMode(this.blendMode)
      .addToDisplayList();
  }

  private textOf(prop: Prop): Phaser.Textures.Frame {
    const { game } = this.stage.scene.sys;
    const { text, pose } = prop.object;
    // Twice the pixels keep smooth text sharp under zoom.
    const resolution = Math.min(
      game.config.antialias ? 2 : 1,
      (maxTextureSize(game) - 1) / Math.max(pose.width, pose.height),
    );
    if (text) prop.text ??= this.stage.textures.add(drawText(text, pose, this.layer.tint, resolution));
    return (prop.text as Phaser.Textures.Texture).get();
  }

  private dropUnused(prop: Prop): void {
    while (prop.images.length > prop.shown) prop.images.pop()?.destroy();
    if (prop.shown === 0) {
      if (prop.text) this.stage.textures.remove(prop.text);
      prop.text = undefined;
      this.inView.delete(prop);
    }
    prop.shown = 0;
  }
}

/** The first copy of a coordinate from `start` on; Infinity if there is none. A period of 0 makes no copies. */
function firstCopy(value: number, start: number, period: number): number {
  if (period === 0) return value >= start ? value : Infinity;
  return value + Math.ceil((start - value) / period) * period;
}
