import * as Phaser from 'phaser';
import type { Rect } from '../../geometry/shapes.js';
import { worldToCanvas, type Camera } from '../camera-transform.js';
import { createCanvas } from '../create-canvas.js';
import { areaInView } from '../map/camera-views.js';
import { MapTextures } from '../map/map-textures.js';
import { DARKNESS_DEPTH } from './plain-darkness.js';

/** In texels: a larger view gets coarser texels. */
const MAX_SIDE = 1024;
/** In texels, on each side of the view, for filtering and for cameras that round to pixels. */
const MARGIN = 2;

/** Grows in steps, for a camera that turns. It is odd, since Phaser makes a texture repeat if its sides are powers of two. */
const sideFor = (texels: number): number => 32 * Math.ceil((texels + 2 * MARGIN) / 32) + 1;

/** The image by which one camera's picture is multiplied. Its texels stay in place in the world as the camera moves. */
export class LightMap {
  /** The part of the world that the image covers. */
  area: Readonly<Rect> = { x: 0, y: 0, width: 0, height: 0 };
  texture: Phaser.Textures.Texture | undefined = undefined;
  private readonly image: Phaser.GameObjects.Image;
  private readonly textures: MapTextures;

  constructor(
    scene: Phaser.Scene,
    private readonly camera: Camera,
  ) {
    this.textures = new MapTextures(scene.sys.game);
    this.image = new Phaser.GameObjects.Image(scene, 0, 0, '__DEFAULT').setOrigin(0).setDepth(DARKNESS_DEPTH);
    this.image.setBlendMode(Phaser.BlendModes.MULTIPLY).addToDisplayList();
  }

  /** Covers the camera's view with texels of about this many screen pixels. True if the texture must be painted again. */
  cover(texelSize: number): boolean {
    const { camera, image, area: before } = this;
    const view = areaInView(camera, worldToCanvas(camera));
    const zoom = Math.min(Math.abs(camera.zoomX), Math.abs(camera.zoomY));
    const texel = Math.max(texelSize, Math.max(camera.width, camera.height) / MAX_SIDE) / zoom;
    const isCovered = Number.isFinite(view.width + view.height + texel);
    image.setVisible(isCovered).cameraFilter = ~camera.id;
    if (!isCovered) return false;
    const [columns, rows] = [sideFor(view.width / texel), sideFor(view.height / texel)];
    const isTooSmall = !this.texture || image.width < columns || image.height < rows;
    if (isTooSmall) this.resize(Math.max(columns, image.width), Math.max(rows, image.height));
    const [x, y] = [view.x, view.y].map((side) => (Math.floor(side / texel) - MARGIN) * texel);
    this.area = { x, y, width: image.width * texel, height: image.height * texel };
    image.setPosition(x, y).setScale(texel);
    return isTooSmall || x !== before.x || y !== before.y || this.area.width !== before.width;
  }

  destroy(): void {
    this.image.destroy();
    this.textures.destroy();
  }

  private resize(width: number, height: number): void {
    this.textures.destroy();
    this.texture = this.textures.add(createCanvas(width, height).canvas);
    this.texture.setFilter(Phaser.Textures.FilterMode.LINEAR);
    this.image.setTexture(this.texture.key);
  }
}
