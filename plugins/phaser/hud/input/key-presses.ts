import type * as Phaser from 'phaser';
import type { ButtonControl, MenuCommand } from '../../../widgets/focus/button-control.js';
import { shortcutOf } from '../../../widgets/format/shortcuts.js';

/** By shortcut name. */
const COMMANDS: Readonly<Partial<Record<string, MenuCommand>>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'confirm',
  Space: 'confirm',
  Tab: 'next',
};

/** Whether a key is meant for the page around the game, or for the browser. */
function isForPage(event: KeyboardEvent): boolean {
  const target = event.composedPath().at(0);
  const takers = `input,textarea,select${/^(?:Enter| |Tab)$/.test(event.key) ? ',button,a' : ''}`;
  const isTaken = target instanceof HTMLElement && (target.isContentEditable || target.matches(takers));
  return isTaken || event.ctrlKey || event.altKey || event.metaKey;
}

/** An on-screen keyboard gives no code. */
function codeOf(event: KeyboardEvent): string {
  return event.code || event.key;
}

/** Gives the buttons the keys that are meant for them, and keeps those from Phaser and the level. */
export class KeyPresses {
  /** The keys whose current press the buttons took. Their repeats and release are kept from the game too. */
  private readonly claimed: Set<string> = new Set();

  constructor(
    private readonly game: Phaser.Game,
    private readonly control: ButtonControl,
    signal: AbortSignal,
  ) {
    const target = game.input.keyboard?.target as EventTarget | undefined;
    if (!target) return;
    // Last on the way to the window, so that Phaser's listener on the body still unlocks the sound.
    const gate = target === window ? document : target;
    const listen = (type: string, handle: (event: KeyboardEvent) => void): void => {
      const listener = (event: Event): void => handle(event as KeyboardEvent);
      gate.addEventListener(type, listener, { signal, capture: gate === target });
      if (gate === target) return;
      // On-screen keyboards send their events straight to the window.
      const direct = (event: Event): void => {
        if (event.target === window) listener(event);
      };
      target.addEventListener(type, direct, { signal, capture: true });
    };
    listen('keydown', (event): void => this.onKeyDown(event));
    listen('keyup', (event): void => this.onKeyUp(event));
    addEventListener('blur', (): void => this.letGo(), { signal });
  }

  get isIdle(): boolean {
    return this.claimed.size === 0;
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, shiftKey } = event;
    const code = codeOf(event);
    if (!repeat) this.claimed.delete(code);
    if (isForPage(event) || key === 'Shift') return;
    const name = shortcutOf(key);
    const command = name === 'Tab' && shiftKey ? 'previous' : COMMANDS[name ?? ''];
    if (repeat) {
      // A key that is still held from play stays the game's.
      if (!this.claimed.has(code)) return;
      if (command !== 'confirm') this.control.take(command, code);
      this.claim(event);
      return;
    }
    if (!this.game.input.enabled || !this.game.input.keyboard?.enabled) return;
    const button = this.control.shortcutTarget(name);
    if (button || this.control.take(command, code)) this.claim(event);
    button?.press();
  }

  private onKeyUp(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (!this.claimed.has(code)) return;
    this.claim(event);
    this.claimed.delete(code);
    this.control.release(code);
  }

  private claim(event: KeyboardEvent): void {
    this.claimed.add(codeOf(event));
    event.preventDefault();
    event.stopPropagation();
  }

  /** A window that loses the focus hears no more of the keys that are down. */
  private letGo(): void {
    for (const code of this.claimed) this.control.hold(code, undefined);
    this.claimed.clear();
  }
}
