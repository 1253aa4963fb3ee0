import type { Rect } from '../geometry/shapes.js';
import type { GroupLayer, Layer, TiledMap, TileLayer } from '../tiled/model.js';
import type { TileCells } from './editable-cells.js';
import { WallLayer, type TileVisitor } from './wall-layer.js';
import { NO_WALLS, type TileWalls } from './wall-rules.js';

const NO_FLOOR: TileWalls = { ...NO_WALLS, fillsCell: true };

/** The walls of the cells in which no `Floor` layer has a tile. They are made as for a wall layer that has a solid tile in each such cell. */
export class FloorWalls extends WallLayer {
  constructor(
    map: TiledMap,
    private readonly floors: readonly TileLayer[],
  ) {
    // A floor tile counts in its own cell, even if its layer is drawn with an offset, as an upper storey is.
    super(map, { ...floors[0], properties: {}, parent: undefined, offset: { x: 0, y: 0 }, chunks: [] });
  }

  override follows(layer: Layer | GroupLayer): boolean {
    return this.floors.some((floor) => floor === layer);
  }

  override cellsFrom(cellsOf: (layer: TileLayer) => TileCells): TileCells {
    const floors = this.floors.map(cellsOf);
    const gidAt = (x: number, y: number): number => Number(floors.every((floor) => floor.gidAt(x, y) === 0));
    return { chunks: [], areas: [this.extent], gidAt };
  }

  override wallsOf(gid: number): TileWalls {
    return gid === 0 ? NO_WALLS : NO_FLOOR;
  }

  override boxOfChange(from: number, to: number, box: Rect | undefined): Rect | undefined {
    return from === 0 || to === 0 ? this.reach : box;
  }

  override forEachTile(cells: TileCells, visit: TileVisitor): void {
    this.forEachTileIn(cells, this.extent, visit);
  }
}
