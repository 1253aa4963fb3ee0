import { COMMON_HTML, CURRENCY } from '@nodable/entities';
import { SaxesParser } from 'saxes';
import { LevelKitError } from '../errors/levelkit-error.js';
import { MarkupLimit, MAX_ELEMENTS } from './markup-limit.js';
import { lineAt, rewriteInSlices } from './text.js';

/** Each format allows 64 levels and checks them itself. A level can take several elements, so this is higher. */
const MAX_DEPTH = 256;

/** The most quotes, brackets and escapes in a file. An attribute has two. */
const MAX_MARKS = 4_000_000;

/** The characters at which the parser starts a new string. It takes any text between them as one slice. */
// eslint-disable-next-line no-control-regex -- Control characters become escapes.
const MARK = /[<>&\]["'?\0-\x08\v\f\x0e-\x1f]/g;

/** A comment, a processing instruction, CDATA, a start tag, or the end of CDATA where there is none. */
const MARKUP =
  /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<!\[CDATA\[[^]*?(?:]]>|$)|<[^<>!/"']+(?:(?:"[^"]*"|'[^']*')[^<>"']*)*|]]>/g;

// eslint-disable-next-line no-control-regex -- Text that is pasted into Tiled may hold control characters.
const CONTROL_OR_ESCAPE = /[\0-\x08\v\f\x0e-\x1f]|&(?:#(x[\da-f]+|\d+);|(\w+);)?/gi;

/** HTML's usual entities, and one for each control character, which XML has no escape for. */
const ENTITIES: Readonly<Record<string, string>> = {
  ...COMMON_HTML,
  ...CURRENCY,
  ...Object.fromEntries(Array.from({ length: 32 }, (_, code) => [`control${code}`, String.fromCharCode(code)])),
};

/** An XML element. Values and text are as typed, with entities decoded. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: readonly XmlElement[];
  /** The element's own text and CDATA, joined. */
  readonly text: string;
  /** How much of its parent's `text` stands before it. */
  readonly textOffset: number;
  readonly line: number;
}

/** An element whose end tag is still to come. */
interface OpenElement extends XmlElement {
  readonly children: XmlElement[];
  text: string;
}

/** The text with LF for CRLF and CR. `join` gives a flat string, where `replace` would keep a piece for each line. */
function withLineFeeds(text: string): string {
  if (!text.includes('\r')) return text;
  return rewriteInSlices(text, /[^\n]/g, (slice) => slice.split('\r\n').join('\n').split('\r').join('\n'));
}

/** Escapes control characters, and each `&` that starts no known entity. */
function escapeText(text: string): string {
  return text.replace(CONTROL_OR_ESCAPE, (found: string, digits?: string, name: string = '') => {
    const code = digits ? Number(`0${digits}`) : found.charCodeAt(0);
    if (code < 32) return `&control${code};`;
    const isKnown = digits !== undefined || /^(?:amp|lt|gt|quot|apos)$/.test(name) || Object.hasOwn(ENTITIES, name);
    return isKnown ? found : `&amp;${found.slice(1)}`;
  });
}

/** Escapes `<`, tabs and line breaks in a quoted value. Its line breaks follow it, so that later lines stay put. */
function escapeValue(value: string): string {
  const escaped = value.replaceAll('<', '&lt;').replaceAll('\t', '&#9;').replaceAll('\n', '&#10;');
  return escaped + value.replace(/[^\n]+/g, '');
}

/** The content of a CDATA section as ordinary text. */
function escapeCdata(content: string): string {
  return content.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** A comment of only the line breaks in a comment or processing instruction. It is left open if that is. */
function emptyComment(markup: string): string {
  const isClosed = markup.endsWith('-->') || markup.endsWith('?>');
  return `<!--${markup.replace(/[^\n]+/g, '')}${isClosed ? '-->' : ''}`;
}

/**
 * Rewrites as strict XML what people type by hand and can have only one meaning: `&` and `<` in a value, `--` in a
 * comment, a loose `<?xml ?>`. Every element stays on its line.
 */
function toStrictXml(text: string, file: string): string {
  const marks = new MarkupLimit(MAX_MARKS, 'quotes, brackets and escapes', file);
  marks.addMatches(text, MARK);
  const rewrite = (markup: string): string => {
    if (markup === ']]>') return ']]&gt;';
    if (markup.startsWith('<![')) return markup.endsWith(']]>') ? escapeCdata(markup.slice(9, -3)) : markup;
    marks.addMatches(markup, /[\t\n]/g);
    if (/^<[!?]/.test(markup)) return emptyComment(markup);
    return /.<|[\t\n]/.test(markup) ? markup.replace(/"[^"]*"|'[^']*'/g, escapeValue) : markup;
  };
  return escapeText(text.replace(MARKUP, rewrite));
}

/** Parses a document and gives its root element. */
export function parseXml(source: string, file: string): XmlElement {
  const parser = new SaxesParser({ position: false, xmlns: false } as const);
  const fail = (problem: string, line: number = parser.line): never => {
    throw new LevelKitError(problem, { file, line });
  };
  if (!/\S/.test(source)) throw new LevelKitError('The file is empty. Save it again.', { file });
  const elements = new MarkupLimit(MAX_ELEMENTS, 'elements', file);
  const document: OpenElement = { name: '', attributes: {}, children: [], text: '', textOffset: 0, line: 1 };
  const open = [document];
  let closed = { element: document, position: -1 };
  let line = 1;
  Object.assign(parser.ENTITIES, ENTITIES);
  parser.on('doctype', (doctype) => {
    const entity = doctype.indexOf('<!ENTITY');
    if (entity < 0) return;
    const problem = 'XML entities cannot be declared, as they can grow without bound. Write their text in place.';
    fail(problem, parser.line - lineAt(doctype, Infinity) + lineAt(doctype, entity));
  });
  // The parser has read one character past the name, which may be a line break.
  parser.on('opentagstart', () => (line = parser.line - (parser.column === 0 ? 1 : 0)));
  parser.on('opentag', ({ name, attributes }) => {
    elements.add(1);
    if (open.length > MAX_DEPTH) fail('Elements nest deeper than the limit of 64 levels. Flatten them.');
    const parent = open[open.length - 1];
    const element: OpenElement = { name, attributes, children: [], text: '', textOffset: parent.text.length, line };
    parent.children.push(element);
    open.push(element);
  });
  parser.on('text', (text) => (open[open.length - 1].text += text));
  parser.on('closetag', () => (closed = { element: open.pop() ?? document, position: parser.position }));
  parser.on('error', ({ message }) => {
    // A wrong end tag closes its element before it is reported.
    const around = closed.position === parser.position ? closed.element : open[open.length - 1];
    const where = around === document ? '' : ` inside the <${around.name}> of line ${around.line}`;
    fail(`The XML is malformed${where}: ${message.slice(0, 200).replace(/\.$/, '')}. Correct it.`);
  });
  parser.write(toStrictXml(withLineFeeds(source.trimEnd()), file));
  // An error that shows only at the end of the text means that something is left open.
  parser.on('error', () => {
    const problem = 'The XML is malformed: it ends before its elements are closed.';
    fail(`${problem} Close them or, if the file is truncated, save it again.`);
  });
  parser.close();
  return document.children[0];
}
