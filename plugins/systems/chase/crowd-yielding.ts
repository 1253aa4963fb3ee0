import { shortestOffset } from '../../geometry/looping.js';
import type { BodyTable } from '../../collision/body-table.js';
import { Contact, WALL, type Obstacles, type Probe } from '../../collision/probes.js';
import { measureGap } from '../../collision/gap.js';
import type { IntList } from '../../collision/int-list.js';
import type { BroadPhase } from '../../collision/broad-phase.js';

/** A body that makes less than this part of its move is held up. */
const HELD_UP = 0.8;
/** How much deeper a body may squeeze in a step, as a part of its move. */
const SQUEEZE = 0.5;
/** How deep it may squeeze at first, as a part of the distance at which two bodies touch. */
const USUAL_DEPTH = 0.23;
/** After this many steps of squeezing in vain, there is no limit. */
const GENTLE_STEPS = 10;
/** The most steps that a body waits before it tries again. */
const PATIENCE = 16;

/**
 * Hard bodies that press through a door lock into an arch, and none may be shoved out of it. So among bodies that
 * queue, one that is held up only by those behind it squeezes past them, and one that is held up by a body in front
 * waits for that body to move.
 */
export class CrowdYielding {
  private readonly bodies: BodyTable;
  private readonly contact: Contact = new Contact();
  /** The length of the move that is under way. */
  private wished: number = 0;

  constructor(private readonly space: BroadPhase) {
    this.bodies = space.bodies;
  }

  /** Whether a body sits this step out. */
  isWaiting(id: number): boolean {
    const { waits, awaited, isHeldUp } = this.bodies;
    if (waits[id] <= 0) return false;
    waits[id] = isHeldUp[awaited[id]] && !this.isAhead(id, awaited[id], 0) ? waits[id] - 1 : 0;
    return waits[id] > 0;
  }

  /** Call before a move. If the body is squeezing, it sets back the obstacles behind it by as much as it may overlap them. */
  makeRoom(probe: Probe, { items, count }: Obstacles): void {
    const { bodies, contact } = this;
    const steps = -bodies.waits[probe.id];
    this.wished = Math.sqrt(probe.dx * probe.dx + probe.dy * probe.dy);
    if (steps <= 0) return;
    for (let index = 0; index < count; index++) {
      const other = items[index];
      if (!this.isBehind(other.id, probe.id)) continue;
      measureGap(probe, other, contact);
      const usual = USUAL_DEPTH * (bodies.innerRadius[probe.id] + bodies.innerRadius[other.id]);
      const room = Math.min(SQUEEZE * this.wished + Math.max(0, -contact.gap), steps > GENTLE_STEPS ? Infinity : usual);
      other.x -= contact.normalX * room;
      other.y -= contact.normalY * room;
    }
  }

  /** Call with a body's move, as far as it went, and the bodies that it ran into. */
  noteMove({ id, dx, dy }: Probe, blockers: IntList): void {
    const { waits, awaited, isHeldUp, queue } = this.bodies;
    if (queue[id] === undefined) return;
    isHeldUp[id] = Math.sqrt(dx * dx + dy * dy) < HELD_UP * this.wished ? 1 : 0;
    const squeezed = (waits[id] = isHeldUp[id] ? Math.min(waits[id], 0) : 0);
    for (let index = 0; index < blockers.length && isHeldUp[id] && waits[id] <= 0; index++) {
      awaited[id] = blockers.items[index];
      waits[id] = this.isBehind(awaited[id], id) ? squeezed - 1 : PATIENCE;
    }
  }

  /** Whether `other` is of the body's crowd, and should let it go first. */
  private isBehind(other: number, id: number): boolean {
    const { moveX, moveY, queue, waits, awaited, errand } = this.bodies;
    if (other === WALL || queue[other] === undefined || (moveX[other] === 0 && moveY[other] === 0)) return false;
    if (queue[other] !== queue[id]) {
      if (moveX[id] * moveX[other] + moveY[id] * moveY[other] <= 0) return false;
    } else if (errand[id] !== 0 && errand[id] !== errand[other]) {
      // In two-way traffic nobody is in front, and bodies that waited for oncoming ones would wait in a ring for good.
      if (moveX[id] * moveX[other] + moveY[id] * moveY[other] < 0) return true;
    }
    return (waits[other] > 0 && awaited[other] === id) || this.isAhead(id, other, 1);
  }

  /** Whether a body is further on than another, in the direction of its move plus `weight` times the other's. */
  private isAhead(id: number, other: number, weight: number): boolean {
    const { x, y, moveX, moveY } = this.bodies;
    const { loop } = this.space;
    const dx = loop ? shortestOffset(x[id] - x[other], loop.width) : x[id] - x[other];
    const dy = loop ? shortestOffset(y[id] - y[other], loop.height) : y[id] - y[other];
    return dx * (moveX[id] + weight * moveX[other]) + dy * (moveY[id] + weight * moveY[other]) > 0;
  }
}
