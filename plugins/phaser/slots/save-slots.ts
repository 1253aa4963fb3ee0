import * as Phaser from 'phaser';
import { messageOf } from '../../errors/levelkit-error.js';
import { refuse } from '../../errors/warnings.js';
import { decodeText } from '../../files/text.js';
import { ContextScenePlugin } from '../plugin/context-scene-plugin.js';
import type { LevelsContext } from '../plugin/levels-context.js';
import type { LevelsPlugin } from '../plugin/levels-plugin.js';
import { earlyWarnings, warnOfPresent } from './early-warnings.js';
import { SlotError } from './slot-error.js';
import { SlotLog, type Entry, type SlotHistory } from './slot-log.js';
import { KEPT, STATELESS, type Kept } from '../../state/kept.js';

/** What a menu shows of a slot. */
export interface Slot {
  readonly name: string;
  /** The label of the save; empty if no save of the slot can be read. */
  readonly label: string;
  /** Undefined if no save of the slot can be read. */
  readonly savedAt: Date | undefined;
  /** Whether the slot's latest save is of no use. The label and the time are then those of the one before. */
  readonly isDamaged: boolean;
}

/** The options of `save` and `fromFile`. */
export interface SlotOptions {
  /** Text for a menu, which `list` gives back. Default: the key of the level that runs, or the file's name. */
  readonly label?: string;
  /** Replaces even a save that another tab has made since this one last saw the slot. Default false. */
  readonly overwrite?: boolean;
}

const MOST_FILE_BYTES = 100e6;

function checkName(name: string, of: string): void {
  if (typeof name !== 'string' || name === '') refuse(`SaveSlots needs the name of ${of}, as text that is not empty.`);
}

function describe(name: string, entry: Entry | undefined, isDamaged: boolean): Slot {
  return { name, label: entry?.label ?? '', savedAt: entry && new Date(entry.savedAt), isDamaged };
}

/** Saved games in the browser's IndexedDB, by name. A failure is a promise rejected with a `SlotError`, and play goes on. */
export class SaveSlots extends ContextScenePlugin<LevelsContext> {
  /** @internal */
  static readonly [KEPT]: Kept = STATELESS;
  private readonly log: SlotLog;
  /** By slot, the restores under way. Each tells whether it has replaced the running game. */
  private readonly restores: Map<string, Promise<boolean>> = new Map();

  /** `game` tells the game's slots from those of other games on the same site. */
  constructor(
    private readonly levels: LevelsPlugin,
    private readonly game: string,
  ) {
    checkName(game, 'the game');
    super(levels.host, levels.context);
    const { slotLogs, observer, registry, shared } = this.context;
    // The scenes of a Game share a log, or each would take the others for another tab.
    this.log = slotLogs.get(game) ?? new SlotLog(game);
    if (!slotLogs.has(game)) this.host.sys.game.events.once(Phaser.Core.Events.DESTROY, () => this.log.close());
    slotLogs.set(game, this.log);
    Object.assign(observer, earlyWarnings(registry, shared.warn));
    if (levels.current) warnOfPresent(levels.current);
  }

  /** Saves the whole game as it is at the call, and resolves once that is on the disk. */
  async save(name: string, { label, overwrite = false }: SlotOptions = {}): Promise<void> {
    checkName(name, 'a slot');
    const { current } = this.levels;
    if (current?.replay)
      throw new SlotError('replay', "The level plays a recording, which is not the player's game.", name);
    let text: string;
    try {
      text = JSON.stringify(this.levels.save());
    } catch (cause) {
      throw new SlotError('unsavable', messageOf(cause), name, cause);
    }
    const content = { text, label: label ?? current?.key ?? '', savedAt: Date.now() };
    // A game that a restore of this slot is about to replace, or has just begun, has nothing to add to it.
    if (this.restores.has(name) && (await this.restores.get(name))) return;
    await this.log.write(name, content, overwrite);
  }

  /** Goes on from a slot's latest save or, if that is of no use, the one before. Undefined if the slot is empty. */
  async restore(name: string): Promise<Slot | undefined> {
    checkName(name, 'a slot');
    const { stops } = this;
    // If the read fails, the new game that starts in its place must not replace the slot.
    this.log.markSeen(name, []);
    const restored = this.log.read(name).then((history) => {
      if (this.stops !== stops) throw new SlotError('stopped', 'The scene stopped before the slot was read.', name);
      return history.keys.length > 0 ? this.restoreFrom(name, history) : undefined;
    });
    const outcome = restored.then(Boolean, () => false);
    this.restores.set(name, outcome);
    await outcome;
    if (this.restores.get(name) === outcome) this.restores.delete(name);
    return restored;
  }

  /** The slots that hold anything, the last saved first. */
  async list(): Promise<Slot[]> {
    const slots: Slot[] = [];
    for (const name of await this.log.names()) {
      const { keys, saves, isNewestDamaged } = await this.log.read(name);
      if (keys.length > 0) slots.push(describe(name, saves.at(0), isNewestDamaged));
    }
    return slots.sort((a, b) => Number(b.savedAt ?? 0) - Number(a.savedAt ?? 0));
  }

  /** Empties a slot, of its previous save too. */
  async remove(name: string): Promise<void> {
    checkName(name, 'a slot');
    await this.log.remove(name);
  }

  /** A slot's latest whole save as a file, for the player to keep or to take to another device. */
  async toFile(name: string): Promise<File> {
    checkName(name, 'a slot');
    const { keys, saves } = await this.log.read(name);
    if (keys.length === 0) throw new SlotError('empty', 'The slot is empty.', name);
    if (saves.length === 0) throw new SlotError('damaged', 'The slot is damaged.', name);
    const [{ text, savedAt }] = saves;
    return new File([text], `${this.game}-${name}.json`, { type: 'application/json', lastModified: savedAt });
  }

  /** Puts a file from `toFile`, or any JSON of `levels.save()`, in a slot. One that cannot be restored changes nothing. */
  async fromFile(name: string, file: Blob, { label, overwrite = false }: SlotOptions = {}): Promise<void> {
    checkName(name, 'a slot');
    const fileName = file instanceof File ? file.name : '';
    let text: string;
    try {
      if (file.size > MOST_FILE_BYTES) refuse(`The file is over ${MOST_FILE_BYTES / 1e6} MB, so it is no saved game.`);
      text = decodeText(new Uint8Array(await file.arrayBuffer()), fileName);
      this.levels.rooms.rehearse(text);
    } catch (cause) {
      throw new SlotError('damaged', messageOf(cause), name, cause);
    }
    await this.log.write(name, { text, label: label ?? fileName, savedAt: Date.now() }, overwrite);
  }

  private restoreFrom(name: string, history: SlotHistory): Slot {
    const refusals: unknown[] = [];
    this.log.markSeen(name, history.keys);
    for (const entry of history.saves) {
      const before = this.levels.current;
      try {
        this.levels.restore(entry.text);
      } catch (error) {
        if ([before, undefined].includes(this.levels.current)) {
          this.log.markRefused(entry);
          refusals.push(error);
          continue;
        }
        // The saved game runs, so the error is that of a hook, and no fault of the save.
        reportError(error);
      }
      return describe(name, entry, history.isNewestDamaged || refusals.length > 0);
    }
    throw new SlotError('damaged', messageOf(refusals.at(0) ?? 'The slot is damaged.'), name, refusals.at(0));
  }
}
