import { LevelKitError } from '../../errors/levelkit-error.js';

/** Why a call of `SaveSlots` was rejected. */
export type SlotReason = 'full' | 'blocked' | 'replay' | 'conflict' | 'damaged' | 'unsavable' | 'empty' | 'stopped';

/** What `SaveSlots` rejects with. The message is for the programmer; a game words `reason` for its player. */
export class SlotError extends LevelKitError {
  constructor(
    readonly reason: SlotReason,
    problem: string,
    slot?: string,
    cause?: unknown,
  ) {
    super(problem, slot === undefined ? {} : { part: `slot "${slot}"` }, { cause });
  }
}
