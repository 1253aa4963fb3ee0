// What a game fetches only for the few maps that need it.
import { expect, onTestFinished, test } from 'vitest';
import { scriptTagFiles } from '../browser/game-page.js';
import { serve } from '../browser/server.js';
import { useBrowser } from '../browser/use-browser.js';
import { makeMap } from '../maps/make-map.js';
import { gameProject, OPEN } from '../node/bundler/game-project.js';

const browser = useBrowser();

/** The gids 1, 2, 0, 3 flipped, 4 and 0, as the zstd command wrote them. */
const ZSTD_MAP = `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><tile id="0"/><tile id="1"/><tile id="2"/><tile id="3"/></tileset>
<layer name="Collision" width="3" height="2"><data encoding="base64" compression="zstd">
KLUv/SQYwQAAAQAAAAIAAAAAAAAAAwAAgAQAAAAAAAAAIdpnCg==</data></layer></map>`;

/** Run in the page: loads a map, and gives one of its gids or the error. */
async function loadMap(url) {
  const { load, levels } = window.scene;
  await new Promise((resolve) => load.level(url, url).once('complete', resolve).start());
  try {
    return levels.start(url).map.tileLayer('Collision').gidAt(1, 1);
  } catch (error) {
    return error.message;
  }
}

test.each(['webpack with static files', 'Vite'])('a build by %s fetches zstd only for a map in it', async (bundler) => {
  const project = gameProject(bundler);
  expect(await project.build()).toMatchObject({ code: 0 });
  const files = project.builtFiles();
  const server = await serve({ files: { ...files, 'game/zstd.tmx': ZSTD_MAP, 'game/bad.tmj': '{\n"layers":[],\n}' } });
  const fetched = (code) => server.requests.some((name) => name.endsWith('.js') && String(files[name]).includes(code));
  const rareCode = () => ['invalid zstd data', 'disallowComments'].map(fetched);
  try {
    const { page } = await browser.openPage(`${server.url}game/`);
    await page.waitForFunction(() => window.hud);
    expect(rareCode()).toEqual([false, false]);
    expect([await page.evaluate(loadMap, 'zstd.tmx'), rareCode()]).toEqual([4, [true, false]]);
    expect(await page.evaluate(loadMap, 'bad.tmj')).toMatch('bad.tmj:3: The JSON is malformed');
    expect(rareCode()).toEqual([true, true]);
  } finally {
    await server.close();
  }
});

test('the script-tag file finds its chunks on a CDN, and without them names each one that a map needs', async () => {
  const { 'levelkit.min.js': script, ...chunks } = scriptTagFiles();
  expect(Object.keys(chunks)).toEqual(['levelkit.debug.min.js', 'levelkit.lights.min.js']);
  const answer = (body) => (_, response) =>
    response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin').end(body);
  const cdn = await serve({ files: { 'kit@1/levelkit.min.js': answer(script) } });
  onTestFinished(cdn.close);
  const { page, warnings } = await browser.openGamePage({
    files: {
      'index.html': `<script src="phaser.js"></script><script src="${cdn.url}kit@1/levelkit.min.js?v=a/b"></script>
        <script src="in-page.js"></script>`,
      'zstd.tmx': ZSTD_MAP,
      'bad.tmj': '{\n"layers":[],\n}',
      'night.tmx': makeMap(OPEN, { properties: { Ambient: { type: 'color', value: '#ff404040' } } }),
    },
  });
  await page.evaluate(async () => void (await startGame({ config: { type: Phaser.CANVAS } })));
  expect(await page.evaluate(loadMap, 'zstd.tmx')).toBe(4);
  expect(cdn.requests).toEqual(['kit@1/levelkit.min.js']);
  expect(await page.evaluate(loadMap, 'bad.tmj')).toMatch(
    /bad.tmj: The JSON is malformed.*kit@1\/levelkit\.debug\.min\.js.*in one folder/,
  );
  await page.evaluate(loadMap, 'night.tmx');
  expect(warnings).toContainEqual(
    expect.stringMatching(/draws lights.*kit@1\/levelkit\.lights\.min\.js.*in one folder/),
  );
  // The level's first frame asks for the lights again. That request must have failed too, before the CDN gets the chunks.
  await page.evaluate(() => runFrames());
  await expect.poll(() => cdn.requests.filter((name) => name.includes('lights'))).toHaveLength(2);

  for (const [name, chunk] of Object.entries(chunks)) cdn.files[`kit@1/${name}`] = answer(chunk);
  expect(await page.evaluate(loadMap, 'bad.tmj')).toMatch('bad.tmj:3: The JSON is malformed');
  const hasLightMap = () => {
    runFrames();
    return scene.children.list.some(({ type, blendMode }) => type === 'Image' && blendMode > 0);
  };
  expect(await page.evaluate(hasLightMap)).toBe(false);
  await page.evaluate(() => void scene.levels.start('night.tmx'));
  await page.waitForFunction(hasLightMap);
});
