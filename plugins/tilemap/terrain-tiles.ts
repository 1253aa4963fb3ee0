// The tiles of one terrain set, by the terrains that they show. Terrains are numbered from 1, as in a Wang id.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../tiled/gid-table.js';
import type { TerrainSet, TiledMap, Tileset, TileTransformations, WangId } from '../tiled/model.js';

/** A tile, perhaps flipped or turned, that painting may put in a cell. */
interface Candidate {
  readonly gid: number;
  readonly wangId: WangId;
  readonly weight: number;
  /** Whether the tileset wants it used only where no tile fits as it is. */
  readonly isFallback: boolean;
}

/** The Wang id of an empty cell. */
export const NO_TERRAIN: WangId = [0, 0, 0, 0, 0, 0, 0, 0];

/** In place of a terrain that a chosen tile has to show: any tile will do. */
export const ANY_TERRAIN = 0;
/** In place of a terrain that a chosen tile has to show: only a tile will do that leaves bare each place at which no terrain is wanted. */
export const NO_MORE_TERRAIN = -1;

export function isSame(a: WangId | undefined, b: WangId): boolean {
  return a?.every((terrain, place) => terrain === b[place]) ?? false;
}

/** A Wang id after a gid's flips. The diagonal one comes first on the tile, so it is undone last. */
function flipped(wangId: WangId, flags: number): WangId {
  return wangId.map((_, place) => {
    let from = flags & FLIP_Y ? 4 - place : place;
    if (flags & FLIP_X) from = -from;
    return wangId[(flags & FLIP_DIAGONAL ? 6 - from : from) & 7];
  });
}

function isAllowed(flags: number, { flipX, flipY, rotate }: TileTransformations): boolean {
  const [x, y, diagonal] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map((flag) => (flags & flag ? 1 : 0));
  // A turn is an even number of flips. With a mirror image besides, turns give all eight.
  if (rotate) return flipX || flipY || (x + y + diagonal) % 2 === 0;
  return !diagonal && (flipX || !x) && (flipY || !y);
}

/** Recognises and chooses the tiles of a terrain set. */
export class TerrainTiles {
  /** The terrains that linking ones can lie on. Tiled does not say which is meant, and their order means nothing. */
  readonly grounds: readonly number[];
  /** The terrain around the linking ones in the painting at hand; 0 if they lie on nothing. */
  ground: number = 0;
  /** By terrain: the Wang id of a tile that shows nothing else. */
  readonly plain: readonly WangId[];
  /** By terrain: whether the set has such a tile. */
  readonly hasPlain: readonly boolean[];
  /** By terrain: whether it is a blob of a mixed set. */
  private readonly isBlob: readonly boolean[];
  private readonly wangIds: Map<number, WangId> = new Map([[0, NO_TERRAIN]]);
  private readonly candidates: Candidate[] = [];
  private readonly nearest: Map<string, readonly Candidate[]> = new Map();

  constructor(
    map: TiledMap,
    tileset: Tileset,
    readonly set: TerrainSet,
  ) {
    const { transformations } = tileset;
    for (const [id, stated] of set.wangIds) {
      const marked = stated.map((terrain, place) => (this.uses(place) ? terrain : 0));
      const plainGid = map.gidOf({ tileset, id });
      if (!plainGid || !marked.some(Boolean)) continue;
      let weight = tileset.tiles.get(id)?.probability ?? 1;
      for (const terrain of marked) if (terrain) weight *= set.terrains[terrain - 1].probability;
      for (let flips = 0; flips < 8; flips++) {
        const flags = flips * FLIP_DIAGONAL;
        const [gid, wangId] = [plainGid + flags, flipped(marked, flags)];
        this.wangIds.set(gid, wangId);
        const isFallback = flips > 0 && transformations.preferUntransformed;
        if (isAllowed(flags, transformations)) this.candidates.push({ gid, wangId, weight, isFallback });
      }
    }
    const all = this.candidates.map(({ wangId }) => wangId);
    const hasGaps = all.some((wangId) => wangId.some((terrain, place) => !terrain && this.uses(place)));
    // A blob has a corner only between two of its own edges.
    const isBlob = (terrain: number): boolean =>
      set.type === 'mixed' &&
      all.every((wangId) =>
        [1, 3, 5, 7].every(
          (at) => wangId[at] !== terrain || (wangId[at - 1] === terrain && wangId[(at + 1) & 7] === terrain),
        ),
      );
    const terrains = set.terrains.map((_, index) => index + 1);
    this.isBlob = [false, ...terrains.map(isBlob)];
    this.plain = this.isBlob.map((_, terrain) => NO_TERRAIN.map((_, place) => (this.uses(place) ? terrain : 0)));
    this.hasPlain = this.plain.map((plain) => all.some((wangId) => isSame(wangId, plain)));
    const spreading = hasGaps || set.type === 'corner' ? [] : terrains.filter((terrain) => !this.isBlob[terrain]);
    const filling = spreading.filter((terrain) => this.hasPlain[terrain]);
    this.grounds = filling.length > 0 ? filling : spreading;
  }

  /** Whether a terrain links cells, as a road or a blob does, and does not spread to their neighbours. */
  isLinking(terrain: number): boolean {
    return this.set.type === 'edge' ? terrain !== 0 && terrain !== this.ground : this.isBlob[terrain];
  }

  /** Whether tiles are matched at this place of a Wang id. */
  uses(place: number): boolean {
    return this.set.type !== (place & 1 ? 'edge' : 'corner');
  }

  /** Whether any tile shows a terrain. */
  has(terrain: number): boolean {
    return this.candidates.some(({ wangId }) => wangId.includes(terrain));
  }

  /** The terrains that a gid shows; undefined if its tile is not of this set. */
  wangIdOf(gid: number): WangId | undefined {
    return this.wangIds.get(gid);
  }

  /** The linking terrain that a gid shows; 0 if none. */
  linkOf(gid: number): number {
    return this.wangIds.get(gid)?.find((terrain) => this.isLinking(terrain)) ?? 0;
  }

  /**
   * The gid whose terrains are nearest to `wanted`, among those that show the terrain `required`; 0 if there is none.
   * `chance`, from 0 to 1, picks among equals.
   */
  choose(wanted: WangId, required: number, chance: number): number {
    const key = String.fromCharCode(...wanted, required);
    let equals = this.nearest.get(key);
    if (!equals) this.nearest.set(key, (equals = this.findNearest(wanted, required)));
    let rest = chance * equals.reduce((sum, { weight }) => sum + weight, 0);
    return (equals.find(({ weight }) => (rest -= weight) < 0) ?? equals.at(0))?.gid ?? 0;
  }

  private findNearest(wanted: WangId, required: number): Candidate[] {
    let [least, equals]: [number, Candidate[]] = [Infinity, []];
    for (const candidate of this.candidates) {
      const { wangId, weight, isFallback } = candidate;
      if (required > ANY_TERRAIN && !wangId.includes(required)) continue;
      if (required === NO_MORE_TERRAIN && wangId.some((terrain, place) => terrain && !wanted[place])) continue;
      // Fit comes first. An edge is longer than a corner, and a terrain that is not wanted anywhere is worst.
      let distance = (weight > 0 ? 0 : 0.5) + (isFallback ? 0.25 : 0);
      wangId.forEach((terrain, place) => {
        if (terrain !== wanted[place]) distance += (place & 1 ? 2 : 8) + (wanted.includes(terrain) ? 0 : 1);
      });
      if (distance < least) [least, equals] = [distance, []];
      if (distance === least) equals.push(candidate);
    }
    return equals;
  }
}
