import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Rect } from '../../geometry/shapes.js';
import { readAttribute, ROOT_INHERITS, type AttributeName, type AttributeValues } from '../format/attributes.js';
import { fillBinding } from '../format/bindings.js';
import type { WidgetNode } from '../format/parse-widgets.js';
import { TextBlockCache } from '../layout/text-block.js';
import { writeValue } from '../format/value-forms.js';
import type { Behaviour, ElementKind } from './element-kind.js';
import { ATTRIBUTE_NAMES, defaultAttributes, kindsWhere, type WidgetKind } from './kinds.js';

type Value = AttributeValues[AttributeName];

interface Listener {
  readonly event: string;
  readonly call: () => void;
  readonly isOnce: boolean;
}

const INTERACTIVE_KINDS = kindsWhere(({ behaviour }): boolean => behaviour !== undefined);

/** Which button the keyboard and the gamepad would press. */
export interface Focus {
  isOn(button: WidgetElement): boolean;
  moveTo(button: WidgetElement): void;
}

/** What an element needs of its HUD. */
export interface ElementOwner {
  readonly values: ReadonlyMap<string, string>;
  readonly focus: Focus;
  boundsOf(element: WidgetElement): Rect;
  /** Called when an attribute gets another value. */
  onChange(isLookOnly: boolean): void;
}

/** An element's attributes as its file gives them, with `values` filled in. Throws if one of them does not fit. */
export function attributesOf(node: WidgetNode, values: ReadonlyMap<string, string>): AttributeValues {
  const attributes = Object.assign(defaultAttributes(node.kind), node.attributes);
  for (const binding of node.bindings) {
    const value = fillBinding(binding, values, node.place);
    if (value !== undefined) Object.assign(attributes, { [binding.attribute]: value });
  }
  return attributes;
}

/**
 * An element of a shown HUD, with a property for each attribute. One class serves every kind, so that the object that
 * a game holds stays good when a reloaded file changes its kind.
 */
export class WidgetElement {
  attributes: AttributeValues;
  parent?: WidgetElement;
  children: readonly WidgetElement[] = [];
  readonly textBlocks: TextBlockCache = new TextBlockCache();
  /** The kinds that allow all that the game has done with this element, which a reload checks. Undefined until it is used. */
  usedAs?: readonly WidgetKind[];
  /** What code has set. It outlives a reload. */
  readonly overrides: Map<AttributeName, Value> = new Map();
  private listeners: readonly Listener[] = [];

  constructor(
    public node: WidgetNode,
    readonly owner: ElementOwner,
  ) {
    this.attributes = attributesOf(node, owner.values);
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
    return { ...this.owner.boundsOf(this) };
  }

  get isVisible(): boolean {
    return !this.attributes.hide && (this.parent?.isVisible ?? this.kind === 'widget');
  }

  get isFocused(): boolean {
    return this.owner.focus.isOn(this);
  }

  /** An attribute's value: its own, or else the one that it inherits. */
  read(name: AttributeName): Value {
    const inherited: Partial<AttributeValues> = ROOT_INHERITS;
    if (!(name in inherited)) return this.attributes[name];
    return this.attributes[name] ?? (this.parent ? this.parent.read(name) : inherited[name]);
  }

  on(event: string, listener: () => void): this {
    return this.listen(event, listener, false);
  }

  once(event: string, listener: () => void): this {
    return this.listen(event, listener, true);
  }

  off(event: string, listener?: () => void): this {
    this.listeners = this.listeners.filter(
      (entry): boolean => entry.event !== event || (!!listener && entry.call !== listener),
    );
    return this;
  }

  /** Calls the game's listeners for one of its behaviour's events. */
  emit(event: string): void {
    const called = this.listeners.filter((entry): boolean => entry.event === event);
    this.listeners = this.listeners.filter((entry): boolean => entry.event !== event || !entry.isOnce);
    for (const { call } of called) call();
  }

  press(): void {
    const behaviour = this.requireBehaviour('be pressed');
    if (!this.attributes.disabled && this.isVisible) behaviour.press(this);
  }

  focus(): void {
    this.requireBehaviour('take the focus');
    this.owner.focus.moveTo(this);
  }

  /** Takes the value of a binding that `hud.set` has changed. The later of that and an assignment wins. */
  takeBound(name: AttributeName, value: Value): void {
    this.overrides.delete(name);
    this.change(name, value ?? defaultAttributes(this.kind)[name]);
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
    if (given === undefined) {
      this.takeBound(name, attributesOf(this.node, this.owner.values)[name]);
      return;
    }
    const value = readAttribute(name, spec, given, this.node.place);
    this.overrides.set(name, value);
    this.change(name, value);
  }

  private change(name: AttributeName, value: Value): void {
    if (writeValue(value) === writeValue(this.attributes[name])) return;
    Object.assign(this.attributes, { [name]: value });
    this.owner.onChange(this.definition.specs[name]?.isLookOnly ?? true);
  }

  private listen(event: string, call: () => void, isOnce: boolean): this {
    const { events } = this.requireBehaviour('be pressed');
    if (!events.includes(event)) {
      throw new LevelKitError(`There is no event "${event}". Listen for "${events.join('" or "')}".`, this.node.place);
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
  const kinds = kindsWhere(({ specs }): boolean => name in specs);
  Object.defineProperty(WidgetElement.prototype, name, {
    get(this: WidgetElement): Value {
      return this.read(name);
    },
    set(this: WidgetElement, value: unknown): void {
      this.write(name, value, kinds);
    },
  });
}
