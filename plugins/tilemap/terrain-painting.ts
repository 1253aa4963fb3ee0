// Works out the tiles that painting a terrain gives. Each cell's tile follows from the layer as it was, the painted
// cells, the cell's position and the seed, so the order of the cells cannot matter.
import { LevelKitError } from '../errors/levelkit-error.js';
import { suggestName } from '../errors/nearest-name.js';
import type { Warn } from '../errors/warnings.js';
import { hash, hashOfSeed } from '../geometry/hash.js';
import { wrap } from '../geometry/looping.js';
import type { Terrain, TiledMap, WangId } from '../tiled/model.js';
import { ANY_TERRAIN, isSame, NO_MORE_TERRAIN, NO_TERRAIN, TerrainTiles } from './terrain-tiles.js';

/** The steps to the neighbours at the places of a Wang id, clockwise from the top. */
const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/** What a painting has noted of a cell. */
const [PAINTED, NEIGHBOUR] = [1, 2];

/** Gives the gid in a cell. Cells are numbered row by row within the map's `tileBounds`. */
type GidOf = (cell: number) => number;

/** How many cells along each side of a layer are looked at to tell its ground. */
const GROUND_SAMPLES = 16;

/** A terrain as a message names it. */
function nameOf(terrain: string | Terrain | undefined): string {
  return `"${(typeof terrain === 'string' ? terrain : terrain?.name) || '(unnamed)'}"`;
}

/** Paints the terrains of a level's map. */
export class TerrainPainter {
  private readonly sets: readonly TerrainTiles[];
  private readonly seed: number;
  /** By cell; all 0 between paintings. */
  private readonly marks: Uint8Array;
  /** The cells around the one in hand; -1 past the map's border. */
  private readonly around: Int32Array = new Int32Array(8);
  /** Whether the painting at hand wants a tile that is all of its terrain, and the set has none. */
  private lacksPlain: boolean = false;

  constructor(
    private readonly map: TiledMap,
    seed: number,
    private readonly warn: Warn,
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
    choice: string | Terrain | null,
    setName: string | undefined,
    gidOf: GidOf,
    write: (cell: number, gid: number) => void,
  ): void {
    const { marks, around } = this;
    const [chosen, terrain] = choice === null ? [undefined, 0] : this.find(choice, setName, cells, gidOf);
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
    for (const tiles of chosen ? [chosen] : this.sets) tiles.ground = this.findGround(tiles, terrain, touched, gidOf);
    this.lacksPlain = false;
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
    if (chosen) this.warnIfLacking(chosen, terrain);
  }

  private warnIfLacking({ set }: TerrainTiles, terrain: number): void {
    if (!this.lacksPlain) return;
    const problem = `No tile of the set "${set.name}" is all ${nameOf(set.terrains[terrain - 1])}, so the nearest tiles are painted.`;
    this.warn(`${problem} Mark one with it on every side in Tiled's tileset editor.`, { file: this.map.file });
  }

  /**
   * The ground of a painting: the one that the unpainted cells show most, by the painting's neighbours and a lattice
   * over the layer. Where they show none more than the painted terrain, that is the ground itself.
   */
  private findGround(tiles: TerrainTiles, terrain: number, touched: readonly number[], gidOf: GidOf): number {
    const { grounds } = tiles;
    if (grounds.length < 2) return grounds.at(0) ?? 0;
    const votes = tiles.plain.map(() => 0);
    const vote = (cell: number): void => {
      if (this.marks[cell] !== PAINTED) for (const shown of tiles.wangIdOf(gidOf(cell)) ?? []) votes[shown]++;
    };
    touched.forEach(vote);
    const { width, height } = this.map.tileBounds;
    for (let y = 0; y < height; y += Math.ceil(height / GROUND_SAMPLES))
      for (let x = 0; x < width; x += Math.ceil(width / GROUND_SAMPLES)) vote(y * width + x);
    votes[terrain] += 0.5;
    return grounds.reduce((best, other) => (votes[other] > votes[best] ? other : best));
  }

  /** A terrain and its set. Of several sets that have the name, the first whose tiles lie in the cells wins. */
  private find(
    choice: string | Terrain,
    setName: string | undefined,
    cells: readonly number[],
    gidOf: GidOf,
  ): [TerrainTiles, number] {
    const sets = this.sets.filter(({ set }) => setName === undefined || set.name === setName);
    if (setName !== undefined && sets.length === 0) {
      const names = this.sets.map(({ set }) => set.name);
      this.fail(`There is no terrain set "${setName}".${suggestName(setName, names)}`);
    }
    const numberIn = ({ set }: TerrainTiles): number =>
      1 + set.terrains.findIndex((terrain) => terrain === choice || terrain.name === choice);
    const named = sets.filter(numberIn);
    const usable = named.filter((tiles) => tiles.has(numberIn(tiles)));
    const found =
      usable.find((tiles) => cells.some((cell) => gidOf(cell) && tiles.wangIdOf(gidOf(cell)))) ?? usable.at(0);
    if (found) return [found, numberIn(found)];
    if (named.length > 0)
      this.fail(`No tile shows the terrain ${nameOf(choice)}. Mark some in Tiled's tileset editor.`);
    const names = sets.flatMap(({ set }) => set.terrains.map((terrain) => terrain.name));
    const advice = typeof choice === 'string' ? suggestName(choice, names) : ' Take it from level.map.tilesets.';
    return this.fail(`There is no terrain ${nameOf(choice)} in the map's tilesets.${advice}`);
  }

  private gidFor(cell: number, tiles: TerrainTiles, terrain: number, gidOf: GidOf): number {
    const isPainted = this.marks[cell] === PAINTED;
    const old = gidOf(cell);
    const shown = tiles.wangIdOf(old);
    if (!shown && !isPainted) return old;
    const isPlain = isPainted && !tiles.isLinking(terrain);
    const wanted = isPlain ? tiles.plain[terrain] : this.wantedAt(cell, tiles, terrain, gidOf);
    if (isPainted && !tiles.hasPlain[terrain] && isSame(wanted, tiles.plain[terrain])) this.lacksPlain = true;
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
    const { ground } = tiles;
    const linkOf = (other: number): number => {
      if (marks[other] !== PAINTED) return tiles.linkOf(gidOf(other));
      return tiles.isLinking(terrain) ? terrain : 0;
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
      if (isTouched && !tiles.isLinking(terrain)) return terrain || (link && ground);
      return tiles.isLinking(had) || (link && !had) ? ground : had;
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
