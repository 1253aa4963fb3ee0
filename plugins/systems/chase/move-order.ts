import type { Journey, MoveOptions, MoveOutcome } from './chase.js';
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import { noteMade } from '../../actors/blueprint.js';
import { methodOf } from '../../actors/hooks.js';
import type { Point } from '../../geometry/shapes.js';
import { STEPS_PER_SECOND } from '../../level/fixed-step.js';
import { simulationOf } from '../../level/simulation.js';

/** One call of `moveTo`: its goal and options, and the `Journey` that reports how it ends. A save holds its fields. */
export class MoveOrder {
  static unsaved: string[] = ['isAwaited', 'resolve'];
  goal: Readonly<Point> = { x: 0, y: 0 };
  /** In pixels. */
  tolerance: number = 0;
  /** In steps. */
  patience: number = 0;
  readonly journey: Journey;
  /** These two and `goal` let go of their actors when the order ends, so that a journey that the game holds keeps no actor in memory. */
  private actor: Actor | undefined = undefined;
  private onEnd: MoveOptions['onEnd'] = undefined;
  private isAwaited: boolean = false;
  private resolve: ((outcome: MoveOutcome) => void) | undefined;

  constructor() {
    const promise = new Promise<MoveOutcome>((resolve) => (this.resolve = resolve));
    // `await` and `then` both read a promise's constructor, which is the only sign that code waits for it.
    const get = (): PromiseConstructor => {
      const { status } = this.journey;
      // A journey that was saved after its end has a new promise.
      if (!this.isAwaited && status !== 'moving') this.resolve?.(status);
      this.isAwaited = true;
      return Promise;
    };
    Reflect.defineProperty(promise, 'constructor', { get });
    Reflect.defineProperty(promise, 'owner', { value: this });
    this.journey = Object.assign(promise, { status: 'moving' as const, cancel: (): void => this.end('cancelled') });
    noteMade(this);
  }

  get isOver(): boolean {
    return this.journey.status !== 'moving';
  }

  give(actor: Actor, goal: Readonly<Point>, { tolerance = 0, patience = 5, onEnd }: MoveOptions): this {
    const state = actor[STATE];
    this.tolerance = state.notNegative(tolerance, 'tolerance for moveTo');
    this.patience = patience === Infinity ? patience : state.notNegative(patience, 'patience for moveTo');
    this.patience *= STEPS_PER_SECOND;
    if (typeof onEnd === 'string' && !methodOf(actor, onEnd))
      throw state.error(`It has no method "${onEnd}" for onEnd.`);
    [this.actor, this.goal, this.onEnd] = [actor, goal, onEnd];
    return this;
  }

  /** The journey of a destroyed actor. A timer resolves it, or a script that awaits `moveTo` in a loop would hang the page. */
  refuse(): Journey {
    this.isAwaited = true;
    setTimeout(() => this.resolve?.('cancelled'));
    return Object.assign(this.journey, { status: 'cancelled' });
  }

  /** Throws if code that no save can hold waits for the order's end. */
  checkSavable(): void {
    if (!this.actor || !(this.isAwaited || typeof this.onEnd === 'function')) return;
    const problem = 'A function or an await waits for its moveTo, and cannot be saved.';
    throw this.actor[STATE].error(`${problem} Name a method instead: moveTo(point, { onEnd: 'methodName' }).`);
  }

  /** Reports the outcome, unless the order has ended already. */
  end(outcome: MoveOutcome): void {
    if (this.isOver) return;
    const { actor, onEnd } = this;
    this.actor = this.onEnd = undefined;
    this.goal = { x: this.goal.x, y: this.goal.y };
    Reflect.set(this.journey, 'status', outcome);
    const resolve = (): void => this.resolve?.(outcome);
    // Online, each commit costs a rewind. A journey that is awaited later resolves then.
    if (actor && this.isAwaited) simulationOf(actor[STATE].level).commit(resolve);
    if (typeof onEnd === 'string') methodOf(actor, onEnd)?.call(actor, outcome);
    else onEnd?.(outcome);
  }
}
