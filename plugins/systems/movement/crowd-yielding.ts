import { MOVERS, type BodyTable } from '../../collision/body-table.js';
import type { CollisionWorld } from '../../collision/collision-world.js';
import type { ContactPolicy } from '../../collision/contact-policy.js';
import { measureGap } from '../../collision/gap.js';
import { doubleArraysOf, type IntList } from '../../geometry/growing-arrays.js';
import { Contact, WALL, type Obstacles, type Probe } from '../../collision/probes.js';
import type { Topology } from '../../geometry/looping.js';
import { KEPT, type Kept } from '../../state/kept.js';

/** A body that makes less than this part of its move is held up. */
const HELD_UP = 0.8;
/** How much deeper a body may squeeze in a step, as a part of its move. */
const SQUEEZE = 0.5;
/** It works up to that over this many steps. Much slower, and it would often outlast `GENTLE_STEPS`. */
const RAMP_STEPS = 7;
/** How deep it may squeeze at first, as a part of the distance at which two bodies touch. */
const USUAL_DEPTH = 0.23;
/** After this many steps of squeezing in vain, the depth has no limit. */
const GENTLE_STEPS = 10;
/** The most steps that a body waits before it tries again. */
const LONGEST_WAIT = 16;
/** A waiting body checks once in this many steps that its blocker is still in front. */
const STEPS_BETWEEN_LOOKS = 4;

/** The goal cell of a body that stands, follows its target, or is steered by the game's own code. */
export const NO_CELL = -1;
const NOBODY = -1;

/**
 * The contact policy of crowds. Hard bodies that press through a door lock into an arch, and none may be shoved out of
 * it. So a member that is held up only by members behind it squeezes past them, and one that is held up by a body in
 * front waits for that body to move. Members are the movers that are steered by input, but not by a player. Its arrays are indexed by body id.
 */
export class CrowdYielding implements ContactPolicy {
  static readonly [KEPT]: Kept = {
    fields: [
      'isMember',
      'isSettled',
      'passesSettled',
      'isHeldUp',
      'blocker',
      'waitSteps',
      'squeezeSteps',
      'goalCell',
      'target',
    ],
  };
  private readonly bodies: BodyTable;
  private readonly topology: Topology;
  /** 1 if the body yields in this step. `MovementSystem` sets it. */
  isMember: Int32Array;
  /** 1 if the body stands where an order took it, and 1 if it may squeeze past such bodies. `Chase` sets both. */
  isSettled: Int32Array;
  passesSettled: Int32Array;
  /** 1 if the body's last move fell short. */
  private isHeldUp: Int32Array;
  /** The body that last held it up. */
  private blocker: Int32Array;
  /** The steps that it has yet to wait for its blocker. */
  private waitSteps: Int32Array;
  /** The steps for which it has been squeezing; 0 while it waits. */
  private squeezeSteps: Int32Array;
  /** The cell that it is bound for, or `NO_CELL`. */
  private goalCell: Int32Array;
  /** The body that it chases, or `NOBODY`. */
  private target: Int32Array;
  /** The length of the move that is under way, in pixels. */
  private wishedLength: number = 0;
  private readonly contact: Contact = new Contact();

  constructor(world: CollisionWorld) {
    const capacity = world.x.length;
    this.bodies = world.bodies;
    this.topology = world.topology;
    this.isMember = new Int32Array(capacity);
    this.isSettled = new Int32Array(capacity);
    this.passesSettled = new Int32Array(capacity);
    this.isHeldUp = new Int32Array(capacity);
    this.blocker = new Int32Array(capacity);
    this.waitSteps = new Int32Array(capacity);
    this.squeezeSteps = new Int32Array(capacity);
    this.goalCell = new Int32Array(capacity).fill(NO_CELL);
    this.target = new Int32Array(capacity).fill(NOBODY);
  }

  /**
   * Says which cell a member is bound for, and which body it chases (-1 for none). It never squeezes past that body, and
   * does not wait for oncoming members that are bound elsewhere.
   */
  setGoal(id: number, cell: number, target: number): void {
    this.goalCell[id] = cell;
    this.target[id] = target;
  }

  /** The body that held a member up in its last move, or -1. */
  blockerOf(id: number): number {
    return this.waitSteps[id] > 0 || this.squeezeSteps[id] > 0 ? this.blocker[id] : NOBODY;
  }

  /** Whether a member is held up by another that is held up too, so that walking round that one would not help. */
  isInQueue(id: number): boolean {
    const { waitSteps, squeezeSteps, blocker, isHeldUp } = this;
    const other = blocker[id];
    const isStandoff = this.waitsFor(id, other) && this.waitsFor(other, id);
    return (waitSteps[id] > 0 || squeezeSteps[id] > 0) && isHeldUp[other] === 1 && !isStandoff;
  }

  /** Whether a member is in a queue, and not even squeezing. */
  isWaitingInQueue(id: number): boolean {
    return this.waitSteps[id] > 0 && this.isInQueue(id);
  }

  add(id: number): void {
    if (id === this.isHeldUp.length) doubleArraysOf(this);
    this.isMember[id] = this.isSettled[id] = this.passesSettled[id] = 0;
    this.setGoal(id, NO_CELL, NOBODY);
  }

  reset(id: number): void {
    this.waitSteps[id] = this.squeezeSteps[id] = this.isHeldUp[id] = 0;
  }

  holdsBack(id: number): boolean {
    const { waitSteps, blocker, isHeldUp } = this;
    if (waitSteps[id] === 0) return false;
    const looks = waitSteps[id] % STEPS_BETWEEN_LOOKS === 0;
    const mustWait = this.isMember[id] && isHeldUp[blocker[id]] && !(looks && this.isAhead(id, blocker[id], 0));
    waitSteps[id] = mustWait ? waitSteps[id] - 1 : 0;
    return waitSteps[id] > 0;
  }

  /** For a body that is squeezing, sets back the obstacles behind it by as much as it may overlap them. */
  beforeSlide(probe: Probe, { items, count }: Obstacles): void {
    const { bodies, contact } = this;
    const steps = this.squeezeSteps[probe.id];
    this.wishedLength = Math.sqrt(probe.dx * probe.dx + probe.dy * probe.dy);
    if (steps === 0) return;
    const deeper = SQUEEZE * Math.min(1, steps / RAMP_STEPS) * this.wishedLength;
    for (let index = 0; index < count; index++) {
      const other = items[index];
      if (!this.givesWay(other.id, probe.id)) continue;
      measureGap(probe, other, contact);
      const usual = USUAL_DEPTH * (bodies.innerRadius[probe.id] + bodies.innerRadius[other.id]);
      const wanted = deeper + Math.max(0, -contact.gap);
      const depth = Math.min(wanted, steps > GENTLE_STEPS ? Infinity : usual);
      other.x -= contact.normalX * depth;
      other.y -= contact.normalY * depth;
    }
  }

  /** A member that was held up squeezes if all its blockers give way, and else waits for the first that does not. */
  afterSlide({ id, dx, dy }: Probe, blockers: IntList): void {
    const { waitSteps, squeezeSteps, blocker, isHeldUp } = this;
    const yields = this.isMember[id] && this.bodies.kind[id] === MOVERS;
    if (!yields || !(Math.sqrt(dx * dx + dy * dy) < HELD_UP * this.wishedLength)) {
      this.reset(id);
      return;
    }
    isHeldUp[id] = 1;
    waitSteps[id] = 0;
    for (let index = 0; index < blockers.length; index++) {
      blocker[id] = blockers.items[index];
      if (this.givesWay(blocker[id], id)) continue;
      squeezeSteps[id] = 0;
      waitSteps[id] = LONGEST_WAIT;
      return;
    }
    if (blockers.length > 0) squeezeSteps[id]++;
  }

  private waitsFor(id: number, other: number): boolean {
    return this.waitSteps[id] > 0 && this.blocker[id] === other;
  }

  /** Whether `other` is a member that should let the body `id` go first. */
  private givesWay(other: number, id: number): boolean {
    const { moveX, moveY, kind } = this.bodies;
    const { isMember, goalCell, target } = this;
    if (other === WALL || kind[other] !== MOVERS) return false;
    if (moveX[other] === 0 && moveY[other] === 0) return (this.passesSettled[id] & this.isSettled[other]) === 1;
    if (!isMember[id] || !isMember[other] || target[id] === other || target[other] === id) return false;
    const isOncoming = moveX[id] * moveX[other] + moveY[id] * moveY[other] < 0;
    // In two-way traffic nobody is in front, and bodies that waited for oncoming ones would wait in a ring for good.
    if (isOncoming && (goalCell[id] !== goalCell[other] || target[id] !== target[other])) return true;
    return this.waitsFor(other, id) || this.isAhead(id, other, 1);
  }

  /** Whether a body is further on than another, in the direction of its move plus `weight` times the other's. */
  private isAhead(id: number, other: number, weight: number): boolean {
    const { x, y, moveX, moveY } = this.bodies;
    const { topology } = this;
    // Without a loop there is no call, whose fractional numbers might be allocated.
    const dx = topology.loop ? topology.offsetX(x[id] - x[other]) : x[id] - x[other];
    const dy = topology.loop ? topology.offsetY(y[id] - y[other]) : y[id] - y[other];
    return dx * (moveX[id] + weight * moveX[other]) + dy * (moveY[id] + weight * moveY[other]) > 0;
  }
}
