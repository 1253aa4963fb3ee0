import { LevelKitError } from '../../errors/levelkit-error.js';

/** The overlays, in the order of their digit keys from 0. */
export const DEBUG_OVERLAYS = ['panel', 'walls', 'colliders', 'positions', 'sweeps', 'grid', 'routes'] as const;

/** A part of what debug mode shows. */
export type DebugOverlay = (typeof DEBUG_OVERLAYS)[number];

/** `this.levels.debug`: the switches of debug mode. While the mode is off they show nothing, so calls can stay in a game. */
export class Debug {
  private readonly shown: Set<DebugOverlay> = new Set(['panel', 'walls', 'colliders']);

  /** @internal */
  constructor(
    /** Whether the game runs in debug mode. */
    readonly isOn: boolean,
  ) {}

  /** Whether an overlay is drawn. Always false while debug mode is off. */
  isShown(overlay: DebugOverlay): boolean {
    return this.isOn && this.shown.has(overlay);
  }

  /** Switches an overlay on. */
  show(overlay: DebugOverlay): this {
    return this.toggle(overlay, true);
  }

  /** Switches an overlay off. */
  hide(overlay: DebugOverlay): this {
    return this.toggle(overlay, false);
  }

  /** Switches an overlay to `isShown`. Default: the opposite of what it is. */
  toggle(overlay: DebugOverlay, isShown: boolean = !this.shown.has(overlay)): this {
    if (!DEBUG_OVERLAYS.includes(overlay)) {
      throw new LevelKitError(`There is no overlay "${overlay}". Use one of ${DEBUG_OVERLAYS.join(', ')}.`);
    }
    this.shown[isShown ? 'add' : 'delete'](overlay);
    return this;
  }
}
