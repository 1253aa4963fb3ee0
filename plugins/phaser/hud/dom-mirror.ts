import type { Rect } from '../../geometry/shapes.js';
import { wordsOf } from '../../widgets/elements/text.js';
import type { WidgetElement } from '../../widgets/elements/widget-element.js';
import type { ButtonFocus, MenuCommand } from '../../widgets/focus/button-focus.js';
import { isInControl, shownArea } from '../../widgets/focus/find-buttons.js';
import { haveSameItems } from '../../widgets/have-same-items.js';
import type { HudModel, PlacedElement } from '../../widgets/hud-model.js';
import { ICON_MARK } from '../../widgets/layout/bidi.js';
import { cssColor } from '../../widgets/painting/picture.js';

/** The least time in ms between two updates, so that a score that changes in every frame costs little. */
const INTERVAL = 100;

/** The keys that move the focus on from a field. */
const LEAVING_KEYS: Readonly<Partial<Record<string, MenuCommand>>> = { ArrowUp: 'up', ArrowDown: 'down', Tab: 'next' };

/** A field has none of the page's looks. Safari would not type in one that inherits `user-select: none`. */
const FIELD_STYLE = 'all:unset;text-align:start;-webkit-user-select:text;';

/** What the mirror needs of the game's HUDs. */
export interface MirrorHost {
  readonly focus: ButtonFocus;
  /** All that can be seen, from the bottom to the top. */
  visibleHuds(): readonly HudModel[];
  /** The CSS `font` of an element. */
  fontOf(placed: PlacedElement): string;
  /** Presses a control as a shortcut does. */
  press(control: WidgetElement): void;
}

/** The words that an element shows, with those of all in it. */
function spokenText(element: WidgetElement): string {
  if (element.definition.isInline || !element.isVisible) return '';
  const words = [wordsOf(element).replaceAll(ICON_MARK, ''), ...element.parts.map(spokenText)];
  return words.filter(Boolean).join(' ').trim();
}

function labelOf(control: WidgetElement): string {
  const { label, placeholder } = control.attributes;
  const siblings = control.parent?.parts ?? [];
  const before =
    control.kind === 'button' ? undefined : (siblings[siblings.indexOf(control) - 1] as WidgetElement | undefined);
  const caption = before?.kind === 'text' ? before : control;
  return label || spokenText(caption) || placeholder || control.name;
}

function cssBox({ x, y, width, height }: Rect): string {
  return `position:absolute;left:${x}px;top:${y}px;width:${width}px;height:${height}px;overflow:hidden;`;
}

/**
 * Keeps an unseen DOM element over each control and named text, for screen readers. That of an `input` is a real field,
 * which shows while the player types in it, so that input methods, the clipboard and a phone's keyboard work.
 */
export class DomMirror {
  /** Its children are placed in the canvas's pixels. Being fixed, it gives the page no scroll bars. */
  private readonly root: HTMLElement = document.createElement('div');
  private readonly mirrors: Map<WidgetElement, HTMLElement> = new Map();
  /** The HUDs that it shows, each followed by its revision. */
  private shown: readonly unknown[] = [];
  private wait: number = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly host: MirrorHost,
  ) {
    this.root.style.cssText =
      'position:fixed;left:0;top:0;transform-origin:0 0;pointer-events:none;color:transparent;font-size:1px';
  }

  /** Called once a frame. */
  update(ms: number): void {
    this.wait -= ms;
    if (this.wait > 0 && !this.host.focus.editing) return;
    this.wait = INTERVAL;
    this.sync();
  }

  /** Has the next frame update it, as when a HUD has come or gone. */
  hurry(): void {
    this.wait = 0;
  }

  /** Moves the page's focus to a control: a screen reader says it, and an input's field takes the keyboard. */
  focus(control: WidgetElement | undefined): void {
    const { activeElement } = document;
    // The game may listen for keys on an element of its own.
    const isFree = activeElement === document.body || this.root.contains(activeElement);
    if (!control || !(isFree || control.kind === 'input')) return;
    this.sync();
    this.mirrors.get(control)?.focus({ preventScroll: true });
  }

  /** Ends the typing in an input. */
  stopEditing(): void {
    const { editing } = this.host.focus;
    if (editing) this.mirrors.get(editing)?.blur();
  }

  destroy(): void {
    this.root.remove();
  }

  private sync(): void {
    const huds = this.host.visibleHuds();
    const shown = huds.flatMap((hud) => [hud, hud.revision]);
    if (!haveSameItems(shown, this.shown)) this.fill(huds);
    this.shown = shown;
    if (this.mirrors.size > 0) this.coverCanvas();
    else this.root.remove();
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
    const { focus } = this.host;
    const controls = new Set(focus.reachable);
    const isNamedText = ({ node, isVisible }: PlacedElement): boolean =>
      node.kind === 'text' && !!node.name && isVisible && !isInControl(node);
    const wanted = huds.flatMap(({ placed }) => placed.filter((item) => controls.has(item) || isNamedText(item)));
    const kinds = new Map(wanted.map(({ node }) => [node, node.kind]));
    for (const [element, mirror] of mirrors) {
      // A reloaded file may give an element another kind.
      if (kinds.get(element) === mirror.dataset.kind) continue;
      mirror.blur();
      mirror.remove();
      mirrors.delete(element);
    }
    let next = root.firstChild;
    for (const placed of wanted) {
      const mirror = mirrors.get(placed.node) ?? this.create(placed.node);
      if (mirror === next) next = mirror.nextSibling;
      else root.insertBefore(mirror, next);
      this.describe(mirror, placed);
    }
  }

  private create(element: WidgetElement): HTMLElement {
    const { focus } = this.host;
    const mirror = element.kind === 'input' ? this.createField(element) : document.createElement('div');
    mirror.dataset.kind = element.kind;
    this.mirrors.set(element, mirror);
    if (!element.definition.behaviour) return mirror;
    // The HUD has Tab.
    mirror.tabIndex = -1;
    mirror.onclick = (): void => this.host.press(element);
    mirror.onfocus = (): void => focus.moveTo(element);
    return mirror;
  }

  private createField(input: WidgetElement): HTMLInputElement {
    const { focus } = this.host;
    const field = Object.assign(document.createElement('input'), {
      dir: 'auto',
      autocomplete: 'off',
      spellcheck: false,
    });
    const setEditing = (editing?: WidgetElement): void => {
      focus.editing = editing;
      if (input.box) this.describe(field, input.box);
    };
    field.addEventListener('focus', (): void => setEditing(input));
    field.onblur = (): void => setEditing(undefined);
    field.oninput = (): void => input.enter('value', field.value);
    field.onkeydown = (event): void => {
      // Phaser would take the keys that the game has captured.
      event.stopPropagation();
      const { key } = event;
      const command = key === 'Tab' && event.shiftKey ? 'previous' : LEAVING_KEYS[key];
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari tells an input method's Enter by nothing else.
      if (event.isComposing || event.keyCode === 229 || !(command || key === 'Enter' || key === 'Escape')) return;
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
    const { node, content } = placed;
    const { value, min, max, disabled, wrap, fgcolor, placeholder, maxlength } = node.attributes;
    const role = node.definition.behaviour?.role;
    let style = `${cssBox(shownArea(placed))}outline:0;`;
    if (mirror instanceof HTMLInputElement) {
      const { x = 0, y = 0 } = node.owner.shift ?? {};
      const look = this.host.focus.editing === node ? 'pointer-events:auto' : 'opacity:0';
      style = `${FIELD_STYLE}${cssBox({ ...content, x: content.x + x, y: content.y + y })}font:${this.host.fontOf(placed)};color:${cssColor(fgcolor)};${look}`;
      if (mirror.value !== value) mirror.value = String(value);
      // A field that is disabled loses the focus with no event.
      if (disabled) mirror.blur();
      if (mirror.disabled !== disabled) mirror.disabled = disabled;
    } else if (!role && mirror.textContent !== spokenText(node)) mirror.textContent = spokenText(node);
    // A page's content security policy may refuse the attribute `style`.
    if (mirror.dataset.style !== style) mirror.style.cssText = mirror.dataset.style = style;
    const attributes = {
      ...(role
        ? { role, 'aria-label': labelOf(node), 'aria-disabled': disabled }
        : { 'aria-live': wrap ? 'polite' : 'off' }),
      ...(role === 'slider' && { 'aria-valuenow': value, 'aria-valuemin': min, 'aria-valuemax': max }),
      ...(role === 'switch' && { 'aria-checked': value }),
      ...(role === 'textbox' && { placeholder, maxlength }),
    };
    for (const [name, given] of Object.entries(attributes)) {
      if (mirror.getAttribute(name) !== String(given)) mirror.setAttribute(name, String(given));
    }
  }
}
