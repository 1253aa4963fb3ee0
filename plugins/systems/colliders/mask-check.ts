import type { ActorState } from '../../actors/actor-state.js';
import { layerKey, WALL_LAYER_NAME } from '../../collision/collision-layers.js';
import { isSlip, nearestName } from '../../errors/nearest-name.js';
import type { Place } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';

const BUILT_IN_LAYERS: readonly string[] = [WALL_LAYER_NAME, 'actors'];

/** Finds names in masks that no actor is on and that look like a misspelling of a layer in use. */
export class MaskCheck {
  private readonly inUse: Set<string> = new Set(BUILT_IN_LAYERS);
  private readonly seen: Set<string> = new Set();
  /** The names that are neither in use nor reported, each with the first mask that had it and the place of that mask's actor. */
  private readonly unused: Map<string, { mask: readonly string[]; place?: Place }> = new Map();
  /** Whether a layer or a mask's name has been added since the last report. */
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
      this.unused.set(layerKey(name), { mask, place: owner?.place });
      this.hasNews = true;
    }
  }

  /** Reports each misspelt name once. */
  report(): void {
    if (!this.hasNews) return;
    for (const [name, { mask, place }] of this.unused) {
      const listed = mask.map(layerKey);
      const isMeant = (known: string): boolean =>
        isSlip(name, known) || (BUILT_IN_LAYERS.includes(known) && known === `${name}s`);
      const candidates = [...this.inUse].filter((known) => !listed.includes(known) && isMeant(known));
      const meant = this.inUse.has(name) ? undefined : nearestName(name, candidates);
      if (meant === undefined) continue;
      this.unused.delete(name);
      this.warn(`Nothing is on the collision layer "${name}". Write "${meant}" if you mean that layer.`, place);
    }
    this.hasNews = false;
  }
}
