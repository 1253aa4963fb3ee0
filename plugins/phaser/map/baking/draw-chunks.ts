// Puts chunks on the screen with each of Phaser's renderers, so that no pixel between two is missed or covered twice.
import type * as Phaser from 'phaser';
import { WHITE } from '../../../tiled/colors.js';
import { submitterOf } from '../../internals.js';
import type { Camera, Transform } from '../../camera-transform.js';
import { CHUNK_SIZE, GUTTER, TEXTURE_SIZE } from './chunk-textures.js';

/** The chunks that a camera sees. */
export interface ChunkGrid {
  readonly columns: number;
  readonly rows: number;
  /** Row by row; undefined where a chunk is empty. */
  readonly textures: readonly (Phaser.Textures.Texture | undefined)[];
  /** From texels, counted from the first chunk's corner, to the screen. */
  readonly transform: Transform;
}

/** What Phaser 4 passes to a game object in place of the camera. */
export interface DrawingContext {
  readonly camera: Camera & { getViewMatrix(isComposite: boolean): Transform };
  readonly useCanvas: boolean;
}

const NEAR = GUTTER / TEXTURE_SIZE;
const FAR = 1 - NEAR;
const UV_SOURCE = { u0: NEAR, v0: NEAR, u1: FAR, v1: FAR };

/**
 * Calls `draw` with each chunk's corners, anticlockwise from the top left. Neighbours get the very same numbers for the
 * corners they share, which images placed one by one would not.
 */
function forEachQuad(grid: ChunkGrid, draw: (frame: Phaser.Textures.Frame, quad: readonly number[]) => void): void {
  const { a, b, c, d, e, f } = grid.transform;
  const quad = [0, 0, 0, 0, 0, 0, 0, 0];
  grid.textures.forEach((texture, index) => {
    if (!texture) return;
    for (let corner = 0; corner < 4; corner++) {
      const x = ((index % grid.columns) + (corner >> 1)) * CHUNK_SIZE;
      const y = (Math.floor(index / grid.columns) + (corner === 1 || corner === 2 ? 1 : 0)) * CHUNK_SIZE;
      quad[2 * corner] = a * x + c * y + e;
      quad[2 * corner + 1] = b * x + d * y + f;
    }
    draw(texture.get(), quad);
  });
}

export function drawWithPhaser3(image: Phaser.GameObjects.Image, camera: Camera, grid: ChunkGrid): void {
  const { pipeline } = image;
  const tint = ((Math.floor(255 * camera.alpha * image.alpha) << 24) | image.tintTopLeft) >>> 0;
  pipeline.manager?.set(pipeline, image);
  pipeline.manager?.preBatch(image);
  forEachQuad(grid, (frame, quad) => {
    const unit = pipeline.setGameObject(image, frame);
    // prettier-ignore
    pipeline.batchQuad(image, quad[0], quad[1], quad[2], quad[3], quad[4], quad[5], quad[6], quad[7], NEAR, NEAR, FAR, FAR, tint, tint, tint, tint, 0, frame.glTexture, unit);
  });
  pipeline.manager?.postBatch(image);
}

export function drawWithPhaser4(image: Phaser.GameObjects.Image, context: DrawingContext, grid: ChunkGrid): void {
  const submitter = submitterOf(image);
  forEachQuad(grid, (frame, quad) =>
    submitter?.run(context, image, undefined, 0, { frame, uvSource: UV_SOURCE }, { quad }),
  );
}

function copyChunks({ textures, columns }: ChunkGrid, context: CanvasRenderingContext2D, tint: number): void {
  const size = CHUNK_SIZE;
  textures.forEach((texture, index) => {
    if (!texture) return;
    const [x, y] = [(index % columns) * size, Math.floor(index / columns) * size];
    const copy = (): void =>
      context.drawImage(texture.getSourceImage() as HTMLCanvasElement, GUTTER, GUTTER, size, size, x, y, size, size);
    copy();
    if (tint === WHITE) return;
    // Lay the tint over the chunk, and cut out the chunk's shape again.
    context.save();
    context.beginPath();
    context.rect(x, y, size, size);
    context.clip();
    context.globalCompositeOperation = 'multiply';
    context.fillStyle = `#${tint.toString(16).padStart(6, '0')}`;
    context.fill();
    context.globalCompositeOperation = 'destination-in';
    copy();
    context.restore();
  });
}

/**
 * A canvas blurs the edge of an image that ends within a pixel, and has no tint. Such chunks are first joined on
 * `joinCanvas`. `tint` is `0xRRGGBB`.
 */
export function drawWithCanvas(
  context: CanvasRenderingContext2D,
  grid: ChunkGrid,
  joinCanvas: CanvasRenderingContext2D,
  tint: number,
): void {
  const { a, b, c, d, e, f } = grid.transform;
  context.setTransform(a, b, c, d, e, f);
  const isCrisp = !context.imageSmoothingEnabled || (a === 1 && d === 1);
  if (tint === WHITE && isCrisp && b === 0 && c === 0 && [a, d, e, f].every(Number.isInteger)) {
    copyChunks(grid, context, tint);
    return;
  }
  const { canvas } = joinCanvas;
  const [width, height] = [grid.columns * CHUNK_SIZE, grid.rows * CHUNK_SIZE];
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
  joinCanvas.clearRect(0, 0, width, height);
  copyChunks(grid, joinCanvas, tint);
  context.drawImage(canvas, 0, 0, width, height, 0, 0, width, height);
}
