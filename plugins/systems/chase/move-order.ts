import type { Journey, MoveOptions, MoveOutcome } from './chase.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { Point } from '../../geometry/shapes.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';

/** The journey of a destroyed actor. A timer resolves it, or a script that awaits `moveTo` in a loop would hang the page. */
export function cancelledJourney(): Journey {
  const outcome = new Promise<MoveOutcome>((resolve) => setTimeout(resolve, 0, 'cancelled'));
  return Object.assign(outcome, { status: 'cancelled' as const, cancel: (): void => undefined });
}

/** One call of `moveTo`: its goal and options, and the `Journey` that reports how it ends. */
export class MoveOrder {
  readonly journey: Journey;
  /** In pixels. */
  readonly tolerance: number;
  /** In steps. */
  readonly patience: number;
  private readonly report: (outcome: MoveOutcome) => void;

  constructor(
    state: ActorState,
    readonly goal: Readonly<Point>,
    { tolerance = 0, patience = 5, onEnd }: MoveOptions,
  ) {
    this.tolerance = state.notNegative(tolerance, 'tolerance for moveTo');
    this.patience = patience === Infinity ? patience : state.notNegative(patience, 'patience for moveTo');
    this.patience *= STEPS_PER_SECOND;
    let resolve: (outcome: MoveOutcome) => void;
    const progress: { status: Journey['status']; cancel(): void } = {
      status: 'moving',
      cancel: (): void => this.end('cancelled'),
    };
    const journey = Object.assign(new Promise<MoveOutcome>((fulfil) => (resolve = fulfil)), progress);
    this.journey = journey;
    this.report = (outcome): void => {
      journey.status = outcome;
      resolve(outcome);
      onEnd?.(outcome);
    };
  }

  get isOver(): boolean {
    return this.journey.status !== 'moving';
  }

  /** Reports the outcome, unless the order has ended already. */
  end(outcome: MoveOutcome): void {
    if (!this.isOver) this.report(outcome);
  }
}
