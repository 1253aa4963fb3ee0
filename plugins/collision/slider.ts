import { BODIES, MOVERS, SENSORS } from './body-table.js';
import type { ContactLog } from './contact-log.js';
import { Obstacles, Probe, SLACK, TOUCH, WALL, type Obstacle } from './probes.js';
import { IntList } from '../geometry/growing-arrays.js';
import type { ContactPolicy } from './contact-policy.js';
import type { BroadPhase } from './broad-phase.js';
import type { SensorLog } from './sensor-log.js';
import { Sweep } from './sweep.js';
import { KEPT, type Kept } from '../state/kept.js';

/** The most changes of direction in one slide: enough for a circle to zigzag down the funnel of a gap that is exactly its width. */
const MOST_TURNS = 64;
/** A body that is stopped this many times running without getting anywhere is wedged. */
const MOST_STALLS = 4;
/** A slide follows the tangent of a curve for at most this part of its radius. */
const TANGENT_SHARE = 1 / 4;
/** How far a rectangle leans round a corner that it slides past, in pixels: enough to catch the far side of a gap. */
const LEAN = 8 * SLACK;
/** The most bodies that one push moves, with the pusher. Any more stand firm. */
const MOST_PUSHED = 256;
/** A long move is swept in legs, which grow to this part of the distance covered so that an immense move takes few. */
export const LEG_GROWTH = 1 / 64;

/** Moves one body at a time, sliding it along what is in its way, and pushing what is weaker. */
export class Slider {
  static readonly [KEPT]: Kept = { fields: [], portable: ['policy'] };
  /** The move for `move` to make. */
  dx: number = 0;
  dy: number = 0;
  /** The move pushes the movers whose resistance is below this. */
  strength: number = 0;
  /** The bodies that the move passes through. */
  passed: readonly number[] | undefined = undefined;
  policy: ContactPolicy | undefined = undefined;
  private solidKinds: number = 0;
  private sensedKinds: number = 0;
  /** Moves the bodies that this slider's body pushes. */
  private next: Slider | undefined = undefined;
  private readonly probe: Probe = new Probe();
  private readonly sweep: Sweep = new Sweep();
  private readonly solids: Obstacles = new Obstacles();
  /** Sensors in the body's way; or, if it is a sensor, all bodies. */
  private readonly sensed: Obstacles = new Obstacles();
  /** The moving bodies that a slide has run into. */
  private readonly blockers: IntList = new IntList();
  private readonly crossing: Sweep = new Sweep();
  private readonly crosser: Probe = new Probe();

  constructor(
    private readonly broadPhase: BroadPhase,
    private readonly log: ContactLog,
    private readonly sensors: SensorLog,
    /** The bodies that the push under way has reached, so that none is pushed twice. A chain of sliders shares it. */
    private readonly pushed: IntList = new IntList(),
  ) {}

  /** Moves a body by `dx` and `dy`, as far as the given kinds of obstacle let it. */
  move(id: number, solidKinds: number): void {
    const { broadPhase, probe, dx, dy } = this;
    const kind = broadPhase.bodies.kind[id];
    this.solidKinds = solidKinds;
    this.sensedKinds = broadPhase.kinds & (kind === SENSORS ? BODIES : kind && SENSORS);
    const wished = Math.max(Math.abs(dx), Math.abs(dy));
    const length = Math.min(wished, broadPhase.longestWay);
    broadPhase.bodies.load(id, probe);
    this.sensed.count = 0;
    for (let gone = 0; gone < length;) {
      const leg = Math.min(
        length - gone,
        Math.max(broadPhase.legLength, broadPhase.topology.loop ? 0 : gone * LEG_GROWTH),
      );
      const { x, y } = probe;
      gone += leg;
      probe.dx = leg === wished ? dx : (dx / wished) * leg;
      probe.dy = leg === wished ? dy : (dy / wished) * leg;
      this.lookAround();
      this.blockers.length = 0;
      const chain = this.pushed.length;
      if (this.solids.count + this.sensed.count > 0) this.slide();
      else {
        probe.x += probe.dx;
        probe.y += probe.dy;
      }
      if (chain === 0) this.pushed.length = 0;
      probe.dx = probe.x - x;
      probe.dy = probe.y - y;
      this.policy?.afterSlide(probe, this.blockers);
      if (probe.x === x && probe.y === y) return;
      broadPhase.store(probe);
    }
  }

  private lookAround(): void {
    const { broadPhase, probe } = this;
    broadPhase.gatherAlong(probe, this.solidKinds, this.solids);
    if (this.passed) this.leaveOut(this.passed);
    if (this.sensedKinds) broadPhase.gatherAlong(probe, this.sensedKinds, this.sensed);
    this.policy?.beforeSlide(probe, this.solids);
  }

  private leaveOut(passed: readonly number[]): void {
    this.solids.keepOnly((id) => !passed.includes(id));
  }

  /**
   * Makes the probe's move. What is left of the wish after a hit is turned along the surface, but only as far as that
   * surface goes: there the wish is tried again, which is how a body turns into a gap instead of skimming over it.
   */
  private slide(): void {
    const { probe, sweep } = this;
    let { dx: wishX, dy: wishY } = probe;
    /** The part of the wish that the present try stands for. */
    let share = 1;
    let normalX = 0;
    let normalY = 0;
    let isToCorner = false;
    for (let turn = 0, stalls = 0; turn < MOST_TURNS; turn++) {
      const obstacle = this.advance();
      wishX *= 1 - share * sweep.fraction;
      wishY *= 1 - share * sweep.fraction;
      if (sweep.fraction * (Math.abs(probe.dx) + Math.abs(probe.dy)) > SLACK) stalls = 0;

      if (obstacle) this.log.noteHit(probe, obstacle, sweep);
      else if (isToCorner) {
        probe.dx = -normalX * LEAN;
        probe.dy = -normalY * LEAN;
        this.advance();
      }
      if (!obstacle && share === 1) return;
      if (!obstacle || (this.strength > 0 && this.push(obstacle.id))) {
        probe.dx = wishX;
        probe.dy = wishY;
        share = 1;
        normalX = normalY = 0;
        isToCorner = false;
        if (obstacle) this.lookAround();
        continue;
      }

      if (obstacle.id !== WALL && this.broadPhase.bodies.kind[obstacle.id] === MOVERS) this.blockers.push(obstacle.id);
      const along = wishY * sweep.normalX - wishX * sweep.normalY;
      const tangentX = along < 0 ? sweep.normalY : -sweep.normalY;
      const tangentY = along < 0 ? -sweep.normalX : sweep.normalX;
      const wanted = Math.abs(along);
      if (wanted < SLACK || ++stalls > MOST_STALLS) return;
      // Between other bodies, a funnel is not worth following to its end: they will have moved by the next step.
      if (this.blockers.length > 0 && tangentX * normalX + tangentY * normalY < -TOUCH) return;

      ({ normalX, normalY } = sweep);
      const room = sweep.isRound
        ? Math.max((probe.radius + obstacle.radius) * TANGENT_SHARE, TOUCH)
        : (probe.halfWidth + obstacle.halfWidth) * Math.abs(tangentX) +
          (probe.halfHeight + obstacle.halfHeight) * Math.abs(tangentY) +
          (obstacle.x - probe.x) * tangentX +
          (obstacle.y - probe.y) * tangentY;
      isToCorner = probe.radius === 0 && room < wanted + 2 * SLACK;
      const way = Math.max(0, Math.min(room, wanted));
      share = way / wanted;
      probe.dx = tangentX * way;
      probe.dy = tangentY * way;
    }
  }

  /**
   * If the body that the probe has just hit is weaker, moves it out of the probe's way. That is a swept move like any
   * other, with the same strength, so a push goes on down a chain and ends at a wall.
   */
  private push(other: number): boolean {
    const { broadPhase, probe, sweep, pushed, strength } = this;
    const { kind, pushResistance } = broadPhase.bodies;
    if (other === WALL || kind[other] !== MOVERS || pushResistance[other] >= strength) return false;
    if (pushed.length === 0) pushed.push(probe.id);
    if (pushed.length === MOST_PUSHED || pushed.includes(other)) return false;
    pushed.push(other);
    broadPhase.store(probe);
    const next = (this.next ??= new Slider(broadPhase, this.log, this.sensors, pushed));
    const way = (probe.dx * sweep.normalX + probe.dy * sweep.normalY) * (1 - sweep.fraction);
    next.dx = way * sweep.normalX;
    next.dy = way * sweep.normalY;
    next.strength = strength;
    next.move(other, this.solidKinds);
    return true;
  }

  /** Moves the probe straight on until it touches something solid, which is returned. */
  private advance(): Obstacle | undefined {
    const { probe, sweep } = this;
    const obstacle = sweep.first(probe, this.solids);
    if (this.sensed.count > 0) this.noteCrossings();
    probe.x += probe.dx * sweep.fraction;
    probe.y += probe.dy * sweep.fraction;
    if (obstacle && !sweep.isRound) this.restOn(obstacle);
    return obstacle;
  }

  /** Takes the rounding out of a stop against an upright or level side. */
  private restOn(obstacle: Obstacle): void {
    const { probe, sweep } = this;
    const radius = probe.radius + obstacle.radius;
    const x = obstacle.x + sweep.normalX * (obstacle.halfWidth + probe.halfWidth + radius);
    const y = obstacle.y + sweep.normalY * (obstacle.halfHeight + probe.halfHeight + radius);
    if (sweep.normalY === 0 && Math.abs(x - probe.x) <= SLACK) probe.x = x;
    if (sweep.normalX === 0 && Math.abs(y - probe.y) <= SLACK) probe.y = y;
  }

  private noteCrossings(): void {
    const { probe, crosser, crossing, sensed } = this;
    this.broadPhase.bodies.load(probe.id, crosser);
    crosser.dx = probe.dx * this.sweep.fraction;
    crosser.dy = probe.dy * this.sweep.fraction;
    for (let index = 0; index < sensed.count; index++) {
      crosser.x = probe.x;
      crosser.y = probe.y;
      if (!crossing.meets(crosser, sensed.items[index])) continue;
      crosser.x += crosser.dx * crossing.fraction;
      crosser.y += crosser.dy * crossing.fraction;
      this.sensors.noteCrossing(crosser, sensed.items[index], crossing);
    }
  }
}
