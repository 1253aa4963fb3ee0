// Works out the tiles that painting a terrain gives. Each cell's tile follows from the layer as it was, the painted
// cells, the cell's position and the seed, so the order of the cells cannot matter.
import { LevelKitError } from '../errors/levelkit-error.js';
import { suggestName } from '../errors/nearest-name.js';
import { hash, hashOfSeed } from '../geometry/hash.js';
import { wrap } from '../geometry/looping.js';
import type { TiledMap, WangId } from '../tiled/model.js';
import { ANY_TERRAIN, NO_MORE_TERRAIN, NO_TERRAIN, TerrainTiles } from './terrain-tiles.js';

/** The steps to the neighbours at the places of a Wang id, clockwise from the top. */
const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/** What a painting has noted of a cell. */
const [PAINTED, NEIGHBOUR] = [1, 2];

/** Gives the gid in a cell. Cells are numbered row by row within the map's `tileBounds`. */
type GidOf = (cell: number) => number;

function isSame(a: WangId | undefined, b: WangId): boolean {
  return a?.every((terrain, place) => terrain === b[place]) ?? false;
}

/** Paints the terrains of a level's map. */
export class TerrainPainter {
  private readonly sets: readonly TerrainTiles[];
  private readonly seed: number;
  /** By cell; all 0 between paintings. */
  private readonly marks: Uint8Array;
  /** The cells around the one in hand; -1 past the map's border. */
  private readonly around: Int32Array = new Int32Array(8);

  constructor(
    private readonly map: TiledMap,
    seed: number,
  ) {
    if (map.orientation === 'hexagonal') this.fail('A hexagonal map cannot be painted. Use setTile.');
    this.sets = map.tilesets.flatMap((tileset) =>
      tileset.terrainSets.map((set) => new TerrainTiles(map, tileset, set)),
    );
    this.seed = hashOfSeed(seed);
    this.marks = new Uint8Array(map.tileBounds.width * map.tileBounds.height);
  }

  /** Gives `cells` a terrain, or with null takes theirs. `write` gets each change, once all are worked out. */
  paint(
    cells: readonly number[],
    name: string | null,
    setName: string | undefined,
    gidOf: GidOf,
    write: (cell: number, gid: number) => void,
  ): void {
    const { marks, around } = this;
    const [chosen, terrain] = name === null ? [undefined, 0] : this.find(name, setName, cells, gidOf);
    const touched = [...cells];
    for (const cell of cells) marks[cell] = PAINTED;
    for (const cell of cells) {
      this.lookAround(cell);
      for (let place = 0; place < 8; place++) {
        const other = around[place];
        if (other < 0 || marks[other] !== 0) continue;
        marks[other] = NEIGHBOUR;
        touched.push(other);
      }
    }
    const gids = touched.map((cell) => {
      if (chosen) return this.gidFor(cell, chosen, terrain, gidOf);
      if (marks[cell] === PAINTED) return 0;
      const own = this.sets.find((tiles) => tiles.wangIdOf(gidOf(cell)));
      return own ? this.gidFor(cell, own, terrain, gidOf) : gidOf(cell);
    });
    for (const cell of touched) marks[cell] = 0;
    touched.forEach((cell, index) => {
      if (gids[index] !== gidOf(cell)) write(cell, gids[index]);
    });
  }

  /** A terrain and its set. Of several sets that have the name, the first whose tiles lie in the cells wins. */
  private find(
    name: string,
    setName: string | undefined,
    cells: readonly number[],
    gidOf: GidOf,
  ): [TerrainTiles, number] {
    const sets = this.sets.filter(({ set }) => setName === undefined || set.name === setName);
    if (setName !== undefined && sets.length === 0) {
      const names = this.sets.map(({ set }) => set.name);
      this.fail(`There is no terrain set "${setName}".${suggestName(setName, names)}`);
    }
    const numberIn = ({ set }: TerrainTiles): number => 1 + set.terrains.findIndex((terrain) => terrain.name === name);
    const named = sets.filter(numberIn);
    const usable = named.filter((tiles) => tiles.has(numberIn(tiles)));
    const found =
      usable.find((tiles) => cells.some((cell) => gidOf(cell) && tiles.wangIdOf(gidOf(cell)))) ?? usable.at(0);
    if (found) return [found, numberIn(found)];
    if (named.length > 0) this.fail(`No tile shows the terrain "${name}". Mark some in Tiled's tileset editor.`);
    const names = sets.flatMap(({ set }) => set.terrains.map((terrain) => terrain.name));
    return this.fail(`There is no terrain "${name}" in the map's tilesets.${suggestName(name, names)}`);
  }

  private gidFor(cell: number, tiles: TerrainTiles, terrain: number, gidOf: GidOf): number {
    const isPainted = this.marks[cell] === PAINTED;
    const old = gidOf(cell);
    const shown = tiles.wangIdOf(old);
    if (!shown && !isPainted) return old;
    const isPlain = isPainted && !tiles.isLinking[terrain];
    const wanted = isPlain ? tiles.plain[terrain] : this.wantedAt(cell, tiles, terrain, gidOf);
    if (isSame(shown, wanted) && (!isPainted || shown?.includes(terrain))) return old;
    const required = isPainted ? terrain : tiles.linkOf(old) || (old ? ANY_TERRAIN : NO_MORE_TERRAIN);
    if (required <= ANY_TERRAIN && !wanted.some(Boolean)) return 0;
    const gid = tiles.choose(wanted, required, (hash(this.seed ^ hash(cell)) >>> 0) / 2 ** 32);
    // An incomplete set may have nothing nearer than the tile that is there, which then stays.
    return isSame(shown, tiles.wangIdOf(gid) ?? NO_TERRAIN) ? old : gid;
  }

  /** The terrains that a cell should show once the painted cells have theirs. */
  private wantedAt(cell: number, tiles: TerrainTiles, terrain: number, gidOf: GidOf): WangId {
    const { marks, around } = this;
    const { isLinking, ground } = tiles;
    const linkOf = (other: number): number => {
      if (marks[other] !== PAINTED) return tiles.linkOf(gidOf(other));
      return isLinking[terrain] ? terrain : 0;
    };
    const link = linkOf(cell);
    // A blob runs on past the map's border, and a road does not turn towards it.
    const isLinked = (place: number): boolean =>
      around[place & 7] < 0 ? tiles.set.type === 'mixed' : linkOf(around[place & 7]) === link;
    const isBrushed = (place: number): boolean => marks[around[place & 7]] === PAINTED;
    this.lookAround(cell);
    return (tiles.wangIdOf(gidOf(cell)) ?? NO_TERRAIN).map((had, place) => {
      if (!tiles.uses(place)) return 0;
      const isCorner = place % 2 === 1;
      if (link && isLinked(place) && (!isCorner || (isLinked(place - 1) && isLinked(place + 1)))) return link;
      const isTouched = isBrushed(place) || (isCorner && (isBrushed(place - 1) || isBrushed(place + 1)));
      if (isTouched && !isLinking[terrain]) return terrain || (link && ground);
      return isLinking[had] || (link && !had) ? ground : had;
    });
  }

  private lookAround(cell: number): void {
    const { map, around } = this;
    const { x: left, y: top, width, height } = map.tileBounds;
    const column = cell % width;
    const row = (cell - column) / width;
    const centre = map.orientation === 'staggered' && map.cellCenter(left + column, top + row);
    const isLooping = map.isLooping && map.orientation === 'orthogonal';
    for (let place = 0; place < 8; place++) {
      let x = column + STEP_X[place];
      let y = row + STEP_Y[place];
      if (centre) {
        // On a staggered map, as on an isometric one, a tile's top edge is its upper right side.
        const across = ((STEP_X[place] - STEP_Y[place]) * map.tileWidth) / 2;
        const other = map.cellAt(centre.x + across, centre.y + ((STEP_X[place] + STEP_Y[place]) * map.tileHeight) / 2);
        x = other.x - left;
        y = other.y - top;
      } else if (isLooping) {
        x = wrap(x, 0, width);
        y = wrap(y, 0, height);
      }
      around[place] = x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
    }
  }

  private fail(problem: string): never {
    throw new LevelKitError(problem, { file: this.map.file });
  }
}
