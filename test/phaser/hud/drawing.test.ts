import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { FONT_FILES } from './font-files.js';
import { openHud, stripes } from './hud-page.js';

const browser = useBrowser();
const [RED, GREEN, BLUE, WHITE, BLACK] = ['#ff0000', '#00ff00', '#0000ff', '#ffffff', '#000000'];
const RENDERERS = { Canvas: 1, WebGL: 2 };

/** How many pixels of a rectangle have a colour. */
function countIn(pixel, { x, y, width, height }, color) {
  let count = 0;
  for (let row = Math.ceil(y); row < y + height - 1; row++) {
    for (let column = Math.ceil(x); column < x + width - 1; column++) if (pixel(column, row) === color) count++;
  }
  return count;
}

// The screen is 200 high, so a unit is 2 pixels.
describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  test.each(Object.keys(RENDERERS))('%s draws each element in its place, whatever the camera does', async (name) => {
    const { page, pixels, bounds, warnings, errors } = await openHud(
      browser,
      `<widget fontfiles="fonts/mono.ttf">
        <hbox name="Box" offset="5,5" width="20" height="20" bdwidth="2" bdcolor="${RED}" bgcolor="#800000ff"/>
        <hbox offset="30,5" width="20" height="20" radius="10" bgcolor="${GREEN}"/>
        <hbox offset="55,5" width="20" height="20" bgcolor="${BLUE}"/>
        <bar name="Bar" offset="80,5" width="50" height="5" value="1" max="4" fgcolor="${RED}" bgcolor="${BLUE}"/>
        <image offset="5,30" file="art/two.png" height="10"/>
        <image name="Tile" offset="30,30" texture="sheet" frame="1" width="10"/>
        <text name="Text" offset="5,50" fontsize="20" fgcolor="${GREEN}">HH</text>
        <text offset="100,50" hide="true" bgcolor="${RED}">hidden</text>
        <hbox origin="0,100" width="9000" height="5" bdwidth="1" bdcolor="${RED}" offset="-4000,0"/>
      </widget>`,
      { phaser, config: { type: RENDERERS[name], width: 401 }, files: { 'art/two.png': stripes([RED, GREEN], 8) } },
    );
    expect(warnings.splice(0)).toEqual([expect.stringMatching(/hud.xml:7: .*There is no texture "sheet"/)]);
    await page.evaluate(async () => {
      const image = Object.assign(new Image(), { src: 'art/two.png' });
      await image.decode();
      scene.textures.addSpriteSheet('sheet', image, { frameWidth: 8 });
      scene.cameras.main.setScroll(70, -30).setZoom(2.5).setRotation(0.7).shake(1e6, 0.1);
      runFrames(3);
    });
    let pixel = await pixels();
    expect([pixel(9, 20), pixel(10, 20), pixel(13, 20), pixel(49, 49), pixel(50, 49)]).toEqual([
      BLACK,
      RED,
      RED,
      RED,
      BLACK,
    ]);
    expect(pixel(14, 20)).toMatch(/^#0000(7f|80)$/);
    expect([pixel(61, 11), pixel(80, 30)]).toEqual([BLACK, GREEN]);
    expect([pixel(109, 10), pixel(110, 10), pixel(149, 49), pixel(150, 49)]).toEqual([BLACK, BLUE, BLUE, BLACK]);
    expect([pixel(184, 15), pixel(185, 15)]).toEqual([RED, BLUE]);
    expect([pixel(15, 70), pixel(45, 70), pixel(70, 70), pixel(202, 102)]).toEqual([RED, GREEN, GREEN, BLACK]);
    expect([pixel(0, 190), pixel(399, 199), pixel(200, 195)]).toEqual([RED, RED, BLACK]);
    const text = await bounds('Text');
    const inked = countIn(pixel, text, GREEN);
    expect(inked).toBeGreaterThan(100);

    await page.evaluate(() => {
      hud.get('Text').text = 'H';
      hud.get('Bar').value = 9;
      hud.get('Tile').frame = 0;
      hud.get('Box').hide = true;
    });
    pixel = await pixels();
    expect(countIn(pixel, text, GREEN)).toBe(inked / 2);
    expect([pixel(259, 15), pixel(70, 70), pixel(10, 20)]).toEqual([RED, RED, BLACK]);
    expect([...warnings, ...errors]).toEqual([]);
    await page.evaluate(() => (scene.textures.remove('sheet'), runFrames()));
    expect(errors).toEqual([]);
  });

  test('a HUD lies over its scene and under the next, and comes and goes with its scene', async () => {
    const { page, pixels } = await openHud(browser, `<widget bgcolor="${RED}"/>`, {
      phaser,
      config: { type: RENDERERS.WebGL },
    });
    const after = async (action) => (await page.evaluate(action), (await pixels())(5, 5));
    expect(await after(() => void scene.add.rectangle(0, 0, 99, 99, 0xff).setDepth(1e9))).toBe(RED);
    expect(await after(() => void ((window.second = scene.widgets.show('hud')).root.bgcolor = '#ffffff'))).toBe(WHITE);
    expect(await after(() => second.destroy())).toBe(RED);
    expect(await after(() => void game.scene.add('top', {}, true).add.rectangle(0, 0, 99, 99, 0xff00))).toBe(GREEN);
    expect(await after(() => void scene.scene.bringToTop())).toBe(RED);
    expect(await after(() => void scene.scene.pause())).toBe(RED);
    expect(await after(() => void (game.scene.resume('stage'), scene.scene.sleep()))).toBe(GREEN);
    expect(await after(() => void scene.scene.wake())).toBe(RED);
    expect(await after(() => void scene.scene.stop())).toBe(GREEN);
    await expect(page.evaluate(() => scene.widgets.show('hud'))).rejects.toThrow('The scene has stopped');
  });

  test('a still frame paints nothing, and a changed text is the only one painted', async () => {
    const cell = (index) => `<text bgcolor="#202020" padding="0.3">{v${index}}</text>`;
    const row = (at) => `<hbox>${Array.from({ length: 10 }, (_, column) => cell(at * 10 + column)).join('')}</hbox>`;
    const rows = Array.from({ length: 20 }, (_, at) => row(at)).join('');
    const { page } = await openHud(browser, `<widget fontsize="3"><vbox>${rows}</vbox></widget>`, { phaser });
    const logs = await page.evaluate(() => {
      const calls = [];
      for (const method of ['fillText', 'measureText']) {
        const original = CanvasRenderingContext2D.prototype[method];
        CanvasRenderingContext2D.prototype[method] = function (text, ...rest) {
          calls.push(`${method} ${text}`);
          return original.call(this, text, ...rest);
        };
      }
      return [{}, { v50: 'longer' }, { v50: 'longer' }].map(
        (values) => (hud.set(values), runFrames(2), calls.splice(0)),
      );
    });
    expect(logs).toEqual([[], ['measureText longer', 'fillText longer'], []]);
  });

  test('a button looks different in each state, or as it is told to', async () => {
    const { page, pixels } = await openHud(
      browser,
      '<widget><button name="A" offset="5,5" width="30" height="20" bgcolor="#3060c0" menu="false"/></widget>',
      { phaser },
    );
    const looks = async () => {
      const seen = [];
      for (const step of [
        () => page.evaluate(() => void (hud.get('A').disabled = false)),
        () => page.mouse.move(30, 30),
        () => page.mouse.down(),
        () =>
          page.mouse
            .move(300, 100)
            .then(() => page.mouse.up())
            .then(() => page.keyboard.press('Tab')),
        () => page.evaluate(() => void (hud.get('A').disabled = true)),
      ]) {
        await step();
        seen.push((await pixels())(30, 30));
      }
      return seen;
    };
    expect(new Set(await looks()).size).toBe(5);
    const colors = { hoverbgcolor: RED, pressedbgcolor: GREEN, focusedbgcolor: BLUE, disabledbgcolor: WHITE };
    await page.evaluate((colors) => void Object.assign(hud.get('A'), colors), colors);
    expect(await looks()).toEqual(['#3060c0', ...Object.values(colors)]);
  });

  test('it is back after the WebGL context is lost and restored', async () => {
    const xml = `<widget><bar width="20" height="20" value="100" fgcolor="${RED}"/></widget>`;
    const { page, pixels } = await openHud(browser, xml, { phaser, config: { type: RENDERERS.WebGL } });
    await page.evaluate(async () => {
      const extension = game.renderer.gl.getExtension('WEBGL_lose_context');
      const next = (type) => new Promise((resolve) => game.canvas.addEventListener(type, () => setTimeout(resolve)));
      await Promise.all([next('webglcontextlost'), extension.loseContext()]);
      await Promise.all([next('webglcontextrestored'), extension.restoreContext()]);
    });
    expect((await pixels())(20, 20)).toBe(RED);
  });
});

describe('fonts', () => {
  test('all four formats load before the first layout, with fallback for each glyph', async () => {
    const formats = ['ttf', 'otf', 'woff', 'woff2'];
    const { bounds, warnings } = await openHud(
      browser,
      `<widget fontsize="10">
        ${formats.map((it) => `<text name="${it}" fontfiles="fonts/mono.${it}">iiiii</text>`).join('')}
        <vbox fontfiles="fonts/mono.ttf, fonts/japanese.woff2, fonts/emoji.woff2">
          <text name="Mixed">ii日本</text><text name="Line">i</text>
          <text name="Wrapped" wrap="true" width="30">今日は晴れです</text>
          <text name="Apples">🍎🍎</text><text name="Apple" fontfiles="fonts/emoji.woff2">🍎</text>
        </vbox>
      </widget>`,
    );
    for (const format of formats) expect((await bounds(format)).width).toBeCloseTo(5 * 12, 1);
    expect((await bounds('Mixed')).width).toBeCloseTo(2 * 12 + 2 * 20, 1);
    expect((await bounds('Wrapped')).height).toBe(3 * (await bounds('Line')).height);
    expect((await bounds('Apples')).width).toBeCloseTo(2 * (await bounds('Apple')).width, 1);
    expect(warnings).toEqual([]);
  });

  test('a font that is missing or broken warns and is skipped', async () => {
    const { bounds, warnings } = await openHud(
      browser,
      '<widget fontsize="10" fontfiles="gone.ttf, page.ttf, 8 bit.v2.ttf"><text name="A">iiiii</text></widget>',
      { files: { 'page.ttf': '<!doctype html>', '8 bit.v2.ttf': FONT_FILES['fonts/mono.ttf'] } },
    );
    expect((await bounds('A')).width).toBeCloseTo(60, 1);
    expect(warnings.filter((text) => text.startsWith('LevelKit')).sort()).toEqual([
      expect.stringMatching(/hud.xml:1: .*gone.ttf: The file was not found/),
      expect.stringMatching(/hud.xml:1: .*page.ttf: The file is not a ttf, otf, woff or woff2 font/),
    ]);
  });

  test('a font or image that code names is loaded then, and the layout follows', async () => {
    const xml = '<widget fontsize="10"><text name="A">iiiii</text><image name="B" file="{icon}.png"/></widget>';
    const { page, bounds, warnings } = await openHud(browser, xml, { files: { 'two.png': stripes([RED, GREEN], 8) } });
    await page.evaluate(() => void (hud.set({ icon: 'two' }).root.fontfiles = ['fonts/mono.otf']));
    await expect.poll(async () => (await bounds('A')).width).toBeCloseTo(60, 1);
    await expect.poll(async () => (await bounds('B')).width).toBe(16);
    await page.evaluate(() => (hud.set({ icon: 'gone' }), runFrames()));
    await expect.poll(() => warnings).toEqual([expect.stringMatching(/gone.png: The file was not found/)]);
  });
});

test("a line is as tall as Chromium's canvas says, and its words are ordered as with dir=auto", async () => {
  const xml = '<widget fontfiles="fonts/mono.ttf, fonts/japanese.woff2"><text name="T">x</text></widget>';
  const { page } = await openHud(browser, xml);
  const { heights, directions } = await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    let painted;
    prototype.fillText = function (...args) {
      painted = { direction: this.direction, metrics: this.measureText('') };
      fillText.apply(this, args);
    };
    const text = hud.get('T');
    const heights = ['fonts/mono.ttf', 'fonts/japanese.woff2', ''].flatMap((fontfiles) =>
      [3, 4, 5.2, 6.481, 9, 13, 16.204, 31].map((fontsize) => {
        Object.assign(text, { fontfiles, fontsize });
        runFrames();
        const { fontBoundingBoxAscent, fontBoundingBoxDescent } = painted.metrics;
        return [Math.round(text.bounds.height), fontBoundingBoxAscent + fontBoundingBoxDescent];
      }),
    );
    const html = Object.assign(document.body.appendChild(document.createElement('p')), { dir: 'auto' });
    document.dir = 'rtl';
    const directions = [
      'לחץ Enter כדי להמשיך.',
      'Press אישור.',
      '12 «مرحبا» ok',
      '٣ lives',
      '1 / 2',
      '\u200fOK!',
      '🔑 מפתח',
    ].map((words) => {
      text.text = html.textContent = words;
      runFrames();
      return [painted.direction, html.matches(':dir(rtl)') ? 'rtl' : 'ltr'];
    });
    return { heights, directions };
  });
  for (const pairs of [heights, directions]) expect(pairs.map(([ours]) => ours)).toEqual(pairs.map(([, its]) => its));
});
