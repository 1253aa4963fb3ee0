import { EDGE, MOVERS, STATICS } from './body-table.js';
import { IntList } from '../geometry/growing-arrays.js';
import { IMMOVABLE, type OverlapResolver } from './overlap-resolver.js';
import type { Slider } from './slider.js';
import type { BroadPhase } from './broad-phase.js';

/** The most strides into which a fast body's move is split. A power of two. */
const MOST_STRIDES = 128;

/**
 * Carries out the moves of a step. Bodies move one after another, each against the others as they stand. Those that go
 * further than their own size take turns in strides, so that they meet where their paths cross.
 */
export class Moves {
  private readonly fast: IntList = new IntList();
  private readonly strides: IntList = new IntList();

  constructor(
    private readonly broadPhase: BroadPhase,
    private readonly slider: Slider,
    private readonly overlaps: OverlapResolver,
  ) {}

  step(): void {
    const { slider, fast } = this;
    const { bodies } = this.broadPhase;
    const { moveX, moveY, layer, kind, isStatic, end } = bodies;
    const { policy } = slider;
    let fastLayers = 0;
    fast.length = 0;
    for (let id = 0; id < end; id++) {
      const dx = moveX[id];
      const dy = moveY[id];
      if (dx === 0 && dy === 0) {
        if (!isStatic[id]) policy?.reset(id);
        continue;
      }
      if (policy?.holdsBack(id)) continue;
      const size = 2 * bodies.innerRadius[id];
      if (dx * dx + dy * dy > size * size && layer[id] && kind[id]) {
        fast.push(id);
        fastLayers |= layer[id];
        continue;
      }
      slider.dx = dx;
      slider.dy = dy;
      this.move(id);
    }
    if (fast.length > 0) this.moveFastBodies(fastLayers);
    moveX.fill(0, 0, end);
    moveY.fill(0, 0, end);
  }

  /** Moves a body by the slider's `dx` and `dy`. */
  move(id: number): void {
    const { kind, pushStrength } = this.broadPhase.bodies;
    this.slider.strength = pushStrength[id];
    this.slider.move(id, kind[id] === MOVERS ? IMMOVABLE | MOVERS : EDGE);
    if (kind[id] === STATICS) this.overlaps.makeWayFor(id);
  }

  private moveFastBodies(fastLayers: number): void {
    const { slider, fast, strides } = this;
    const { bodies } = this.broadPhase;
    const { moveX, moveY, mask } = bodies;
    let rounds = 1;
    strides.length = 0;
    for (let index = 0; index < fast.length; index++) {
      const id = fast.items[index];
      const sizes = Math.sqrt(moveX[id] * moveX[id] + moveY[id] * moveY[id]) / (2 * bodies.innerRadius[id]);
      let count = 1;
      while (count < sizes && count < MOST_STRIDES && fast.length > 1 && mask[id] & fastLayers) count *= 2;
      strides.push(count);
      rounds = Math.max(rounds, count);
    }
    for (let round = 1; round <= rounds; round++) {
      for (let index = 0; index < fast.length; index++) {
        const id = fast.items[index];
        const count = strides.items[index];
        if ((round * count) % rounds !== 0) continue;
        slider.dx = moveX[id] / count;
        slider.dy = moveY[id] / count;
        this.move(id);
      }
    }
  }
}
