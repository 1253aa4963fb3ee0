import { LevelKitError } from '../errors/levelkit-error.js';
import { suggestName } from '../errors/nearest-name.js';
import type { Warn } from '../errors/warnings.js';
import type { Rect } from '../geometry/shapes.js';
import type { Display } from './elements/element-kind.js';
import { KINDS, type AnyWidget, type WidgetKind, type WidgetsByKind } from './elements/kinds.js';
import { fillBinding, type Binding } from './format/bindings.js';
import { layOut, type Font, type Placement, type Size } from './layout/layout.js';
import type { WidgetDocument, WidgetNode } from './format/parse-widgets.js';
import { writeValue } from './format/value-forms.js';
import { WidgetElement, type ElementOwner, type Focus } from './elements/widget-element.js';
import type { Hud, HudValues, Widget } from './widget-types.js';

const MAX_LISTED_NAMES = 100;

/** What a HUD needs of whatever shows it. */
export interface HudDisplay extends Display {
  readonly focus: Focus;
  /** Hears of each name in `set` that no binding has. */
  readonly warn: Warn;
  /** Frees what shows the HUD. */
  destroy(): void;
}

/** An element where layout has put it. */
export type PlacedElement = Placement<WidgetElement>;

type BindingUse = readonly [WidgetElement, Binding];

/** The attributes of an element are accessors, made at run time from the kinds' definitions. */
function asWidget(element: WidgetElement): AnyWidget {
  return element as unknown as AnyWidget;
}

function textOfValue(value: HudValues[string]): string | undefined {
  return value === undefined || value === null ? undefined : (writeValue(value) ?? String(value));
}

/** A HUD without its drawing: elements, values and a layout that is worked out only when read after a change. */
export class HudModel implements Hud, ElementOwner {
  readonly values: Map<string, string> = new Map();
  readonly top: WidgetElement;
  /** Also those that a reload has dropped, so that a game that asks for one later runs on. */
  readonly named: Map<string, WidgetElement> = new Map();
  private readonly uses: Map<string, BindingUse[]> = new Map();
  /** The names that `set` takes in silence: those that any load of the file has bound, and those reported once. */
  private readonly valueNames: Set<string> = new Set();
  private changes: number = 0;
  private screen: Readonly<Rect>;
  private layout?: readonly PlacedElement[];
  private boundsByElement?: Map<WidgetElement, Rect>;

  constructor(
    document: WidgetDocument,
    private readonly display: HudDisplay,
  ) {
    this.screen = display.screen();
    this.top = new WidgetElement(document.root, this);
    this.attach(this.top, (node): WidgetElement => new WidgetElement(node, this));
  }

  get root(): Widget {
    return asWidget(this.top);
  }

  get focus(): Focus {
    return this.display.focus;
  }

  /** Every element in the order of drawing. It is the same array until something moves. */
  get placed(): readonly PlacedElement[] {
    this.followScreen();
    if (!this.layout) {
      const sizeOf = (element: WidgetElement, font: Font, maxWidth: number): Size | undefined =>
        element.definition.measure?.(element, font, maxWidth, this.display);
      this.layout = layOut(this.top, this.screen, sizeOf);
      this.boundsByElement = undefined;
    }
    return this.layout;
  }

  /** Rises with every change, the screen's too. */
  get revision(): number {
    this.followScreen();
    return this.changes;
  }

  get(name: string): AnyWidget;
  get<Kind extends WidgetKind>(name: string, kind: Kind): WidgetsByKind[Kind];
  get(name: string, kind?: WidgetKind): AnyWidget {
    const element = this.named.get(name);
    if (!element) {
      const names = [...this.named.keys()];
      const listed = names.slice(0, MAX_LISTED_NAMES).join(', ') + (names.length > MAX_LISTED_NAMES ? ' and more' : '');
      const known = listed
        ? `The names are: ${listed}.${suggestName(name, names)}`
        : 'No element has a name attribute.';
      throw new LevelKitError(`No element is named "${name}". ${known}`, { file: this.top.node.place.file });
    }
    if (kind !== undefined && element.kind !== kind) {
      throw new LevelKitError(`The game asks for a <${kind}> of this name. Change one of the two.`, element.node.place);
    }
    element.useAs(kind ? [kind] : KINDS);
    return asWidget(element);
  }

  set(values: HudValues): this {
    const names = Object.keys(values);
    for (const name of names) if (!this.valueNames.has(name)) this.reportUnbound(name);
    const changed = names.filter((name): boolean => textOfValue(values[name]) !== this.values.get(name));
    if (changed.length === 0) return this;
    const store = (target: Map<string, string>): Map<string, string> => {
      for (const name of changed) {
        const text = textOfValue(values[name]);
        if (text === undefined) target.delete(name);
        else target.set(name, text);
      }
      return target;
    };
    // All is filled before anything is kept, so that a value that does not fit changes nothing.
    const next = store(new Map(this.values));
    const uses = changed.flatMap((name): BindingUse[] => this.uses.get(name) ?? []);
    const filled = uses.map(([element, binding]): ReturnType<typeof fillBinding> => {
      return fillBinding(binding, next, element.node.place);
    });
    store(this.values);
    uses.forEach(([element, { attribute }], index): void => element.takeBound(attribute, filled[index]));
    return this;
  }

  destroy(): void {
    this.display.destroy();
  }

  boundsOf(element: WidgetElement): Rect {
    const { placed } = this;
    this.boundsByElement ??= new Map(placed.map(({ node, bounds }): [WidgetElement, Rect] => [node, bounds]));
    return this.boundsByElement.get(element) ?? { x: 0, y: 0, width: 0, height: 0 };
  }

  onChange(isLookOnly: boolean): void {
    this.changes++;
    if (!isLookOnly) this.layout = undefined;
  }

  /** Builds the tree under `top` from its node, and indexes it by name and binding. `elementOf` supplies each child. */
  attach(top: WidgetElement, elementOf: (node: WidgetNode, isFirstOfName: boolean) => WidgetElement): void {
    const taken = new Set<string>();
    const visit = (element: WidgetElement): void => {
      const { name, bindings, children } = element.node;
      if (name && !taken.has(name)) this.named.set(name, element);
      taken.add(name);
      for (const binding of bindings) {
        for (const valueName of new Set(binding.names)) {
          const uses = this.uses.get(valueName) ?? [];
          uses.push([element, binding]);
          this.uses.set(valueName, uses);
          this.valueNames.add(valueName);
        }
      }
      element.children = children.map((node): WidgetElement => {
        const child = elementOf(node, !taken.has(node.name));
        child.parent = element;
        visit(child);
        return child;
      });
    };
    this.uses.clear();
    visit(top);
  }

  private reportUnbound(name: string): void {
    const advice = `Write {${name}} in a text or attribute, or do not set it.${suggestName(name, this.uses.keys())}`;
    this.display.warn(`The game sets "${name}", which no binding has. ${advice}`, { file: this.top.node.place.file });
    this.valueNames.add(name);
  }

  private followScreen(): void {
    const screen = this.display.screen();
    if (screen !== this.screen) this.onChange(false);
    this.screen = screen;
  }
}
