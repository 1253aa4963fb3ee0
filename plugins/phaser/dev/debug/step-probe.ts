import { MOVERS, STATICS } from '../../../collision/body-table.js';
import type { Phase, Simulation } from '../../../level/simulation.js';

/** The panel's figures are means over this many steps. */
const STEPS_AVERAGED = 30;

/** By body id, where each body stood before a step, and the move that it asked for. */
export interface Sweeps {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly dx: Float64Array;
  readonly dy: Float64Array;
}

/** Times the phases of a simulation's steps and, on request, notes their sweeps. It changes nothing in play. */
export class StepProbe {
  /** The mean time of each phase, in milliseconds. */
  readonly times: Map<string, number> = new Map();
  /** The sweeps of the last step, if they were asked for. */
  sweeps: Sweeps | undefined = undefined;

  constructor(simulation: Simulation, wantsSweeps: () => boolean) {
    simulation.phases = simulation.phases.map((phase) => this.timed(phase));

    const { world } = simulation;
    const step = world.step.bind(world);
    world.step = (): void => {
      this.sweeps = undefined;
      if (!wantsSweeps()) {
        step();
        return;
      }
      this.sweeps = { x: world.x.slice(), y: world.y.slice(), dx: world.moveX.slice(), dy: world.moveY.slice() };
      // The world records a hit only if one of its bodies asks for hits, so for this step all solid bodies do.
      const { reportsHits, kind } = world.bodies;
      const listening = reportsHits.slice();
      reportsHits.set(kind.map((each) => Number(each === MOVERS || each === STATICS)));
      step();
      reportsHits.set(listening);
    };
  }

  private timed({ name, run }: Phase): Phase {
    const label = `levelkit ${name}`;
    let [sum, steps] = [0, 0];
    this.times.set(name, 0);
    return {
      name,
      run: (): void => {
        const start = performance.now();
        run();
        const end = performance.now();
        // The profiler has recorded the measure by now, so clear it before the page's list of entries grows.
        performance.measure(label, { start, end });
        performance.clearMeasures(label);
        sum += end - start;
        if (++steps < STEPS_AVERAGED) return;
        this.times.set(name, sum / steps);
        sum = steps = 0;
      },
    };
  }
}
