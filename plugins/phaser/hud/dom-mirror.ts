import { shownPage, wordsIn, wordsOf } from '../../widgets/elements/text.js';
import type { WidgetElement } from '../../widgets/elements/widget-element.js';
import type { ButtonFocus, MenuCommand } from '../../widgets/focus/button-focus.js';
import type { DragStep } from '../../widgets/focus/drag.js';
import { isInControl, shownArea } from '../../widgets/focus/find-buttons.js';
import { haveSameItems } from '../../state/layouts.js';
import type { HudModel, PlacedElement } from '../../widgets/hud-model.js';
import { ICON_MARK } from '../../widgets/layout/bidi.js';
import { MIRROR_ATTRIBUTE } from '../input/key-reader.js';
import { activeElementOf } from '../input/page-focus.js';
import { cssBox, fieldStyle, rewriteField } from './text-field.js';

/** The least time in ms between two updates, so that a score that changes in every frame costs little. */
const INTERVAL = 100;

/** A screen reader announces a change in a live region, not what the region starts with. So a new one is empty for this many ms. */
const EMPTY_REGION_MS = 100;

/** The keys that move the focus on from a field. */
const LEAVING_KEYS: Readonly<Partial<Record<string, MenuCommand>>> = { ArrowUp: 'up', ArrowDown: 'down', Tab: 'next' };

/** What a screen reader says at each step of a drag, unless the table has a string such as `levelkit.pickedUp`. */
const DRAG_WORDS: Readonly<Record<DragStep, string>> = {
  pickedUp: 'Picked up {name}. Choose where to put it, or press Escape.',
  dropped: 'Dropped {name}.',
  putBack: 'Put back {name}.',
};

/** What the mirror needs of the game's HUDs. */
export interface MirrorHost {
  /** The focus of the shared HUDs, and that of each player's own. */
  focuses(): readonly ButtonFocus[];
  /** The HUDs that can be seen, from the bottom to the top. */
  visibleHuds(): readonly HudModel[];
  /** The CSS `font` of an element. */
  fontOf(placed: PlacedElement): string;
  /** The controls that Tab moves through. There are none while Tab is the game's. */
  tabStops(): readonly WidgetElement[];
  /** Acts on a screen reader's click. */
  activate(control: WidgetElement): void;
}

/** The words that an element shows, with those of all in it. */
function spokenText(element: WidgetElement): string {
  if (element.definition.isInline || !element.isVisible) return '';
  const page = element.attributes.page && element.box && shownPage(element.box);
  const own = page ? wordsOf(element).slice(page.start, page.end) : wordsOf(element);
  const words = [own.replaceAll(ICON_MARK, ''), ...element.parts.map(spokenText)];
  return words.filter(Boolean).join(' ').trim();
}

function labelOf(control: WidgetElement): string {
  const siblings = control.parent?.parts ?? [];
  const before =
    control.definition.behaviour?.role === 'button'
      ? undefined
      : (siblings[siblings.indexOf(control) - 1] as WidgetElement | undefined);
  const caption = before?.kind === 'text' ? before : control;
  const [label, placeholder, tooltip] = (['label', 'placeholder', 'tooltip'] as const).map((name) =>
    wordsIn(control, name),
  );
  return label || spokenText(caption) || placeholder || tooltip || control.name;
}

/**
 * Keeps an unseen DOM element over each control and named text, for screen readers. That of an `input` is a real field,
 * which shows while the player types in it, so that input methods, the clipboard and a phone's keyboard work.
 */
export class DomMirror {
  /** Its children are placed in the canvas's pixels. Being fixed, it gives the page no scroll bars. */
  private readonly root: HTMLElement = document.createElement('div');
  /** The live region that tells of drags. It is in the page while something is draggable. */
  private readonly status: HTMLElement = document.createElement('div');
  private readonly mirrors: Map<WidgetElement, HTMLElement> = new Map();
  /** The HUDs that it shows, each followed by its revision. */
  private shown?: readonly unknown[];
  private wait: number = 0;
  /** The texts whose live regions are new, with the ms for which those stay empty. */
  private readonly emptyRegions: Map<WidgetElement, number> = new Map();
  /** The field in which an input method is composing. Writing its value would repeat the composed text. */
  private composing?: HTMLInputElement;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly host: MirrorHost,
  ) {
    this.root.style.cssText =
      'position:fixed;left:0;top:0;transform-origin:0 0;pointer-events:none;color:transparent;font-size:1px';
    this.root.setAttribute(MIRROR_ATTRIBUTE, '');
    this.status.setAttribute('role', 'status');
  }

  /** Called once a frame. */
  update(ms: number): void {
    for (const [text, wait] of this.emptyRegions) {
      if (wait > ms) this.emptyRegions.set(text, wait - ms);
      else if (this.emptyRegions.delete(text)) this.refill();
    }
    this.wait -= ms;
    if (this.wait > 0 && !this.host.focuses().some(({ editing }) => editing)) return;
    this.wait = INTERVAL;
    this.sync();
  }

  /** Has the next frame update it, as when a HUD has come or gone. */
  hurry(): void {
    this.wait = 0;
  }

  /** Moves the page's focus to a control: a screen reader says it, and an input's field takes the keyboard. */
  focus(control: WidgetElement | undefined): void {
    if (!control || !(this.isFocusFree() || control.kind === 'input')) return;
    this.sync();
    this.mirrors.get(control)?.focus({ preventScroll: true });
  }

  /**
   * Whether a command is a Tab that goes on to the rest of the page. The browser moves on from the page's focus, so
   * while that is not yet on the HUD's last control, Tab goes round the menu.
   */
  leavesBy(command: MenuCommand | undefined, focus: ButtonFocus): boolean {
    const { focused } = focus;
    if (!focused || !focus.hasMenu || !focus.isPastEnd(command)) return false;
    this.sync();
    return !this.isFocusFree() || this.mirrors.get(focused) === activeElementOf(this.canvas);
  }

  announce(step: DragStep, source: WidgetElement): void {
    const words = source.owner.strings.find(`levelkit.${step}`) ?? DRAG_WORDS[step];
    this.status.textContent = words.replace('{name}', () => labelOf(source));
    // The targets of a drag are mirrored while it lasts.
    this.refill();
  }

  /** Ends the typing in an input. */
  stopEditing({ editing }: ButtonFocus): void {
    if (editing) this.mirrors.get(editing)?.blur();
  }

  destroy(): void {
    this.root.remove();
  }

  /** Whether the mirror may move the page's focus. The game may listen for keys on an element of its own. */
  private isFocusFree(): boolean {
    const active = activeElementOf(this.canvas);
    return active === document.body || this.root.contains(active);
  }

  /** Has the next frame describe every element anew, though no HUD has changed. */
  private refill(): void {
    this.shown = undefined;
    this.hurry();
  }

  private sync(): void {
    const huds = this.host.visibleHuds();
    const shown = huds.flatMap((hud) => [hud, hud.revision]);
    if (!this.shown || !haveSameItems(shown, this.shown)) this.fill(huds);
    this.shown = shown;
    if (this.mirrors.size > 0) this.coverCanvas();
    else this.root.remove();
    this.markTabStops();
  }

  /** Lets Tab come into the HUD from the rest of the page. Within the HUD, the HUD moves the focus itself. */
  private markTabStops(): void {
    const stops = new Set(this.host.tabStops());
    for (const [element, mirror] of this.mirrors) {
      const index = stops.has(element) ? '0' : '-1';
      if (element.definition.behaviour && mirror.getAttribute('tabindex') !== index)
        mirror.setAttribute('tabindex', index);
    }
  }

  private coverCanvas(): void {
    const { canvas, root } = this;
    // Phaser moves the canvas when it goes full screen.
    if (root.parentNode !== canvas.parentNode) canvas.after(root);
    const [wanted, actual] = [canvas.getBoundingClientRect(), root.getBoundingClientRect()];
    root.style.left = `${parseFloat(root.style.left) + wanted.x - actual.x}px`;
    root.style.top = `${parseFloat(root.style.top) + wanted.y - actual.y}px`;
    root.style.transform = `scale(${canvas.clientWidth / canvas.width},${canvas.clientHeight / canvas.height})`;
  }

  private fill(huds: readonly HudModel[]): void {
    const { mirrors, root } = this;
    const controls = new Set(
      this.host
        .focuses()
        .flatMap(({ reachable, drag }) => [...reachable.map(({ node }) => node), ...(drag?.stops ?? [])]),
    );
    const isNamedText = ({ node, isVisible }: PlacedElement): boolean =>
      node.kind === 'text' && !!node.name && isVisible && !isInControl(node);
    const wanted = huds.flatMap(({ placed }) =>
      placed.filter(
        (item) =>
          controls.has(item.node) ||
          (item.isVisible && !isInControl(item.node) && wordsIn(item.node, 'tooltip')) ||
          isNamedText(item),
      ),
    );
    const kinds = new Map(
      wanted.map(({ node }) => [node, controls.has(node) && !node.definition.behaviour ? 'target' : node.kind]),
    );
    for (const [element, mirror] of mirrors) {
      // A reloaded file may give an element another kind.
      if (kinds.get(element) === mirror.dataset.kind) continue;
      mirror.blur();
      mirror.remove();
      mirrors.delete(element);
    }
    let next = root.firstChild;
    for (const placed of wanted) {
      const mirror = mirrors.get(placed.node) ?? this.create(placed.node, kinds.get(placed.node));
      if (mirror === next) next = mirror.nextSibling;
      else root.insertBefore(mirror, next);
      this.describe(mirror, placed);
    }
    if (!wanted.some(({ node }): boolean => node.attributes.draggable) && !this.status.textContent)
      this.status.remove();
    else if (!this.status.parentNode) root.append(this.status);
    const locale = huds.find(({ strings }) => strings.markups.size > 0)?.strings.locale;
    if (locale && root.lang !== locale) root.lang = locale;
  }

  /** `kind` is the element's own, or `target` for one that is a button only while a drag can end on it. */
  private create(element: WidgetElement, kind?: string): HTMLElement {
    const focus = element.owner.focus as ButtonFocus;
    const mirror = element.kind === 'input' ? this.createField(element) : document.createElement('div');
    mirror.dataset.kind = kind;
    this.mirrors.set(element, mirror);
    if (element.kind === 'text' && element.attributes.wrap) this.emptyRegions.set(element, EMPTY_REGION_MS);
    if (kind === 'target') mirror.tabIndex = -1;
    else if (!element.definition.behaviour) return mirror;
    mirror.onclick = (): void => this.host.activate(element);
    mirror.onfocus = (): void => (focus.drag ?? focus).moveTo(element);
    return mirror;
  }

  private createField(input: WidgetElement): HTMLInputElement {
    const focus = input.owner.focus as ButtonFocus;
    const field = Object.assign(document.createElement('input'), {
      dir: 'auto',
      autocomplete: 'off',
      spellcheck: false,
    });
    const setEditing = (editing?: WidgetElement): void => {
      focus.editing = editing;
      this.composing = undefined;
      if (input.box) this.describe(field, input.box);
    };
    field.addEventListener('focus', (): void => setEditing(input));
    field.onblur = (): void => setEditing(undefined);
    field.oninput = (): void => input.enter('value', field.value);
    field.addEventListener('compositionstart', (): void => void (this.composing = field));
    field.addEventListener('compositionend', (): void => {
      this.composing = undefined;
      // Not at once, as some browsers report the composed text only after this event.
      this.refill();
    });
    field.onkeydown = (event): void => {
      // Phaser would take the keys that the game has captured.
      event.stopPropagation();
      const { key } = event;
      const command = key === 'Tab' && event.shiftKey ? 'previous' : LEAVING_KEYS[key];
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari tells an input method's Enter by nothing else.
      if (event.isComposing || event.keyCode === 229 || !(command || key === 'Enter' || key === 'Escape')) return;
      if (this.leavesBy(command, focus)) return;
      field.blur();
      const isTaken = !command || focus.take(command, event);
      if (isTaken) event.preventDefault();
      if (command) this.focus(focus.focused);
      if (key === 'Enter') input.emit('press');
    };
    return field;
  }

  /** Writes only what differs, as a screen reader may speak of any change. */
  private describe(mirror: HTMLElement, placed: PlacedElement): void {
    const { node } = placed;
    const { value, min, max, disabled, wrap, maxlength, draggable } = node.attributes;
    const role = mirror.dataset.kind === 'target' ? 'button' : node.definition.behaviour?.role;
    const [placeholder, tooltip] = [wordsIn(node, 'placeholder'), wordsIn(node, 'tooltip')];
    const words = role ? '' : spokenText(node) || tooltip;
    let style = `${cssBox(shownArea(placed))}outline:0;`;
    if (mirror instanceof HTMLInputElement) {
      style = fieldStyle(placed, this.host.fontOf(placed));
      if (mirror.value !== value && mirror !== this.composing) rewriteField(mirror, String(value));
      // A field that is disabled loses the focus with no event.
      if (disabled) mirror.blur();
      if (mirror.disabled !== disabled) mirror.disabled = disabled;
    } else if (!role && !this.emptyRegions.has(node) && mirror.textContent !== words) {
      mirror.textContent = words;
    }
    // A page's content security policy may refuse the attribute `style`.
    if (mirror.dataset.style !== style) mirror.style.cssText = mirror.dataset.style = style;
    const attributes = {
      ...(role
        ? { role, 'aria-label': labelOf(node), 'aria-disabled': disabled }
        : { 'aria-live': wrap ? 'polite' : 'off' }),
      ...(role === 'slider' && { 'aria-valuenow': value, 'aria-valuemin': min, 'aria-valuemax': max }),
      ...(role === 'switch' && { 'aria-checked': value }),
      ...(role === 'textbox' && { placeholder, maxlength }),
      'aria-description': tooltip && tooltip !== (role ? labelOf(node) : words) ? tooltip : undefined,
      'aria-roledescription': draggable ? (node.owner.strings.find('levelkit.draggable') ?? 'draggable') : undefined,
    };
    for (const [name, given] of Object.entries(attributes)) {
      if (given === undefined) mirror.removeAttribute(name);
      else if (mirror.getAttribute(name) !== String(given)) mirror.setAttribute(name, String(given));
    }
  }
}
