import { FILLS } from './body-table.js';
import { Obstacles, Probe, SLACK, TOUCH, type Obstacle } from './probes.js';
import { measureGap } from './gap.js';
import { LEG_GROWTH } from './slider.js';
import type { BroadPhase } from './broad-phase.js';
import { Sweep } from './sweep.js';

/** Sends a probe along a straight line, and finds what it meets first. */
export class Caster {
  /** Set before a cast, which leaves it where it stopped. */
  readonly probe: Probe = new Probe();
  /** The normal of the last hit, and after what part of the whole move it came. */
  readonly sweep: Sweep = new Sweep();
  private readonly nearby: Obstacles = new Obstacles();

  constructor(private readonly broadPhase: BroadPhase) {}

  /** With FILLS among the kinds, a probe that starts inside something meets it at once, whichever way it goes. */
  cast(kinds: number, accept?: (id: number) => boolean): Obstacle | undefined {
    const { broadPhase, probe, sweep } = this;
    const { dx, dy } = probe;
    const wished = Math.max(Math.abs(dx), Math.abs(dy));
    const length = Math.min(wished, broadPhase.longestWay);
    broadPhase.topology.wrap(probe);
    const around = kinds & FILLS ? this.findAround(kinds, accept) : undefined;
    if (around) return around;
    for (let gone = 0; gone < length;) {
      const leg = Math.min(
        length - gone,
        Math.max(broadPhase.legLength, broadPhase.topology.loop ? 0 : gone * LEG_GROWTH),
      );
      probe.dx = (dx / wished) * leg;
      probe.dy = (dy / wished) * leg;
      this.gather(kinds & ~FILLS, accept);
      const obstacle = sweep.first(probe, this.nearby);
      probe.x += probe.dx * sweep.fraction;
      probe.y += probe.dy * sweep.fraction;
      sweep.fraction = (gone + leg * sweep.fraction) / wished;
      if (obstacle) return obstacle;
      gone += leg;
      broadPhase.topology.wrap(probe);
    }
    return undefined;
  }

  /** What the probe starts in. A ray that starts on a surface and leaves it is not in it. */
  private findAround(kinds: number, accept?: (id: number) => boolean): Obstacle | undefined {
    const { probe, sweep, nearby } = this;
    const { x, y, dx, dy } = probe;
    const scale = TOUCH / Math.max(Math.abs(dx), Math.abs(dy), TOUCH);
    probe.x += dx * scale;
    probe.y += dy * scale;
    probe.dx = probe.dy = sweep.fraction = 0;
    this.gather(kinds, accept);
    let around: Obstacle | undefined;
    for (let index = 0; index < nearby.count && !around; index++) {
      probe.x = x + dx * scale;
      probe.y = y + dy * scale;
      measureGap(probe, nearby.items[index], sweep);
      if (sweep.gap >= -SLACK) continue;
      probe.x = x;
      probe.y = y;
      measureGap(probe, nearby.items[index], sweep);
      if (sweep.gap < -SLACK) around = nearby.items[index];
    }
    probe.x = x;
    probe.y = y;
    return around;
  }

  private gather(kinds: number, accept?: (id: number) => boolean): void {
    const { nearby } = this;
    this.broadPhase.gatherAlong(this.probe, kinds, nearby);
    if (accept) nearby.keepOnly(accept);
  }
}
