import { LevelKitError } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import type { WidgetElement } from '../elements/widget-element.js';
import { STRING_ATTRIBUTES, type Translatable } from '../format/attributes.js';
import type { Definitions } from '../format/definitions.js';
import { readMarkup, type WidgetNode } from '../format/parse-widgets.js';
import type { Strings } from './strings.js';

/** A string as a `span`, which may use a file's styles and templates. A `<` that starts no tag stands for itself. */
export function readString(markup: string, definitions: Definitions, warn: Warn): WidgetNode {
  return readMarkup(`<span>${markup.replace(/<(?![a-z/!])/gi, '&lt;')}</span>`, definitions, warn);
}

/** What to say of a key that a table lacks. */
export function missingString(key: string, { markups }: Strings, tableName: string): string {
  const isGroup = [...markups.keys()].some((known): boolean => known.startsWith(`${key}.`));
  const advice = isGroup ? 'Give it the plural form "other".' : `Add it.${suggestName(key, markups.keys())}`;
  return `There is no string "${key}" in ${tableName}. ${advice}`;
}

/** Whether an element lies in the string of a key. */
function isInString({ parent, definition }: WidgetElement, key: string): boolean {
  return !!definition.isInline && !!parent && (parent.attributes.string === key || isInString(parent, key));
}

/** The strings that one element shows in place of its text, tooltip, label or placeholder. Each is a `span` element. */
export class Translations {
  readonly spans: Partial<Record<Translatable, WidgetElement>> = {};
  /** The markup that each span was made from. */
  private readonly markups: Partial<Record<Translatable, string>> = {};

  constructor(
    private readonly element: WidgetElement,
    private readonly make: (node: WidgetNode) => WidgetElement,
  ) {}

  /** Looks each string up again, and fills its bindings. */
  update(): void {
    const { element, spans, markups } = this;
    const { owner, node } = element;
    for (const [name, attribute] of STRING_ATTRIBUTES) {
      const key = element.attributes[attribute];
      const warn: Warn = (problem) => owner.strings.warn(`The string "${key}": ${problem}`, node.place);
      const before = spans[name];
      try {
        const markup = key ? this.markupOf(key, name) : undefined;
        if (markup === markups[name] && before) before.refresh();
        else spans[name] = markup === undefined ? undefined : this.make(readString(markup, node.definitions, warn));
        markups[name] = markup;
      } catch (error) {
        // The player may change the language at any time, so a translator's mistake must not stop the game.
        if (!(error instanceof LevelKitError)) throw error;
        warn(error.problem);
        spans[name] = undefined;
      }
      if (spans[name] === before) continue;
      for (const bound of spans[name]?.node.names ?? []) owner.stringNames.add(bound);
      owner.onChange(element, false);
    }
  }

  /** For a missing string: nothing if the element has words of its own, and else the key. */
  private markupOf(key: string, name: Translatable): string | undefined {
    const { element } = this;
    const { owner, attributes, parts, node } = element;
    const { strings } = owner;
    if (isInString(element, key)) throw new LevelKitError('It uses itself, so it has no end. Take this use away.');
    const markup = strings.find(key, attributes.count ?? Number(owner.values.get('count')));
    if (markup !== undefined) return markup;
    if (!strings.missing.has(key)) {
      const tableName = strings.markups.size > 0 ? `the table for "${strings.locale}"` : 'widgets.setStrings';
      strings.missing.add(key);
      strings.warn(missingString(key, strings, tableName), node.place);
    }
    const hasOwn = attributes[name] || (name === 'text' && parts.length > 0);
    return hasOwn ? undefined : key.replace(/[<&{]/g, '?');
  }
}
