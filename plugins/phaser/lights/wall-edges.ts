// The outlines of a level's walls, as the edges that cast shadows. They come from shapes, so any orientation will do.
import { WALL_LAYER_NAME } from '../../collision/collision-layers.js';
import { doubled } from '../../geometry/growing-arrays.js';
import { Laps, Topology } from '../../geometry/looping.js';
import { boundsOf, grown, touch, type Point } from '../../geometry/shapes.js';
import { BlockMap } from '../../tilemap/blocks.js';
import type { TileChange, TileListener } from '../../tilemap/level-tiles.js';
import type { MapGeometry } from '../../tilemap/map-geometry.js';
import { Outlines } from './outlines.js';

/** In pixels: the least side of the squares in which edges are found and kept. */
const SMALLEST_REGION = 256;
/** When this many regions are kept, all are freed. */
const MOST_REGIONS = 8192;

/** Finds the edges near a point. An edge is the x and y of its start and of its end, and runs clockwise round its wall. */
export class WallEdges implements TileListener {
  /** Goes up when a wall changes. */
  version: number = 0;
  /** What `findNear` found, counted from the point that it was given. */
  found: Float64Array = new Float64Array(1024);
  private count: number = 0;
  private regions: BlockMap<Float64Array> = new BlockMap();
  private built: number = 0;
  private readonly side: number;
  private readonly topology: Topology;
  private readonly laps: Laps;

  constructor(private readonly geometry: MapGeometry) {
    this.side = Math.max(SMALLEST_REGION, 4 * geometry.map.tileWidth);
    this.topology = new Topology(geometry);
    this.laps = new Laps(this.topology);
  }

  afterChange({ wallArea }: TileChange): void {
    if (!wallArea) return;
    this.version++;
    const { x, y, width, height } = grown(wallArea, 1);
    const { side } = this;
    if (width * height > MOST_REGIONS * side * side) this.regions = new BlockMap();
    else {
      for (let row = Math.floor(y / side); row * side <= y + height; row++)
        for (let column = Math.floor(x / side); column * side <= x + width; column++) this.regions.delete(column, row);
    }
  }

  /** Fills `found` with the edges within `reach` of a point along both axes, and returns how many numbers that took. */
  findNear(point: Readonly<Point>, reach: number): number {
    const { laps, side } = this;
    const { loop } = this.topology;
    this.count = 0;
    laps.overlapping(point, reach, reach);
    while (laps.next()) {
      const x = point.x - laps.shiftX;
      const y = point.y - laps.shiftY;
      const left = Math.floor(Math.max(x - reach, loop ? loop.x : -Infinity) / side);
      const top = Math.floor(Math.max(y - reach, loop ? loop.y : -Infinity) / side);
      const right = Math.min(x + reach, loop ? loop.x + loop.width : Infinity);
      const bottom = Math.min(y + reach, loop ? loop.y + loop.height : Infinity);
      for (let row = top; row * side <= bottom; row++) {
        for (let column = left; column * side <= right; column++)
          this.collect(this.regions.get(column, row) ?? this.build(column, row), x, y, reach);
      }
    }
    return this.count;
  }

  private collect(edges: Float64Array, x: number, y: number, reach: number): void {
    while (this.count + edges.length > this.found.length) this.found = doubled(this.found);
    const { found } = this;
    for (let at = 0; at < edges.length; at += 4) {
      const fromX = edges[at] - x;
      const fromY = edges[at + 1] - y;
      const toX = edges[at + 2] - x;
      const toY = edges[at + 3] - y;
      if ((fromX > reach && toX > reach) || (fromX < -reach && toX < -reach)) continue;
      if ((fromY > reach && toY > reach) || (fromY < -reach && toY < -reach)) continue;
      found[this.count++] = fromX;
      found[this.count++] = fromY;
      found[this.count++] = toX;
      found[this.count++] = toY;
    }
  }

  private build(column: number, row: number): Float64Array {
    const { side } = this;
    if (++this.built % MOST_REGIONS === 0) this.regions = new BlockMap();
    const region = { x: column * side, y: row * side, width: side, height: side };
    const outlines = new Outlines(region);
    const near = grown(region, 1);
    this.geometry.forEachWall(near, (shape, { collisionLayer, oneWay }) => {
      if (collisionLayer === WALL_LAYER_NAME && !oneWay && touch(boundsOf(shape), near)) outlines.add(shape);
    });
    const edges = outlines.finish();
    this.regions.set(column, row, edges);
    return edges;
  }
}
