/**
 * Remembers which effects have been played, so that a step that runs again plays only those that are new in it. An
 * effect is told apart by its step, by the actor whose hook or timer asks for it, and by its place among that actor's.
 */
export class Effects {
  /** By step, and then by the id of the actor, how many have been played. */
  private readonly played: Map<number, Map<number, number>> = new Map();
  /** By the id of the actor, how many this run of the step has asked for. */
  private readonly asked: Map<number, number> = new Map();

  beginStep(): void {
    if (this.asked.size > 0) this.asked.clear();
  }

  /** Notes an effect, and returns whether it has yet to be played. */
  isNew(tick: number, actorId: number): boolean {
    const count = (this.asked.get(actorId) ?? 0) + 1;
    const played = this.played.get(tick) ?? new Map<number, number>();
    this.asked.set(actorId, count);
    if (count <= (played.get(actorId) ?? 0)) return false;
    this.played.set(tick, played.set(actorId, count));
    return true;
  }

  /** Forgets the steps that can no longer run again. */
  forgetUpTo(tick: number): void {
    for (const each of this.played.keys()) if (each <= tick) this.played.delete(each);
  }
}
