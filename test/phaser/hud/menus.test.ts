import { expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { openHud, stripes } from './hud-page.js';

const browser = useBrowser();
const [RED, GREEN, BLUE, WHITE, BLACK] = ['#ff0000', '#00ff00', '#0000ff', '#ffffff', '#000000'];
const RENDERERS = { Canvas: 1, WebGL: 2 };

// The screen is 200 high, so a unit is 2 pixels.
test.each(PHASER_VERSIONS.flatMap((phaser) => Object.keys(RENDERERS).map((name) => [phaser, name])))(
  'Phaser %i, %s: scrolls clip, also nested; nine-slices, icons and opacity are drawn',
  async (phaser, name) => {
    const { page, pixels, warnings, errors } = await openHud(
      browser,
      `<widget>
        <scroll name="Outer" offset="10,10" width="45" height="30" barwidth="5" fgcolor="${WHITE}" position="10">
          <hbox width="90" height="20" bgcolor="${RED}"/>
          <scroll direction="horizontal" width="20" barwidth="0" position="5">
            <hbox width="10" height="40" bgcolor="${GREEN}"/><hbox width="50" height="40" bgcolor="${BLUE}"/>
          </scroll>
        </scroll>
        <scroll name="Long" offset="60,10" height="10" barwidth="0">
          <list each="{colors}"><hbox width="10" height="5" bgcolor="{item}"/></list>
        </scroll>
        <vbox name="Fading" offset="80,10" opacity="0.5"><hbox width="10" height="10" opacity="0.5" bgcolor="${WHITE}"/></vbox>
        <hbox offset="10,60" width="50" height="10" bgfile="three.png" bgslice="0,8"/>
        <hbox offset="10,80" width="50" height="10" bgtexture="{texture}" bgslice="0,8" bgedge="0,10"/>
        <button offset="150,80" width="12" height="10" bgfile="white.png" disabledbgfile="three.png" disabled="true"/>
        <button offset="170,80" width="12" height="10" bgfile="white.png" hoverbgfile="three.png"/>
        <text offset="100,60" fontsize="15"><icon file="three.png"/></text>
      </widget>`,
      {
        phaser,
        config: { type: RENDERERS[name] },
        files: { 'three.png': stripes([RED, GREEN, BLUE], 8), 'white.png': stripes([WHITE], 8) },
      },
    );
    await page.evaluate(
      async (three) => {
        const image = Object.assign(new Image(), { src: 'three.png' });
        await image.decode();
        scene.textures.addImage('three', image);
        hud.set({ texture: 'three', colors: Array.from({ length: 10_000 }, (_, at) => three[at % 3]) });
      },
      [RED, GREEN, BLUE],
    );
    let pixel = await pixels();
    const across = (y, ...xs) => xs.map((x) => pixel(x, y));
    const down = (x, ...ys) => ys.map((y) => pixel(x, y));
    expect(down(25, 19, 20, 39, 40, 79, 80)).toEqual([BLACK, RED, RED, GREEN, GREEN, BLACK]);
    expect(across(21, 19, 20, 99, 100, 115)).toEqual([BLACK, RED, RED, BLACK, BLACK]);
    expect(across(70, 19, 20, 29, 30, 59, 60)).toEqual([BLACK, GREEN, GREEN, BLUE, BLUE, BLACK]);
    expect(down(105, 25, 45, 70)).toEqual([BLACK, WHITE, BLACK]);
    expect(pixel(170, 30)).toMatch(/^#(3f|40){3}$/);
    expect(across(130, 20, 27, 28, 111, 112, 119)).toEqual([RED, RED, GREEN, GREEN, BLUE, BLUE]);
    expect(across(170, 39, 40, 99, 100)).toEqual([RED, GREEN, GREEN, BLUE]);
    expect(across(170, 304, 312, 320, 352)).toEqual([RED, GREEN, BLUE, WHITE]);
    expect(across(137, 204, 215, 226)).toEqual([RED, GREEN, BLUE]);

    await page.evaluate(() => {
      hud.get('Outer').position = 99;
      hud.get('Long').position = 5 * 7000 + 2;
      hud.get('Fading').opacity = 1;
      scene.add.rectangle(390, 190, 20, 20, 0xff);
    });
    pixel = await pixels();
    expect([...down(25, 19, 20), ...down(105, 45, 70), pixel(399, 199)]).toEqual([BLACK, GREEN, BLACK, WHITE, BLUE]);
    expect(down(130, 19, 20, 25, 26, 35, 36, 39, 40)).toEqual([BLACK, GREEN, GREEN, BLUE, BLUE, RED, RED, BLACK]);
    expect(pixel(170, 30)).toMatch(/^#(7f|80){3}$/);
    expect([...warnings, ...errors]).toEqual([]);
  },
);

test('spans stand where HTML puts them, in either direction, and revealing moves no pixel', async () => {
  const xml = `<widget><text name="T" fontsize="10">{a}<span fgcolor="${RED}">{b}</span>{c}</text></widget>`;
  const { page } = await openHud(browser, xml);
  const lines = [
    ['Take the ', 'red key', ' now.'],
    ['קח את ', 'המפתח', ' עכשיו!'],
    ['לחץ ', 'Enter', ' (or Space) כדי להמשיך.'],
    ['Say שלום ', 'עולם', ' 12 times'],
    ['יש לך ', '1,250', ' מטבעות, 50% יותר'],
    ['خذ ', 'المفتاح', ' الآن.'],
  ];
  const results = await page.evaluate((lines) => {
    const html = Object.assign(document.body.appendChild(document.createElement('p')), { dir: 'auto' });
    html.style.cssText = 'position:absolute;left:0;white-space:pre;font:20px sans-serif';
    /** The pixels of one channel that are more lit than not. */
    const lit = (channel) => {
      runFrames();
      const { data } = game.context.getImageData(0, 0, 400, 40);
      return new Set(Array.from({ length: 400 * 40 }, (_, at) => at).filter((at) => data[4 * at + channel] > 127));
    };
    return lines.map(([a, b, c]) => {
      html.innerHTML = `${a}<span>${b}</span>${c}`;
      const { left, right } = html.firstElementChild.getBoundingClientRect();
      const text = Object.assign(hud.set({ a, b, c }).get('T'), { text: undefined, reveal: 1 });
      const [all, white] = [lit(0), lit(1)];
      const red = [...all.difference(white)].map((at) => at % 400);
      text.reveal = 0.5;
      const half = lit(0);
      Object.assign(text, { text: a + b + c, reveal: 1 });
      return {
        error: Math.max(Math.abs(Math.min(...red) - left), Math.abs(Math.max(...red) + 1 - right)),
        moved: half.difference(all).size,
        revealed: half.size / all.size,
        unlikePlain: lit(0).symmetricDifference(all).size / all.size,
      };
    });
  }, lines);
  results.forEach(({ error, moved, revealed, unlikePlain }, at) => {
    const line = lines[at].join('');
    // A glyph's ink starts a little inside its box.
    expect(error, line).toBeLessThan(4);
    expect(moved, line).toBe(0);
    expect(Math.abs(revealed - 0.5), line).toBeLessThan(0.2);
    expect(unlikePlain, line).toBeLessThan(0.05);
  });
});
