import { LevelKitError } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import {
  ANY_STRING,
  readAttribute,
  ROOT_INHERITS,
  STRING_ATTRIBUTES,
  type AttributeName,
  type AttributeValues,
} from '../format/attributes.js';
import { fillBinding, readBound, solePath, type Path, type Row, type Scope } from '../format/bindings.js';
import { isAffected } from '../format/check-values.js';
import type { WidgetNode } from '../format/parse-widgets.js';
import { writeValue } from '../format/value-forms.js';
import type { Box, Placement } from '../layout/box.js';
import { TextBlockCache } from '../layout/text-block.js';
import type { Overlay } from '../overlay/overlay.js';
import type { Strings } from '../strings/strings.js';
import { Translations } from '../strings/translations.js';
import type { WidgetDropEvent, WidgetEvent, WidgetEventName } from '../widget-types.js';
import type { Behaviour, ElementKind } from './element-kind.js';
import {
  ATTRIBUTE_NAMES,
  BOX_KINDS,
  defaultAttributes,
  kindsWhere,
  kindsWith,
  type AnyWidget,
  type WidgetKind,
} from './kinds.js';
import { ListRows } from './list-rows.js';
import { pagesIn, wordsOf } from './text.js';
import { IS_OF_HUD } from '../hud-mark.js';

type Value = AttributeValues[AttributeName];
type Call = (event: WidgetEvent) => void;

interface Listener {
  readonly event: string;
  readonly call: Call;
  readonly isOnce: boolean;
}

/** The events of controls, and those that any element with a box may have. */
const CONTROL_EVENTS: readonly string[] = ['press', 'change', 'focus'] satisfies WidgetEventName[];
const POINTER_EVENTS: readonly string[] = ['hover', 'leave', 'drop'] satisfies WidgetEventName[];
const EVENTS = [...CONTROL_EVENTS, ...POINTER_EVENTS];
const INTERACTIVE_KINDS = kindsWhere(({ behaviour }): boolean => behaviour !== undefined);
const LISTENING_KINDS = kindsWhere(({ behaviour, holds }): boolean => behaviour !== undefined || holds === 'elements');

/** Which button the keyboard and the gamepad would press. */
export interface Focus {
  /** The player who has this focus. In the HUDs that all share, that is the last player to act. */
  readonly player: number;
  isOn(button: WidgetElement): boolean;
  moveTo(button: WidgetElement): void;
  /** The input that the player types in. */
  readonly editing?: WidgetElement;
  /** Lets the player type in an input. */
  edit(input: WidgetElement): void;
}

/** What an element needs of its HUD. */
export interface ElementOwner {
  readonly values: Scope['values'];
  readonly focus: Focus;
  readonly warn: Warn;
  readonly strings: Strings;
  /** The names that the strings shown so far bind. */
  readonly stringNames: Set<string>;
  readonly overlay: Overlay;
  /** Whether the game has listened for `hover`, `leave` or `drop`. */
  hearsPointer: boolean;
  /** Pixels in one unit of length. */
  readonly unit: number;
  /** Where an element stands; undefined if it takes up no space. */
  placementOf(element: WidgetElement): Placement | undefined;
  scrollIntoView(element: WidgetElement): void;
  /** Has the virtual lists around an element lay it out, wherever their view is. */
  pin(element: WidgetElement): Placement | undefined;
  /** Of a HUD that follows something: how far from its layout it is drawn, in pixels. */
  readonly shift?: Readonly<Point>;
  /** Stores what the player has entered at a path, and shows it in all that binds it. */
  writeBack(path: Path, row: Row | undefined, value: unknown): void;
  /** Called when an attribute gets another value. */
  onChange(element: WidgetElement, isLookOnly: boolean): void;
}

/** The attributes of an element are accessors, made at run time from the kinds' definitions. */
export function asWidget(element: WidgetElement): AnyWidget {
  return element as unknown as AnyWidget;
}

/** An element and all that it lies in, the innermost first. */
export function ancestry(element: WidgetElement | undefined): WidgetElement[] {
  return element ? [element, ...ancestry(element.parent)] : [];
}

/**
 * An element of a shown HUD, with a property for each attribute. One class serves every kind, so that the object that
 * a game holds stays good when a reloaded file changes its kind.
 */
export class WidgetElement implements Scope {
  attributes!: AttributeValues;
  /** The children that the file gives. A list has `rows` instead. */
  parts: readonly WidgetElement[] = [];
  rows?: ListRows = undefined;
  /** Undefined until it names a string. */
  translations?: Translations = undefined;
  /** Kept by the layout. */
  box?: Box = undefined;
  readonly textBlocks: TextBlockCache = new TextBlockCache();
  /** The kinds that allow all that the game has done with this element, which a reload checks. Undefined until it is used. */
  usedAs?: readonly WidgetKind[];
  /** What code has set. It outlives a reload. */
  readonly overrides: Map<AttributeName, Value> = new Map();
  /** What each of the node's bindings was last filled with. */
  private filled: (string | undefined)[] = [];
  private listeners: readonly Listener[] = [];
  /** Of a row that has left its list: that list, which still hears the row's `leave`. */
  private formerParent?: WidgetElement = undefined;

  constructor(
    public node: WidgetNode,
    readonly owner: ElementOwner,
    /** Undefined for the root, and for an element that is no longer part of the HUD. */
    public parent?: WidgetElement,
    /** The innermost row that it is or lies in. */
    readonly row: Row | undefined = parent?.row,
  ) {
    this.build((child): WidgetElement => new WidgetElement(child, owner, this));
  }

  get [IS_OF_HUD](): true {
    return true;
  }

  get values(): Scope['values'] {
    return this.owner.values;
  }

  get children(): readonly WidgetElement[] {
    return this.rows?.all ?? this.parts;
  }

  get item(): unknown {
    return this.row?.item;
  }

  get kind(): WidgetKind {
    return this.node.kind;
  }

  get definition(): ElementKind {
    return this.node.definition;
  }

  get name(): string {
    return this.node.name;
  }

  get bounds(): Rect {
    return { x: 0, y: 0, width: 0, height: 0, ...this.owner.placementOf(this)?.bounds };
  }

  get maxPosition(): number {
    return (this.owner.placementOf(this)?.travel ?? 0) / this.owner.unit;
  }

  get pageCount(): number {
    const placed = this.owner.placementOf(this);
    return (placed && pagesIn(placed).length) || 1;
  }

  get isVisible(): boolean {
    return this.attributes.show && !this.attributes.hide && (this.parent?.isVisible ?? this.kind === 'widget');
  }

  get isFocused(): boolean {
    return this.owner.focus.isOn(this);
  }

  /** Makes its attributes and children from its node. `elementOf` supplies each child. */
  build(elementOf: (node: WidgetNode, index: number) => WidgetElement): void {
    const { kind, attributes, bindings, children, repeat, place } = this.node;
    this.attributes = Object.assign(defaultAttributes(kind), attributes);
    this.filled = bindings.map((binding): string | undefined => fillBinding(binding, this));
    bindings.forEach((binding, at): void => this.keep(binding.attribute, readBound(binding, this.filled[at], place)));
    this.parts = repeat ? [] : children.map(elementOf);
    this.rows = repeat && new ListRows(this, repeat, (node, row) => new WidgetElement(node, this.owner, this, row));
    this.translations = undefined;
    if (this.node.names.has(ANY_STRING)) this.translate();
  }

  /** Takes a row out of the HUD. */
  detach(): void {
    this.formerParent = this.parent;
    this.parent = undefined;
  }

  /** Fills the bindings of some names, or of all, here and below. The later of a new value and an assignment wins. */
  refresh(names?: readonly string[]): void {
    if (!isAffected(this.node, names)) return;
    this.node.bindings.forEach((binding, at): void => {
      const filled = fillBinding(binding, this);
      if (filled === this.filled[at]) return;
      const value = readBound(binding, filled, this.node.place);
      this.filled[at] = filled;
      this.overrides.delete(binding.attribute);
      this.change(binding.attribute, value);
    });
    if (this.node.names.has(ANY_STRING)) this.translate();
    for (const child of this.parts) child.refresh(names);
    if (!this.rows) return;
    this.rows.update();
    this.owner.onChange(this, false);
  }

  get(name: string): AnyWidget {
    const below = (element: WidgetElement): WidgetElement[] =>
      element.children.flatMap((child) => [child, ...below(child)]);
    const all = below(this);
    const found = all.find((element): boolean => element.name === name);
    if (found) return asWidget(found);
    const advice = suggestName(name, new Set(all.map((element): string => element.name).filter(Boolean)));
    throw new LevelKitError(`No element in it is named "${name}".${advice}`, this.node.place);
  }

  scrollIntoView(): void {
    this.owner.scrollIntoView(this);
  }

  /** An attribute's value: its own, or else the one that it inherits. */
  read(name: AttributeName): Value {
    if (name === 'text') return wordsOf(this);
    // Layout keeps a scroll's position within its content.
    if (name === 'position') this.owner.placementOf(this);
    const inherited: Partial<AttributeValues> = ROOT_INHERITS;
    if (!(name in inherited)) return this.attributes[name];
    return this.attributes[name] ?? (this.parent ? this.parent.read(name) : inherited[name]);
  }

  on(event: string, listener: Call): this {
    return this.listen(event, listener, false);
  }

  once(event: string, listener: Call): this {
    return this.listen(event, listener, true);
  }

  off(event: string, listener?: Call): this {
    this.listeners = this.listeners.filter(
      (entry): boolean => entry.event !== event || (!!listener && entry.call !== listener),
    );
    return this;
  }

  /** Whether it has a listener of its own for an event. */
  hears(event: WidgetEventName): boolean {
    return this.listeners.some((entry): boolean => entry.event === event);
  }

  /** Calls the game's listeners for an event: its own, and then those of all that it lies in. */
  emit(event: WidgetEventName, details?: Partial<WidgetDropEvent>): void {
    const told = {
      target: asWidget(this),
      item: this.item,
      index: this.row?.index ?? -1,
      player: this.owner.focus.player,
      ...details,
    };
    // All are found first, as a listener may take the row out of its list.
    for (const { call } of this.takeListeners(event)) call(told);
  }

  /** Takes a value from the player: sets the attribute, writes it back if it is one `{path}`, and emits `change`. */
  enter(name: AttributeName, value: string | number | boolean): void {
    if (value === this.attributes[name]) return;
    const binding = this.node.bindings.find(({ attribute }): boolean => attribute === name);
    const path = binding && solePath(binding);
    if (path) this.owner.writeBack(path, this.row, binding.isNegated ? !value : value);
    if (value !== this.attributes[name]) this.write(name, value, kindsWith(name));
    this.emit('change', { value });
  }

  press(): void {
    const behaviour = this.requireBehaviour('be pressed');
    if (!this.attributes.disabled && this.isVisible) behaviour.press(this);
  }

  focus(): void {
    this.requireBehaviour('take the focus');
    this.owner.focus.moveTo(this);
  }

  /** Stores an attribute's value, and tells nobody. */
  keep(name: AttributeName, value: Value): void {
    (this.attributes as Record<AttributeName, Value>)[name] = value;
  }

  /** Notes that the game needs it to be of one of these kinds. */
  useAs(kinds: readonly WidgetKind[]): void {
    this.usedAs ??= kinds;
    if (this.usedAs.some((kind): boolean => !kinds.includes(kind))) {
      this.usedAs = this.usedAs.filter((kind): boolean => kinds.includes(kind));
    }
  }

  /** Sets an attribute from code. `kinds` are those that have it. */
  write(name: AttributeName, given: unknown, kinds: readonly WidgetKind[]): void {
    const spec = this.require(this.definition.specs[name], kinds, `have "${name}"`);
    const { attributes, bindings, place } = this.node;
    const isOfString = name === 'count' || STRING_ATTRIBUTES.some(([, key]): boolean => key === name);
    if (given === undefined) {
      const at = bindings.findIndex(({ attribute }): boolean => attribute === name);
      this.overrides.delete(name);
      this.change(name, at < 0 ? (attributes[name] ?? spec.initial) : readBound(bindings[at], this.filled[at], place));
    } else {
      const value = readAttribute(name, spec, given, place);
      this.overrides.set(name, value);
      if (name === 'string' && this.overrides.delete('text')) this.owner.onChange(this, false);
      this.change(name, value);
    }
    if (!isOfString) return;
    // From now on, a new value or language must reach this element.
    for (const { node } of ancestry(this)) node.names.add(ANY_STRING);
    this.translate();
  }

  /** Shows the strings that it names. */
  translate(): void {
    if (!this.translations && !STRING_ATTRIBUTES.some(([, key]): string => this.attributes[key])) return;
    this.translations ??= new Translations(this, (node) => new WidgetElement(node, this.owner, this));
    this.translations.update();
  }

  private change(name: AttributeName, value: Value): void {
    const replacesSpans = name === 'text' && (this.parts.length > 0 || !!this.translations);
    if (!replacesSpans && writeValue(value) === writeValue(this.attributes[name])) return;
    this.keep(name, value);
    if (name === 'show') this.parent?.rows?.forgetCells();
    this.owner.onChange(this, this.definition.specs[name]?.isLookOnly ?? true);
  }

  private takeListeners(event: string): Listener[] {
    const called = this.listeners.filter((entry): boolean => entry.event === event);
    this.listeners = this.listeners.filter((entry): boolean => entry.event !== event || !entry.isOnce);
    const parent = this.parent ?? (event === 'leave' ? this.formerParent : undefined);
    return [...called, ...(parent?.takeListeners(event) ?? [])];
  }

  private listen(event: string, call: Call, isOnce: boolean): this {
    const isOfPointer = POINTER_EVENTS.includes(event);
    // An element of any kind is a control if it is draggable.
    const isDraggable = !!this.definition.behaviour && !LISTENING_KINDS.includes(this.kind);
    const kinds = isOfPointer || isDraggable ? BOX_KINDS : LISTENING_KINDS;
    this.require(kinds.includes(this.kind) || undefined, kinds, 'hear events');
    this.owner.hearsPointer ||= isOfPointer;
    if (!EVENTS.includes(event)) {
      throw new LevelKitError(`There is no event "${event}". Listen for "${EVENTS.join('" or "')}".`, this.node.place);
    }
    this.listeners = [...this.listeners, { event, call, isOnce }];
    return this;
  }

  private requireBehaviour(ability: string): Behaviour {
    return this.require(this.definition.behaviour, INTERACTIVE_KINDS, ability);
  }

  /** Gives a part of this element's definition that only `kinds` have. Throws if this element lacks it. */
  private require<Part>(part: Part | undefined, kinds: readonly WidgetKind[], ability: string): Part {
    if (part === undefined) {
      throw new LevelKitError(`It cannot ${ability}: only <${kinds.join('> or <')}> can.`, this.node.place);
    }
    this.useAs(kinds);
    return part;
  }
}

for (const name of ATTRIBUTE_NAMES) {
  const kinds = kindsWith(name);
  Object.defineProperty(WidgetElement.prototype, name, {
    get(this: WidgetElement): Value {
      return this.read(name);
    },
    set(this: WidgetElement, value: unknown): void {
      this.write(name, value, kinds);
    },
  });
}
