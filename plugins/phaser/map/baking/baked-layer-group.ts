import * as Phaser from 'phaser';
import type { Layer } from '../../../tiled/model.js';
import { moved, worldToCanvas, type Camera, type Transform } from '../../camera-transform.js';
import { areaInView, type CameraViews } from '../camera-views.js';
import type { ChunkCache } from './chunk-cache.js';
import {
  drawWithCanvas,
  drawWithPhaser3,
  drawWithPhaser4,
  type ChunkGrid,
  type DrawingContext,
} from './draw-chunks.js';
import { CHUNK_SIZE } from './chunk-textures.js';

/** What the layer groups of a map share. */
export interface LayerGroupOptions {
  readonly views: CameraViews;
  /** Where the Canvas renderer joins chunks before it scales them. */
  readonly joinCanvas: CanvasRenderingContext2D;
  /** The most texels that may stand side by side in a screen pixel: from 1 to 2. */
  density: number;
}

/** In world pixels to a texel. Past this scale the largest map is less than a pixel, and nothing is drawn. */
const MAX_SCALE = 2 ** 20;

/** Neighbouring tile and image layers as one game object. It bakes each chunk when a camera first comes to it. */
export class BakedLayerGroup extends Phaser.GameObjects.Image {
  constructor(
    scene: Phaser.Scene,
    /** The group's lowest layer. The others move and blend as this one does. */
    private readonly layer: Layer,
    readonly chunks: ChunkCache,
    private readonly options: LayerGroupOptions,
  ) {
    super(scene, 0, 0, '__DEFAULT');
    this.type = 'LevelKitLayerGroup';
    this.name = layer.name;
  }

  /** Phaser 4 may call this unbound. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    group: BakedLayerGroup,
    target: Camera | DrawingContext,
  ): void {
    if (renderer.gl.isContextLost()) return;
    if ('useCanvas' in target) {
      const { camera, useCanvas } = target;
      drawWithPhaser4(group, target, group.gridFor(camera, camera.getViewMatrix(!useCanvas)));
    } else {
      drawWithPhaser3(group, target, group.gridFor(target, worldToCanvas(target)));
    }
  }

  renderCanvas(renderer: Phaser.Renderer.Canvas.CanvasRenderer, group: BakedLayerGroup, camera: Camera): void {
    const context = renderer.currentContext;
    context.save();
    context.globalAlpha = camera.alpha * group.alpha;
    context.globalCompositeOperation = renderer.blendModes[group.blendMode as number] as GlobalCompositeOperation;
    context.imageSmoothingEnabled = renderer.antialias;
    drawWithCanvas(context, group.gridFor(camera, worldToCanvas(camera)), group.options.joinCanvas, group.tintTopLeft);
    context.restore();
  }

  /** `toTarget` leads to the canvas, or to the buffer that a Phaser 4 camera with filters draws on. */
  private gridFor(camera: Camera, toTarget: Transform): ChunkGrid {
    const { views, density } = this.options;
    const shift = views.layerShift(camera, this.layer);
    const area = areaInView(camera, moved(worldToCanvas(camera), shift.x, shift.y));
    const zoom = Math.min(Math.abs(camera.zoomX), Math.abs(camera.zoomY));
    const scale = 2 ** Math.max(0, Math.ceil(-Math.log2(zoom * density)));
    const span = scale * CHUNK_SIZE;
    const [left, top] = [Math.floor(area.x / span), Math.floor(area.y / span)];
    const columns = scale <= MAX_SCALE ? Math.ceil((area.x + area.width) / span) - left : 0;
    const rows = scale <= MAX_SCALE ? Math.ceil((area.y + area.height) / span) - top : 0;
    const textures = [];
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++)
        textures.push(this.chunks.textureOf(scale, column, row));
    }
    const { a, b, c, d, e, f } = moved(toTarget, shift.x + left * span, shift.y + top * span);
    const snap = camera.renderRoundPixels ? Math.round : Number;
    const transform = { a: a * scale, b: b * scale, c: c * scale, d: d * scale, e: snap(e), f: snap(f) };
    return { columns, rows, textures, transform };
  }
}
