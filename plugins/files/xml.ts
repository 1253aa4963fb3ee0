import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { LevelKitError, messageOf } from '../errors/levelkit-error.js';

/** Each format allows 64 levels and checks them itself. A level can take several elements, so this is higher. */
const MAX_DEPTH = 256;

/** A start tag, and the text with no escapes that is all its element holds. */
const BULK_ELEMENT = /(<\w[^<>]*[^<>/?-]>)([^<>&]+)(?=<\/)/g;

/** An XML element. Values and text are as typed, with entities decoded. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly children: readonly XmlElement[];
  /** The element's own text and CDATA, joined. */
  readonly text: string;
  readonly line: number;
}

/** What fast-xml-parser gives with `preserveOrder`: one key is the element's name, or `#text`. */
type ParsedNode = Record<string | symbol, unknown>;

/** Gives the line of each position, for positions asked in rising order. */
function lineCounter(text: string): (position: number) => number {
  let line = 1;
  let nextBreak = text.indexOf('\n');
  return (position: number): number => {
    for (; nextBreak !== -1 && nextBreak < position; line++) nextBreak = text.indexOf('\n', nextBreak + 1);
    return line;
  };
}

/** A document without its bulk text, which `bulk` holds by the position of its element. Lines stay as they were. */
interface Skeleton {
  readonly text: string;
  readonly bulk: ReadonlyMap<number, string>;
}

/** Takes out layer data and embedded images: the parser builds text one character at a time, which is slow. */
function skeletonOf(source: string): Skeleton {
  const bulk = new Map<number, string>();
  // Within CDATA, what looks like an element is not one.
  if (source.includes('<![CDATA[')) return { text: source, bulk };
  let removed = 0;
  const text = source.replace(BULK_ELEMENT, (_: string, tag: string, content: string, position: number) => {
    const breaks = '\n'.repeat(lineCounter(content)(Infinity) - 1);
    bulk.set(position - removed, content);
    removed += content.length - breaks.length;
    return tag + breaks;
  });
  return { text, bulk };
}

function toElement(node: ParsedNode, skeleton: Skeleton, lineAt: (position: number) => number): XmlElement {
  const [name] = Object.keys(node);
  const { startIndex } = node[XMLParser.getMetaDataSymbol() as symbol] as { startIndex: number };
  const line = lineAt(startIndex);
  const children: XmlElement[] = [];
  let text = '';
  for (const child of node[name] as ParsedNode[]) {
    if ('#text' in child) text += child['#text'] as string;
    else children.push(toElement(child, skeleton, lineAt));
  }
  const attributes = (node[':@'] ?? {}) as XmlElement['attributes'];
  return { name, attributes, children, text: skeleton.bulk.get(startIndex) ?? text, line };
}

/** Whether a document stops before its root element is closed. */
function isCutShort(text: string): boolean {
  const [, root, end] = /<([\w-]+)[^<>]*?(\/?>|<|$)/.exec(text) ?? [];
  return root ? end !== '/>' && !new RegExp(`</${root}\\s*>`).test(text) : text.startsWith('<');
}

function checkDocument(text: string, file: string): void {
  const fail = (problem: string, line?: number): never => {
    throw new LevelKitError(problem, { file, line });
  };
  if (!/\S/.test(text)) fail('The file is empty. Save it again.');
  const entity = text.indexOf('<!ENTITY');
  if (entity >= 0) {
    fail(
      'XML entities cannot be declared, as they can grow without bound. Write their text in place.',
      lineCounter(text)(entity),
    );
  }
  const verdict = XMLValidator.validate(text);
  if (verdict === true) return;
  const { code, msg, line } = verdict.err;
  if (code !== 'InvalidChar' && !msg.startsWith('Expected closing tag') && isCutShort(text)) {
    const problem = 'The XML is malformed: it ends before its elements are closed.';
    fail(`${problem} Close them or, if the file is truncated, save it again.`, lineCounter(text)(text.length - 1));
  }
  fail(`The XML is malformed: ${msg}`, line);
}

/** Parses a document and gives its root element. */
export function parseXml(source: string, file: string): XmlElement {
  const skeleton = skeletonOf(source.trimEnd().replace(/\r\n?/g, '\n'));
  const { text } = skeleton;
  checkDocument(text, file);
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    jPath: false,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Decodes &#10; with no further package.
    htmlEntities: true,
    maxNestedTags: MAX_DEPTH,
  });
  let nodes: ParsedNode[];
  try {
    nodes = parser.parse(text) as ParsedNode[];
  } catch (cause) {
    const problem = messageOf(cause).includes('nested tags')
      ? 'Elements nest deeper than the limit of 64 levels. Flatten them.'
      : `The XML is malformed: ${messageOf(cause)}`;
    throw new LevelKitError(problem, { file }, { cause });
  }
  const root = nodes.find((node) => !('#text' in node));
  if (!root) throw new LevelKitError('The XML has no root element.', { file });
  return toElement(root, skeleton, lineCounter(text));
}
