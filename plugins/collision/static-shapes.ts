import { boundsOf, type Point, type PolygonShape, type Rect, type Shape } from '../geometry/shapes.js';
import { BoxTree, touches } from './box-tree.js';
import { TOUCH, type Obstacles, type Search } from './probes.js';
import { IntList } from './int-list.js';

// The kinds of piece. A line is a diagonal of its box, and its kind is its slant: 1 or -1.
const WHOLE_BOX = 0;
const CIRCLE = 2;

/** Whether a point is inside a closed outline, by the even-odd rule. */
function encloses(points: readonly Point[], point: Point): boolean {
  let isInside = false;
  for (let index = 0, from = points[points.length - 1]; index < points.length; from = points[index++]) {
    const to = points[index];
    if (from.y > point.y === to.y > point.y) continue;
    if (point.x < from.x + ((point.y - from.y) * (to.x - from.x)) / (to.y - from.y)) isInside = !isInside;
  }
  return isInside;
}

function edgeCount({ points, isClosed }: PolygonShape): number {
  return isClosed || points.length < 2 ? points.length : points.length - 1;
}

function writeBox(boxes: Float64Array, box: number, { x, y, width, height }: Rect): void {
  boxes[4 * box] = x;
  boxes[4 * box + 1] = y;
  boxes[4 * box + 2] = x + width;
  boxes[4 * box + 3] = y + height;
}

/** Shapes that never change, as rectangles, circles and lines: the walls of a world, or the polygon of one body. */
export class StaticShapes {
  readonly pieces: BoxTree;
  private readonly kinds: Int8Array;
  private readonly polygons: readonly PolygonShape[];
  private readonly fills: BoxTree;
  private readonly found: IntList = new IntList();

  constructor(
    private readonly id: number,
    rects: readonly Rect[],
    shapes: readonly Shape[],
  ) {
    const count = shapes.reduce((sum, shape) => sum + (shape.kind === 'polygon' ? edgeCount(shape) : 1), rects.length);
    const boxes = new Float64Array(4 * count);
    const kinds = new Int8Array(count);
    let piece = 0;
    for (const rect of rects) writeBox(boxes, piece++, rect);
    for (const shape of shapes) {
      if (shape.kind !== 'polygon') {
        kinds[piece] = shape.kind === 'circle' ? CIRCLE : WHOLE_BOX;
        writeBox(boxes, piece++, boundsOf(shape));
        continue;
      }
      for (let edge = 0; edge < edgeCount(shape); edge++) {
        const [from, to] = [shape.points[edge], shape.points[(edge + 1) % shape.points.length]];
        kinds[piece] = Math.sign((to.x - from.x) * (to.y - from.y));
        writeBox(boxes, piece++, boundsOf({ ...shape, points: [from, to] }));
      }
    }
    this.pieces = new BoxTree(boxes);
    this.kinds = kinds.map((_, index) => kinds[this.pieces.sources[index]]);

    this.polygons = shapes.flatMap((shape) =>
      shape.kind === 'polygon' && shape.isClosed && shape.points.length > 2 ? [shape] : [],
    );
    const fills = new Float64Array(4 * this.polygons.length);
    this.polygons.forEach((polygon, index) => writeBox(fills, index, boundsOf(polygon)));
    this.fills = new BoxTree(fills);
  }

  /** Adds what a search finds to a list. */
  collect(search: Search, list: Obstacles): void {
    const { found } = this;
    this.pieces.find(search, found);
    for (let index = 0; index < found.length; index++) this.collectPiece(found.items[index], search, list);
    if (search.hasFills) this.collectFill(search, list);
  }

  /** Adds one piece to a list, if the search finds it. */
  collectPiece(piece: number, search: Search, list: Obstacles): void {
    const { boxes } = this.pieces;
    if (!touches(boxes, piece, search)) return;
    const halfWidth = (boxes[4 * piece + 2] - boxes[4 * piece]) / 2;
    const halfHeight = (boxes[4 * piece + 3] - boxes[4 * piece + 1]) / 2;
    const isCircle = this.kinds[piece] === CIRCLE;
    const obstacle = list.add();
    obstacle.id = this.id;
    obstacle.x = boxes[4 * piece] + halfWidth + search.shiftX;
    obstacle.y = boxes[4 * piece + 1] + halfHeight + search.shiftY;
    obstacle.halfWidth = isCircle ? 0 : halfWidth;
    obstacle.halfHeight = isCircle ? 0 : halfHeight;
    obstacle.radius = isCircle ? halfWidth : 0;
    obstacle.slant = isCircle || halfWidth * halfHeight === 0 ? 0 : this.kinds[piece];
  }

  /** If the centre of a search is inside a polygon, lists a tiny circle there to stand for the polygon's inside. */
  collectFill(search: Search, list: Obstacles): void {
    const { found } = this;
    this.fills.find(search, found);
    for (let index = 0; index < found.length; index++) {
      if (!encloses(this.polygons[this.fills.sources[found.items[index]]].points, search)) continue;
      const obstacle = list.add();
      obstacle.id = this.id;
      obstacle.x = search.x + search.shiftX;
      obstacle.y = search.y + search.shiftY;
      obstacle.halfWidth = obstacle.halfHeight = obstacle.slant = 0;
      obstacle.radius = 2 * TOUCH;
      return;
    }
  }
}
