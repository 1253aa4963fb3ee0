import { isWalk } from './motions.js';

/** In steps of 1/60 s: how long a key is held before it repeats, and how often it does then. */
const REPEAT_DELAY = 18;
const REPEAT_INTERVAL = 6;

/**
 * Turns keys that go down and up into what they type. A `control` is a key's place on the keyboard, and a `key` is
 * its `KeyboardEvent.key`, which depends on the player's layout.
 */
export class Typist {
  private readonly keysDown: Map<string, string> = new Map();
  private repeating: { control: string; key: string; steps: number } | undefined = undefined;
  private isAccentPending: boolean = false;

  /** Gives a character or `Escape`. Shift and its like, and the browser's own shortcuts, type nothing. */
  press(control: string, key: string): string | undefined {
    this.keysDown.set(control, key);
    if (this.isShortcut() || (key.length !== 1 && key !== 'Escape' && key !== 'Dead')) return undefined;
    const typed = this.compose(key);
    this.repeating = isWalk(key) ? { control, key, steps: 0 } : undefined;
    return typed;
  }

  /** Call it in every step that a key is held. The walk that was pressed last types itself again and again. */
  hold(control: string): string | undefined {
    const { repeating } = this;
    if (repeating?.control !== control) return undefined;
    const overdue = ++repeating.steps - REPEAT_DELAY;
    return overdue >= 0 && overdue % REPEAT_INTERVAL === 0 ? repeating.key : undefined;
  }

  /** Keeps the key that was pressed last from repeating. */
  stopRepeating(): void {
    this.repeating = undefined;
  }

  release(control: string): void {
    this.keysDown.delete(control);
    if (this.repeating?.control === control) this.repeating = undefined;
  }

  /** Windows reports AltGr, which many layouts need for `$` or `^`, as Control with Alt. */
  private isShortcut(): boolean {
    const down = new Set(this.keysDown.values());
    return down.has('Meta') || (down.has('Control') && !down.has('AltGraph') && !down.has('Alt'));
  }

  /**
   * Where `^` is a dead key, it is typed with Space after it, or twice. Not every browser puts the two together
   * outside a text field, and none tells which accent a dead key has. The game has a use for only one.
   */
  private compose(key: string): string | undefined {
    const completesAccent = this.isAccentPending && (key === ' ' || key === 'Dead');
    this.isAccentPending = key === 'Dead' && !completesAccent;
    if (completesAccent) return '^';
    return this.isAccentPending ? undefined : key;
  }
}
