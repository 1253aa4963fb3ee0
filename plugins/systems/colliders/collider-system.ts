import { Actor } from '../../actors/actor.js';
import { PositionTable } from '../../actors/actor-position.js';
import type { Hooks } from '../../actors/hooks.js';
import { STATE, type ActorState } from '../../actors/actor-state.js';
import type { ActorLevel } from '../../actors/actor-level.js';
import type { System, SystemDefinition, SystemTask } from '../../actors/system.js';
import { simulationOf, type Simulation } from '../../level/simulation.js';
import { BODIES } from '../../collision/body-table.js';
import { WALL, type CollisionWorld } from '../../collision/collision-world.js';
import { Contacts } from '../../collision/contacts.js';
import { Contact } from '../../collision/probes.js';
import { IntList } from '../../geometry/growing-arrays.js';
import { Vector, type Point } from '../../geometry/shapes.js';
import type { ObstacleChange } from '../../tilemap/level-paths.js';
import { BodyFields } from './body-fields.js';
import { colliderShape } from './collider-shape.js';
import { MaskCheck } from './mask-check.js';
import { ObstacleWatch } from './obstacle-watch.js';
import { ActorBody, type BodySurroundings } from './actor-body.js';
import { KEPT, type Kept } from '../../state/kept.js';

interface ReusedHit {
  other: Actor | null;
  readonly point: Point;
  readonly normal: Point;
  cell: Point | null;
  isEdge: boolean;
}

/** A call that a sensor or a body has still to get. */
type OwedCall = readonly [listener: Actor, isEnter: boolean, other: Actor];

/** What a save holds of the sensors. */
interface SavedOverlaps {
  readonly inside: readonly (readonly [sensor: Actor, other: Actor])[];
  readonly owed: OwedCall[];
}

const callHit = (listener: Hooks, hit: ReusedHit): void => listener.onHit?.(hit);
const callEnter = (listener: Hooks, other: Actor): void => listener.onEnter?.(other);
const callExit = (listener: Hooks, other: Actor): void => listener.onExit?.(other);

function bothCalls([sensor, other]: readonly [Actor, Actor], isEnter: boolean): OwedCall[] {
  return [
    [sensor, isEnter, other],
    [other, isEnter, sensor],
  ];
}

/** Keeps a body for each actor that moves or collides, and tells the actors what their bodies met. */
export class ColliderSystem implements System {
  static readonly [KEPT]: Kept = {
    fields: ['steps', 'statics', 'positions', 'displaced', 'byId', 'states', 'fields', 'retired', 'expired', 'owed'],
    classes: { ActorBody, BodyFields },
  };
  readonly tasks: readonly SystemTask[] = [
    { phase: 'input', order: -10, run: (): void => this.endInterpolation() },
    { phase: 'movement', order: -20, run: (): void => this.sync() },
    { phase: 'movement', order: 10, run: (): void => this.takeStep() },
    { phase: 'hits', order: 0, run: (): void => this.report() },
    { phase: 'hits', order: 10, run: (): void => this.masks.report() },
  ];
  readonly masks: MaskCheck;
  /** How many steps the world has made. */
  steps: number = 0;
  private readonly world: CollisionWorld;
  /** `MovementSystem` syncs the others, as it reads their actors anyway. */
  private statics: ActorState[] = [];
  /** Made when routes first need it. */
  private watch: ObstacleWatch | undefined = undefined;
  private readonly positions: PositionTable = new PositionTable();
  /** The bodies whose actors have moved since the step began. */
  private readonly displaced: IntList = new IntList();
  /** A destroyed actor stays here until the sensors that it left have been told. A free id has no entry. */
  private readonly byId: (ActorBody | undefined)[] = [];
  /** By body id too, so that the loops of a step need not touch the bodies. */
  private readonly states: (ActorState | undefined)[] = [];
  private readonly fields: BodyFields[] = [];
  /** The latest copy of the fields of each class of actor. */
  private readonly fieldsByClass: Map<unknown, BodyFields> = new Map();
  private retired: ActorBody[] = [];
  /** Bodies of destroyed actors whose overlaps the world's current step ends. Their ids are freed after it. */
  private expired: ActorBody[] = [];
  private readonly hit: ReusedHit = {
    other: null,
    point: new Vector(),
    normal: new Vector(),
    cell: null,
    isEdge: false,
  };
  private readonly hitCell: Point = { x: 0, y: 0 };
  /** How many of the calls for the world's `entered` and then `exited`, two for each pair, have been made. */
  private told: number = Infinity;
  /** After a restore, the calls that the saved level had not made yet. */
  private owed: OwedCall[] = [];

  constructor(private readonly surroundings: BodySurroundings & Pick<Simulation, 'reportUnknown' | 'tiles'>) {
    this.masks = new MaskCheck(surroundings.reportUnknown);
    for (const name of surroundings.tiles.geometry.collisionLayers) this.masks.noteLayer(name);
    this.world = surroundings.world;
    surroundings.paths.pendingChanges = (): ObstacleChange[] => {
      const changes = [];
      // Even on an empty list, `flatMap` would take longer than `paths.nextStep` itself.
      for (const state of this.changedObstacles())
        changes.push(...this.at(state.body).obstacleChanges(new BodyFields(state)));
      return changes;
    };
  }

  add({ [STATE]: state }: Actor): void {
    const body = new ActorBody(state, this.surroundings, this);
    state.change({ body: body.id });
    state.keepIn(this.positions, body.id);
    this.byId[body.id] = body;
    this.states[body.id] = state;
    this.takeUpFields(state);
    if (!this.fields[body.id].moves) this.statics.push(state);
  }

  spawnedFrom({ [STATE]: state }: Actor, from: Readonly<Point>): void {
    const source = from instanceof Actor ? from[STATE] : undefined;
    const start = source ? { x: source.x + source.offsetX, y: source.y + source.offsetY } : from;
    const body = this.at(state.body);
    if (!this.world.bringFrom(body.id, start, source?.body ?? WALL)) return;
    this.follow(body.id);
    state.endInterpolation();
    body.blockPaths();
  }

  removeDestroyed(): void {
    this.statics = this.statics.filter(({ isDestroyed }) => !isDestroyed);
  }

  /** The body that has an id in the world. */
  at(id: number): ActorBody {
    return this.byId[id] as ActorBody;
  }

  teleported({ [STATE]: { body } }: Actor): void {
    if (body >= 0) this.at(body).teleport();
  }

  moveBy(state: ActorState, dx: number, dy: number, passed?: readonly number[]): void {
    const { body } = state;
    if (body < 0 || !state.isActive) return;
    this.syncBody(state);
    this.moveBody(body, dx, dy, passed);
  }

  /** Moves a body at once, and with it the actors of that body and of those that it pushes. */
  moveBody(id: number, dx: number, dy: number, passed?: readonly number[]): void {
    this.world.moveBy(id, dx, dy, passed);
    // A body that stays where it is may have a new offset.
    this.world.moved.push(id);
    this.followBodies();
  }

  destroyed({ [STATE]: state }: Actor): void {
    if (state.body < 0) return;
    const body = this.at(state.body);
    state.leaveBody();
    this.watch?.note(state);
    body.retire();
    this.retired.push(body);
  }

  /** Before the world's step: takes up the changed settings of static bodies. */
  sync(): void {
    const { statics } = this;
    for (let index = 0; index < statics.length; index++) if (statics[index].body >= 0) this.syncBody(statics[index]);
    if (this.retired.length === 0) return;
    this.expired = this.expired.concat(this.retired);
    this.retired = [];
  }

  /** Takes up the changed settings of the static bodies that may block routes, for a system that is about to plan some. */
  syncObstacles(): void {
    for (const state of this.changedObstacles()) this.takeUpFields(state);
  }

  /** Takes up the changed settings of an actor that has a body. */
  syncBody(state: ActorState): void {
    if (!this.fields[state.body].matches(state)) this.takeUpFields(state);
  }

  /** After the world's step: calls `onHit`, `onEnter` and `onExit`. */
  report(): void {
    this.steps++;
    if (this.countActiveHits() > 0) this.reportHits();
    this.reportOverlaps();
  }

  /** Calls `onEnter` and `onExit` for the world's last step, and frees the bodies that it was the last of. */
  reportOverlaps(): void {
    for (let call; (call = this.owed.shift());) {
      const [{ [STATE]: state }, isEnter, other] = call;
      if (state.isActive) state.tell(isEnter ? callEnter : callExit, other);
    }
    const { entered, inside, exited } = this.world;
    for (let index = 0; index < entered.count; index++) {
      this.told = 2 * index + 1;
      const sensor = this.stateAt(entered.a[index]);
      const other = this.stateAt(entered.b[index]);
      if (!sensor.isActive || !other.isActive) {
        // An overlap that gets no `onEnter` gets no `onExit` either.
        for (const pairs of [inside, exited]) pairs.drop(entered.a[index], entered.b[index]);
        continue;
      }
      sensor.tell(callEnter, other.actor);
      this.told++;
      if (other.isPlaying) other.tell(callEnter, sensor.actor);
    }
    this.told = 2 * entered.count;
    this.reportExits(exited, 1);
    this.told = Infinity;
    for (const { id } of this.expired) {
      this.world.remove(id);
      this.byId[id] = this.states[id] = undefined;
    }
    this.hit.other = null;
    this.expired.length = 0;
  }

  /** Calls `onExit` for the overlaps of an actor that is about to leave the level, which has no further step for it. */
  endOverlaps({ body }: ActorState): void {
    const isLeaving = new Int32Array(this.byId.length);
    const ended = new Contacts();
    isLeaving[body] = 1;
    this.world.inside.dropFlagged(isLeaving, ended);
    this.reportExits(ended, 0);
  }

  /** If `place` is a sensor that an actor has been put into, the two get no `onEnter` for that. */
  startInside({ body }: ActorState, place: Readonly<Point>): void {
    const sensor = place instanceof Actor ? place[STATE].body : -1;
    const shape = body >= 0 && sensor >= 0 && this.at(sensor).collider?.isSensor && this.at(body).collider;
    const area = shape && colliderShape(shape);
    if (area && area.kind !== 'polygon' && this.world.overlap(area, -1, BODIES).includes(sensor)) {
      this.world.inside.add(sensor, body, new Contact());
    }
  }

  /** Puts the actors where the world's last step or move has left their bodies. */
  followBodies(): void {
    const { items, length } = this.world.moved;
    for (let index = 0; index < length; index++) {
      if (this.positions.isAtPrevious(items[index])) this.displaced.push(items[index]);
      this.follow(items[index]);
    }
  }

  /** A save may come from a hook, in the midst of a step's `onEnter` and `onExit`. */
  save(): SavedOverlaps {
    const { inside, entered, exited } = this.world;
    const pairsIn = ({ a, b, count }: Contacts): [Actor, Actor][] =>
      Array.from({ length: count }, (_, index) => [this.stateAt(a[index]).actor, this.stateAt(b[index]).actor]);
    const due = (this.told === Infinity ? [] : [entered, exited]).flatMap((list) =>
      pairsIn(list).flatMap((pair) => bothCalls(pair, list === entered)),
    );
    return { inside: pairsIn(inside), owed: [...this.owed, ...due.slice(this.told)] };
  }

  restore({ inside, owed }: SavedOverlaps): void {
    this.owed = owed;
    for (const state of this.states) {
      if (!state || state.isDestroyed) continue;
      this.syncBody(state);
      if (!this.positions.isAtPrevious(state.body)) this.displaced.push(state.body);
    }
    for (const pair of inside) {
      const [sensor, other] = pair.map((actor) => actor[STATE].body);
      if (sensor < 0 || other < 0) owed.push(...bothCalls(pair, false));
      else this.world.inside.add(sensor, other, new Contact());
    }
  }

  /** An exact restore gives the actors other bodies than they got from `add`. */
  afterRewind(): void {
    this.watch = undefined;
    const retired = new Set([...this.retired, ...this.expired]);
    this.states.forEach((state, id) => {
      if (!state || state.body === id || state.isDestroyed || retired.has(this.at(id))) return;
      state.change({ body: id });
      state.useRow(this.positions, id);
    });
  }

  private takeStep(): void {
    this.told = 0;
    this.followBodies();
  }

  private stateAt(id: number): ActorState {
    return this.states[id] as ActorState;
  }

  private takeUpFields(state: ActorState): void {
    const latest = this.fieldsByClass.get(state.actor.constructor);
    const fields = latest?.matches(state) ? latest : new BodyFields(state);
    this.fieldsByClass.set(state.actor.constructor, (this.fields[state.body] = fields));
    this.at(state.body).takeUp(fields);
    if (!fields.moves) this.watch?.note(state);
  }

  private changedObstacles(): ActorState[] {
    return (this.watch ??= new ObstacleWatch(this.statics, this.fields)).changed();
  }

  private follow(id: number): void {
    const { x, y, topology } = this.world;
    const state = this.positions.follow(id, x, y) ? this.states[id] : undefined;
    if (state) topology.wrap(state);
  }

  /** Notes where the actors stand as a step begins, for drawing to interpolate from. */
  private endInterpolation(): void {
    const { positions, displaced } = this;
    for (let index = 0; index < displaced.length; index++) positions.endInterpolation(displaced.items[index]);
    displaced.length = 0;
  }

  /** A loop so short has the processor fetch many actors at once. `reportHits` would wait for each in turn. */
  private countActiveHits(): number {
    const { a, b, count } = this.world.hits;
    let active = 0;
    for (let index = 0; index < count; index++) {
      if (this.stateAt(a[index]).isActive && (b[index] === WALL || this.stateAt(b[index]).isActive)) active++;
    }
    return active;
  }

  /** Both sides of a pair are told, even if the first destroys either; a later pair with the destroyed is left out. */
  private reportHits(): void {
    const { hits } = this.world;
    for (let index = 0; index < hits.count; index++) {
      const first = this.stateAt(hits.a[index]);
      const second = hits.b[index] === WALL ? undefined : this.stateAt(hits.b[index]);
      if (!first.isActive || second?.isActive === false) continue;
      this.tellHit(first, second, index, 1);
      if (second?.isPlaying) this.tellHit(second, first, index, -1);
    }
  }

  /** `counted` is added to `told` for each call. */
  private reportExits(exited: Contacts, counted: number): void {
    for (let index = 0; index < exited.count; index++) {
      const sensor = this.stateAt(exited.a[index]);
      const other = this.stateAt(exited.b[index]);
      this.told += counted;
      if (sensor.isActive) sensor.tell(callExit, other.actor);
      this.told += counted;
      if (other.isActive) other.tell(callExit, sensor.actor);
    }
  }

  private tellHit(state: ActorState, other: ActorState | undefined, index: number, side: number): void {
    const { hit, hitCell } = this;
    const { hits } = this.world;
    hit.other = other?.actor ?? null;
    hit.point.x = hits.x[index];
    hit.point.y = hits.y[index];
    // Adding 0 turns -0 into 0.
    hit.normal.x = side * hits.normalX[index] + 0;
    hit.normal.y = side * hits.normalY[index] + 0;
    hit.isEdge = hits.isEdge[index] !== 0;
    hit.cell = Number.isNaN(hits.cellX[index]) ? null : hitCell;
    hitCell.x = hits.cellX[index] | 0;
    hitCell.y = hits.cellY[index] | 0;
    state.tell(callHit, hit);
  }
}

export const colliderSystem: SystemDefinition<ColliderSystem> = {
  name: 'levelkit.collider',
  create: (level: ActorLevel): ColliderSystem => new ColliderSystem(simulationOf(level)),
};
