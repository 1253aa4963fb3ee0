import type { ActorState } from '../../actors/actor-state.js';
import type { System, SystemDefinition } from '../../actors/system.js';
import { blockEachOther } from '../colliders/blocking.js';
import { isSolid } from '../colliders/body-traits.js';
import { cellsOf, wrappedCell } from './body-cells.js';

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

  isFree(state: ActorState, x: number, y: number): boolean {
    const isFree = this.reserve(state, x, y);
    this.release(state);
    return isFree;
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
