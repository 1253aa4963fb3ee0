import { LevelKitError, type Place } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import { resolvePath } from '../../files/paths.js';
import { decodeText } from '../../files/text.js';
import { parseXml, type XmlElement } from '../../files/xml.js';
import type { Point } from '../../geometry/shapes.js';
import type { ElementKind } from '../elements/element-kind.js';
import { BOX_KINDS, DEFINITIONS, KINDS, kindsWhere, type WidgetKind } from '../elements/kinds.js';
import {
  ANY_STRING,
  readAttribute,
  STRING_ATTRIBUTES,
  type AttributeSpec,
  type AttributeSpecs,
  type AttributeValues,
} from './attributes.js';
import { bindingOf, isRowName, readBound, solePath, splitAtPaths, type Binding, type Path } from './bindings.js';
import { MAX_ELEMENTS } from './check-values.js';
import { Definitions, MAX_DEPTH, onlyChild, placeOf, type Written } from './definitions.js';
import { partsOf, unindent } from './mixed-content.js';

const VERSION = 1;
const MAX_BYTES = 1024 * 1024;

/** What a kind has beside `name`, `style` and its specs: attributes that only a file can give. */
const FILE_ATTRIBUTES: Partial<Record<string, readonly string[]>> = {
  widget: ['version'],
  list: ['each', 'key', 'as'],
  use: ['template'],
};

const INLINE_KINDS = kindsWhere(({ isInline }): boolean => !!isInline);

/** A style may hold the attributes of any kind. */
const STYLE_SPECS: AttributeSpecs = Object.fromEntries(
  KINDS.flatMap((kind) => Object.entries(DEFINITIONS[kind].specs)),
);

/** What to say of a known element that stands in the wrong place. */
const MISPLACED = new Map([
  ['widget', 'Only the root is a <widget>.'],
  ...['style', 'template'].map((tag) => [tag, 'It must be a child of the root.'] as const),
  ...INLINE_KINDS.map((kind) => [kind, 'It must stand inside a <text>.'] as const),
]);

/** What a list repeats its child for. */
export interface Repeat {
  readonly each: Path;
  /** The path, from an item, of what tells it from the others. Empty if rows go by their place. */
  readonly key: string;
  readonly alias: string;
}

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
  /** Of a list, whose one child is the pattern of its rows. */
  readonly repeat?: Repeat;
  /** The names in `hud.set` that it, or an element below it, binds. Code that names a string adds `ANY_STRING`. */
  readonly names: Set<string>;
  /** How many elements it makes, itself included and rows left out. */
  readonly size: number;
  /** Whether it, or an element below it, is a control or a scroll, or has a tooltip. */
  readonly takesInput: boolean;
  /** The styles and templates of its file. */
  readonly definitions: Definitions;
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

/** Where the reader is. */
interface Context {
  readonly depth: number;
  /** The templates that are being put in place, the outermost first. */
  readonly templates: readonly XmlElement[];
  /** The `use` elements that this very element stands for, the innermost first. */
  readonly uses: readonly XmlElement[];
  readonly isInText: boolean;
  readonly isInRow: boolean;
}

const TOP: Context = { depth: 1, templates: [], uses: [], isInText: false, isInRow: false };

/** The names in `hud.set` that some paths and nodes depend on. A name may have dots, so a whole path is one too. */
function namesOf(paths: readonly Path[], children: readonly WidgetNode[], repeat?: Repeat): Set<string> {
  const names = new Set(paths.flatMap(({ name, head }): string[] => [name, head]));
  for (const child of children) {
    for (const name of child.names) if (!repeat || !isRowName(name.split('.')[0], repeat.alias)) names.add(name);
  }
  return names;
}

class DocumentReader {
  /** A style or a template names its files once, however often it is used. */
  readonly references: Map<string, WidgetReference> = new Map();
  private readonly nameLines: Map<string, number> = new Map();
  private readonly origins: { origin: Point; attributes: AttributesDraft; place: Place }[] = [];
  private readonly used: Set<XmlElement> = new Set();
  private readonly warned: Set<string> = new Set();
  private count: number = 0;

  constructor(
    private readonly definitions: Definitions,
    private readonly file: string,
    private readonly report: Warn,
  ) {}

  read(xml: XmlElement, context: Context): WidgetNode {
    const { file, definitions } = this;
    const { depth, templates, uses } = context;
    if (xml.name === 'use') {
      const template = definitions.find('template', xml.attributes.template?.trim() ?? '', xml, templates);
      this.used.add(template);
      this.checkEmpty(xml);
      return this.read(onlyChild(template, file), {
        ...context,
        templates: [...templates, template],
        uses: [xml, ...uses],
      });
    }
    const sources = [xml, ...uses];
    const given = (attribute: string): string =>
      sources.map(({ attributes }) => attributes[attribute]?.trim()).findLast(Boolean) ?? '';
    const name = given('name');
    const place = placeOf({ ...xml, attributes: { name } }, file);
    const kind = this.kindOf(xml, context, place);
    const definition = DEFINITIONS[kind];
    const isRepeated = context.isInRow || (templates.length > 0 && !uses.at(-1)?.attributes.name);
    if (name && !isRepeated) this.noteName(name, uses.at(-1)?.line ?? xml.line, place);
    for (const source of sources) this.checkNames(source, Object.keys(definition.specs), [kind, source.name]);

    const written: Written = new Map(sources.flatMap((source) => [...definitions.attributesOf(source)]));
    const hasText = definition.holds === 'text';
    const content = uses.findLast(({ text }): boolean => !!text.trim()) ?? xml;
    const hasBoxes = definition.mayHoldBoxes && xml.children.some((child): boolean => !this.isInline(child, templates));
    const isInText = hasText && !hasBoxes;
    const isMixed = isInText && content.children.length > 0;
    if (hasBoxes) written.set('text', { text: content.text.trim(), source: xml });
    else if (hasText)
      written.set('text', {
        text: isMixed ? '' : 'isUnindented' in content ? content.text : unindent(content.text),
        source: xml,
      });
    else if (content.text.trim()) {
      this.warn(`The text "${content.text.trim().slice(0, 40)}" is not shown. Put it in a <text>.`, place);
    }
    const { attributes, bindings } = this.readAttributes(written, definition.specs);
    if (attributes.origin) this.origins.push({ origin: attributes.origin, attributes, place });

    const repeat = kind === 'list' ? this.readRepeat(given, place) : undefined;
    const inner = { depth: depth + 1, templates, uses: [], isInText, isInRow: context.isInRow || !!repeat };
    const below = repeat ? [onlyChild(xml, file)] : isMixed ? partsOf(content) : (isInText ? content : xml).children;
    const children = below.map((child): WidgetNode => this.read(child, inner));
    const paths = [...bindings.flatMap((binding) => binding.paths), ...(repeat ? [repeat.each] : [])];
    const names = namesOf(paths, children, repeat);
    if (STRING_ATTRIBUTES.some(([, key]): boolean => written.has(key))) names.add(ANY_STRING);
    // Keys and pads must be able to pick up what is draggable, so that is a button, whatever its kind.
    const behaviour =
      definition.behaviour ??
      (written.has('draggable') && !context.isInText ? DEFINITIONS.button.behaviour : undefined);
    const isPointedAt = !!behaviour || !!definition.scrolls || written.has('tooltip') || written.has('tooltipstring');
    const size = repeat ? 1 : children.reduce((sum, child): number => sum + child.size, 1);
    return {
      kind,
      definition: behaviour === definition.behaviour ? definition : { ...definition, behaviour },
      name,
      place,
      attributes,
      bindings,
      children,
      repeat,
      names,
      size,
      takesInput: isPointedAt || children.some((child): boolean => child.takesInput),
      definitions,
    };
  }

  /** Finds the mistakes in styles, and in templates that nothing uses. */
  checkDefinitions(): void {
    const { definitions, file } = this;
    for (const style of definitions.style.values()) {
      this.checkEmpty(style);
      this.checkNames(style, Object.keys(STYLE_SPECS), []);
      this.readAttributes(definitions.attributesOf(style, [style]), STYLE_SPECS);
    }
    for (const template of definitions.template.values()) {
      if (this.used.has(template)) continue;
      const child = onlyChild(template, file);
      const isInText = this.isInline(child, [template]);
      this.read(child, { ...TOP, depth: 2, templates: [template], isInText });
    }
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

  /** Whether an element, or the one that it stands for, belongs inside a text. */
  private isInline(xml: XmlElement, templates: readonly XmlElement[]): boolean {
    if (xml.name !== 'use') return INLINE_KINDS.some((kind): boolean => kind === xml.name);
    const template = this.definitions.find('template', xml.attributes.template?.trim() ?? '', xml, templates);
    return this.isInline(onlyChild(template, this.file), [...templates, template]);
  }

  /** Warns once, though a template be read many times. */
  private warn(problem: string, place: Place): void {
    const key = `${place.line} ${place.part} ${problem}`;
    if (!this.warned.has(key)) this.report(problem, place);
    this.warned.add(key);
  }

  private noteName(name: string, line: number, place: Place): void {
    const firstLine = this.nameLines.get(name);
    if (firstLine === undefined) this.nameLines.set(name, line);
    else
      this.warn(`The name "${name}" is on line ${firstLine} too, and hud.get finds that one. Rename one.`, {
        ...place,
        line,
      });
  }

  /** Checks that the element may stand here, and holds only what its kind can. */
  private kindOf(xml: XmlElement, { depth, isInText }: Context, place: Place): WidgetKind {
    const { file, line } = place;
    if (++this.count > MAX_ELEMENTS) {
      throw new LevelKitError('The file makes more than the limit of 10,000 elements. Split it.', { file, line });
    }
    if (depth > MAX_DEPTH) {
      throw new LevelKitError('Elements nest deeper than the limit of 64 levels. Flatten them.', { file, line });
    }
    const allowed = isInText ? INLINE_KINDS : depth === 1 ? BOX_KINDS : BOX_KINDS.slice(1);
    const kind = allowed.find((known): boolean => known === xml.name);
    if (!kind) {
      const problem = isInText
        ? 'It cannot stand inside a text.'
        : (MISPLACED.get(xml.name) ?? 'There is no such element.');
      throw new LevelKitError(
        `${problem} Write one of ${allowed.join(', ')}.${suggestName(xml.name, [...allowed, 'use'])}`,
        place,
      );
    }
    if (DEFINITIONS[kind].holds === 'nothing') this.checkEmpty(xml);
    return kind;
  }

  private checkEmpty(xml: XmlElement): void {
    const child = xml.children.at(0);
    if (!child) return;
    const problem = `It cannot have the child <${child.name}>. Put the two side by side in an <hbox> or <vbox>.`;
    throw new LevelKitError(problem, { ...placeOf(xml, this.file), line: child.line });
  }

  /** Warns of each attribute that is none of `specs`, nor a file attribute of one of `tags`. */
  private checkNames(xml: XmlElement, specs: readonly string[], tags: readonly string[]): void {
    const others = tags.flatMap((tag) => FILE_ATTRIBUTES[tag] ?? []);
    const known = [...specs.filter((name): boolean => name !== 'text'), 'name', 'style', ...others];
    for (const typed of Object.keys(xml.attributes)) {
      if (known.includes(typed) || /^(?:xmlns(?::|$)|xsi:|xml:)/.test(typed)) continue;
      this.warn(
        `<${tags.at(0) ?? xml.name}> has no attribute "${typed}".${suggestName(typed, known)}`,
        placeOf(xml, this.file),
      );
    }
  }

  private readRepeat(given: (attribute: string) => string, place: Place): Repeat {
    const each = solePath(splitAtPaths(given('each')));
    const [key, alias] = [given('key'), given('as')];
    if (!each)
      throw new LevelKitError(
        `each="${given('each')}" names no array. Write one binding, such as each="{items}".`,
        place,
      );
    if (/[{}]/.test(key + alias))
      throw new LevelKitError('key and as take plain names. Write key="id", without braces.', place);
    return { each, key, alias };
  }

  /** Reads those of the attributes that `specs` has. A style may hold others, for other kinds. */
  private readAttributes(
    written: Written,
    specs: AttributeSpecs,
  ): { attributes: AttributesDraft; bindings: Binding[] } {
    const attributes: AttributesDraft = {};
    const bindings: Binding[] = [];
    for (const [name, { text, source }] of written) {
      const spec: AttributeSpec | undefined = specs[name];
      if (!spec) continue;
      const place = placeOf(source, this.file);
      const binding = bindingOf(name, spec, text);
      // An attribute that cannot be negated is refused now, not when the HUD is shown.
      if (binding?.isNegated) readBound(binding, 'true', place);
      if (binding) bindings.push(binding);
      else {
        const value = readAttribute(name, spec, text, place);
        Object.assign(attributes, { [name]: value });
        if (spec.names) this.refer(spec.names, value as string | readonly string[], place);
      }
    }
    return { attributes, bindings };
  }

  private refer(kind: WidgetReference['kind'], paths: string | readonly string[], place: Place): void {
    for (const name of [paths].flat()) {
      this.references.set(`${place.line} ${kind} ${name}`, { kind, path: resolvePath(this.file, name), place });
    }
  }
}

/** Reads an element that is no part of a file, but may use the file's styles and templates: a string or a tooltip. */
export function readMarkup(markup: string, definitions: Definitions, warn: Warn): WidgetNode {
  const { file, snippets } = definitions;
  let node = snippets.get(markup);
  if (node) return node;
  const xml = parseXml(markup, file);
  const reader = new DocumentReader(definitions, file, warn);
  node = reader.read(xml, { ...TOP, depth: 2, isInText: xml.name === 'span', isInRow: true });
  reader.scaleOrigins();
  snippets.set(markup, node);
  return node;
}

/** Reads a widget file. It reads none of the files that it names: `references` lists them. */
export function parseWidgets(bytes: Uint8Array, file: string, warn: Warn): WidgetDocument {
  if (bytes.length > MAX_BYTES) {
    throw new LevelKitError('The file is larger than the limit of 1 MB for a widget file. Split it.', { file });
  }
  const xml = parseXml(decodeText(bytes, file), file);
  checkRoot(xml, file);
  const definitions = new Definitions(xml, file);
  const reader = new DocumentReader(definitions, file, warn);
  const root = reader.read(definitions.root, TOP);
  reader.checkDefinitions();
  reader.scaleOrigins();
  return { file, root, references: [...reader.references.values()] };
}
