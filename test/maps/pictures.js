// Takes pictures of a level in the browser and compares them. A picture is `{ width, height, data }`, premultiplied.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

/** The most that a channel may differ by through rounding alone. */
export const TOLERANCE = 3;

export function readPicture(file) {
  const { width, height, data } = PNG.sync.read(readFileSync(file));
  for (let index = 0; index < data.length; index++) {
    if (index % 4 < 3) data[index] = Math.round((data[index] * data[index | 3]) / 255);
  }
  return { width, height, data };
}

/** How many pixels differ by more than `tolerance` in some channel, and the largest difference. */
export function compare(actual, expected, tolerance = TOLERANCE) {
  if (actual.data.length !== expected.data.length) throw new Error('The pictures differ in size.');
  let [pixels, largest] = [0, 0];
  for (let index = 0; index < actual.data.length; index += 4) {
    let difference = 0;
    for (let at = index; at < index + 4; at++)
      difference = Math.max(difference, Math.abs(actual.data[at] - expected.data[at]));
    if (difference > tolerance) pixels++;
    largest = Math.max(largest, difference);
  }
  return { pixels, largest };
}

/** Runs in the page, and gives it `showLevel`, `readScreen` and `photograph`. */
function addCamerawork() {
  /** Loads a map into the running scene and starts it in place of the last. The game's own loop stays stopped. */
  window.showLevel = async (url, drawing) => {
    const { scene } = window;
    window.runFrames(0);
    scene.load.level(url, url.split('/').map(encodeURIComponent).join('/'));
    await new Promise((resolve) => scene.load.once('complete', resolve).start());
    return (window.level = scene.levels.start(url, { drawing }));
  };

  /** Draws a frame, in which no time passes, and reads it back. */
  window.readScreen = () => {
    window.runFrames(1, 0);
    const { width, height } = window.game.canvas;
    const { gl, gameContext } = window.game.renderer;
    const data = new Uint8Array(4 * width * height);
    if (gl) {
      const upsideDown = new Uint8Array(data.length);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown);
      for (let y = 0; y < height; y++)
        data.set(upsideDown.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
    } else {
      const straight = gameContext.getImageData(0, 0, width, height).data;
      straight.forEach(
        (value, index) => (data[index] = index % 4 < 3 ? Math.round((value * straight[index | 3]) / 255) : value),
      );
    }
    return { width, height, data };
  };

  /** A picture of a rectangle of the world, put together from as many screens as it takes. */
  window.photograph = ({ x, y, width, height }) => {
    const camera = window.scene.cameras.main.removeBounds().stopFollow();
    const data = new Uint8Array(4 * width * height);
    for (let top = 0; top < height; top += camera.height) {
      for (let left = 0; left < width; left += camera.width) {
        camera.setScroll(x + left, y + top);
        const screen = window.readScreen();
        const length = 4 * Math.min(screen.width, width - left);
        for (let row = 0; row < Math.min(screen.height, height - top); row++) {
          const start = 4 * screen.width * row;
          data.set(screen.data.subarray(start, start + length), 4 * (width * (top + row) + left));
        }
      }
    }
    return { width, height, data };
  };
}

/** Starts a game with a clear canvas and no level yet. `renderer` is `WEBGL` or `CANVAS`. */
export async function startStudio(page, { renderer = 'WEBGL', ...config } = {}) {
  await page.evaluate(addCamerawork);
  await page.evaluate(
    async ([renderer, config]) =>
      void (await window.startGame({ config: { type: Phaser[renderer], transparent: true, ...config } })),
    [renderer, config],
  );
}
