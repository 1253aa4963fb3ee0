import { LevelKitError, messageOf } from '../errors/levelkit-error.js';
import { suggestName } from '../errors/nearest-name.js';
import type { Warn } from '../errors/warnings.js';
import type { Point } from '../geometry/shapes.js';
import type { Display } from './elements/element-kind.js';
import { KINDS, type AnyWidget, type RootWidget, type WidgetKind, type WidgetsByKind } from './elements/kinds.js';
import { asWidget, WidgetElement, type ElementOwner, type Focus } from './elements/widget-element.js';
import { ANY_STRING } from './format/attributes.js';
import { lookUp, store, type Path, type Row } from './format/bindings.js';
import { checkValues, type ListSizes } from './format/check-values.js';
import type { WidgetDocument, WidgetNode } from './format/parse-widgets.js';
import { markStale, scrollAxisOf, type Placement } from './layout/box.js';
import { Layout, type Screen } from './layout/layout.js';
import { Overlay } from './overlay/overlay.js';
import { tooltipNode } from './overlay/tooltip.js';
import type { Strings } from './strings/strings.js';
import type { Hud, HudValues } from './widget-types.js';
import { IS_OF_HUD } from './hud-mark.js';

const MAX_LISTED_NAMES = 100;

/** What a HUD needs of whatever shows it. */
export interface HudDisplay extends Display {
  readonly focus: Focus;
  /** Hears of each name in `set` that no binding has. */
  readonly warn: Warn;
  /** The strings of the game's language. */
  strings(): Strings;
  /** Frees what shows the HUD. */
  destroy(): void;
}

/** An element where layout has put it. */
export type PlacedElement = Placement;

function hasNamed(node: WidgetNode, name: string): boolean {
  return node.name === name || node.children.some((child): boolean => hasNamed(child, name));
}

/** A HUD without its drawing: elements, values and a layout that is worked out only when read after a change. */
export class HudModel implements Hud, ElementOwner {
  readonly values: Map<string, unknown> = new Map();
  readonly top: WidgetElement;
  /** Also those that a reload has dropped, so that a game that asks for one later runs on. */
  readonly named: Map<string, WidgetElement> = new Map();
  readonly stringNames: Set<string> = new Set(['count']);
  readonly overlay: Overlay;
  hearsPointer: boolean = false;
  listSizes: ListSizes = new Map();
  /** Of a HUD that follows something: how far from its layout it is drawn, in pixels. Its root is the screen's centre. */
  shift?: Readonly<Point> = undefined;
  /** Hears of each `set`, with the values that it has replaced. */
  onSet?(hud: this, before: HudValues): void;
  /** The names that `set` takes in silence: those that any load of the file has bound, and those reported once. */
  private readonly valueNames: Set<string> = new Set();
  /** The part of the canvas that the HUD was last laid out in. */
  screen: Screen;
  private changes: number = 0;
  private layout: Layout;
  private boxes?: readonly PlacedElement[];

  constructor(
    document: WidgetDocument,
    private readonly display: HudDisplay,
  ) {
    this.screen = display.screen();
    this.bindScreen();
    this.overlay = new Overlay(display);
    this.top = new WidgetElement(document.root, this);
    this.layout = new Layout(display, this.unit);
    this.index();
  }

  get [IS_OF_HUD](): true {
    return true;
  }

  get root(): RootWidget {
    return asWidget(this.top);
  }

  get focus(): Focus {
    return this.display.focus;
  }

  get warn(): Warn {
    return this.display.warn;
  }

  get strings(): Strings {
    return this.display.strings();
  }

  /** Whether it has anything to press, scroll, point at or drop on. */
  get takesInput(): boolean {
    return this.hearsPointer || this.top.node.takesInput;
  }

  get unit(): number {
    const { width, height } = this.display.screen();
    return (this.top.attributes.unit === 'shorter' ? Math.min(width, height) : height) / 100;
  }

  /**
   * The elements that take up space, in the order of drawing; of a virtual list, the rows in and near the view. It is the
   * same array until something moves.
   */
  get placed(): readonly PlacedElement[] {
    return this.layOut();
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
    if (!element && name && hasNamed(this.top.node, name)) {
      const advice = 'Listen on the list and read event.target.name, or ask one row: list.children[0].get(name).';
      throw new LevelKitError(`"${name}" is in every row of a list. ${advice}`, { file: this.top.node.place.file });
    }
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
    // A string of another language may bind any name.
    const hasStrings = this.top.node.names.has(ANY_STRING) || this.valueNames.has(ANY_STRING);
    for (const name of names) if (!hasStrings && !this.valueNames.has(name)) this.reportUnbound(name);
    // An object may have changed in place.
    const isNew = (name: string, value: unknown): boolean =>
      (!!value && typeof value === 'object') || (value ?? undefined) !== this.values.get(name);
    const changed = names.filter((name): boolean => isNew(name, values[name]));
    if (changed.length === 0) return this;
    const before = changed.map((name): unknown => this.values.get(name));
    for (const name of changed) this.values.set(name, values[name] ?? undefined);
    try {
      this.listSizes = checkValues(this.top.node, this.values, changed, this.listSizes);
    } catch (error) {
      changed.forEach((name, at) => this.values.set(name, before[at]));
      throw error;
    }
    this.refresh(changed);
    this.onSet?.(this, Object.fromEntries(changed.map((name, at) => [name, before[at]])) as HudValues);
    return this;
  }

  /** Shows the strings of a new language. */
  translate(): void {
    this.top.refresh([ANY_STRING]);
  }

  writeBack(path: Path, row: Row | undefined, value: unknown): void {
    const before = lookUp(path, { values: this.values, row });
    store(path, this.values, row, value);
    try {
      this.listSizes = checkValues(this.top.node, this.values);
    } catch (error) {
      if (!(error instanceof LevelKitError)) throw error;
      store(path, this.values, row, before);
      this.warn(`What the player has entered is not written to {${path.name}}. ${messageOf(error)}`, {
        file: this.top.node.place.file,
      });
      return;
    }
    // Any binding may lead to the same object.
    this.top.refresh();
  }

  destroy(): void {
    this.display.destroy();
  }

  placementOf(element: WidgetElement): PlacedElement | undefined {
    this.layOut();
    return this.layout.boxOf(element) ?? this.pin(element);
  }

  scrollIntoView(element: WidgetElement): void {
    this.pin(element);
    for (let scroll = element.parent; scroll; scroll = scroll.parent) {
      const axis = scrollAxisOf(scroll);
      // The rows that come into view may be taller than was thought, and push the element out again.
      for (let tries = 0; axis && tries < 3; tries++) {
        const [bounds, view] = [this.placementOf(element)?.bounds, this.placementOf(scroll)?.content];
        if (!bounds || !view) return;
        const before = bounds[axis.start] - view[axis.start];
        const shift = Math.min(before, Math.max(0, before + bounds[axis.size] - view[axis.size]));
        if (Math.abs(shift) < 0.5) break;
        asWidget(scroll).position += shift / this.unit;
      }
    }
  }

  pin(element: WidgetElement): PlacedElement | undefined {
    const { parent, row } = element;
    if (parent && row) this.pin(parent);
    this.layOut();
    const grid = parent?.box?.grid;
    if (parent && row && grid?.isVirtual && grid.pin(row.index)) this.onChange(parent, false);
    this.layOut();
    return this.layout.boxOf(element);
  }

  onChange(element: WidgetElement, isLookOnly: boolean): void {
    this.changes++;
    if (isLookOnly && element.box) element.box.revision++;
    else {
      markStale(element);
      this.boxes = undefined;
    }
  }

  /** Has all measured and painted anew, as after a change of the screen, a font or a texture. */
  invalidate(): void {
    this.changes++;
    this.overlay.invalidate();
    this.layout = new Layout(this.display, this.unit);
    this.boxes = undefined;
  }

  /** Notes the names of the elements outside rows, and those of the values that the file binds. */
  index(): void {
    const taken = new Set(['']);
    const visit = (element: WidgetElement): void => {
      if (!taken.has(element.name)) this.named.set(element.name, element);
      taken.add(element.name);
      element.parts.forEach(visit);
    };
    visit(this.top);
    const { names, definitions } = this.top.node;
    const tooltip = definitions.template.has('tooltip') ? tooltipNode(definitions).names : [];
    for (const name of [...names, ...tooltip]) this.valueNames.add(name);
  }

  /** Fills the bindings of some names, in strings too. */
  private refresh(names: readonly string[]): void {
    this.top.refresh(names.some((name): boolean => this.stringNames.has(name)) ? [...names, ANY_STRING] : names);
  }

  private layOut(): readonly PlacedElement[] {
    this.followScreen();
    if (this.boxes) return this.boxes;
    if (this.layout.unit !== this.unit) this.invalidate();
    const { x, y, width, height } = this.screen;
    const area = this.shift
      ? { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2), width: 0, height: 0 }
      : this.screen;
    return (this.boxes = this.layout.update(this.top, area));
  }

  private reportUnbound(name: string): void {
    const advice = `Write {${name}} in a text or attribute, or do not set it.${suggestName(name, this.top.node.names)}`;
    this.display.warn(`The game sets "${name}", which no binding has. ${advice}`, { file: this.top.node.place.file });
    this.valueNames.add(name);
  }

  private followScreen(): void {
    const screen = this.display.screen();
    if (screen === this.screen) return;
    this.screen = screen;
    this.refresh(this.bindScreen());
    this.invalidate();
  }

  /** Stores the values that tell of the screen, and gives their names. */
  private bindScreen(): string[] {
    const { width, height, isTouch = false } = this.screen;
    const facts = { 'screen.portrait': height > width, 'screen.landscape': height <= width, 'screen.touch': isTouch };
    for (const [name, value] of Object.entries(facts)) this.values.set(name, value);
    return Object.keys(facts);
  }
}
