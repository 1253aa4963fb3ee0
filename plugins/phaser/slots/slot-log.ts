// A slot is a log of saves in IndexedDB. A write only appends, and reads nothing first, so it is atomic, harms no
// earlier save, and can be committed by a page that is closing. Readers work out which entries count.
import CRC32 from 'crc-32';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { messageOf } from '../../errors/levelkit-error.js';
import { SlotError } from './slot-error.js';

/** A save, with what a menu shows of it. */
export interface SlotContent {
  readonly text: string;
  readonly label: string;
  /** In ms since 1970. */
  readonly savedAt: number;
}

/** A record of the database. Players have these stored, so every release must read this form. */
interface Stored extends SlotContent {
  readonly slot: string;
  /** The same for all that one page writes. */
  readonly writer: string;
  /** The newest key that the writer knew of. */
  readonly base: number;
  readonly checksum: number;
}

/** Keys rise in the order of writing, across all tabs. */
export interface Entry extends Stored {
  readonly key: number;
}

/** What a slot holds. */
export interface SlotHistory {
  /** Oldest first, with those of damaged and rejected entries. */
  readonly keys: readonly number[];
  /** The entries that count, newest first. */
  readonly saves: readonly Entry[];
  /** Whether a damaged entry is newer than all that count. */
  readonly isNewestDamaged: boolean;
}

interface Schema extends DBSchema {
  saves: { key: number; value: Stored; indexes: { slot: string } };
}

type Database = IDBPDatabase<Schema>;

/** A slot keeps its latest save, and the one before to fall back on. */
const KEPT_SAVES = 2;

function checksumOf({ text, label, savedAt, writer, base }: Omit<Stored, 'checksum'>): number {
  return CRC32.str([savedAt, writer, base, label, text].join());
}

/** Null for a damaged entry, and undefined for one that is gone. */
async function readEntry(database: Database, key: number): Promise<Entry | null | undefined> {
  try {
    const stored = await database.get('saves', key);
    return stored && (stored.checksum === checksumOf(stored) ? { ...stored, key } : null);
  } catch (error) {
    // Browsers keep a large value in a file of its own, which can be lost.
    if ((error as Error).name === 'NotReadableError') return null;
    throw error;
  }
}

async function readHistory(database: Database, slot: string): Promise<SlotHistory> {
  const keys = await database.getAllKeysFromIndex('saves', 'slot', slot);
  const entries = await Promise.all(keys.map((key) => readEntry(database, key)));
  // The slot was pruned between the two reads, so it has newer entries.
  if (entries.includes(undefined)) return readHistory(database, slot);
  const saves: Entry[] = [];
  let isNewestDamaged = false;
  for (const entry of entries) {
    const latest = saves.at(0);
    // An entry does not count if its writer had not seen another page's save before it.
    if (entry && latest && latest.writer !== entry.writer && latest.key > entry.base) continue;
    if (entry) saves.unshift(entry);
    isNewestDamaged = !entry;
  }
  return { keys, saves, isNewestDamaged };
}

/** One page's access to the slots of one game. All its failures are `SlotError`s. */
export class SlotLog {
  private readonly writer: string = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private connection: Promise<Database> | undefined = undefined;
  /** The newest key of all slots when the page began. Later entries of other pages are news to this one. */
  private keyAtStart: number = 0;
  /** By slot, the newest key that this page has restored or written. */
  private readonly seen: Map<string, number> = new Map();
  /** The keys of whole entries that the game could not restore. */
  private readonly refused: Set<number> = new Set();
  /** Resolves when this page's writes and removals so far have ended. Reads wait for it, so calls take effect in order. */
  private settled: Promise<unknown>;
  private readonly started: Promise<unknown>;

  constructor(private readonly game: string) {
    const start = this.use(undefined, async (database) => {
      const cursor = await database.transaction('saves').store.openKeyCursor(null, 'prev');
      this.keyAtStart = cursor?.key ?? 0;
    });
    // Each later call tries again, and reports its own failure.
    this.settled = this.started = start.catch(() => undefined);
  }

  /** The names of the slots that hold anything. */
  names(): Promise<string[]> {
    return this.use(undefined, async (database) => {
      await this.settled;
      const names: string[] = [];
      const index = database.transaction('saves').store.index('slot');
      for (let at = await index.openKeyCursor(null, 'nextunique'); at; at = await at.continue()) names.push(at.key);
      return names;
    });
  }

  read(slot: string): Promise<SlotHistory> {
    return this.use(slot, (database) => this.settled.then(() => readHistory(database, slot)));
  }

  /** From now on, this page may replace only its own saves in a slot, and those up to these keys. */
  markSeen(slot: string, keys: readonly number[]): void {
    this.seen.set(slot, Math.max(0, ...keys));
  }

  /** A later version of the game may read the entry, so the slot's next write sets it aside and does not delete it. */
  markRefused({ key }: Entry): void {
    this.refused.add(key);
  }

  /** Resolves once the save is on the disk. Without `overwrite`, it yields to a save of another page that this one has not seen. */
  write(slot: string, content: SlotContent, overwrite: boolean): Promise<void> {
    return this.use(slot, async (database) => {
      const base = overwrite ? Infinity : (this.seen.get(slot) ?? this.keyAtStart);
      const transaction = database.transaction('saves', 'readwrite', { durability: 'strict' });
      const added = transaction.store.add(this.seal(slot, content, base));
      transaction.commit();
      const written = Promise.all([added, transaction.done, this.settled]);
      await this.track(written.then(([key]) => this.judge(database, slot, key)));
    });
  }

  remove(slot: string): Promise<void> {
    return this.use(slot, async (database) => {
      const found = Promise.all([database.getAllKeysFromIndex('saves', 'slot', slot), this.settled]);
      await this.track(found.then(([keys]) => this.prune(database, keys, [])));
    });
  }

  /** Lets the writes under way finish. */
  close(): void {
    void this.settled.then(async () => (await this.connection)?.close()).catch(() => undefined);
  }

  private track(change: Promise<void>): Promise<void> {
    this.settled = Promise.allSettled([this.settled, change]).then(() => undefined);
    return change;
  }

  private seal(slot: string, { text, label, savedAt }: SlotContent, base: number): Stored {
    const stored = { slot, text, label, savedAt, writer: this.writer, base };
    return { ...stored, checksum: checksumOf(stored) };
  }

  /** Throws unless the entry that was just written counts, and prunes the slot up to it. */
  private async judge(database: Database, slot: string, written: number): Promise<void> {
    const { keys, saves } = await readHistory(database, slot);
    // The slot's next write prunes whatever a failure to prune leaves.
    if (!saves.some(({ key }) => key === written)) {
      await Promise.allSettled([database.delete('saves', written)]);
      const problem = 'Another tab has saved here since. Restore that save, or replace it with { overwrite: true }.';
      throw new SlotError('conflict', problem, slot);
    }
    this.seen.set(slot, written);
    const earlier = saves.filter(({ key }) => key <= written);
    const kept = earlier.filter(({ key }) => !this.refused.has(key)).slice(0, KEPT_SAVES);
    const isSpent = (key: number): boolean => key <= written && !kept.some((entry) => entry.key === key);
    const setAside = earlier.filter(({ key }) => this.refused.has(key)).reverse();
    await Promise.allSettled([this.prune(database, keys.filter(isSpent), setAside)]);
  }

  private async prune(database: Database, spent: readonly number[], setAside: readonly Entry[]): Promise<void> {
    const { store, done } = database.transaction('saves', 'readwrite');
    const copies = setAside.map((entry) => store.add(this.seal(`${entry.slot} (refused)`, entry, Infinity)));
    await Promise.all([...copies, ...spent.map((key) => store.delete(key)), done]);
  }

  private connect(): Promise<Database> {
    const forget = (): void => (this.connection = undefined);
    return (this.connection ??= openDB<Schema>(`levelkit/${this.game}`, 1, {
      upgrade: (database) =>
        void database.createObjectStore('saves', { autoIncrement: true }).createIndex('slot', 'slot'),
      // Another tab is deleting the database, or the player has cleared the site's data.
      blocking: (_, __, { target }) => {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }));
  }

  private async use<T>(slot: string | undefined, work: (database: Database) => Promise<T>): Promise<T> {
    try {
      await this.started;
      const database = await this.connect().catch((error: unknown) => {
        this.connection = undefined;
        throw error;
      });
      return await work(database);
    } catch (cause) {
      if (cause instanceof SlotError) throw cause;
      if ((cause as Error).name === 'QuotaExceededError')
        throw new SlotError('full', 'The storage is full. Remove a slot, or free space on the device.', slot, cause);
      throw new SlotError('blocked', `The browser gives the page no storage. (${messageOf(cause)})`, slot, cause);
    }
  }
}
