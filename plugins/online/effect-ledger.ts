/** How many steps a correction may move an event, for its effect still to count as the same. */
const REACH = 20;

interface Played {
  step: number;
  /** Whether a rewind has undone the step, and no step has asked for the effect since. */
  isUndone: boolean;
}

/**
 * Plays each effect once. A correction often moves an event by some steps, as when a press reaches the server late, so an
 * actor's effect that was undone stands for that actor's next one nearby. Offline, a rewind begins another course, so
 * `Effects` matches only within one step, and plays at once.
 */
export class EffectLedger {
  /** By the id of the actor. */
  private readonly played: Map<number, Played[]> = new Map();
  private asked: { readonly step: number; readonly actorId: number; readonly play: () => void }[] = [];

  ask(step: number, actorId: number, play: () => void): void {
    this.asked.push({ step, actorId, play });
  }

  undoAfter(step: number): void {
    this.asked = this.asked.filter((each) => each.step <= step);
    for (const list of this.played.values()) for (const each of list) each.isUndone ||= each.step > step;
  }

  /** Gives the effects that are new since the last call, but for those up to `staleStep`. No rewind goes before `firstStep`. */
  settle(staleStep: number, firstStep: number): (() => void)[] {
    const { played } = this;
    let fresh = this.asked.splice(0);
    if (fresh.length === 0) return [];
    for (const reach of [0, REACH]) {
      fresh = fresh.filter(({ step, actorId }) => {
        const twin = played.get(actorId)?.find((each) => each.isUndone && Math.abs(each.step - step) <= reach);
        if (twin) Object.assign(twin, { step, isUndone: false });
        return !twin;
      });
    }
    for (const [actorId, list] of played) {
      const kept = list.filter(({ step }) => step >= firstStep - REACH);
      if (kept.length > 0) played.set(actorId, kept);
      else played.delete(actorId);
    }
    for (const { step, actorId } of fresh)
      played.set(actorId, [...(played.get(actorId) ?? []), { step, isUndone: false }]);
    return fresh.filter(({ step }) => step > staleStep).map(({ play }) => play);
  }
}
