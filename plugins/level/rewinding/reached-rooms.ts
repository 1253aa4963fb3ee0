import { ActorState, STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import type { Layouts } from '../../state/layouts.js';
import { Copier } from '../../state/copier.js';
import type { StateCopy } from '../../state/state-copy.js';
import type { Level } from '../level.js';
import { RoomCopy } from './room-copy.js';

/** A level's loaded map and its parts, at which a copy ends. */
export function mapPartsOf({ map, simulation }: Level): object[] {
  return [map, ...map.objects, ...map.tilesets, ...map.layers, ...simulation.tiles.layers.keys()];
}

/** A remembered level as it was when the game first reached into it, which is how all earlier snapshots had it. */
export interface Baseline {
  readonly room: RoomCopy;
  readonly state: StateCopy;
  /** The serial of the last snapshot that lacks the level. */
  readonly serial: number;
}

/**
 * The remembered levels that the game can change: those that `rooms.get` or `rooms.send` has named since the last
 * travel, and those that a field leads into. Snapshots copy these, and none of the others.
 */
export class ReachedRooms {
  /** In the order that they were reached. */
  readonly levels: Set<Level> = new Set();
  /** The latest first. */
  baselines: Baseline[] = [];
  /** What a field may hold of a remembered level, apart from its actors. */
  private readonly handles: WeakMap<object, Level> = new WeakMap();

  constructor(
    private readonly running: Level,
    readonly layouts: Layouts,
  ) {
    for (const level of running.setup.rooms?.moment.kept.values() ?? []) this.know(level);
    this.know(running);
  }

  /** The level of an actor, or of a part that a game may hold. */
  levelOf(object: object): Level | undefined {
    const state = object instanceof Actor ? object[STATE] : object;
    if (state instanceof ActorState) return state.isDestroyed ? undefined : (state.host?.level as Level | undefined);
    return this.handles.get(object);
  }

  /** Call before a level changes. `serial` is that of the last snapshot, if one that lacks the level can be rewound to. */
  add(level: Level, serial?: number): void {
    if (level === this.running || this.levels.has(level)) return;
    this.levels.add(level);
    this.know(level);
    for (const part of mapPartsOf(level)) this.layouts.constants.add(part);
    if (serial === undefined) return;
    const { instance, rooms } = level.setup;
    const room = new RoomCopy(level);
    const others = new Set<Level>();
    // The rest of the game has gone on since the snapshots, which hold it.
    const isOwn = (object: object): boolean => {
      const owner = this.levelOf(object) ?? level;
      others.add(owner);
      return owner === level && object !== instance && object !== rooms?.clock.byStep;
    };
    this.baselines.unshift({ room, state: new Copier(this.layouts, isOwn).copy([room.roots]), serial });
    for (const other of others) this.add(other, serial);
  }

  private know(level: Level): void {
    const { actors, collision, random, simulation } = level;
    const { tiles, timers } = simulation;
    const parts = [level, actors, collision, random, timers.byStep, ...tiles.layers.values()];
    for (const part of parts) this.handles.set(part, level);
  }
}
