import { LevelKitError, type Place } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import { resolvePath } from '../../files/paths.js';
import { decodeText } from '../../files/text.js';
import { parseXml, type XmlElement } from '../../files/xml.js';
import type { Point } from '../../geometry/shapes.js';
import type { ElementKind } from '../elements/element-kind.js';
import { DEFINITIONS, KINDS, type WidgetKind } from '../elements/kinds.js';
import { readAttribute, type AttributeName, type AttributeSpec, type AttributeValues } from './attributes.js';
import { bindingOf, fillBinding, type Binding } from './bindings.js';

const VERSION = 1;
const MAX_BYTES = 1024 * 1024;
const MAX_ELEMENTS = 10_000;
const MAX_DEPTH = 64;

/** An element as its file describes it. */
export interface WidgetNode {
  readonly kind: WidgetKind;
  readonly definition: ElementKind;
  /** Empty if it has none. */
  readonly name: string;
  readonly place: Place;
  /** The attributes that have a fixed value. */
  readonly attributes: Partial<AttributeValues>;
  readonly bindings: readonly Binding[];
  readonly children: readonly WidgetNode[];
}

/** A file that a widget file names. A missing font is worth a warning, and a missing image an error. */
export interface WidgetReference {
  readonly kind: 'font' | 'image';
  /** Resolved against the widget file's path. */
  readonly path: string;
  readonly place: Place;
}

/** A parsed widget file. */
export interface WidgetDocument {
  readonly file: string;
  readonly root: WidgetNode;
  /** In document order, without the paths that a binding fills. */
  readonly references: readonly WidgetReference[];
}

type AttributesDraft = { -readonly [Name in keyof AttributeValues]?: AttributeValues[Name] };

/** Takes off the line breaks and indentation that only lay out the XML. Other spaces count. */
function unindent(text: string): string {
  const lines = text.split('\n');
  const isBlank = (line: string): boolean => /^[ \t]*$/.test(line);
  if (lines.length === 1) return text;
  const isWritten = (line: string): boolean => !isBlank(line);
  const written = lines.slice(lines.findIndex(isWritten), lines.findLastIndex(isWritten) + 1);
  if (!isBlank(lines[0])) return written.join('\n');
  const indentOf = (line: string = ''): number => line.search(/[^ \t]|$/);
  const indent = indentOf(written.at(0));
  return written.map((line): string => line.slice(Math.min(indent, indentOf(line)))).join('\n');
}

function checkRoot({ name, attributes: { version }, line }: XmlElement, file: string): void {
  if (name !== 'widget') {
    throw new LevelKitError(`The root element is <${name}>. The root of a widget file is <widget>.`, { file, line });
  }
  if (!version?.trim() || Number(version) === VERSION) return;
  const problem =
    /^\s*\d+\s*$/.test(version) && Number(version) > VERSION
      ? `is later than this LevelKit reads. Update phaser-levelkit, or write version="${VERSION}".`
      : `cannot be read. Write version="${VERSION}".`;
  throw new LevelKitError(`version="${version}" ${problem}`, { file, line, part: '<widget>' });
}

class DocumentReader {
  readonly references: WidgetReference[] = [];
  private readonly nameLines: Map<string, number> = new Map();
  private readonly origins: { origin: Point; attributes: AttributesDraft; place: Place }[] = [];
  private count: number = 0;

  constructor(
    private readonly file: string,
    private readonly warn: Warn,
  ) {}

  read(xml: XmlElement, depth: number): WidgetNode {
    const name = xml.attributes.name?.trim() ?? '';
    const place = { file: this.file, line: xml.line, part: `<${xml.name}${name && ` name="${name}"`}>` };
    const kind = this.kindOf(xml, depth, place);
    const firstLine = this.nameLines.get(name);
    if (firstLine !== undefined) {
      this.warn(`The name "${name}" is on line ${firstLine} too, and hud.get finds that one. Rename one.`, place);
    } else if (name) this.nameLines.set(name, xml.line);

    const { attributes, bindings } = this.readAttributes(xml, kind, place);
    if (attributes.origin) this.origins.push({ origin: attributes.origin, attributes, place });
    const children = xml.children.map((child): WidgetNode => this.read(child, depth + 1));
    return { kind, definition: DEFINITIONS[kind], name, place, attributes, bindings, children };
  }

  /** Turns the origins into percent if all of the file's lie between 0 and 1, and so are fractions. */
  scaleOrigins(): void {
    const areFractions = this.origins.every(({ origin: { x, y } }): boolean => x >= 0 && x <= 1 && y >= 0 && y <= 1);
    for (const { origin, attributes, place } of this.origins) {
      const { x, y } = origin;
      if (areFractions) attributes.origin = Object.freeze({ x: x * 100, y: y * 100 });
      else if ((x > 0 && x <= 1) || (y > 0 && y <= 1)) {
        const advice = 'Write all origins in percent (50 is the middle) or all as fractions (0.5).';
        this.warn(`origin="${x},${y}" is read as percent, as not all origins lie between 0 and 1. ${advice}`, place);
      }
    }
  }

  /** Checks that the element may stand here, and holds only what its kind can. */
  private kindOf(xml: XmlElement, depth: number, place: Place): WidgetKind {
    const { file, line } = place;
    if (++this.count > MAX_ELEMENTS) {
      throw new LevelKitError('The file has more than the limit of 10,000 elements. Split it.', { file, line });
    }
    if (depth > MAX_DEPTH) {
      throw new LevelKitError('Elements nest deeper than the limit of 64 levels. Flatten them.', { file, line });
    }
    const allowed = depth === 1 ? KINDS : KINDS.slice(1);
    const kind = allowed.find((known): boolean => known === xml.name);
    if (!kind) {
      const problem = xml.name === 'widget' ? 'Only the root is a <widget>.' : 'There is no such element.';
      throw new LevelKitError(`${problem} Write one of ${allowed.join(', ')}.${suggestName(xml.name, allowed)}`, place);
    }
    const { holds } = DEFINITIONS[kind];
    const child = xml.children.at(0);
    if (child && holds !== 'elements') {
      const problem = `It cannot have the child <${child.name}>. Put the two side by side in an <hbox> or <vbox>.`;
      throw new LevelKitError(problem, { ...place, line: child.line });
    }
    if (holds !== 'text' && xml.text.trim()) {
      this.warn(`The text "${xml.text.trim().slice(0, 40)}" is not shown. Put it in a <text>.`, place);
    }
    return kind;
  }

  private readAttributes(
    xml: XmlElement,
    kind: WidgetKind,
    place: Place,
  ): { attributes: AttributesDraft; bindings: Binding[] } {
    const { specs } = DEFINITIONS[kind];
    const known = (Object.keys(specs) as AttributeName[]).filter((name): boolean => name !== 'text');
    const fixed = kind === 'widget' ? ['name', 'version'] : ['name'];
    const attributes: AttributesDraft = {};
    const bindings: Binding[] = [];
    const take = (name: AttributeName, spec: AttributeSpec, text: string): void => {
      const binding = bindingOf(name, spec, text);
      // An attribute that cannot be negated is refused now, not when the HUD is shown.
      if (binding?.isNegated) fillBinding(binding, new Map(), place);
      if (binding) bindings.push(binding);
      else {
        const value = readAttribute(name, spec, text, place);
        Object.assign(attributes, { [name]: value });
        if (spec.names) this.refer(spec.names, value as string | readonly string[], place);
      }
    };
    for (const [typed, text = ''] of Object.entries(xml.attributes)) {
      const name = known.find((candidate): boolean => candidate === typed);
      const spec = name && specs[name];
      if (name && spec) {
        if (text.trim()) take(name, spec, text);
      } else if (!fixed.includes(typed) && !/^(?:xmlns(?::|$)|xsi:|xml:)/.test(typed)) {
        this.warn(`<${kind}> has no attribute "${typed}".${suggestName(typed, [...known, ...fixed])}`, place);
      }
    }
    if (specs.text) take('text', specs.text, unindent(xml.text));
    return { attributes, bindings };
  }

  private refer(kind: WidgetReference['kind'], paths: string | readonly string[], place: Place): void {
    for (const path of [paths].flat()) this.references.push({ kind, path: resolvePath(this.file, path), place });
  }
}

/** Reads a widget file. It reads none of the files that it names: `references` lists them. */
export function parseWidgets(bytes: Uint8Array, file: string, warn: Warn): WidgetDocument {
  if (bytes.length > MAX_BYTES) {
    throw new LevelKitError('The file is larger than the limit of 1 MB for a widget file. Split it.', { file });
  }
  const xml = parseXml(decodeText(bytes, file), file);
  checkRoot(xml, file);
  const reader = new DocumentReader(file, warn);
  const root = reader.read(xml, 1);
  reader.scaleOrigins();
  return { file, root, references: reader.references };
}
