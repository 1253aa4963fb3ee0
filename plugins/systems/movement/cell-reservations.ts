// What all actors that move by cell share, whether a player steers them or `Chase`.
import type { ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { Actor } from '../../actors/actor.js';
import type { System, SystemDefinition } from '../../actors/system.js';
import { layerKey } from '../../collision/collision-layers.js';
import { wrap } from '../../geometry/looping.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { hasCollider, isSolid } from '../colliders/body-traits.js';
import { colliderSize } from '../colliders/collider-shape.js';
import type { Collider } from '../colliders/colliders.js';

/** In cells. A body that is less than this over a whole number of cells was meant to be that size. */
const SIZE_TOLERANCE = 1e-6;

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
export function wrappedCell({ isLooping, map: { tileBounds } }: ActorLevel, x: number, y: number): Point {
  if (!isLooping) return { x, y };
  return { x: wrap(x, tileBounds.x, tileBounds.width), y: wrap(y, tileBounds.y, tileBounds.height) };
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
