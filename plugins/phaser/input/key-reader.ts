import type * as Phaser from 'phaser';
import { activeElementOf, isAround } from './page-focus.js';
import type { KeyPress, PressSink } from './presses.js';

/** Marks the element of the page in which the HUD keeps its mirror. A key that is aimed into it is the game's. */
export const MIRROR_ATTRIBUTE = 'data-levelkit-hud';

/** The keys with which a browser would scroll the page. */
const SCROLLING_KEY = /^(?:Arrow|Space$)/;
/** The keys that work a link or control of the page. */
const PAGE_BUTTON_KEY = /^(?:Enter| |Tab)$/;

/** An on-screen keyboard gives no code. */
function codeOf(event: KeyboardEvent): string {
  return event.code || event.key;
}

function isAimedAtField(event: Event): boolean {
  const target = event.composedPath().at(0);
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input,textarea,select'));
}

/** Whether a `KeyboardEvent.key` changes the text of a field. */
export function isTyping(key: string): boolean {
  return /^(?:\S|Process|Dead|Backspace)$/u.test(key);
}

/** Reads the keyboard from the page. Phaser's own key events can come twice in a frame, and a paused scene misses them. */
export class KeyReader {
  /** By code. */
  private readonly presses: Map<string, KeyPress> = new Map();

  /** A key for which `isPolled` is true does not scroll the page. */
  constructor(
    private readonly game: Phaser.Game,
    private readonly sink: PressSink,
    private readonly isPolled: (code: string) => boolean,
    signal: AbortSignal,
  ) {
    const target = game.input.keyboard?.target as Window | undefined;
    if (!target) return;
    const capture = { signal, capture: true };
    const onKeyDown = (event: KeyboardEvent): void => this.onKeyDown(event);
    if (target === window) {
      // The document comes before Phaser's keyboard on the window, and after its listener on the body that unlocks sound.
      document.addEventListener('keydown', onKeyDown, { signal });
      // On-screen keyboards send their events straight to the window.
      const onDirectKeyDown = (event: KeyboardEvent): void => {
        if (event.target === window) onKeyDown(event);
      };
      addEventListener('keydown', onDirectKeyDown, capture);
    } else target.addEventListener('keydown', onKeyDown, capture);
    // After Phaser's listener, which ignores a key whose default is prevented.
    target.addEventListener('keydown', (event): void => this.preventScrolling(event), { signal });
    // While capturing, so that nothing on the page can make a key stick.
    addEventListener('keyup', (event): void => this.onKeyUp(event), capture);
  }

  cancelAll(): void {
    for (const code of this.presses.keys()) this.end(code, true);
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (isAimedAtField(event)) return;
    const code = codeOf(event);
    // Not by `event.repeat`, which Chrome before 139 leaves false for some repeats while several keys are held.
    const held = this.presses.get(code);
    if (held ? this.sink.change(held) : this.begin(code, event)) this.swallow(event, this.presses.get(code));
  }

  private onKeyUp(event: KeyboardEvent): void {
    if (this.end(codeOf(event), false)) this.swallow(event);
    // macOS reports no key that comes up while Command is down.
    if (event.key === 'Meta') this.cancelAll();
  }

  /** Phaser and the page see nothing of a key that the HUD has, but it types in a field that the HUD has opened for it. */
  private swallow(event: KeyboardEvent, press?: KeyPress): void {
    const types = isTyping(event.key) && activeElementOf(this.game.canvas) instanceof HTMLInputElement;
    if (!types && !press?.leavesHud) event.preventDefault();
    event.stopPropagation();
  }

  private preventScrolling(event: KeyboardEvent): void {
    const press = this.presses.get(codeOf(event));
    if (!press || press.isForPage || !SCROLLING_KEY.test(press.code)) return;
    if (this.isPolled(press.code)) event.preventDefault();
  }

  private begin(code: string, event: KeyboardEvent): boolean {
    const { key, shiftKey: hasShift, ctrlKey, altKey, metaKey } = event;
    const isForPage = ctrlKey || altKey || metaKey || (PAGE_BUTTON_KEY.test(key) && this.isAimedAtPage(event));
    const isSilenced = /^.$/u.test(key) && this.isBrowserShortcut(event);
    const press: KeyPress = { device: 'key', code, key: isSilenced ? '' : key, hasShift, isForPage };
    this.presses.set(code, press);
    return this.sink.begin(press, !event.repeat);
  }

  private end(code: string, isCancelled: boolean): boolean {
    const press = this.presses.get(code);
    this.presses.delete(code);
    return press !== undefined && this.sink.end(press, isCancelled);
  }

  /** Whether the focus is on an element of the page that is neither around the game nor part of its HUD. */
  private isAimedAtPage(event: Event): boolean {
    const { canvas, input } = this.game;
    const target = event.composedPath().at(0);
    if (!(target instanceof Element) || target === input.keyboard?.target) return false;
    return target.matches(`button,a,:focus:not([${MIRROR_ATTRIBUTE}] *)`) && !isAround(target, canvas);
  }

  /** Characters are typed with AltGr, which Windows reports as Ctrl with Alt, and with Apple's Option key. */
  private isBrowserShortcut(event: KeyboardEvent): boolean {
    const { ctrlKey, altKey, metaKey } = event;
    const { macOS, iOS } = this.game.device.os;
    if (macOS || iOS) return metaKey || ctrlKey;
    return metaKey || (ctrlKey !== altKey && !event.getModifierState('AltGraph'));
  }
}
