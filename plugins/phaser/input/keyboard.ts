import type * as Phaser from 'phaser';
import type { Input } from '../../input/input.js';

/** The keys with which a browser would scroll the page. */
const SCROLLING_KEY = /^(?:Arrow|Space$)/;

function isForPageControl({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
}

interface KeyListener {
  down(code: string, event: KeyboardEvent): void;
  up(code: string): void;
}

/**
 * A game's keyboard. It outlives scenes, so that a key stays held through a restart. It listens to the page itself:
 * Phaser's own key events can come twice when several keys change in one frame, and a paused scene would miss some.
 */
export class Keyboard {
  /** What each key that is down types, by its code. */
  private readonly held: Map<string, string> = new Map();
  private readonly listeners: Set<KeyListener> = new Set();
  private readonly stop: AbortController = new AbortController();

  constructor(game: Phaser.Game) {
    const { signal } = this.stop;
    const target = game.input.keyboard?.target as Window | undefined;
    const forget = (): void => this.held.clear();
    target?.addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    // While capturing, so that nothing on the page can make a key stick.
    window.addEventListener('keyup', (event) => this.onKeyUp(event), { signal, capture: true });
    window.addEventListener('blur', forget, { signal });
    document.addEventListener('visibilitychange', forget, { signal });
  }

  /** Reports the keys to a scene's input until `signal` aborts. */
  feed(scene: Phaser.Scene, input: Input, steers: (code: string) => boolean, signal: AbortSignal): void {
    const listener: KeyListener = {
      down(code: string, event: KeyboardEvent): void {
        if (!scene.input.keyboard?.enabled) return;
        input.acceptName(code);
        if (SCROLLING_KEY.test(code) && steers(code) && !event.altKey && !event.metaKey) event.preventDefault();
        if (event.repeat || !scene.sys.isActive()) input.catchUp(() => input.press(code, event.key));
        else input.press(code, event.key);
      },
      up: (code: string): void => input.release(code),
    };
    if (scene.input.keyboard?.enabled) input.catchUp(() => this.held.forEach((key, code) => input.press(code, key)));
    this.listeners.add(listener);
    signal.addEventListener('abort', () => this.listeners.delete(listener));
  }

  destroy(): void {
    this.stop.abort();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (isForPageControl(event)) return;
    // An on-screen keyboard gives no code.
    const code = event.code || event.key;
    this.held.set(code, event.key);
    for (const listener of this.listeners) listener.down(code, event);
  }

  private onKeyUp(event: KeyboardEvent): void {
    // macOS reports no key that comes up while Command is down.
    for (const code of event.key === 'Meta' ? [...this.held.keys()] : [event.code || event.key]) {
      if (this.held.delete(code)) for (const listener of this.listeners) listener.up(code);
    }
  }
}
