import { LevelKitError, type Place } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import { resolvePath } from '../../files/paths.js';
import { decodeText } from '../../files/text.js';
import { parseXml, type XmlElement } from '../../files/xml.js';
import type { Point } from '../../geometry/shapes.js';
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  CONTAINERS,
  KINDS,
  LABELS,
  readAttribute,
  type AttributeValues,
} from './attributes.js';
import { bindingOf, fillBinding, type Binding } from './bindings.js';
import type { WidgetKind } from '../widget-types.js';

const VERSION = 1;
const MAX_BYTES = 1024 * 1024;
const MAX_ELEMENTS = 10_000;
const MAX_LEVELS = 64;

/** An element as its file describes it. */
export interface WidgetNode {
  readonly kind: WidgetKind;
  /** Empty if it has none. */
  readonly name: string;
  readonly place: Place;
  /** The attributes that have a fixed value. */
  readonly settings: Partial<AttributeValues>;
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

type SettingsDraft = { -readonly [Name in keyof AttributeValues]?: AttributeValues[Name] };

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
  private readonly origins: { origin: Point; settings: SettingsDraft; place: Place }[] = [];
  private count: number = 0;

  constructor(
    private readonly file: string,
    private readonly warn: Warn,
  ) {}

  read(xml: XmlElement, level: number): WidgetNode {
    const name = xml.attributes.name?.trim() ?? '';
    const place = { file: this.file, line: xml.line, part: `<${xml.name}${name && ` name="${name}"`}>` };
    const kind = this.kindOf(xml, level, place);
    const firstLine = this.nameLines.get(name);
    if (firstLine !== undefined) {
      this.warn(`The name "${name}" is on line ${firstLine} too, and hud.get finds that one. Rename one.`, place);
    } else if (name) this.nameLines.set(name, xml.line);

    const { settings, bindings } = this.readAttributes(xml, kind, place);
    const refer = (type: WidgetReference['kind'], path: string): void => {
      this.references.push({ kind: type, path: resolvePath(this.file, path), place });
    };
    for (const path of settings.fontfiles ?? []) refer('font', path);
    if (settings.file) refer('image', settings.file);
    if (settings.origin) this.origins.push({ origin: settings.origin, settings, place });
    const children = xml.children.map((child): WidgetNode => this.read(child, level + 1));
    return { kind, name, place, settings, bindings, children };
  }

  /** Origins are fractions if all of a file's can be, and else percentages. */
  settleOrigins(): void {
    const areFractions = this.origins.every(({ origin: { x, y } }): boolean => x >= 0 && x <= 1 && y >= 0 && y <= 1);
    for (const { origin, settings, place } of this.origins) {
      const { x, y } = origin;
      if (areFractions) settings.origin = Object.freeze({ x: x * 100, y: y * 100 });
      else if ((x > 0 && x <= 1) || (y > 0 && y <= 1)) {
        const advice = 'Write all origins in percent (50 is the middle) or all as fractions (0.5).';
        this.warn(`origin="${x},${y}" is read as percent, as not all origins lie between 0 and 1. ${advice}`, place);
      }
    }
  }

  /** Checks that the element may stand here, and holds only what its kind can. */
  private kindOf(xml: XmlElement, level: number, place: Place): WidgetKind {
    const { file, line } = place;
    if (++this.count > MAX_ELEMENTS) {
      throw new LevelKitError('The file has more than the limit of 10,000 elements. Split it.', { file, line });
    }
    if (level > MAX_LEVELS) {
      throw new LevelKitError('Elements nest deeper than the limit of 64 levels. Flatten them.', { file, line });
    }
    const allowed = level === 1 ? KINDS : KINDS.slice(1);
    const kind = allowed.find((known): boolean => known === xml.name);
    if (!kind) {
      const problem = xml.name === 'widget' ? 'Only the root is a <widget>.' : 'There is no such element.';
      throw new LevelKitError(`${problem} Write one of ${allowed.join(', ')}.${suggestName(xml.name, allowed)}`, place);
    }
    const child = xml.children.at(0);
    if (child && !CONTAINERS.includes(kind)) {
      const problem = `It cannot have the child <${child.name}>. Put the two side by side in an <hbox> or <vbox>.`;
      throw new LevelKitError(problem, { ...place, line: child.line });
    }
    if (!LABELS.includes(kind) && xml.text.trim()) {
      this.warn(`The text "${xml.text.trim().slice(0, 40)}" is not shown. Put it in a <text>.`, place);
    }
    return kind;
  }

  private readAttributes(
    xml: XmlElement,
    kind: WidgetKind,
    place: Place,
  ): { settings: SettingsDraft; bindings: Binding[] } {
    const known = ATTRIBUTE_NAMES.filter((name): boolean => name !== 'text' && ATTRIBUTES[name].kinds.includes(kind));
    const fixed = kind === 'widget' ? ['name', 'version'] : ['name'];
    const settings: SettingsDraft = {};
    const bindings: Binding[] = [];
    const take = (name: keyof AttributeValues, text: string): void => {
      const binding = bindingOf(name, text);
      // An attribute that cannot be negated is refused now, not when the HUD is shown.
      if (binding?.isNegated) fillBinding(binding, new Map(), place);
      if (binding) bindings.push(binding);
      else Object.assign(settings, { [name]: readAttribute(name, text, place) });
    };
    for (const [typed, text = ''] of Object.entries(xml.attributes)) {
      const name = known.find((candidate): boolean => candidate === typed);
      if (name) {
        if (text.trim()) take(name, text);
      } else if (!fixed.includes(typed) && !/^(?:xmlns(?::|$)|xsi:|xml:)/.test(typed)) {
        this.warn(`<${kind}> has no attribute "${typed}".${suggestName(typed, [...known, ...fixed])}`, place);
      }
    }
    if (LABELS.includes(kind)) take('text', unindent(xml.text));
    return { settings, bindings };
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
  reader.settleOrigins();
  return { file, root, references: reader.references };
}
