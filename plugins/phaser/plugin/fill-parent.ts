import * as Phaser from 'phaser';
import type { Size } from '../../geometry/shapes.js';

/** Without a viewport meta, a phone lays a page out 980 pixels wide and shrinks it, and with it all that is sized for a finger. */
function takeOverPage(): void {
  document.body.style.margin = '0';
  if (document.querySelector('meta[name="viewport" i]')) return;
  const meta = { name: 'viewport', content: 'width=device-width, initial-scale=1' };
  document.head.append(Object.assign(document.createElement('meta'), meta));
}

/** The device's pixels in one CSS pixel, also on a page that a phone has shrunk to fit. A pinch does not change it. */
function pixelDensity(): number {
  const shrinkage = visualViewport
    ? (visualViewport.width * visualViewport.scale) / document.documentElement.clientWidth
    : 1;
  // `clientWidth` is rounded, so a page that is not shrunk may give a little less than 1.
  return devicePixelRatio * (shrinkage < 0.99 ? shrinkage : 1);
}

/** Keeps a game's canvas at the size of its parent, with a pixel for each of the device's. It needs `Scale.FIT`. */
export function fillParent({ canvas, scale, events }: Phaser.Game): void {
  canvas.style.display = 'block';
  if (scale.parentIsWindow) takeOverPage();
  scale.getParentBounds();
  const resize = (): void => {
    const density = pixelDensity();
    const width = Math.round(scale.parentSize.width * density);
    const height = Math.round(scale.parentSize.height * density);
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
