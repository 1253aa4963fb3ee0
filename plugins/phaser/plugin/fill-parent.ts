import * as Phaser from 'phaser';
import type { Size } from '../../geometry/shapes.js';

/** Keeps a game's canvas at the size of its parent, with a pixel for each of the device's. It needs `Scale.FIT`. */
export function fillParent({ canvas, scale, events }: Phaser.Game): void {
  canvas.style.display = 'block';
  if (scale.parentIsWindow) document.body.style.margin = '0';
  scale.getParentBounds();
  const resize = (): void => {
    const width = Math.round(scale.parentSize.width * devicePixelRatio);
    const height = Math.round(scale.parentSize.height * devicePixelRatio);
    if (width * height > 0 && (width !== scale.width || height !== scale.height)) scale.setGameSize(width, height);
  };
  resize();
  // No event tells of a window that moves to a denser screen.
  events.on(Phaser.Core.Events.PRE_STEP, resize);
}

/** Zooms a scene's main camera so that it shows at least `view` on any canvas, and keeps its centre through a resize. */
export function keepInView({ cameras, scale, events }: Phaser.Scene, view: Size): void {
  let last = view;
  const zoomFor = ({ width, height }: Size): number => Math.min(width / view.width, height / view.height);
  const fit = (): void => {
    const { main } = cameras;
    const { width, height } = scale;
    const growth = zoomFor(scale) / zoomFor(last);
    main.setZoom(main.zoomX * growth, main.zoomY * growth);
    main.setScroll(main.scrollX + (last.width - width) / 2, main.scrollY + (last.height - height) / 2);
    last = { width, height };
  };
  fit();
  scale.on(Phaser.Scale.Events.RESIZE, fit);
  events.once(Phaser.Scenes.Events.SHUTDOWN, () => scale.off(Phaser.Scale.Events.RESIZE, fit));
}
