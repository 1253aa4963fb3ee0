import { SaveSlots, SlotError, type LevelsPlugin, type SavedGame, type SlotReason } from 'phaser-levelkit';
import { forget, load } from './storage.js';

const SLOT = 'quest';

const WORDS: Partial<Record<SlotReason, string>> = {
  full: 'This device has no room left.',
  blocked: 'This browser keeps no saved games.',
  conflict: 'Another tab has saved a newer game.',
  damaged: 'The saved game is damaged.',
};

/** Why a save or a restore failed, for the player. */
export const wordsFor = (error: unknown): string => WORDS[(error as SlotError).reason] ?? 'Something went wrong.';

/** The game's one slot. Until its first save, a game that an earlier version left in localStorage stands in for it. */
export class SaveSlot {
  private readonly slots: SaveSlots;

  constructor(private readonly levels: LevelsPlugin) {
    this.slots = new SaveSlots(levels, 'ember-hollow');
  }

  async exists(): Promise<boolean> {
    return load('save') !== undefined || this.isFilled();
  }

  async save(overwrite: boolean): Promise<void> {
    await this.slots.save(SLOT, { overwrite });
    forget('save');
  }

  /** Resolves with whether the latest save was damaged, so that the game goes on from the one before. */
  async restore(): Promise<boolean> {
    const earlier = load('save');
    if (earlier === undefined || (await this.isFilled().catch(() => false))) {
      const slot = await this.slots.restore(SLOT);
      if (slot) return slot.isDamaged;
    }
    try {
      this.levels.restore(earlier as SavedGame);
      return false;
    } catch (cause) {
      throw new SlotError('damaged', 'The saved game cannot be restored.', SLOT, cause);
    }
  }

  private async isFilled(): Promise<boolean> {
    return (await this.slots.list()).some(({ name }) => name === SLOT);
  }
}
