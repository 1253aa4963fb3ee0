import { Search, type Obstacles } from './figures.js';
import { doubled, IntList } from './int-list.js';
import type { Scenery } from './scenery.js';

/** Numbers remembered for each body: how many pieces, then the pieces. */
const SLOTS = 8;

/** Remembers the few walls around each body, so that it searches the tree only when it has gone some way. */
export class WallMemory {
  /** For each body, the centre and half size of the box whose walls it remembers. */
  private areas: Float64Array = new Float64Array(4 * 64);
  private pieces: Int32Array = new Int32Array(SLOTS * 64);
  private readonly area: Search = new Search();
  private readonly found: IntList = new IntList();

  constructor(
    private readonly walls: Scenery,
    private readonly margin: number,
  ) {}

  /** The same as the walls' own `collect`, without fills. */
  collect(id: number, search: Search, list: Obstacles): void {
    while (4 * id >= this.areas.length) [this.areas, this.pieces] = [doubled(this.areas), doubled(this.pieces)];
    const { areas, pieces } = this;
    const isKnown =
      Math.abs(search.x - areas[4 * id]) + search.halfWidth < areas[4 * id + 2] &&
      Math.abs(search.y - areas[4 * id + 1]) + search.halfHeight < areas[4 * id + 3];
    if (!isKnown) this.remember(id, search);
    const count = pieces[SLOTS * id];
    if (count >= SLOTS) this.walls.collect(search, list);
    else for (let slot = 1; slot <= count; slot++) this.walls.collectPiece(pieces[SLOTS * id + slot], search, list);
  }

  private remember(id: number, search: Search): void {
    const { area, areas, pieces, found } = this;
    areas[4 * id] = area.x = search.x;
    areas[4 * id + 1] = area.y = search.y;
    areas[4 * id + 2] = area.halfWidth = search.halfWidth + this.margin;
    areas[4 * id + 3] = area.halfHeight = search.halfHeight + this.margin;
    this.walls.pieces.find(area, found);
    pieces[SLOTS * id] = found.length;
    for (let slot = 1; slot <= found.length && slot < SLOTS; slot++) pieces[SLOTS * id + slot] = found.items[slot - 1];
  }
}
