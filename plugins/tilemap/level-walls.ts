import type { CollisionLayers } from '../collision/collision-layers.js';
import { CollisionWorld } from '../collision/collision-world.js';
import { TOUCH, type Contact, type Obstacle, type Search } from '../collision/probes.js';
import { StaticShapes, type PlacedSet } from '../collision/static-shapes.js';
import type { Wall, WallSource } from '../collision/walls.js';
import { wrap } from '../geometry/looping.js';
import { boundsOf, intersectionOf, unionOf, type Point, type Rect, type Shape } from '../geometry/shapes.js';
import { blockCells, BlockMap, forEachBlock } from './blocks.js';
import type { TileCells } from './editable-cells.js';
import type { TileChange, TileListener } from './level-tiles.js';
import type { MapGeometry } from './map-geometry.js';
import { MapOutline } from './map-outline.js';
import type { WallLayer } from './wall-layer.js';
import type { TileWalls, WallKind } from './wall-rules.js';

/** When this many pieces have been built, at 50 to 200 bytes each, all blocks are freed. */
const MOST_PIECES = 2 ** 21;
/** What a block takes in memory apart from its pieces, in pieces: with walls, and without. */
const BLOCK_WEIGHT = 64;
const EMPTY_BLOCK_WEIGHT = 1;

/** A tile layer with the blocks of it that have been built. One that has no walls is null. */
interface BuiltLayer {
  readonly layer: WallLayer;
  readonly cells: TileCells;
  /** The one wall that all its merged square cells are of, by collision layer. */
  readonly mergedWalls: Map<string, TileWall>;
  blocks: BlockMap<StaticShapes | null>;
}

/** The side of a shape's box by which one leaves it in a direction, as a rectangle of no thickness. A line stays as it is. */
export function exitSideOf(shape: Shape, way: Point): Shape {
  if (shape.kind === 'polygon') return shape;
  const { x, y, width, height } = boundsOf(shape);
  return way.x === 0
    ? { kind: 'rect', x, y: way.y > 0 ? y + height : y, width, height: 0 }
    : { kind: 'rect', x: way.x > 0 ? x + width : x, y, width: 0, height };
}

/** The wall of one tile, or of merged cells. */
class TileWall implements Wall {
  constructor(
    readonly layer: number,
    readonly oneWay: Readonly<Point> | null,
    private readonly geometry: MapGeometry,
    private readonly offset: Readonly<Point>,
    /** Null for merged cells. */
    private readonly cell: Point | null,
    /** The merged cells in axial coordinates, if they are not square. */
    private readonly block?: Rect,
  ) {}

  locateCell({ x, y, halfWidth, halfHeight }: Obstacle, contact: Contact): void {
    const { cell, block, offset, geometry } = this;
    const { tileWidth, tileHeight, tileBounds, tiling } = geometry.map;
    if (block) {
      const axial = tiling.axialAt(contact.x - offset.x, contact.y - offset.y);
      ({ x: contact.cellX, y: contact.cellY } = tiling.toTile(
        Math.max(block.x, Math.min(axial.x, block.x + block.width - 1)),
        Math.max(block.y, Math.min(axial.y, block.y + block.height - 1)),
      ));
      return;
    }
    // A contact lies on the piece's outline, which is also that of the open cell next to it.
    const insideX = Math.max(x - halfWidth + TOUCH, Math.min(x + halfWidth - TOUCH, contact.x));
    const insideY = Math.max(y - halfHeight + TOUCH, Math.min(y + halfHeight - TOUCH, contact.y));
    const column = cell ? cell.x : Math.floor((insideX - offset.x) / tileWidth);
    const row = cell ? cell.y : Math.floor((insideY - offset.y) / tileHeight);
    contact.cellX = geometry.isLooping ? wrap(column, tileBounds.x, tileBounds.width) : column;
    contact.cellY = geometry.isLooping ? wrap(row, tileBounds.y, tileBounds.height) : row;
  }
}

/**
 * A map's walls, and the collision world that they stand in. Those of tiles are built a block at a time, when a search first comes near,
 * from nothing but the block's tiles. So they are the same however the tiles came to be there.
 */
export class LevelWalls implements WallSource, TileListener {
  readonly world: CollisionWorld;
  readonly layers: number;
  generation: number = 0;
  private readonly objects: StaticShapes;
  private readonly tileLayers: readonly BuiltLayer[];
  /** The shapes of a tile, which all its uses share. */
  private readonly sharedShapes: Map<TileWalls, StaticShapes> = new Map();
  private pieces: number = 0;
  private readonly found: StaticShapes[] = [];

  constructor(
    private readonly geometry: MapGeometry,
    private readonly collisionLayers: CollisionLayers,
  ) {
    const { objectWalls, wallLayers } = geometry;
    this.layers = collisionLayers.maskOf(geometry.collisionLayers);
    this.objects = new StaticShapes(
      objectWalls.map(({ shape, oneWay }) => (oneWay ? exitSideOf(shape, oneWay) : shape)),
      objectWalls.map(({ collisionLayer, oneWay }) => ({ layer: collisionLayers.bitOf(collisionLayer), oneWay })),
    );
    this.tileLayers = wallLayers.map((layer) => ({
      layer,
      cells: layer.cellsFrom(geometry.cellsOf),
      mergedWalls: new Map(),
      blocks: new BlockMap(),
    }));
    const { bounds, isLooping, map } = geometry;
    this.world = new CollisionWorld({
      bounds,
      outline: bounds && !map.tiling.isSquare ? new MapOutline(map.tiling, map.tileBounds) : undefined,
      isLooping,
      walls: this,
      cellSize: Math.max(map.tileWidth, map.tileHeight),
    });
  }

  get bounds(): Rect | undefined {
    return this.tileLayers.reduce((bounds: Rect | undefined, { layer }) => {
      const area = layer.areaOf(layer.extent, layer.reach);
      return bounds ? unionOf(bounds, area) : area;
    }, this.objects.bounds);
  }

  find({ x, y, halfWidth, halfHeight }: Search): readonly StaticShapes[] {
    const { found } = this;
    if (this.pieces > MOST_PIECES) this.free();
    found.length = 0;
    found.push(this.objects);
    const area = { x: x - halfWidth, y: y - halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
    for (const built of this.tileLayers) {
      built.layer.forEachBlockNear(built.cells, area, (column, row) => {
        let block = built.blocks.get(column, row);
        if (block === undefined) built.blocks.set(column, row, (block = this.build(built, column, row)));
        if (block) found.push(block);
      });
    }
    return found;
  }

  beforeChange({ wallArea }: TileChange): void {
    if (wallArea) this.world.beforeWallsChange(wallArea);
  }

  afterChange({ layer: { source }, cells, wallArea }: TileChange): void {
    if (!wallArea) return;
    for (const { layer, blocks } of this.tileLayers) {
      if (!layer.follows(source)) continue;
      forEachBlock(cells, (column, row) => {
        if (!blocks.delete(column, row)) return;
        // One cell can change how all of its block is merged.
        this.world.afterWallsChange(layer.areaOf(intersectionOf(blockCells(column, row), layer.extent), layer.reach));
      });
    }
    this.world.afterWallsChange(wallArea);
  }

  private build({ layer, cells, mergedWalls }: BuiltLayer, column: number, row: number): StaticShapes | null {
    const shapes: (Shape | PlacedSet)[] = [];
    const walls: TileWall[] = [];
    const add = (
      shape: Shape | PlacedSet,
      { collisionLayer, oneWay }: WallKind,
      cell: Point | null,
      block?: Rect,
    ): void => {
      const isShared = !cell && !block;
      const wall =
        (isShared ? mergedWalls.get(collisionLayer) : undefined) ??
        new TileWall(
          this.collisionLayers.bitOf(collisionLayer),
          oneWay,
          this.geometry,
          layer.source.offset,
          cell,
          block,
        );
      if (isShared) mergedWalls.set(collisionLayer, wall);
      shapes.push(shape);
      walls.push(wall);
    };
    layer.forEachWallIn(
      cells,
      blockCells(column, row),
      (shape, kind, cell, block) => add(kind.oneWay ? exitSideOf(shape, kind.oneWay) : shape, kind, cell, block),
      (x, y, tile) => add({ kind: 'set', set: this.setOf(tile), ...layer.cornerOf(x, y) }, tile, { x, y }),
    );
    const block = shapes.length > 0 ? new StaticShapes(shapes, walls) : null;
    this.pieces += block ? block.size + BLOCK_WEIGHT : EMPTY_BLOCK_WEIGHT;
    return block;
  }

  private setOf(tile: TileWalls): StaticShapes {
    let set = this.sharedShapes.get(tile);
    if (!set) this.sharedShapes.set(tile, (set = new StaticShapes(tile.shapes, [])));
    return set;
  }

  private free(): void {
    for (const layer of this.tileLayers) layer.blocks = new BlockMap();
    this.pieces = 0;
    this.generation++;
  }
}
