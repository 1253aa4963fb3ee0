import type { Point } from '../../geometry/shapes.js';
import { haveSameItems } from '../../state/layouts.js';
import { Drag, type DragHost } from './drag.js';
import { buttonToward, findButtons, type Buttons } from './find-buttons.js';
import type { HudModel, PlacedElement } from '../hud-model.js';
import { scrollByViews, scrollsAround } from '../elements/scroll.js';
import { scrollAxisOf } from '../layout/box.js';
import type { Focus, WidgetElement } from '../elements/widget-element.js';
import type { ButtonState } from '../elements/control.js';

/** What a key or a gamepad button means in a menu. */
export type MenuCommand = keyof typeof DIRECTIONS | 'next' | 'previous' | 'confirm' | 'pageUp' | 'pageDown';

const DIRECTIONS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const satisfies Record<string, Point>;

/** The shares of its view by which a direction and a page key move a scroll. */
const LINE = 0.2;
const PAGE = 0.9;

/** What the buttons need to know of the game. */
export interface ButtonHost extends DragHost {
  /** Whether the game listens for the arrow keys, Enter and Space just now. Buttons at the screen's edge then leave it those. */
  listensForMenuKeys(): boolean;
  /** Gives the keyboard to an input's field. */
  edit(input: WidgetElement): void;
}

export function isDirection(command: MenuCommand | undefined): command is keyof typeof DIRECTIONS {
  return command !== undefined && command in DIRECTIONS;
}

function isEnabled({ node }: PlacedElement): boolean {
  return !node.attributes.disabled;
}

/** For a button whose row has left its list: the same button in the row that now stands nearest to its place. */
function nearestRow(buttons: readonly PlacedElement[], gone: WidgetElement): WidgetElement | undefined {
  const distance = ({ row }: WidgetElement): number => Math.abs((row?.index ?? 0) - (gone.row?.index ?? 0));
  const alike = buttons.map(({ node }) => node).filter(({ node, owner }) => node === gone.node && owner === gone.owner);
  return alike.sort((a, b): number => distance(a) - distance(b)).at(0);
}

/**
 * Which of a game's buttons is hovered, focused or held down, and what keys and gamepad buttons do to them.
 * Every control counts as a button here. A `source` is whatever holds a button down: a key, a gamepad button, the mouse or a finger.
 */
export class ButtonFocus implements Focus {
  player: number = 1;
  hovered?: WidgetElement;
  editing?: WidgetElement;
  /** Whether the focus, and no pointer, is what the player last pointed with. */
  isPointing: boolean = false;
  /** A button in no menu that Tab or the game has focused. It loses the focus as soon as the player does anything else. */
  private outsideMenu?: WidgetElement;
  /** Menu buttons that had the focus, the latest last, so that a menu that a dialog covered gets its focus back. */
  private history: WidgetElement[] = [];
  private readonly held: Map<unknown, WidgetElement> = new Map();
  /** The last button that `focus` was emitted for. */
  private announced?: WidgetElement;
  private found?: { readonly huds: readonly HudModel[]; readonly revision: number; readonly buttons: Buttons };

  constructor(readonly host: ButtonHost) {}

  /** The drag that keys, a gamepad or a screen reader lead. */
  get drag(): Drag | undefined {
    return this.host.huds().find(({ overlay: { drag } }) => drag && !drag.pointer)?.overlay.drag;
  }

  /** The button that Enter would press. */
  get focused(): WidgetElement | undefined {
    const isIn = (buttons: readonly PlacedElement[], button?: WidgetElement): boolean =>
      buttons.some((item): boolean => item.node === button && isEnabled(item));
    if (this.outsideMenu && !isIn(this.buttons().all, this.outsideMenu)) this.outsideMenu = undefined;
    const menu = this.menu();
    return this.outsideMenu ?? this.history.findLast((button): boolean => isIn(menu, button)) ?? menu.at(0)?.node;
  }

  /** Whether there is a menu, which takes the arrow keys, Enter and Space. */
  get hasMenu(): boolean {
    return this.menu().length > 0;
  }

  /** The buttons that the player can see and get at. */
  get reachable(): readonly PlacedElement[] {
    return this.buttons().all;
  }

  /** The buttons that Tab goes through: those of the menu, or else all. */
  get tabStops(): WidgetElement[] {
    const stops = this.hasMenu ? this.menu() : this.buttons().all.filter(isEnabled);
    return stops.map(({ node }): WidgetElement => node);
  }

  /** The scroll that keys and the right stick move: the one around the focus, or else the menu's. */
  get scroll(): PlacedElement | undefined {
    return scrollsAround(this.drag?.target ?? this.focused).at(0) ?? this.buttons().scroll;
  }

  /** All that the buttons' states depend on: the states change only when an item of this list does. */
  get stateInputs(): readonly unknown[] {
    return [this.focused, this.editing, this.hovered, ...this.held.values()];
  }

  isOn(button: WidgetElement): boolean {
    return this.focused === button;
  }

  /** Whether a command is Tab on the last of the tab stops, or Shift+Tab on the first. */
  isPastEnd(command: MenuCommand | undefined): boolean {
    const { focused } = this;
    if (!focused || this.drag || (command !== 'next' && command !== 'previous')) return false;
    return focused === this.tabStops.at(command === 'next' ? -1 : 0);
  }

  moveTo(button: WidgetElement): void {
    if (button.attributes.disabled || !button.isVisible) return;
    this.outsideMenu = button;
    this.isPointing = true;
    button.scrollIntoView();
    this.moveWithinMenu(button);
    this.announce();
  }

  edit(input: WidgetElement): void {
    this.moveTo(input);
    this.host.edit(input);
  }

  /** Moves the focus to a button if that is part of the menu. */
  moveWithinMenu(button: WidgetElement): void {
    if (!this.menu().some(({ node }): boolean => node === button)) return;
    this.outsideMenu = undefined;
    // A row of a virtual list keeps the focus when it is scrolled away.
    button.owner.pin(button);
    this.history = [...this.history.filter((other): boolean => other !== button), button];
  }

  /** The states of a button, in rising priority. The caller reads `focused` once for all buttons. */
  statesOf(button: WidgetElement, focused: WidgetElement | undefined): ButtonState[] {
    if (button.attributes.disabled) return ['disabled'];
    const states: ButtonState[] = [];
    if (button === focused) states.push('focused');
    if (button === this.hovered) states.push('hover');
    if ([...this.held.values()].includes(button)) states.push('pressed');
    return states;
  }

  /** The button that a key or gamepad button is a shortcut for, if the player can get at it. */
  shortcutTarget(shortcut: string): WidgetElement | undefined {
    const isTarget = (item: PlacedElement): boolean =>
      isEnabled(item) && item.node.attributes.shortcut.includes(shortcut);
    return this.buttons().all.findLast(isTarget)?.node;
  }

  /** Carries out a command, or none for any other key. Returns whether the buttons took it from the game. */
  take(command: MenuCommand | undefined, source: unknown): boolean {
    const { focused, drag } = this;
    if (drag && command && command !== 'pageUp' && command !== 'pageDown') {
      if (command === 'confirm') drag.drop();
      else drag.step(isDirection(command) ? DIRECTIONS[command] : command === 'next' ? 1 : -1);
      return true;
    }
    if (command === 'confirm' && focused) {
      if (!this.pickUp(focused)) this.hold(source, focused);
      return true;
    }
    if (command === 'pageUp' || command === 'pageDown') {
      const { scroll } = this;
      if (!scroll) return this.take(undefined, source);
      scrollByViews(scroll, command === 'pageUp' ? -PAGE : PAGE);
      return true;
    }
    const behaviour = focused?.definition.behaviour;
    if (focused && behaviour?.step && (command === 'left' || command === 'right')) {
      behaviour.step(focused, DIRECTIONS[command].x);
      return true;
    }
    const menu = this.menu();
    const wasOutsideMenu = this.outsideMenu !== undefined;
    this.outsideMenu = undefined;
    if (command === undefined || command === 'confirm') return false;
    let next: WidgetElement | undefined;
    if (command === 'next' || command === 'previous') {
      const stops = command === 'next' ? this.tabStops : this.tabStops.reverse();
      next = stops.at(stops.findIndex((stop): boolean => stop === focused) + 1);
      if (menu.length > 0) next ??= stops[0];
    } else {
      const from = wasOutsideMenu ? undefined : menu.find(({ node }): boolean => node === focused);
      next = (from ? buttonToward(menu, from, DIRECTIONS[command]) : menu.at(0))?.node;
      if (next === from?.node && this.scrollToward(DIRECTIONS[command])) return true;
    }
    if (next) this.moveTo(next);
    return next !== undefined;
  }

  /** Starts a drag that no pointer leads. Returns whether the element can be dragged. */
  pickUp(element: WidgetElement): boolean {
    const { draggable, disabled } = element.attributes;
    if (!draggable || disabled || element.owner.overlay.drag) return false;
    new Drag(element, this.host);
    return true;
  }

  /** Shows a button as held down by a source, or no button. */
  hold(source: unknown, button: WidgetElement | undefined): void {
    if (button) this.held.set(source, button);
    else this.held.delete(source);
  }

  /** Ends a key's or gamepad button's hold. Returns the button to press, if that still has the focus. */
  release(source: unknown): WidgetElement | undefined {
    const button = this.held.get(source);
    this.held.delete(source);
    if (!button || !this.isOn(button)) return undefined;
    this.outsideMenu = undefined;
    return button;
  }

  /** Forgets the buttons that are gone, so that a menu that comes back starts at its first. */
  forgetHidden(): void {
    this.buttons();
    this.announce();
  }

  /** Moves a scroll where the focus has nowhere to go, as through a long text. Returns whether there is one. */
  private scrollToward(direction: Point): boolean {
    const { scroll } = this;
    const axis = scroll && scrollAxisOf(scroll.node);
    if (!axis || direction[axis.start] === 0) return false;
    scrollByViews(scroll, direction[axis.start] * LINE);
    return true;
  }

  /** Emits `focus` if the focus has moved, for whatever reason. */
  private announce(): void {
    const { focused, announced } = this;
    this.announced = focused;
    if (focused !== announced) focused?.emit('focus');
  }

  private menu(): readonly PlacedElement[] {
    const { menu, atEdge } = this.buttons();
    return (menu.length > 0 || atEdge.length === 0 || this.host.listensForMenuKeys() ? menu : atEdge).filter(isEnabled);
  }

  private buttons(): Buttons {
    const huds = this.host.huds();
    const revision = huds.reduce((sum, hud): number => sum + hud.revision, 0);
    const { found } = this;
    if (found?.revision === revision && haveSameItems(huds, found.huds)) return found.buttons;
    this.found = { huds, revision, buttons: findButtons(huds) };
    const last = this.history.at(-1);
    const heir = last && !last.isVisible && nearestRow(this.found.buttons.all, last);
    if (heir) this.history.push(heir);
    this.history = this.history.filter((button): boolean => {
      return button.isVisible && huds.some((hud): boolean => hud === button.owner);
    });
    return this.found.buttons;
  }
}
