import type * as Phaser from 'phaser';

const STYLE = `all:initial;position:fixed;inset:0 0 auto;z-index:2147483647;max-height:40%;overflow:auto;
padding:12px 16px;background:#600e;color:#fff;font:14px/1.4 monospace;white-space:pre-wrap;overflow-wrap:anywhere`;

/** A banner over the page, with the errors of saved files that could not be reloaded. */
export class ErrorBanner {
  private readonly messages: Map<string, string> = new Map();
  private readonly element: HTMLElement = document.createElement('div');

  constructor(private readonly game: Phaser.Game) {
    this.element.setAttribute('role', 'alert');
    this.element.style.cssText = STYLE;
  }

  /** Shows the error of the asset at a path; without a message, clears it. */
  set(path: string, message?: string): void {
    if (message === undefined) this.messages.delete(path);
    else this.messages.set(path, message);
    this.element.textContent = [...new Set(this.messages.values())].join('\n\n');
    if (this.messages.size === 0) this.element.remove();
    // In the canvas's parent, the banner shows in full screen too.
    else (this.game.canvas.parentElement ?? document.body).append(this.element);
  }

  destroy(): void {
    this.element.remove();
  }
}
