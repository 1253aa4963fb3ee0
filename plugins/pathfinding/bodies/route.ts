import { KEPT, type Kept } from '../../state/kept.js';

/** A cell has this many spots along each side, at which a route can turn. */
export const SIDE = 6;
/** The spots of a cell are numbered row by row. A place is `cell * SPOTS + spot`. */
export const SPOTS = SIDE * SIDE;
/** The spot at a cell's centre. */
export const CENTER = (SPOTS + SIDE) / 2;

/** The cell that a place lies in. */
export function cellOfPlace(place: number): number {
  return (place / SPOTS) | 0;
}

export type RouteKind =
  /** It leads over the centres of cells, and is the best there. */
  | 'cells'
  /** It leads over the centres of cells, but was found in haste, and may be longer than the best. */
  | 'hasty'
  /** It leads over the lattice that shows gaps. */
  | 'gaps'
  /** It leads over that lattice, and round standing bodies. */
  | 'detour';

export function isByCells(kind: RouteKind): boolean {
  return kind === 'cells' || kind === 'hasty';
}

/**
 * A polyline, which never changes. Where one search has served a crowd it is a tree, whose branches start at the
 * members. Node 0 is the end. A route without nodes says that the body is nowhere near open ground.
 */
export class Route {
  static readonly [KEPT]: Kept = { isValue: true };

  constructor(
    readonly kind: RouteKind,
    /** The goal that the route was found for, in pixels. */
    readonly goalX: number,
    readonly goalY: number,
    /** False if the route only leads as near to the goal as the body can come. */
    readonly reachesGoal: boolean,
    /** By node: its place, and the node after it, or -1 at the end. */
    readonly places: readonly number[],
    readonly next: readonly number[] = places.map((_, node) => node - 1),
  ) {}
}
