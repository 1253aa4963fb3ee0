import { LevelKitError, messageOf } from '../errors/levelkit-error.js';
import { decodeText } from '../files/text.js';
import { Fields, isRecord, LINE, quoted, type RawRecord } from './fields.js';
import { MAX_NESTING } from './limits.js';
import { parseTiledXml } from './xml-records.js';

/** For each kind of file, values that tell it apart where it states no `type`, as projects and old JSON do not. */
const MARKS = {
  map: ['layers'],
  template: ['object'],
  tileset: ['tilewidth'],
  project: ['propertyTypes', 'folders'],
} as const;

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = messageOf(cause).replace(/\s+/g, ' ');
    const position = Number(/position (\d+)/.exec(reason)?.[1] ?? NaN);
    const line = position >= 0 ? text.slice(0, position).split('\n').length : undefined;
    const problem = text.trimEnd().endsWith('}') ? `is malformed: ${reason}` : 'ends too soon: the file is truncated';
    throw new LevelKitError(`The JSON ${problem}. Correct it, or save it again in Tiled.`, { file, line }, { cause });
  }
}

function parseRecord(text: string, file: string): RawRecord {
  const start = /\S/.exec(text)?.[0];
  if (start === undefined) throw new LevelKitError('The file is empty. Save it again in Tiled.', { file });
  const parsed = start === '<' ? parseTiledXml(text, file) : start === '{' && parseJson(text, file);
  if (isRecord(parsed)) return parsed;
  throw new LevelKitError("The file is in neither of Tiled's formats, XML and JSON. Check the path.", { file });
}

/** Parses a Tiled file of the `expected` kind. Its content tells whether it is XML or JSON. */
export function parseDocument(bytes: Uint8Array, file: string, expected: keyof typeof MARKS): Fields {
  const record = parseRecord(decodeText(bytes, file), file);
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
