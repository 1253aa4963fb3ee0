import type { ActorState } from '../../actors/actor-state.js';
import { layerKey, WALL_LAYER_NAME } from '../../collision/collision-layers.js';
import { nearestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';

const withoutDigits = (name: string): string => name.replace(/\d/g, '');
const sortedLetters = (name: string): string => name.split('').sort().join('');

/**
 * Whether two near names differ as a slip of the hand does: by letters left out, added or swapped. `balls` beside
 * `walls`, or `player2` beside `player`, is more likely a layer whose actors are still to come.
 */
function isSlip(name: string, known: string): boolean {
  if (withoutDigits(name) === withoutDigits(known)) return false;
  return name.length === known.length ? sortedLetters(name) === sortedLetters(known) : name[0] === known[0];
}

/** Finds names in masks that no actor is on and that look like a misspelling of a layer in use. */
export class MaskCheck {
  private readonly inUse: Set<string> = new Set([WALL_LAYER_NAME, 'actors']);
  private readonly seen: Set<string> = new Set();
  /** The names that are neither in use nor reported, each with the first mask that had it and that mask's actor. */
  private readonly unused: Map<string, { mask: readonly string[]; owner?: ActorState }> = new Map();
  private hasNews: boolean = false;

  constructor(private readonly warn: Warn) {}

  noteLayer(name: string): void {
    const key = layerKey(name);
    this.hasNews ||= !this.inUse.has(key);
    this.inUse.add(key);
  }

  noteMask(mask: readonly string[] | null | undefined, owner?: ActorState): void {
    if (!mask) return;
    for (const name of mask) {
      if (this.seen.has(name)) continue;
      this.seen.add(name);
      this.unused.set(layerKey(name), { mask, owner });
      this.hasNews = true;
    }
  }

  /** Reports each misspelt name once. */
  report(): void {
    if (!this.hasNews) return;
    for (const [name, { mask, owner }] of this.unused) {
      const listed = mask.map(layerKey);
      const candidates = [...this.inUse].filter((known) => !listed.includes(known) && isSlip(name, known));
      const meant = this.inUse.has(name) ? undefined : nearestName(name, candidates);
      if (meant === undefined) continue;
      this.unused.delete(name);
      this.warn(`Nothing is on the collision layer "${name}". Write "${meant}" if you mean that layer.`, owner?.place);
    }
    this.hasNews = false;
  }
}
