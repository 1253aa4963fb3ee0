import { PNG } from 'pngjs';
import { FONT_FILES } from './font-files.js';

/**
 * Opens a game that shows `xml`, and whose frames run only when asked for. The page has `hud`; `presses`, the names of
 * the buttons pressed; and `heard`, the input events that reached the scene, if it `isPlaying`.
 */
export async function openHud(browser, xml, { config, isPlaying = false, files, ...pageOptions } = {}) {
  const opened = await browser.openGamePage({ files: { ...FONT_FILES, 'hud.xml': xml, ...files }, ...pageOptions });
  const { page } = opened;
  await page.evaluate(
    async ({ config, isPlaying }) => {
      Object.assign(window, { presses: [], heard: [] });
      const listen = (element) => {
        if (element.kind === 'button') element.on('press', () => window.presses.push(element.name));
        element.children.forEach(listen);
      };
      await window.startGame({
        config: { type: Phaser.CANVAS, width: 400, height: 200, ...config },
        preload: ({ load }) => load.widget('hud', 'hud.xml'),
        create({ widgets, input }) {
          window.hud = widgets.show('hud');
          listen(window.hud.root);
          if (!isPlaying) return;
          for (const type of ['pointerdown', 'pointerup']) input.on(type, () => window.heard.push(type));
          for (const type of ['keydown', 'keyup'])
            input.keyboard.on(type, (it) => window.heard.push(`${type} ${it.code}`));
        },
      });
      window.runFrames();
    },
    { config, isPlaying },
  );
  const frames = (count) => page.evaluate((count) => window.runFrames(count), count);
  const bounds = (name) => page.evaluate((name) => window.hud.get(name).bounds, name);
  return {
    ...opened,
    frames,
    bounds,
    /** Empties `presses` or `heard`, and gives what it held. */
    drain: (list) => page.evaluate((list) => (window.runFrames(), window[list].splice(0)), list),
    /** Draws a frame, and gives a function from x and y to that pixel's colour, as in '#ff0000'. */
    async pixels() {
      const url = await page.evaluate(() => (window.runFrames(), window.game.canvas.toDataURL()));
      const { data, width } = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
      return (x, y) => `#${data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
    },
  };
}

/** A PNG of one row of colours, each a square of `size` pixels. */
export function stripes(colors, size) {
  const png = new PNG({ width: colors.length * size, height: size });
  for (let pixel = 0; pixel < png.width * size; pixel++) {
    png.data.write(`${colors[Math.floor((pixel % png.width) / size)].slice(1)}ff`, pixel * 4, 'hex');
  }
  return PNG.sync.write(png);
}

/** A function that sends a touch event through a CDP session. The events are a second apart, so none is a double tap. */
export function touchOf(session) {
  let timestamp = Date.now() / 1000;
  return (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: ++timestamp });
}
