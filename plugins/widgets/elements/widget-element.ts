import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Rect } from '../../geometry/shapes.js';
import {
  ATTRIBUTE_NAMES,
  ATTRIBUTES,
  defaultSettings,
  readAttribute,
  ROOT_INHERITS,
  type AttributeName,
  type AttributeValues,
} from '../format/attributes.js';
import { fillBinding } from '../format/bindings.js';
import type { WidgetNode } from '../format/parse-widgets.js';
import { TextBlockCache } from '../layout/text-block.js';
import { writeValue } from '../format/value-forms.js';
import type { WidgetKind } from '../widget-types.js';

type Value = AttributeValues[AttributeName];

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
  /** Hears of every change that is one. */
  onChange(isLookOnly: boolean): void;
}

/** What an element's file says, with `values` filled in. Throws if one of them does not fit. */
export function settingsOf(node: WidgetNode, values: ReadonlyMap<string, string>): AttributeValues {
  const settings = Object.assign(defaultSettings(node.kind), node.settings);
  for (const binding of node.bindings) {
    const value = fillBinding(binding, values, node.place);
    if (value !== undefined) Object.assign(settings, { [binding.attribute]: value });
  }
  return settings;
}

/**
 * An element of a shown HUD, with a property for each attribute. One class serves every kind, so that the object that
 * a game holds stays good when a reloaded file changes its kind.
 */
export class WidgetElement {
  settings: AttributeValues;
  parent?: WidgetElement;
  children: readonly WidgetElement[] = [];
  readonly textBlocks: TextBlockCache = new TextBlockCache();
  /** The kinds that would do for what the game has done with it. Undefined until the game fetches or uses it. */
  usedAs?: readonly WidgetKind[];
  /** What code has set. It outlives a reload. */
  readonly overrides: Map<AttributeName, Value> = new Map();
  private listeners: readonly { readonly listener: () => void; readonly isOnce: boolean }[] = [];

  static {
    for (const name of ATTRIBUTE_NAMES) {
      Object.defineProperty(this.prototype, name, {
        get(this: WidgetElement): Value {
          return this.read(name);
        },
        set(this: WidgetElement, value: unknown): void {
          this.write(name, value);
        },
      });
    }
  }

  constructor(
    public node: WidgetNode,
    readonly owner: ElementOwner,
  ) {
    this.settings = settingsOf(node, owner.values);
  }

  get kind(): WidgetKind {
    return this.node.kind;
  }

  get name(): string {
    return this.node.name;
  }

  get bounds(): Rect {
    return { ...this.owner.boundsOf(this) };
  }

  get isVisible(): boolean {
    return !this.settings.hide && (this.parent?.isVisible ?? this.kind === 'widget');
  }

  get isFocused(): boolean {
    return this.owner.focus.isOn(this);
  }

  /** An attribute's value: its own, or else the one that it inherits. */
  read(name: AttributeName): Value {
    const inherited: Partial<AttributeValues> = ROOT_INHERITS;
    if (!(name in inherited)) return this.settings[name];
    return this.settings[name] ?? (this.parent ? this.parent.read(name) : inherited[name]);
  }

  on(event: string, listener: () => void): this {
    return this.listen(event, listener, false);
  }

  once(event: string, listener: () => void): this {
    return this.listen(event, listener, true);
  }

  off(_event: string, listener?: () => void): this {
    this.listeners = this.listeners.filter((entry): boolean => !!listener && entry.listener !== listener);
    return this;
  }

  press(): void {
    this.require(['button'], 'be pressed');
    if (this.settings.disabled || !this.isVisible) return;
    const { listeners } = this;
    this.listeners = listeners.filter(({ isOnce }): boolean => !isOnce);
    for (const { listener } of listeners) listener();
  }

  focus(): void {
    this.require(['button'], 'take the focus');
    this.owner.focus.moveTo(this);
  }

  /** Takes the value of a binding that `hud.set` has changed. The later of that and an assignment wins. */
  takeBound(name: AttributeName, value: Value): void {
    this.overrides.delete(name);
    this.change(name, value ?? defaultSettings(this.kind)[name]);
  }

  /** Notes that the game needs it to be of one of these kinds. */
  useAs(kinds: readonly WidgetKind[]): void {
    this.usedAs ??= kinds;
    if (this.usedAs.some((kind): boolean => !kinds.includes(kind))) {
      this.usedAs = this.usedAs.filter((kind): boolean => kinds.includes(kind));
    }
  }

  private write(name: AttributeName, given: unknown): void {
    this.require(ATTRIBUTES[name].kinds, `have "${name}"`);
    if (given === undefined) {
      this.takeBound(name, settingsOf(this.node, this.owner.values)[name]);
      return;
    }
    const value = readAttribute(name, given, this.node.place);
    this.overrides.set(name, value);
    this.change(name, value);
  }

  private change(name: AttributeName, value: Value): void {
    if (writeValue(value) === writeValue(this.settings[name])) return;
    Object.assign(this.settings, { [name]: value });
    this.owner.onChange(ATTRIBUTES[name].isLookOnly);
  }

  private listen(event: string, listener: () => void, isOnce: boolean): this {
    this.require(['button'], 'be pressed');
    if (event !== 'press')
      throw new LevelKitError(`There is no event "${event}". Listen for "press".`, this.node.place);
    this.listeners = [...this.listeners, { listener, isOnce }];
    return this;
  }

  private require(kinds: readonly WidgetKind[], ability: string): void {
    if (!kinds.includes(this.kind)) {
      throw new LevelKitError(`It cannot ${ability}: only <${kinds.join('> or <')}> can.`, this.node.place);
    }
    this.useAs(kinds);
  }
}
