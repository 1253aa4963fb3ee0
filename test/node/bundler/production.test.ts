import { describe, expect, test } from 'vitest';
import { serve } from '../../browser/server.js';
import { useBrowser } from '../../browser/use-browser.js';
import { CACHE, gameProject, MAP, stageMap, WALLED } from './game-project.js';

const browser = useBrowser();

describe.each(['webpack with static files', 'Vite'])('a production build by %s', (bundler) => {
  test('has fresh caches in place of stale ones, and nothing of the dev client', async () => {
    const project = gameProject(bundler, { [MAP]: stageMap(WALLED), [CACHE]: 'stale' });
    expect(await project.build()).toMatchObject({ code: 0 });
    const files = project.builtFiles();
    const devClient = /EventSource|__levelkit|x-levelkit|levelreload/;
    expect(Object.keys(files).filter((name) => devClient.test(String(files[name])))).toEqual([]);

    const server = await serve({ files });
    const { page, warnings, errors } = await browser.openPage(`${server.url}game/?debug=1`);
    await page.waitForFunction(() => window.hud);
    const state = await page.evaluate(() => [window.level.paths.source, window.scene.levels.debug.isOn]);
    await server.close();
    expect({ state, warnings, errors }).toEqual({ state: ['cache', false], warnings: [], errors: [] });
    expect(server.requests.filter((name) => /debug/.test(name))).toEqual([]);
  });

  test('fails on broken maps and widget files, and gives the line of each', async () => {
    const { code, output } = await gameProject(bundler, {
      [MAP]: '<map',
      'public/shop.xml': '<widget>\n<txet/>\n</widget>',
      'public/bag.xml': '<widget bgfile="/from-the-site.png">\n\n<image file="gone.png"/></widget>',
    }).build();
    expect(code).toBe(1);
    expect(output).toMatch(/étage 1\.tmx:1: error: The XML is malformed/);
    expect(output).toMatch(/shop\.xml:2: error: .*no such element/);
    expect(output).toMatch(/bag\.xml:3: error: .*gone\.png was not found/);
    expect(output).not.toContain('from-the-site');
  });
});
