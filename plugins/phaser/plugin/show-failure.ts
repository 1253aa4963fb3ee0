import * as Phaser from 'phaser';

/** Says why a game cannot start, over the top of its canvas. It is text of the page, so it needs no renderer. */
export function showFailure(game: Phaser.Game, message: string): void {
  const note = document.createElement('p');
  note.setAttribute('role', 'alert');
  note.textContent = message;
  note.style.cssText = `position:absolute;margin:0;padding:3em 1em;background:#400;color:#fff;font:16px monospace;
white-space:pre-wrap;overflow-wrap:anywhere`;
  // Until Phaser has made the canvas, it is null.
  if (game.canvas as HTMLCanvasElement | null) game.canvas.before(note);
  else Phaser.DOM.AddToDOM(note, game.config.parent as string);
  game.events.once(Phaser.Core.Events.DESTROY, (): void => note.remove());
}
