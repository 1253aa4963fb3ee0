import { COMMON_HTML, CURRENCY, XML } from '@nodable/entities';
import type { X2jOptions, XMLMetaData } from 'fast-xml-parser';
import { LevelKitError } from '../errors/levelkit-error.js';
import { MAX_FILE_BYTES } from './file-source.js';
import { MarkupLimit } from './markup-limit.js';
import { rewriteInSlices } from './text.js';
import { BULK_ELEMENTS, checkXml, MARKUP, MAX_DEPTH, SECTION } from './xml-check.js';
import { XMLParser } from './xml-parser.js';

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

/** What the parser gives for a text, for CDATA, or for an element, whose content is under its name. */
interface ParsedNode {
  readonly '#text'?: string;
  readonly '#cdata'?: readonly [{ readonly '#text': string }];
  readonly ':@'?: Readonly<Record<string, string>>;
  readonly [name: `$${string}`]: readonly ParsedNode[];
  readonly [metaData: symbol]: Required<XMLMetaData>;
}

/**
 * Every name gets a "$" in front, as the parser refuses some bare ones, such as `constructor`. Entities and numbers must
 * stay off: the built package lacks the parser's code for them (.config/trim-xml-parser.js).
 */
const OPTIONS: X2jOptions = {
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: false,
  ignorePiTags: true,
  attributeNamePrefix: '$',
  transformTagName: (name: string): string => (name.startsWith('$') ? name : `$${name}`),
  cdataPropName: '#cdata',
  trimValues: false,
  parseTagValue: false,
  // The parser's own decoder drops control characters, which text that is pasted into Tiled may hold.
  processEntities: false,
  // A stop node's content comes as one slice. Any other text is built a character at a time.
  stopNodes: BULK_ELEMENTS.flatMap((name) => [`$${name}`, `..$${name}`]),
  maxNestedTags: MAX_DEPTH,
  jPath: false,
};

const ENTITIES: ReadonlyMap<string, string> = new Map(Object.entries({ ...XML, ...COMMON_HTML, ...CURRENCY }));
const ENTITY = /&(?:#(x[\da-f]+|\d+)|(\w+));/gi;

/** Decodes the entities of XML and the usual ones of HTML. Any other "&" stands for itself. */
function decodeEntities(text: string): string {
  if (!text.includes('&')) return text;
  const decode = (entity: string, digits?: string, name: string = ''): string => {
    const code = digits ? Number(`0${digits}`) : Infinity;
    return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? entity);
  };
  return rewriteInSlices(text, /&/g, (slice) => slice.replace(ENTITY, decode));
}

/** The text with LF for CRLF and CR. `join` gives a flat string, where `replace` would keep a piece for each line. */
function withLineFeeds(text: string): string {
  if (!text.includes('\r')) return text;
  return rewriteInSlices(text, /[^\n]/g, (slice) => slice.split('\r\n').join('\n').split('\r').join('\n'));
}

/** The text of a stop node's content; undefined if it holds elements. */
function bulkText(content: string): string | undefined {
  // Every other piece is what CDATA holds, or undefined for a comment.
  const pieces: (string | undefined)[] = content.split(SECTION);
  if (pieces.some((piece, index) => index % 2 === 0 && piece?.includes('<'))) return undefined;
  return pieces.map((piece = '', index) => (index % 2 ? piece : decodeEntities(piece))).join('');
}

function parse(markup: string): ParsedNode {
  // The parser would take an apostrophe in a processing instruction for the start of a value.
  const blank = (found: string): string => (found[1] === '?' ? `<?${' '.repeat(found.length - 4)}?>` : found);
  const nodes: unknown = new XMLParser(OPTIONS).parse(markup.includes('<?') ? markup.replace(MARKUP, blank) : markup);
  return (nodes as ParsedNode[])[0];
}

/** Parses a document and gives its root element. */
export function parseXml(source: string, file: string): XmlElement {
  if (!/\S/.test(source)) throw new LevelKitError('The file is empty. Save it again.', { file });
  const document = withLineFeeds(source.trimEnd());
  const root = checkXml(document, file);
  const metaData = XMLParser.getMetaDataSymbol() as symbol;
  const parsedAgain = new MarkupLimit(MAX_FILE_BYTES, 'characters in nested <data> and <chunk> elements', file);
  let [line, lineEnd] = [1, document.indexOf('\n')];

  /** `origin` is where in the document the markup starts that the node was parsed from. */
  const toElement = (node: ParsedNode, origin: number, textOffset: number): XmlElement => {
    const key = Object.keys(node)[0] as `$${string}`;
    const { startIndex, endIndex } = node[metaData];
    for (; lineEnd >= 0 && lineEnd < origin + startIndex; line++) lineEnd = document.indexOf('\n', lineEnd + 1);
    const attributes = Object.create(null) as Record<string, string>;
    for (const [name, value] of Object.entries(node[':@'] ?? {})) attributes[name.slice(1)] = decodeEntities(value);
    const element = { name: key.slice(1), attributes, children: [] as XmlElement[], text: '', textOffset, line };
    let content = node[key];
    if (BULK_ELEMENTS.includes(element.name)) {
      const markup = content[0]['#text'] ?? '';
      const text = bulkText(markup);
      if (text !== undefined) return { ...element, text };
      parsedAgain.add(markup.length);
      content = parse(`<a>${markup}</a>`).$a;
      origin = document.lastIndexOf('<', origin + endIndex - 1) - markup.length - '<a>'.length;
    }
    for (const child of content) {
      if (child['#text'] !== undefined) element.text += decodeEntities(child['#text']);
      else if (child['#cdata']) element.text += child['#cdata'][0]['#text'];
      else element.children.push(toElement(child, origin, element.text.length));
    }
    return element;
  };
  return toElement(parse(document.slice(root.start, root.end)), root.start, 0);
}
