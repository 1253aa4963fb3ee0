import { LevelKitError, messageOf } from '../errors/levelkit-error.js';
import { fetchCode } from '../files/fetch-code.js';
import { MarkupLimit, MAX_ELEMENTS } from '../files/markup-limit.js';
import { decodeText } from '../files/text.js';
import { Fields, isRecord, LINE, quoted, type RawRecord } from './fields.js';
import { MAX_JSON_VALUES, MAX_NESTING } from './limits.js';
import { parseTiledXml } from './xml-records.js';

/** For each kind of file, values that tell it apart where it states no `type`, as projects and old JSON do not. */
const MARKS = {
  map: ['layers'],
  template: ['object'],
  tileset: ['tilewidth'],
  world: ['maps', 'patterns'],
  project: ['propertyTypes', 'folders'],
} as const;

/** The comma after a JSON value. All the gids of a layer or chunk are one match. */
const VALUE_END = /"data"\s*:\s*["[][\d\s,]*|,/g;

/** Gives the line of the first mistake in malformed JSON or, if the code for that is missing, a note that says so. */
async function locateMistake(text: string): Promise<{ line?: number; note?: string }> {
  try {
    const code = import(/* webpackChunkName: "levelkit.debug" */ './json-mistake.js');
    return { line: (await fetchCode('finds its line', code)).lineOfMistake(text) };
  } catch (error) {
    return { note: ` ${messageOf(error)}` };
  }
}

async function parseJson(text: string, file: string): Promise<unknown> {
  new MarkupLimit(MAX_ELEMENTS, 'objects and lists', file).addMatches(text, /[{[]/g);
  new MarkupLimit(MAX_JSON_VALUES, 'values besides layer data', file).addMatches(text, VALUE_END);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const isWhole = text.trimEnd().endsWith('}');
    const problem = isWhole ? `is malformed: ${messageOf(cause)}` : 'ends too soon: the file is truncated';
    const { line, note = '' } = isWhole ? await locateMistake(text) : {};
    const advice = `Correct it, or save it again in Tiled.${note}`;
    throw new LevelKitError(`The JSON ${problem.replace(/\s+/g, ' ')}. ${advice}`, { file, line }, { cause });
  }
}

async function parseRecord(text: string, file: string): Promise<RawRecord> {
  const start = /\S/.exec(text)?.[0];
  if (start === undefined) throw new LevelKitError('The file is empty. Save it again in Tiled.', { file });
  const parsed = start === '<' ? parseTiledXml(text, file) : start === '{' && (await parseJson(text, file));
  if (isRecord(parsed)) return parsed;
  throw new LevelKitError("The file is in neither of Tiled's formats, XML and JSON. Check the path.", { file });
}

/** Parses a Tiled file of the `expected` kind. Its content tells whether it is XML or JSON. */
export async function parseDocument(bytes: Uint8Array, file: string, expected: keyof typeof MARKS): Promise<Fields> {
  const record = await parseRecord(decodeText(bytes, file), file);
  const line = record[LINE];
  const document = new Fields(record, line === undefined ? { file } : { file, line });
  const marked = Object.entries(MARKS).find(([, marks]) => marks.some((mark) => document.has(mark)));
  const kind = document.string('type') || marked?.[0];
  if (kind === expected) return document;
  return document.fail(`This is not a Tiled ${expected}${kind ? ` but a ${quoted(kind)}` : ''}. Check the path.`);
}

/** Refuses to go on from the files of `trail` to `path` if that closes a cycle. `origin` is where the trail began. */
export function checkTrail(origin: Fields, trail: readonly string[], path: string): void {
  if (trail.includes(path)) {
    origin.fail(`Files refer to each other in a cycle: ${[...trail, path].join(' → ')}. Remove one reference.`);
  }
  if (trail.length > MAX_NESTING) {
    origin.fail(`References between files nest deeper than the limit of ${MAX_NESTING} levels. Shorten the chain.`);
  }
}
