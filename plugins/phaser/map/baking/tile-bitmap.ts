import type { Size } from '../../../geometry/shapes.js';
import type { TiledMap, TileRef } from '../../../tiled/model.js';
import { blankPixels, type Cutout, type Pixels } from '../pixels.js';

/** The pixels of a row that are not clear lie from `start` up to `end`. */
interface BitmapRow {
  readonly start: number;
  readonly end: number;
  /** The row's longest opaque run, which can be copied in one go, and where that starts. */
  readonly solid: Int32Array;
  readonly solidStart: number;
}

/** A picture that is ready to paint, `x` and `y` pixels from where it is put. */
export interface TileBitmap extends Pixels {
  readonly x: number;
  readonly y: number;
  readonly rows: readonly BitmapRow[];
}

function describeRow(row: Int32Array): BitmapRow {
  let [start, end, solidStart, solidEnd] = [0, 0, 0, 0];
  for (let x = 0, runStart = 0; x < row.length; x++) {
    if (row[x] !== 0) end = x + 1;
    if (end === 0) start = x + 1;
    if (row[x] >>> 24 < 255) runStart = x + 1;
    if (x + 1 - runStart <= solidEnd - solidStart) continue;
    solidStart = runStart;
    solidEnd = x + 1;
  }
  return { start, end, solid: row.subarray(solidStart, solidEnd), solidStart };
}

export function toBitmap({ width, height, data }: Pixels, x: number, y: number): TileBitmap {
  const rows = Array.from({ length: height }, (_, row) => describeRow(data.subarray(row * width, (row + 1) * width)));
  return { width, height, data, x, y, rows };
}

/** How a picture of the size `art` is stretched into a box. */
export function scaleToFit(art: Size, box: Size, { tileset }: TileRef): [x: number, y: number] {
  const [x, y] = [box.width / art.width, box.height / art.height];
  return tileset.fillMode === 'stretch' ? [x, y] : [Math.min(x, y), Math.min(x, y)];
}

/** A tile as Tiled draws it in a cell: fitted to `box`, offset, flipped and turned, from the cell's top left. */
export function bitmapOfTile(map: TiledMap, tile: TileRef, art: Cutout, box: Size): TileBitmap {
  let [scaleX, scaleY] = scaleToFit(art, box, tile);
  const isHexagonal = map.orientation === 'hexagonal';
  const isSwapped = tile.flipDiagonal && !isHexagonal;
  const centreX = (isSwapped ? box.height : box.width) / 2 + tile.tileset.tileOffset.x * scaleX;
  const centreY = map.tileHeight - (isSwapped ? box.width : box.height) / 2 + tile.tileset.tileOffset.y * scaleY;
  if (isSwapped ? tile.flipY : tile.flipX) scaleX = -scaleX;
  if (isSwapped ? !tile.flipX : tile.flipY) scaleY = -scaleY;
  const turn = isHexagonal ? ((Number(tile.flipDiagonal) + 2 * Number(tile.rotate120)) * Math.PI) / 3 : 0;
  const [cos, sin] = isSwapped ? [0, 1] : [Math.cos(turn), Math.sin(turn)];

  const reachX = (Math.abs(cos * scaleX * art.width) + Math.abs(sin * scaleY * art.height)) / 2;
  const reachY = (Math.abs(sin * scaleX * art.width) + Math.abs(cos * scaleY * art.height)) / 2;
  const [left, top] = [Math.round(centreX - reachX), Math.round(centreY - reachY)];
  const pixels = blankPixels(Math.round(centreX + reachX) - left, Math.round(centreY + reachY) - top);
  const { data, width: pitch } = art.pixels;
  for (let row = 0, index = 0; row < pixels.height; row++) {
    const y = top + row + 0.5 - centreY;
    for (let column = 0; column < pixels.width; column++, index++) {
      const x = left + column + 0.5 - centreX;
      const u = Math.ceil((cos * x + sin * y) / scaleX + art.width / 2) - 1;
      const v = Math.ceil((cos * y - sin * x) / scaleY + art.height / 2) - 1;
      if (u >= 0 && u < art.width && v >= 0 && v < art.height)
        pixels.data[index] = data[(art.y + v) * pitch + art.x + u];
    }
  }
  return toBitmap(pixels, left, top);
}
