import type { SavedGame } from '../actors/rooms.js';
import { pathsOf } from '../level/replays/checksum.js';
import { hashOfData, hashOfTable } from '../level/saves/exact/fingerprint.js';
import type { RoomKeeper } from '../rooms/room-keeper.js';

/** Replaces texts in a save. A save holds an object's properties as JSON text, so those are searched too. */
function translate(saved: SavedGame, texts: ReadonlyMap<string, string>): SavedGame {
  if (texts.size === 0) return saved;
  const inJson = (quoted: string): string => {
    const text = texts.get(JSON.parse(quoted) as string);
    return text === undefined ? quoted : JSON.stringify(text);
  };
  const replace = (_: string, value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    return (
      texts.get(value) ??
      value.replace(
        /("type":"file","value":)("(?:[^"\\]|\\["\\])*")/g,
        (_, key: string, quoted: string) => key + inJson(quoted),
      )
    );
  };
  return JSON.parse(JSON.stringify(saved, replace)) as SavedGame;
}

/**
 * A property that is a file gives an actor a path: one of the disk on the server, and one of a URL in a page. In the
 * saves that travel, each is replaced by a name that is the same everywhere.
 */
export class FileNames {
  private readonly byPath: Map<string, string> = new Map();
  private readonly byName: Map<string, string> = new Map();

  /** `keys` are those of the server's levels. */
  constructor({ host }: RoomKeeper, keys: readonly string[]) {
    for (const key of keys) {
      const files = host.filesOf(key);
      for (const [at, path] of (files ? pathsOf(files.map) : []).entries()) {
        const name = `\0file ${at} of ${key}`;
        this.byName.set(name, path);
        if (path && !this.byPath.has(path)) this.byPath.set(path, name);
      }
    }
  }

  withNames(saved: SavedGame): SavedGame {
    return translate(saved, this.byPath);
  }

  /** The exact sections are sealed anew, or a restore would take the save for an edited one. */
  withPaths(given: SavedGame): SavedGame {
    const saved = translate(given, this.byName);
    if (saved === given) return saved;
    const table = hashOfTable(saved);
    const levels = saved.levels.map(({ exact, ...level }) =>
      exact ? { ...level, exact: { ...exact, seal: hashOfData({ ...exact, seal: undefined }, table) } } : level,
    );
    return { ...saved, levels };
  }
}
