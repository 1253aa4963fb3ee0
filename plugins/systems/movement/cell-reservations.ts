// What all actors that move by cell share, whether a player steers them or `Chase`.
import type { ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { Actor } from '../../actors/actor.js';
import type { System, SystemDefinition } from '../../actors/system.js';
import { layerKey } from '../../collision/collision-layers.js';
import { wrap } from '../../geometry/looping.js';
import { cos, sin } from '../../geometry/portable-math.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { hasCollider, isSolid } from '../colliders/body-traits.js';
import { colliderSize } from '../colliders/collider-shape.js';
import type { Collider } from '../colliders/colliders.js';

/** In cells. A body that is less than this over a whole number of cells was meant to be that size. */
const SIZE_TOLERANCE = 1e-6;

/** The four ways from a cell, with the `facing` of each. */
export const DIRECTIONS = [
  { name: 'right', x: 1, y: 0, facing: 0 },
  { name: 'down', x: 0, y: 1, facing: Math.PI / 2 },
  { name: 'left', x: -1, y: 0, facing: Math.PI },
  { name: 'up', x: 0, y: -1, facing: -Math.PI / 2 },
] as const;

/** The index in `DIRECTIONS` of the one that is nearest to a vector. */
export function directionOf(x: number, y: number): number {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 0 : 2;
  return y > 0 ? 1 : 3;
}

/** The block of cells that a body fills when it stands squarely nearest to a centre, by default its own. It is not wrapped. */
export function cellsOf(
  state: ActorState,
  x: number = state.x + state.offsetX,
  y: number = state.y + state.offsetY,
): Rect {
  const { actor, level } = state;
  const { tileWidth, tileHeight } = level.map;
  const size = hasCollider(actor) ? colliderSize(actor) : { width: 0, height: 0 };
  const width = Math.max(1, Math.ceil(size.width / tileWidth - SIZE_TOLERANCE));
  const height = Math.max(1, Math.ceil(size.height / tileHeight - SIZE_TOLERANCE));
  return {
    x: Math.floor(x / tileWidth - (width - 1) / 2),
    y: Math.floor(y / tileHeight - (height - 1) / 2),
    width,
    height,
  };
}

/** A cell's tile coordinates, brought into the map if that loops. */
function wrappedCell({ isLooping, map: { tileBounds } }: ActorLevel, x: number, y: number): Point {
  if (!isLooping) return { x, y };
  return { x: wrap(x, tileBounds.x, tileBounds.width), y: wrap(y, tileBounds.y, tileBounds.height) };
}

/** The cell next to a body's own, in the direction that is nearest to an angle. */
export function cellFaced(state: ActorState, facing: number): Point {
  const { x, y, width, height } = cellsOf(state);
  const way = DIRECTIONS[directionOf(cos(facing), sin(facing))];
  return wrappedCell(state.level, x + (way.x > 0 ? width : way.x), y + (way.y > 0 ? height : way.y));
}

/** Calls `onEnterCell` with the cell that an actor is in. */
export function tellCellEntered(state: ActorState): void {
  const { x, y } = cellsOf(state);
  state.tell((listener, cell) => listener.onEnterCell?.(cell), wrappedCell(state.level, x, y));
}

function masks({ collisionMask }: Collider, { collisionLayer }: Collider): boolean {
  return collisionMask?.some((name) => layerKey(name) === layerKey(collisionLayer)) ?? true;
}

/** Whether two actors stop each other. */
export function blockEachOther(a: Actor, b: Actor): boolean {
  return isSolid(a) && isSolid(b) && masks(a, b) && masks(b, a);
}

/** The cells that solid actors are entering, so that no two set out for the same one. */
export class CellReservations implements System {
  /** By `x,y` of a cell, the actors that are entering it. Several can, if they pass through each other. */
  private readonly holders: Map<string, ActorState[]> = new Map();
  private readonly cellsByHolder: Map<ActorState, string[]> = new Map();

  /**
   * Reserves the cells that a body will fill with its centre at `x`, `y`, in place of its earlier ones. False if an
   * actor that would stop it has reserved one of them.
   */
  reserve(state: ActorState, x: number, y: number): boolean {
    this.release(state);
    if (!isSolid(state.actor)) return true;
    const block = cellsOf(state, x, y);
    const keys: string[] = [];
    for (let row = 0; row < block.height; row++) {
      for (let column = 0; column < block.width; column++) {
        const cell = wrappedCell(state.level, block.x + column, block.y + row);
        keys.push(`${cell.x},${cell.y}`);
      }
    }
    const isRival = ({ actor, isActive }: ActorState): boolean => isActive && blockEachOther(actor, state.actor);
    if (keys.some((key) => this.holders.get(key)?.some(isRival))) return false;
    for (const key of keys) this.holders.set(key, [...(this.holders.get(key) ?? []), state]);
    this.cellsByHolder.set(state, keys);
    return true;
  }

  /** Whether an actor is on its way to a cell. */
  holds(state: ActorState): boolean {
    return this.cellsByHolder.has(state);
  }

  release(state: ActorState): void {
    for (const key of this.cellsByHolder.get(state) ?? []) {
      const others = this.holders.get(key)?.filter((holder) => holder !== state);
      if (others?.length) this.holders.set(key, others);
      else this.holders.delete(key);
    }
    this.cellsByHolder.delete(state);
  }

  removeDestroyed(): void {
    for (const state of this.cellsByHolder.keys()) if (state.isDestroyed) this.release(state);
  }
}

export const cellReservations: SystemDefinition<CellReservations> = {
  name: 'levelkit.cells',
  create: (): CellReservations => new CellReservations(),
};
