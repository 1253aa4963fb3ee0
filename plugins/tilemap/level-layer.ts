import { refuse } from '../errors/warnings.js';
import type { Checked } from '../files/game-names.js';
import type { Point, Rect } from '../geometry/shapes.js';
import { colorOfRgb, multiplyColors, rgbOf, WHITE } from '../tiled/colors.js';
import { MAX_LAYER_SIDE } from '../tiled/limits.js';
import type { GroupLayer, Layer, LayerLook, Terrain, TileRef } from '../tiled/model.js';
import { EditableCells } from './editable-cells.js';
import type { LevelTiles } from './level-tiles.js';
import { KEPT, type Kept } from '../state/kept.js';

/** What a cell can be given: a gid with its flips, a tile's class name, what `tileAt` gave, or null for no tile. */
export type TileChoice<Given extends string = string> =
  number | Checked<'tileClass', Given> | TileRef | null | undefined;

/** A layer or group of a running level. What is changed here belongs to the level, and not to the loaded map. */
export class LevelLayer {
  /** @internal */
  static readonly [KEPT]: Kept = { fields: [], portable: ['opacity', 'tint', 'isVisible'] };
  /** From 0 to 1, multiplied by that of its groups. Default: as in Tiled. */
  opacity: number;
  /** A colour, as 0xRRGGBB, that multiplies its picture. Default: as in Tiled, or 0xffffff for none. */
  tint: number;
  /** @internal Undefined unless it is a tile layer. */
  cells: EditableCells | undefined;
  private isVisible: boolean;

  /** @internal */
  constructor(
    private readonly tiles: LevelTiles,
    private readonly loaded: Layer | GroupLayer,
  ) {
    ({ visible: this.isVisible, opacity: this.opacity } = loaded.ownLook);
    this.tint = rgbOf(loaded.ownLook.tint);
    this.cells = loaded.kind === 'tiles' ? new EditableCells(loaded) : undefined;
  }

  /** The layer as it was loaded, with its kind, offset and properties. */
  get source(): Layer | GroupLayer {
    return this.loaded;
  }

  get name(): string {
    return this.loaded.name;
  }

  /** The group that it stands in. */
  get parent(): LevelLayer | undefined {
    return this.loaded.parent && this.tiles.layerOf(this.loaded.parent);
  }

  /** Whether it is drawn, if its groups are. Hiding a layer leaves its walls. Default: as in Tiled. */
  get visible(): boolean {
    return this.isVisible;
  }

  set visible(visible: boolean) {
    this.isVisible = visible;
    if (visible) this.tiles.noteShown();
  }

  /** @internal How it is drawn now, with its groups worked in. */
  get look(): LayerLook {
    const group = this.parent?.look;
    const { tint } = this;
    const alpha = this.source.ownLook.tint?.alpha ?? 255;
    const isTinted = tint !== WHITE || alpha < 255;
    const color = isTinted ? colorOfRgb(tint, alpha) : undefined;
    return {
      visible: this.visible && (group?.visible ?? true),
      opacity: this.opacity * (group?.opacity ?? 1),
      tint: multiplyColors(color, group?.tint),
    };
  }

  /** The tile in a cell; undefined if the cell is empty or off the map. */
  tileAt(x: number, y: number): TileRef | undefined {
    const cells = this.requireCells();
    const cell = this.wholeCell(x, y);
    return this.tiles.map.tileOf(cells.gidAt(cell.x, cell.y));
  }

  /** Changes a cell: its picture, its walls and its routes. */
  setTile<Given extends string>(x: number, y: number, tile: TileChoice<Given>): void {
    this.tiles.write(this, this.checkCell(x, y), this.gidOf(tile));
  }

  /** Gives every cell of a rectangle, in cells, one tile. */
  fill<Given extends string>(area: Readonly<Rect>, tile: TileChoice<Given>): void {
    const gid = this.gidOf(tile);
    for (const part of this.partsOf(area)) this.tiles.write(this, part, gid);
  }

  /**
   * Gives some cells, or a rectangle of them, a terrain of the map's tilesets, and their neighbours the tiles that go
   * with it. The terrain is a name, or one of a set's `terrains`; null empties the cells.
   * `setName` tells apart terrain sets that both have the name.
   */
  paint<Given extends string>(
    cells: Iterable<Readonly<Point>> | Readonly<Rect>,
    terrain: Checked<'terrain', Given> | Terrain | null,
    setName?: string,
  ): void {
    const gids = this.requireCells();
    const { x: left, y: top, width } = this.tiles.map.tileBounds;
    const numbers: number[] = [];
    const add = (x: number, y: number): void => {
      const cell = this.checkCell(x, y);
      numbers.push((cell.y - top) * width + cell.x - left);
    };
    if (Symbol.iterator in Object(cells)) for (const { x, y } of cells as Iterable<Point>) add(x, y);
    else {
      for (const part of this.partsOf(cells as Rect)) {
        for (let y = part.y; y < part.y + part.height; y++)
          for (let x = part.x; x < part.x + part.width; x++) add(x, y);
      }
    }
    const cellOf = (cell: number): Rect => ({
      x: left + (cell % width),
      y: top + Math.floor(cell / width),
      width: 1,
      height: 1,
    });
    const gidOf = (cell: number): number => gids.gidAt(left + (cell % width), top + Math.floor(cell / width));
    this.tiles.painter.paint(numbers, terrain, setName, gidOf, (cell, gid) =>
      this.tiles.write(this, cellOf(cell), gid),
    );
  }

  /** @internal A cell that can be written, brought into the loop on a looping map. Throws for any other. */
  checkCell(x: number, y: number): Rect {
    this.requireCells();
    const cell = this.wholeCell(x, y);
    const { x: left, y: top, width, height } = this.tiles.map.tileBounds;
    if (cell.x >= left && cell.x < left + width && cell.y >= top && cell.y < top + height) return cell;
    const range =
      width * height > 0 ? `run from ${left}, ${top} to ${left + width - 1}, ${top + height - 1}` : 'are none';
    return this.fail(`The cell ${x}, ${y} is off the map, whose cells ${range}.`);
  }

  /** @internal The layer's cells. Throws unless it is a tile layer. */
  requireCells(): EditableCells {
    return this.cells ?? this.fail('Only a tile layer has tiles, and this is none.');
  }

  /** A rectangle of cells that can be written, cut at the seams of a loop. Throws for any other. */
  private partsOf({ x, y, width, height }: Readonly<Rect>): readonly Rect[] {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 0))
      this.fail(`An area's width and height are whole numbers of cells, not ${width} and ${height}.`);
    if (width * height > MAX_LAYER_SIDE ** 2)
      this.fail(
        `${width}×${height} cells are past the limit of ${MAX_LAYER_SIDE}×${MAX_LAYER_SIDE}. Fill a smaller area.`,
      );
    if (width === 0 || height === 0) return [];
    const corner = this.checkCell(x, y);
    this.checkCell(x + width - 1, y + height - 1);
    return this.tiles.topology.split({ ...corner, width, height });
  }

  private wholeCell(x: number, y: number): Rect {
    if (!Number.isInteger(x) || !Number.isInteger(y))
      this.fail(`A cell is two whole numbers, not ${x}, ${y}. For a position in pixels, use level.map.cellAt.`);
    const cell = { x, y, width: 1, height: 1 };
    this.tiles.topology.wrap(cell);
    return cell;
  }

  private gidOf(tile: TileChoice): number {
    return this.tiles.choices.gidOf(tile, this.source.place);
  }

  private fail(problem: string): never {
    return refuse(problem, this.source.place);
  }
}
