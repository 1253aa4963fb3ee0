import type { Bodies } from './bodies.js';
import { Contact, WALL, type Obstacles, type Probe } from './figures.js';
import { measureGap } from './gap.js';
import type { IntList } from './int-list.js';

/** A body that makes less than this part of its move is held up. */
const HELD_UP = 0.7;
/** How much deeper a body may squeeze in a step, as a part of its move. */
const SQUEEZE = 0.5;
/** How deep it may squeeze at first, as a part of the distance at which two bodies touch. */
const USUAL_DEPTH = 0.23;
/** After this many steps of squeezing in vain, there is no limit. */
const GENTLE_STEPS = 10;
/** The most steps that a body waits before it tries again. */
const PATIENCE = 8;

/**
 * Hard bodies that press through a door lock into an arch, and none may be shoved out of it. So among bodies that
 * queue, one that is held up only by those behind it squeezes past them, and one that is held up by a body in front
 * waits for that body to move.
 */
export class Queues {
  private readonly contact: Contact = new Contact();

  constructor(private readonly bodies: Bodies) {}

  /** Whether a body sits this step out. */
  isWaiting(id: number): boolean {
    const { x, y, moveX, moveY, waits, awaited, isHeldUp } = this.bodies;
    if (waits[id] <= 0) return false;
    const other = awaited[id];
    const isInTheWay = (x[other] - x[id]) * moveX[id] + (y[other] - y[id]) * moveY[id] > 0;
    waits[id] = isInTheWay && isHeldUp[other] ? waits[id] - 1 : 0;
    return waits[id] > 0;
  }

  /** If the body is squeezing, sets back the obstacles behind it by as much as it may overlap them. */
  makeRoom(probe: Probe, { items, count }: Obstacles): void {
    const { bodies, contact } = this;
    const steps = -bodies.waits[probe.id];
    if (steps <= 0) return;
    const deeper = SQUEEZE * Math.sqrt(probe.dx * probe.dx + probe.dy * probe.dy);
    for (let index = 0; index < count; index++) {
      const other = items[index];
      if (!this.isBehind(other.id, probe.id)) continue;
      measureGap(probe, other, contact);
      const usual = USUAL_DEPTH * (bodies.innerRadius[probe.id] + bodies.innerRadius[other.id]);
      const room = Math.min(deeper + Math.max(0, -contact.gap), steps > GENTLE_STEPS ? Infinity : usual);
      other.x -= contact.normalX * room;
      other.y -= contact.normalY * room;
    }
  }

  /** Call with a body's move, as far as it went, and the bodies that it ran into. */
  noteMove({ id, dx, dy }: Probe, blockers: IntList): void {
    const { moveX, moveY, waits, awaited, isHeldUp, queue } = this.bodies;
    if (queue[id] === undefined) return;
    isHeldUp[id] = dx * dx + dy * dy < HELD_UP * HELD_UP * (moveX[id] * moveX[id] + moveY[id] * moveY[id]) ? 1 : 0;
    const squeezed = (waits[id] = isHeldUp[id] ? Math.min(waits[id], 0) : 0);
    for (let index = 0; index < blockers.length && isHeldUp[id] && waits[id] <= 0; index++) {
      awaited[id] = blockers.items[index];
      waits[id] = this.isBehind(awaited[id], id) ? squeezed - 1 : PATIENCE;
    }
  }

  /** Whether `other` is of the body's crowd, and further back in the direction that the two go between them. */
  private isBehind(other: number, id: number): boolean {
    const { x, y, moveX, moveY, queue, waits, awaited } = this.bodies;
    if (other === WALL || queue[other] === undefined || (moveX[other] === 0 && moveY[other] === 0)) return false;
    if (queue[other] !== queue[id] && moveX[id] * moveX[other] + moveY[id] * moveY[other] <= 0) return false;
    if (waits[other] > 0 && awaited[other] === id) return true;
    return (x[id] - x[other]) * (moveX[id] + moveX[other]) + (y[id] - y[other]) * (moveY[id] + moveY[other]) > 0;
  }
}
