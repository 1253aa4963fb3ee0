import type { Journey, MoveOptions, MoveOutcome } from './chase.js';
import type { ActorState } from '../../actors/actor-state.js';
import type { Point } from '../../geometry/shapes.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';

/** For a destroyed actor. It resolves by a timer and calls nothing, or a script that walks in a loop would never yield. */
export function cancelledJourney(): Journey {
  const outcome = new Promise<MoveOutcome>((resolve) => setTimeout(resolve, 0, 'cancelled'));
  return Object.assign(outcome, { status: 'cancelled' as const, cancel: (): void => undefined });
}

/** The system's side of one `moveTo`. */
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
    const journey = Object.assign(new Promise<MoveOutcome>((settle) => (resolve = settle)), progress);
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

  /** Only the first call counts. */
  end(outcome: MoveOutcome): void {
    if (!this.isOver) this.report(outcome);
  }
}
