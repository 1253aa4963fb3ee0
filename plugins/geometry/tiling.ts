// The one owner of where a map's cells lie. Tile coordinates are Tiled's. In axial coordinates every map is a square
// grid, slanted, in which a cell's neighbours lie at fixed steps. The two differ only on staggered and hexagonal maps.
import { hypot } from './portable-math.js';
import { boundsOf, type Point, type PolygonShape, type Rect } from './shapes.js';

/** How a map lays out its cells. */
export interface CellLayout {
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal' | 'oblique';
  /** In tiles, as the file states it. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly hexSideLength: number;
  readonly staggerAxis: 'x' | 'y';
  readonly staggerIndex: 'odd' | 'even';
  /** On an oblique map, the pixels that each row lies further right (x) and each column further down (y). */
  readonly skew: Readonly<Point>;
}

/** One side of every cell. */
export interface CellSide {
  /** Its ends, clockwise, in pixels from the cell's centre. */
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
  /** The step to the cell beyond it, in axial coordinates. */
  readonly step: Readonly<Point>;
}

/** In cells: more than a place is ever off by rounding. */
const ROUNDING = 1e-7;

const point = (x: number, y: number): Point => ({ x, y });

/** The size of a staggered or hexagonal cell along one axis: Tiled makes each of its two slopes whole pixels long. */
function cellSize(tileSize: number, flatSide: number): number {
  return 2 * Math.trunc((tileSize - flatSide) / 2) + flatSide;
}

/** In pixels: the steps to the next column and row, the centre of cell 0, 0, and the top left of that cell's tile. */
type Lattice = [column: Point, row: Point, center: Point, corner: Point];

function latticeOf({ orientation, height, tileWidth, tileHeight, skew }: CellLayout): Lattice {
  if (orientation === 'isometric') {
    const [x, y, top] = [tileWidth / 2, tileHeight / 2, Math.floor((height * tileWidth) / 2)];
    return [point(x, y), point(-x, y), point(top, y), point(top - Math.floor(x), 0)];
  }
  const center = point((tileWidth + skew.x) / 2, (tileHeight + skew.y) / 2);
  return [point(tileWidth, skew.y), point(skew.x, tileHeight), center, point(skew.x, 0)];
}

function staggeredLatticeOf({ tileWidth, tileHeight, staggerAxis, staggerIndex }: CellLayout, side: number): Lattice {
  const isAlongX = staggerAxis === 'x';
  const width = Math.max(cellSize(tileWidth, isAlongX ? side : 0), 1);
  const height = Math.max(cellSize(tileHeight, isAlongX ? 0 : side), 1);
  const shift = staggerIndex === 'odd' ? 0 : 0.5;
  const corner = point(isAlongX ? 0 : shift * width, (isAlongX ? shift * height : 0) + height - tileHeight);
  const center = point(corner.x + tileWidth / 2, corner.y + tileHeight / 2);
  if (side === 0) return [point(width / 2, height / 2), point(-width / 2, height / 2), center, corner];
  return isAlongX
    ? [point((width + side) / 2, height / 2), point(0, height), center, corner]
    : [point(width, 0), point(width / 2, (height + side) / 2), center, corner];
}

/** Turns pixels into cells and back, and knows each cell's outline and neighbours, on a map of any orientation. */
export class Tiling {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Cells are upright rectangles. */
  readonly isSquare: boolean;
  /** Rows run across and columns down, if perhaps askew. */
  readonly isUpright: boolean;
  /** Cells have six neighbours: at the four straight steps, and at 1, -1 and -1, 1. */
  readonly isHexagonal: boolean;
  /** Tile coordinates are not axial ones. */
  readonly isStaggered: boolean;
  /** The pixels from a cell to that of the next axial column, and row. */
  readonly column: Readonly<Point>;
  readonly row: Readonly<Point>;
  /** Clockwise, from the side towards the next column. */
  readonly sides: readonly CellSide[];
  /** The box around a cell, from its centre. */
  readonly box: Readonly<Rect>;
  /** In pixels, across an axial column or row, whichever is the narrower. */
  readonly breadth: number;
  private readonly center: Point;
  private readonly corner: Point;
  /** A cell's area, in square pixels. */
  private readonly area: number;
  private readonly isAlongX: boolean;
  /** 1 if the even lines of a staggered map are the shifted ones, else 0. */
  private readonly evenShift: number;

  /** Square cells of one pixel, or hexagons with this stagger, for a grid that has no pixels. */
  static ofCells(hexagonal?: Pick<CellLayout, 'staggerAxis' | 'staggerIndex'>): Tiling {
    const [orientation, size] = hexagonal ? (['hexagonal', 6] as const) : (['orthogonal', 1] as const);
    const { staggerAxis = 'y', staggerIndex = 'odd' } = hexagonal ?? {};
    const sizes = { width: 0, height: 0, tileWidth: size, tileHeight: size, hexSideLength: 2, skew: point(0, 0) };
    return new Tiling({ orientation, staggerAxis, staggerIndex, ...sizes });
  }

  constructor(layout: CellLayout) {
    const { orientation, tileWidth, tileHeight } = layout;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.isAlongX = layout.staggerAxis === 'x';
    this.evenShift = Number(layout.staggerIndex === 'even');
    // Hexagons whose flat sides have no length are the diamonds of a staggered map.
    this.isHexagonal = orientation === 'hexagonal' && layout.hexSideLength > 0;
    this.isStaggered = orientation === 'hexagonal' || orientation === 'staggered';
    const side = this.isHexagonal ? layout.hexSideLength : 0;
    const lattice = this.isStaggered ? staggeredLatticeOf(layout, side) : latticeOf(layout);
    [this.column, this.row, this.center, this.corner] = lattice;
    this.isSquare = this.column.y === 0 && this.row.x === 0;
    this.isUpright = !this.isStaggered && orientation !== 'isometric';
    this.area = this.column.x * this.row.y - this.column.y * this.row.x;
    this.breadth = Math.abs(this.area) / Math.max(hypot(this.column.x, this.column.y), hypot(this.row.x, this.row.y));
    this.sides = this.sidesOf(side);
    this.box = boundsOf({ kind: 'polygon', points: this.sides.map(({ from }) => from), isClosed: true });
  }

  /** The cell that holds a world position, in tile coordinates. */
  cellAt(x: number, y: number): Point {
    const cell = this.axialAt(x, y);
    return this.isStaggered ? this.toTile(cell.x, cell.y) : cell;
  }

  /** The world position of the centre of the cell at these tile coordinates. */
  centerOf(x: number, y: number): Point {
    return this.place(this.center, x, y);
  }

  /** The top left, in world pixels, of the tileWidth×tileHeight box of a cell. A tile stands on its bottom left. */
  cornerOf(x: number, y: number): Point {
    return this.place(this.corner, x, y);
  }

  /** The outline of the cell at these tile coordinates, with a corner for each of `sides`. */
  outlineOf(x: number, y: number): PolygonShape {
    const center = this.centerOf(x, y);
    const points = this.sides.map(({ from }) => point(center.x + from.x, center.y + from.y));
    return { kind: 'polygon', points, isClosed: true };
  }

  /** The cell that lies an axial step from another, both in tile coordinates. */
  neighbourOf(x: number, y: number, step: Readonly<Point>): Point {
    const axial = this.toAxial(x, y);
    return this.toTile(axial.x + step.x, axial.y + step.y);
  }

  /** The sides that look up, down, left or right: on a diamond or hexagon, all that lean that way. */
  sidesFacing(way: Readonly<Point>): CellSide[] {
    const { isUpright } = this;
    return this.sides.filter(({ step: { x, y } }) =>
      isUpright ? x * way.x + y * way.y > 0 : this.offsetX(x, y) * way.x + this.offsetY(x, y) * way.y > 0,
    );
  }

  /** The box around the centres of a rectangle of cells, which is in tile coordinates, grown by `box`. */
  areaOf(cells: Readonly<Rect>, box: Readonly<Rect> = this.box): Rect {
    const { tileWidth, tileHeight } = this;
    const { x, y, width, height } = this.isSquare
      ? {
          x: (cells.x + 0.5) * tileWidth,
          y: (cells.y + 0.5) * tileHeight,
          width: (cells.width - 1) * tileWidth,
          height: (cells.height - 1) * tileHeight,
        }
      : boxAround(cells, (column, row) => this.centerOf(column, row));
    return { x: x + box.x, y: y + box.y, width: width + box.width, height: height + box.height };
  }

  /** A rectangle of tile coordinates that holds every cell whose `box` touches an area in pixels, and perhaps more. */
  cellsNear(area: Readonly<Rect>, box: Readonly<Rect> = this.box): Rect {
    const { column, row, center, isAlongX } = this;
    // Where such a cell's centre can be.
    const [x, y] = [area.x - box.x - box.width, area.y - box.y - box.height];
    const [width, height] = [area.width + box.width, area.height + box.height];
    if (this.isStaggered) {
      const pitchX = isAlongX ? column.x : column.x - (this.isHexagonal ? 0 : row.x);
      const pitchY = isAlongX && !this.isHexagonal ? 2 * row.y : row.y;
      const [across, down] = isAlongX ? [0, 0.5] : [0.5, 0];
      const [left, top] = [(x - center.x) / pitchX - across, (y - center.y) / pitchY - down];
      return wholeCells(left, top, width / pitchX + 2 * across, height / pitchY + 2 * down);
    }
    const [columns, rows] = [this.columnsSpanned(width, height), this.rowsSpanned(width, height)];
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    const [left, top] = [this.columnAt(middleX, middleY) - columns / 2, this.rowAt(middleX, middleY) - rows / 2];
    return wholeCells(left - 0.5, top - 0.5, columns, rows);
  }

  /** A cell's axial coordinates. */
  toAxial(x: number, y: number): Point {
    if (!this.isStaggered) return { x, y };
    const half = ((this.isAlongX ? x : y) + this.evenShift) >> 1;
    if (this.isHexagonal) return this.isAlongX ? { x, y: y - half } : { x: x - half, y };
    return this.isAlongX ? { x: x + y - half, y: y - half } : { x: x + y - half, y: half - x };
  }

  /** The tile coordinates of the cell with these axial ones. */
  toTile(column: number, row: number): Point {
    const { evenShift } = this;
    if (!this.isStaggered) return { x: column, y: row };
    if (this.isAlongX) {
      const x = this.isHexagonal ? column : column - row;
      return { x, y: row + ((x + evenShift) >> 1) };
    }
    if (this.isHexagonal) return { x: column + ((row + evenShift) >> 1), y: row };
    return { x: ((column + row + evenShift) >> 1) - row, y: column + row };
  }

  /** The smallest rectangle of axial coordinates around one of tile coordinates. */
  axialBounds(cells: Readonly<Rect>): Rect {
    if (!this.isStaggered || cells.width * cells.height === 0) return { ...cells };
    const { x, y, width, height } = boxAround(cells, (column, row) => this.toAxial(column, row));
    return { x, y, width: width + 1, height: height + 1 };
  }

  /** The cell that holds a world position, in axial coordinates. */
  axialAt(x: number, y: number): Point {
    const column = this.columnAt(x, y);
    const row = this.rowAt(x, y);
    // Adding 0 turns -0 into 0.
    return this.isHexagonal ? this.hexagonAt(column, row) : { x: Math.floor(column) + 0, y: Math.floor(row) + 0 };
  }

  /** The axial column of a world position, with its fraction, which is a half at a cell's centre. */
  columnAt(x: number, y: number): number {
    return this.isSquare ? x / this.tileWidth : this.columnsIn(x - this.center.x, y - this.center.y) + 0.5;
  }

  rowAt(x: number, y: number): number {
    return this.isSquare ? y / this.tileHeight : this.rowsIn(x - this.center.x, y - this.center.y) + 0.5;
  }

  /** The world x of a place in axial coordinates: with `yAt`, the inverse of `columnAt` and `rowAt`. */
  xAt(column: number, row: number): number {
    return this.isSquare ? column * this.tileWidth : this.center.x + this.offsetX(column - 0.5, row - 0.5);
  }

  yAt(column: number, row: number): number {
    return this.isSquare ? row * this.tileHeight : this.center.y + this.offsetY(column - 0.5, row - 0.5);
  }

  /** How many axial columns an offset in pixels crosses. */
  columnsIn(dx: number, dy: number): number {
    return this.isSquare ? dx / this.tileWidth : (dx * this.row.y - dy * this.row.x) / this.area;
  }

  rowsIn(dx: number, dy: number): number {
    return this.isSquare ? dy / this.tileHeight : (dy * this.column.x - dx * this.column.y) / this.area;
  }

  /** How many pixels to the right a step in axial coordinates leads. */
  offsetX(columns: number, rows: number): number {
    return columns * this.column.x + rows * this.row.x;
  }

  offsetY(columns: number, rows: number): number {
    return columns * this.column.y + rows * this.row.y;
  }

  /** Over how many axial columns an upright rectangle of this size reaches, with the fraction. */
  columnsSpanned(width: number, height: number): number {
    return Math.abs(this.columnsIn(width, 0)) + Math.abs(this.columnsIn(0, height));
  }

  rowsSpanned(width: number, height: number): number {
    return Math.abs(this.rowsIn(width, 0)) + Math.abs(this.rowsIn(0, height));
  }

  /** The length of an offset in pixels, where the step across any side of a cell counts 1. */
  lengthInCells(dx: number, dy: number): number {
    const columns = this.columnsIn(dx, dy);
    const rows = this.rowsIn(dx, dy);
    return Math.sqrt(columns * columns + rows * rows + (this.isHexagonal ? columns * rows : 0));
  }

  /** Where a point of cell 0, 0 is in the cell at these tile coordinates. */
  private place(origin: Point, x: number, y: number): Point {
    const axial = this.toAxial(x, y);
    return { x: origin.x + this.offsetX(axial.x, axial.y), y: origin.y + this.offsetY(axial.x, axial.y) };
  }

  /** Of the four hexagons around a place, the one that would have to grow least to hold it. */
  private hexagonAt(column: number, row: number): Point {
    const { width, height } = this.box;
    const slope = 1 - (this.isAlongX ? (2 * this.column.x) / width - 1 : (2 * this.row.y) / height - 1);
    const nearest = { x: 0, y: 0 };
    for (let least = Infinity, index = 0; index < 4; index++) {
      const x = Math.floor(column + 0.5) - (index & 1);
      const y = Math.floor(row + 0.5) - (index >> 1);
      const dx = Math.abs(this.offsetX(column - x - 0.5, row - y - 0.5)) / width;
      const dy = Math.abs(this.offsetY(column - x - 0.5, row - y - 0.5)) / height;
      const size = this.isAlongX ? Math.max(dy, dx + dy * slope) : Math.max(dx, dy + dx * slope);
      if (size >= least) continue;
      least = size;
      nearest.x = x;
      nearest.y = y;
    }
    return nearest;
  }

  private sidesOf(flatSide: number): CellSide[] {
    const { column, row } = this;
    const half = flatSide / 2;
    // The first half of the corners and of the steps. The second half mirrors it.
    const corners = !this.isHexagonal
      ? [-0.5, 0.5].map((rows) => point(this.offsetX(0.5, rows), this.offsetY(0.5, rows)))
      : this.isAlongX
        ? [point(column.x - half, 0), point(half, column.y), point(-half, column.y)]
        : [point(row.x, -half), point(row.x, half), point(0, row.y - half)];
    const steps = [point(1, 0), point(0, 1), point(-1, 1)].slice(0, corners.length);
    const mirrored = (points: Point[]): Point[] => [...points, ...points.map(({ x, y }) => point(0 - x, 0 - y))];
    const ends = mirrored(corners);
    return mirrored(steps).map((step, index) => ({ from: ends[index], to: ends[(index + 1) % ends.length], step }));
  }
}

/** The whole coordinates that lie within a rectangle. */
function wholeCells(left: number, top: number, width: number, height: number): Rect {
  const x = Math.ceil(left - ROUNDING) + 0;
  const y = Math.ceil(top - ROUNDING) + 0;
  return {
    x,
    y,
    width: Math.floor(left + width + ROUNDING) + 1 - x,
    height: Math.floor(top + height + ROUNDING) + 1 - y,
  };
}

/** The box around a point of each of some cells. On a staggered map, the outermost may be a corner's neighbour's. */
function boxAround({ x, y, width, height }: Readonly<Rect>, pointOf: (x: number, y: number) => Point): Rect {
  const ends = (first: number, count: number): number[] =>
    count > 1 ? [first, first + 1, first + count - 2, first + count - 1] : [first];
  const points = ends(y, height).flatMap((row) => ends(x, width).map((column) => pointOf(column, row)));
  return boundsOf({ kind: 'polygon', points, isClosed: false });
}
