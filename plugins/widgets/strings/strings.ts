import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import type { StringTable } from '../widget-types.js';

const MAX_DEPTH = 16;

/** The strings of one language. A nested table is flattened, so the plural forms of `apples` are `apples.one` and so on. */
export class Strings {
  readonly markups: Map<string, string> = new Map();
  /** The keys that have been reported as missing. */
  readonly missing: Set<string> = new Set();
  private readonly plurals: Intl.PluralRules;

  /** `warn` hears of the strings that are missing or cannot be shown. Throws if the table or the locale is none. */
  constructor(
    table: StringTable,
    readonly locale: string,
    readonly warn: Warn,
  ) {
    try {
      this.locale = locale.trim().replaceAll('_', '-');
      this.plurals = new Intl.PluralRules(this.locale);
    } catch {
      throw new LevelKitError(`"${locale}" is no locale. Give a language tag, such as "en" or "pt-BR".`);
    }
    this.add(table, []);
  }

  /** The markup under a key. Of plural forms: the one for this very count, or else for its category, or else `other`. */
  find(key: string, count: number = NaN): string | undefined {
    const forms = ['', `.${count}`, `.${this.plurals.select(count)}`, '.other'];
    return forms.map((form) => this.markups.get(key + form)).find((markup) => markup !== undefined);
  }

  private add(entry: unknown, path: readonly string[]): void {
    if (typeof entry === 'string' && path.length > 0) this.markups.set(path.join('.'), entry);
    else if (typeof entry === 'object' && entry && path.length < MAX_DEPTH) {
      for (const [key, inner] of Object.entries(entry)) this.add(inner, [...path, key]);
    } else {
      const subject = path.length > 0 ? `"${path.join('.')}" in the string table` : 'The string table';
      throw new LevelKitError(`${subject} cannot be read. Give an object of texts, at most ${MAX_DEPTH} levels deep.`);
    }
  }
}
