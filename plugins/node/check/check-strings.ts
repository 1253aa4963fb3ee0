// Checks string tables against each other, and against the widget files that name their strings.
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { requireFile } from '../../files/file-source.js';
import { decodeText } from '../../files/text.js';
import { STRING_ATTRIBUTES } from '../../widgets/format/attributes.js';
import type { WidgetNode } from '../../widgets/format/parse-widgets.js';
import { tooltipNode } from '../../widgets/overlay/tooltip.js';
import { Strings } from '../../widgets/strings/strings.js';
import { missingString, readString } from '../../widgets/strings/translations.js';
import type { StringTable } from '../../widgets/widget-types.js';
import { DiskFiles } from '../disk-files.js';
import type { Findings } from './findings.js';

/** String tables by their files. */
export type StringTables = ReadonlyMap<string, Strings>;

/** The end of a key that names a plural form, of which each language has its own. */
const PLURAL_FORM = /\.(?:zero|one|two|few|many|other|\d+)$/;

/** Reads the JSON table that `findings` is about. Throws if it is none. */
export async function readStrings({ file, warn }: Findings): Promise<Strings> {
  const text = decodeText(await requireFile(new DiskFiles(), file), file);
  let table: StringTable;
  try {
    table = JSON.parse(text) as StringTable;
  } catch (error) {
    throw new LevelKitError(`The string table is not JSON: ${messageOf(error)}. Correct it.`, { file });
  }
  return new Strings(table, 'en', warn);
}

/** Warns of each string that one table has and another lacks. That also finds those whose keys are bound. */
export function compareTables(tables: StringTables): void {
  for (const strings of tables.values()) {
    const reported = new Set<string>();
    for (const [file, { markups }] of tables) {
      for (const full of markups.keys()) {
        const stem = full.replace(PLURAL_FORM, '');
        const key = /\.\d+$/.test(full) && !markups.has(`${stem}.other`) ? full : stem;
        if (strings.markups.has(full) || strings.find(key) !== undefined || reported.has(key)) continue;
        reported.add(key);
        strings.warn(`${missingString(key, strings, 'this table')} ${file} has it.`);
      }
    }
  }
}

/** The keys that a node and those below it name without a binding. */
function keysIn(node: WidgetNode): { key: string; node: WidgetNode }[] {
  const own = STRING_ATTRIBUTES.flatMap(([, attribute]) => node.attributes[attribute] ?? []);
  return [...own.map((key) => ({ key, node })), ...node.children.flatMap(keysIn)];
}

/** Reports each string of a widget file that a table lacks, or that the file cannot show. */
export function checkStrings(root: WidgetNode, tables: StringTables, findings: Findings): void {
  const { definitions } = root;
  for (const [file, strings] of tables) {
    const seen = new Set<string>();
    const check = (key: string, place: WidgetNode['place']): void => {
      if (seen.has(key)) return;
      seen.add(key);
      if (strings.find(key) === undefined) findings.error(missingString(key, strings, file), place);
      for (const [full, markup] of strings.markups) {
        if (full !== key && full.replace(PLURAL_FORM, '') !== key) continue;
        const about =
          (report: Warn): Warn =>
          (problem) =>
            report(`The string "${full}" of ${file}: ${problem}`, place);
        try {
          for (const inner of keysIn(readString(markup, definitions, about(findings.warn)))) check(inner.key, place);
        } catch (error) {
          if (!(error instanceof LevelKitError)) throw error;
          about(findings.error)(error.problem);
        }
      }
    };
    for (const { key, node } of [root, tooltipNode(definitions)].flatMap(keysIn)) check(key, node.place);
  }
}
