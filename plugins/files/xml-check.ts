// Checks XML before it is parsed, since the parser takes any text, well-formed or not, at any cost in memory.
import { LevelKitError } from '../errors/levelkit-error.js';
import { MarkupLimit, MAX_ELEMENTS } from './markup-limit.js';
import { lineAt } from './text.js';
import { XMLValidator } from './xml-parser.js';

/** Each format allows 64 levels and checks them itself. A level can take several elements, so this is higher. */
export const MAX_DEPTH = 256;

/** The most quotes, brackets and escapes in a file. An attribute has two. */
const MAX_MARKS = 4_000_000;
const MARK = /[<>&\]"'?]/g;

/** The longest tag, or text between two tags. The parser takes some 30 bytes for each character of one. */
const MAX_LENGTH = 4_000_000;

/** The longest tag without its values, as an attribute costs far more than its characters. No widget file is longer. */
const MAX_BARE_LENGTH = 2 ** 20;

/** The elements that hold a layer's cells or an image. Their text may have any length. */
export const BULK_ELEMENTS: readonly string[] = ['data', 'chunk'];

/** A comment, a processing instruction, or CDATA, whose content is captured. One that is left open runs to the end. */
export const SECTION = /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<!\[CDATA\[([^]*?)(?:]]>|$)/g;

const VALUE = /"[^"]*"|'[^']*'/g;
const DOCTYPE = String.raw`<!DOCTYPE[^[>"']*(?:(?:${VALUE.source})[^[>"']*)*(?:\[[^]*?(?:]\s*>|$)|>?)`;
const TAG = `<[^<>"']*(?:(?:${VALUE.source})[^<>"']*)*>?`;

/** All that is not text. */
export const MARKUP = new RegExp(`${SECTION.source}|${DOCTYPE}|${TAG}`, 'g');

/** The characters past U+FFFF that XML allows in names. The validator knows none, so it gets their numbers. */
const ASTRAL_LETTER = /[\u{10000}-\u{EFFFF}]/gu;

const IF_TRUNCATED = 'or, if the file is truncated, save it again.';

interface Tag {
  /** The tag on one line, with empty values. */
  readonly bare: string;
  readonly start: number;
  readonly end: number;
}

type Fail = (problem: string, position: number) => never;

function isBulkStart(tag: Tag | undefined): boolean {
  return !!tag && !tag.bare.endsWith('/>') && BULK_ELEMENTS.includes(tag.bare.slice(1).split(/[\s>]/, 1)[0]);
}

/** Finds a document's tags, and holds it to the limits. `depth` is how many elements are left open. */
function scanTags(text: string, file: string, fail: Fail): { tags: Tag[]; depth: number } {
  const failLength = (what: string, limit: number, position: number): never =>
    fail(`${what} is longer than the limit of ${limit} characters. Split it.`, position);
  const elements = new MarkupLimit(MAX_ELEMENTS, 'elements', file);
  const tags: Tag[] = [];
  let [depth, end, textLength] = [0, 0, 0];
  const passText = (until: number): void => {
    textLength += until - end;
    const stray = depth > 0 ? -1 : text.slice(end, until).search(/\S/);
    if (stray >= 0) fail('The XML is malformed: text stands outside the root element. Remove it.', end + stray);
  };
  for (const { 0: markup, index: start } of text.matchAll(MARKUP)) {
    passText(start);
    end = start + markup.length;
    if (markup.startsWith('<!DOCTYPE') && tags.length === 0) {
      const entity = markup.replace(SECTION, (section) => ' '.repeat(section.length)).indexOf('<!ENTITY');
      const problem = 'XML entities cannot be declared, as they can grow without bound. Write their text in place.';
      if (entity >= 0) fail(problem, start + entity);
      continue;
    }
    if (/^<(?:!--|\?|!\[CDATA\[)/.test(markup)) continue;
    if (!markup.endsWith('>') || markup[1] === '!')
      fail(`The XML is malformed: a "<" starts no whole tag. Check its quotes and its ">" ${IF_TRUNCATED}`, start);
    if (markup.length > MAX_LENGTH) failLength('A tag', MAX_LENGTH, start);
    const bare = markup.replace(VALUE, '""').replaceAll('\n', ' ');
    if (bare.length > MAX_BARE_LENGTH) failLength('Without its values, a tag', MAX_BARE_LENGTH, start);
    const isEnd = markup[1] === '/';
    if (textLength > MAX_LENGTH && depth > 0 && !(isEnd && isBulkStart(tags.at(-1))))
      failLength('The text before a tag', MAX_LENGTH, start);
    if (depth === 0 && (isEnd || tags.length > 0))
      fail('The XML is malformed: a tag stands outside the root element. Remove it.', start);
    tags.push({ bare, start, end });
    textLength = 0;
    if (isEnd) depth--;
    else {
      elements.add(1);
      if (depth >= MAX_DEPTH) fail('Elements nest deeper than the limit of 64 levels. Flatten them.', start);
      if (!markup.endsWith('/>')) depth++;
    }
  }
  passText(text.length);
  return { tags, depth };
}

/** Throws unless a document is well-formed and within the limits. Gives the span of its root element. */
export function checkXml(text: string, file: string): { start: number; end: number } {
  const fail: Fail = (problem, position) => {
    throw new LevelKitError(problem, { file, line: lineAt(text, position) });
  };
  new MarkupLimit(MAX_MARKS, 'quotes, brackets and escapes', file).addMatches(text, MARK);
  const { tags, depth } = scanTags(text, file, fail);
  // The validator gets only the tags, one a line. It would refuse what people type between them, such as a bare "&".
  const bareTags = tags.map(({ bare }) => bare.replace(ASTRAL_LETTER, (letter) => `_${letter.codePointAt(0) ?? 0}_`));
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor would double the parser's size.
  const verdict = XMLValidator.validate(bareTags.join('\n'));
  if (verdict === true && depth === 0) return { start: tags[0].start, end: tags[tags.length - 1].end };
  if (verdict === true || /^(?:Unclosed tag|Invalid '\[|Start tag expected)/.test(verdict.err.msg))
    return fail(`The XML is malformed: it ends before its elements are closed. Close them ${IF_TRUNCATED}`, Infinity);
  const startOf = (line: number): number => tags[line - 1].start;
  const problem = verdict.err.msg
    .replace(/line (\d+), col \d+/, (_, line: string) => `line ${lineAt(text, startOf(Number(line)))}`)
    .replace(/\.$/, '');
  return fail(`The XML is malformed: ${problem.slice(0, 200)}. Correct it.`, startOf(verdict.err.line));
}
