import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { LevelKitError, messageOf } from '../errors/levelkit-error.js';

/** The deepest that elements may nest in any XML file. Formats state their own, lower limits. */
const MAX_DEPTH = 200;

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

function toElement(node: ParsedNode, lineAt: (position: number) => number): XmlElement {
  const [name] = Object.keys(node);
  const { startIndex } = node[XMLParser.getMetaDataSymbol() as symbol] as { startIndex: number };
  const line = lineAt(startIndex);
  const children: XmlElement[] = [];
  let text = '';
  for (const child of node[name] as ParsedNode[]) {
    if ('#text' in child) text += child['#text'] as string;
    else children.push(toElement(child, lineAt));
  }
  return { name, attributes: (node[':@'] ?? {}) as XmlElement['attributes'], children, text, line };
}

/** Parses a document and gives its root element. */
export function parseXml(source: string, file: string): XmlElement {
  const text = source.replace(/\r\n?/g, '\n');
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    throw new LevelKitError(`The XML is malformed: ${verdict.err.msg}`, { file, line: verdict.err.line });
  }
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: '',
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Decodes &#10; with no further package.
    htmlEntities: true,
    maxNestedTags: MAX_DEPTH,
  });
  let nodes: ParsedNode[];
  try {
    nodes = parser.parse(text) as ParsedNode[];
  } catch (cause) {
    throw new LevelKitError(`The XML cannot be read: ${messageOf(cause)}`, { file }, { cause });
  }
  const root = nodes.find((node) => !('#text' in node));
  if (!root) throw new LevelKitError('The XML has no root element.', { file });
  return toElement(root, lineCounter(text));
}
