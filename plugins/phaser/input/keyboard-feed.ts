import type * as Phaser from 'phaser';
import type { Input } from '../../input/input.js';

/** The keys with which a browser would scroll the page. */
const SCROLLING_KEY = /^(?:Arrow|Space$)/;

function isForPageControl({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
}

/**
 * Reports the keyboard until `signal` aborts. It listens to the page itself: Phaser's own key events can come twice
 * when several keys change in one frame, and a paused scene would miss a key coming up.
 */
export function feedKeyboard(
  scene: Phaser.Scene,
  input: Input,
  steers: (code: string) => boolean,
  signal: AbortSignal,
): void {
  const target = scene.sys.game.input.keyboard?.target as Window | undefined;
  const held = new Set<string>();

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!scene.input.keyboard?.enabled || isForPageControl(event)) return;
    // An on-screen keyboard gives no code.
    const code = event.code || event.key;
    if (SCROLLING_KEY.test(code) && steers(code) && !event.altKey && !event.metaKey) event.preventDefault();
    held.add(code);
    if (event.repeat || !scene.sys.isActive()) input.resume(code, event.key);
    else input.press(code, event.key);
  };

  const onKeyUp = (event: KeyboardEvent): void => {
    // macOS reports no key that comes up while Command is down.
    const codes = event.key === 'Meta' ? [...held] : [event.code || event.key];
    for (const code of codes) if (held.delete(code)) input.release(code);
  };

  target?.addEventListener('keydown', onKeyDown, { signal });
  // While capturing, so that nothing on the page can make a key stick.
  window.addEventListener('keyup', onKeyUp, { signal, capture: true });
}
