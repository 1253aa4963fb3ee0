import { MOVERS, type Bodies } from './bodies.js';
import { Contact, WALL, type Obstacles, type Probe } from './figures.js';
import { measureGap } from './gap.js';
import { doubled, type IntList } from './int-list.js';

/** A body that makes less than this part of its move is held up. */
const HELD_UP = 0.7;
/** How much deeper a body may squeeze in a step, as a part of its move. */
const SQUEEZE = 0.5;
/** The most steps that a body waits before it tries again. */
const PATIENCE = 8;

/** In place of the steps left to wait. */
const SQUEEZING = -1;

/**
 * Hard bodies that press through a door lock into an arch, and none may be shoved out of it. So among bodies that
 * queue, one that is held up only by those behind it squeezes past them, and one that is held up by a body in front
 * waits for that body to move.
 */
export class Queues {
  private waits: Int32Array = new Int32Array(64);
  private awaited: Int32Array = new Int32Array(64);
  /** Whether a body was held up in its latest move, or made none. */
  private isStill: Uint8Array = new Uint8Array(64);
  private readonly contact: Contact = new Contact();

  constructor(private readonly bodies: Bodies) {}

  /** Call when a body is added, teleported or changed. */
  reset(id: number): void {
    if (id === this.waits.length) {
      [this.waits, this.awaited, this.isStill] = [doubled(this.waits), doubled(this.awaited), doubled(this.isStill)];
    }
    this.waits[id] = this.isStill[id] = 0;
  }

  /** Whether a body sits this step out. */
  isWaiting(id: number): boolean {
    if (this.waits[id] <= 0) return false;
    const { x, y, moveX, moveY } = this.bodies;
    const other = this.awaited[id];
    const isInTheWay = (x[other] - x[id]) * moveX[id] + (y[other] - y[id]) * moveY[id] > 0;
    this.waits[id] = isInTheWay && this.isStill[other] ? this.waits[id] - 1 : 0;
    return this.waits[id] > 0;
  }

  /** If the body is squeezing, sets back, in its list, those behind it by as much as it may overlap them. */
  makeRoom(probe: Probe, { items, count }: Obstacles): void {
    if (this.waits[probe.id] !== SQUEEZING) return;
    const deeper = SQUEEZE * Math.sqrt(probe.dx * probe.dx + probe.dy * probe.dy);
    for (let index = 0; index < count; index++) {
      const other = items[index];
      if (!this.isBehind(other.id, probe.id)) continue;
      measureGap(probe, other, this.contact);
      const room = deeper + Math.max(0, -this.contact.gap);
      other.x -= this.contact.normalX * room;
      other.y -= this.contact.normalY * room;
    }
  }

  /** Call with a body's move, as far as it went, and the bodies that it ran into. */
  noteMove({ id, dx, dy }: Probe, blockers: IntList): void {
    const { moveX, moveY } = this.bodies;
    const isHeldUp = dx * dx + dy * dy < HELD_UP * HELD_UP * (moveX[id] * moveX[id] + moveY[id] * moveY[id]);
    this.isStill[id] = Number(isHeldUp);
    if (!isHeldUp) this.waits[id] = 0;
    for (let index = 0; index < blockers.length && isHeldUp; index++) {
      this.awaited[id] = blockers.items[index];
      this.waits[id] = this.isBehind(blockers.items[index], id) ? SQUEEZING : PATIENCE;
      if (this.waits[id] === PATIENCE) return;
    }
  }

  /** Whether `other` queues too, and is further back in the direction that the two are going between them. */
  private isBehind(other: number, id: number): boolean {
    const { x, y, moveX, moveY, queues, kind } = this.bodies;
    if (other === WALL || !queues[other] || kind[other] !== MOVERS) return false;
    if (moveX[other] === 0 && moveY[other] === 0) return false;
    if (this.waits[other] > 0 && this.awaited[other] === id) return true;
    return (x[id] - x[other]) * (moveX[id] + moveX[other]) + (y[id] - y[other]) * (moveY[id] + moveY[other]) > 0;
  }
}
