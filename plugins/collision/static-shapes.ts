import { boundsOf, encloses, type Point, type PolygonShape, type Rect, type Shape } from '../geometry/shapes.js';
import { BoxTree, touches } from './box-tree.js';
import { Search, TOUCH, WALL, type Obstacle, type Obstacles } from './probes.js';
import { IntList } from '../geometry/growing-arrays.js';
import type { Wall } from './walls.js';

// The kinds of piece. A line is a diagonal of its box, and its kind is its slant: 1 or -1.
const WHOLE_BOX = 0;
const CIRCLE = 2;
const PLACED_SET = 3;
/** Stands in a list of pieces for the insides of the polygons. */
const INSIDES = -1;

/** One use of a set of shapes, such as those of a tile, with the set's origin at `x` and `y`. */
export interface PlacedSet extends Readonly<Point> {
  readonly kind: 'set';
  readonly set: StaticShapes;
}

/** The sides of a polygon that something can meet, by the points that they start at. */
function outerSides({ points, isClosed, innerSides }: PolygonShape): number[] {
  const sides = [...points.keys()].slice(0, isClosed || points.length < 2 ? undefined : -1);
  return innerSides ? sides.filter((side) => !(innerSides & (1 << side))) : sides;
}

function writeBox(boxes: Float64Array, box: number, { x, y, width, height }: Rect): void {
  boxes[4 * box] = x;
  boxes[4 * box + 1] = y;
  boxes[4 * box + 2] = x + width;
  boxes[4 * box + 3] = y + height;
}

/** Shapes that never change, as rectangles, circles and lines: some walls of a world, or the polygon of one body. */
export class StaticShapes {
  private readonly pieces: BoxTree;
  private readonly kinds: Int8Array;
  /** The shape that each piece is of. */
  private readonly owners: Int32Array;
  /** The closed polygons, each with its place among the shapes. */
  private readonly polygons: (readonly [PolygonShape, number])[] = [];
  private readonly fills: BoxTree | undefined;
  /** By their places among the shapes. */
  private readonly placed: PlacedSet[] = [];
  private readonly found: IntList = new IntList();
  private localSearch: Search | undefined;

  constructor(
    shapes: readonly (Shape | PlacedSet)[],
    /** The wall that each shape is of; empty for a body's polygon, or a set that is placed in others. */
    private readonly walls: readonly Wall[],
    private readonly id: number = WALL,
  ) {
    const count = shapes.reduce((sum, shape) => sum + (shape.kind === 'polygon' ? outerSides(shape).length : 1), 0);
    const boxes = new Float64Array(4 * count);
    const kinds = new Int8Array(count);
    const owners = new Int32Array(count);
    let piece = 0;
    const addPiece = (box: Rect, kind: number, owner: number): void => {
      kinds[piece] = kind;
      owners[piece] = owner;
      writeBox(boxes, piece++, box);
    };
    shapes.forEach((shape, owner) => {
      if (shape.kind === 'set') {
        const { x = 0, y = 0, width = 0, height = 0 } = shape.set.bounds ?? {};
        this.placed[owner] = shape;
        addPiece({ x: shape.x + x, y: shape.y + y, width, height }, PLACED_SET, owner);
        return;
      }
      if (shape.kind !== 'polygon') {
        addPiece(boundsOf(shape), shape.kind === 'circle' ? CIRCLE : WHOLE_BOX, owner);
        return;
      }
      if (shape.isClosed && shape.points.length > 2) this.polygons.push([shape, owner]);
      for (const edge of outerSides(shape)) {
        const [from, to] = [shape.points[edge], shape.points[(edge + 1) % shape.points.length]];
        addPiece(boundsOf({ ...shape, points: [from, to] }), Math.sign((to.x - from.x) * (to.y - from.y)), owner);
      }
    });
    this.pieces = new BoxTree(boxes);
    this.kinds = kinds.map((_, index) => kinds[this.pieces.sources[index]]);
    this.owners = owners.map((_, index) => owners[this.pieces.sources[index]]);
    if (this.polygons.length === 0) return;
    const fills = new Float64Array(4 * this.polygons.length);
    this.polygons.forEach(([polygon], index) => writeBox(fills, index, boundsOf(polygon)));
    this.fills = new BoxTree(fills);
  }

  /** How many pieces there are. */
  get size(): number {
    return this.kinds.length;
  }

  /** The box around all shapes; undefined if there are none. */
  get bounds(): Rect | undefined {
    const [x, y, right, bottom] = this.pieces.bounds;
    return this.size > 0 ? { x, y, width: right - x, height: bottom - y } : undefined;
  }

  /** Adds what a search finds to a list. */
  collect(search: Search, list: Obstacles): void {
    const { found } = this;
    found.length = 0;
    this.pieces.find(search, found);
    for (let index = 0; index < found.length; index++) this.collectPiece(found.items[index], search, list);
    this.collectFill(search, list);
  }

  /** Like `collect`, with the origin of the shapes moved to a point. */
  collectAt(origin: Readonly<Point>, search: Search, list: Obstacles): void {
    const local = (this.localSearch ??= new Search());
    local.x = search.x - origin.x;
    local.y = search.y - origin.y;
    local.shiftX = search.shiftX + origin.x;
    local.shiftY = search.shiftY + origin.y;
    local.halfWidth = search.halfWidth;
    local.halfHeight = search.halfHeight;
    local.hasFills = search.hasFills;
    this.collect(local, list);
  }

  /** Lists what `collectPiece` must be asked for in any search that lies within this one's box. */
  listPieces(search: Search, pieces: IntList): void {
    const { found } = this;
    this.pieces.find(search, pieces);
    found.length = 0;
    this.fills?.find(search, found);
    if (found.length > 0) pieces.push(INSIDES);
  }

  /** Adds one piece to a list, if the search finds it. */
  collectPiece(piece: number, search: Search, list: Obstacles): void {
    const { boxes } = this.pieces;
    if (piece === INSIDES) {
      this.collectFill(search, list);
      return;
    }
    if (!touches(boxes, piece, search)) return;
    if (this.kinds[piece] === PLACED_SET) {
      this.collectPlaced(this.owners[piece], search, list);
      return;
    }
    const obstacle = this.addObstacle(this.owners[piece], search, list);
    if (!obstacle) return;
    const halfWidth = (boxes[4 * piece + 2] - boxes[4 * piece]) / 2;
    const halfHeight = (boxes[4 * piece + 3] - boxes[4 * piece + 1]) / 2;
    const isCircle = this.kinds[piece] === CIRCLE;
    obstacle.x = boxes[4 * piece] + halfWidth + search.shiftX;
    obstacle.y = boxes[4 * piece + 1] + halfHeight + search.shiftY;
    obstacle.halfWidth = isCircle ? 0 : halfWidth;
    obstacle.halfHeight = isCircle ? 0 : halfHeight;
    obstacle.radius = isCircle ? halfWidth : 0;
    obstacle.slant = isCircle || halfWidth * halfHeight === 0 ? 0 : this.kinds[piece];
  }

  private collectPlaced(shape: number, search: Search, list: Obstacles): void {
    const wall = this.walls[shape];
    if (!(wall.layer & search.wallMask)) return;
    const first = list.count;
    this.placed[shape].set.collectAt(this.placed[shape], search, list);
    for (let index = first; index < list.count; index++) list.items[index].wall = wall;
  }

  /** If the centre of a search is inside a polygon, lists a tiny circle there to stand for the polygon's inside. */
  private collectFill(search: Search, list: Obstacles): void {
    const { found, fills } = this;
    if (!fills || !search.hasFills) return;
    found.length = 0;
    fills.find(search, found);
    for (let index = 0; index < found.length; index++) {
      const polygon = this.polygons[fills.sources[found.items[index]]];
      const obstacle = encloses(polygon[0].points, search) && this.addObstacle(polygon[1], search, list);
      if (!obstacle) continue;
      obstacle.x = search.x + search.shiftX;
      obstacle.y = search.y + search.shiftY;
      obstacle.halfWidth = obstacle.halfHeight = obstacle.slant = 0;
      obstacle.radius = 2 * TOUCH;
      return;
    }
  }

  /** Lengthens a list by an obstacle of one of the shapes, unless that is a wall which the search leaves out. */
  private addObstacle(shape: number, search: Search, list: Obstacles): Obstacle | undefined {
    const wall = this.walls.length > 0 ? this.walls[shape] : undefined;
    if (wall && (!(wall.layer & search.wallMask) || (wall.oneWay && !search.hasOneWays))) return undefined;
    const obstacle = list.add();
    obstacle.id = this.id;
    obstacle.wall = wall;
    return obstacle;
  }
}
