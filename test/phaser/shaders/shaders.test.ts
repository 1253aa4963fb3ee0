import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { FLOOR_COLOR, makeMap } from '../../maps/make-map.js';
import { colorsAt } from '../sample-files.js';

const browser = useBrowser();
const Shader = (value) => ({ type: 'file', value });

const UNIFORMS = `\uFEFFprecision highp float; // größer\r
varying vec2 outTexCoord;
uniform float time, scale, steps[2];
uniform vec2 resolution;
uniform vec3 ink;
uniform int Count;
uniform bool isOn;
void main() {
  if (outTexCoord.y < 0.5) gl_FragColor = vec4(time, resolution / 255.0, 1.0);
  else if (outTexCoord.x < 0.5) gl_FragColor = vec4(ink, 1.0);
  else gl_FragColor = vec4(scale * steps[1], float(Count) / 255.0, isOn ? 1.0 : 0.0, 1.0);
}`;

describe.each(PHASER_VERSIONS)('Phaser %i', (phaser) => {
  async function show(objects, files, config, properties) {
    const shaders = objects.map((object) => ({ class: 'ShaderActor', ...object }));
    const map = makeMap(Array(4).fill('....'), { objects: shaders, properties });
    const opened = await browser.openGamePage({ phaser, files: { 'a.tmx': map, ...files } });
    await opened.page.evaluate(async (config) => {
      await startGame({ config, preload: (scene) => scene.load.level('a', 'a.tmx') });
      runFrames(1);
      window.level = scene.levels.start('a');
      runFrames(2);
    }, config);
    return opened;
  }

  test("the example's sphere is a white disc of radius 88", async () => {
    const files = {
      'sphere.frag': readFileSync(new URL('../../../example-game/shader/assets/sphere.frag', import.meta.url)),
    };
    const size = { width: 500, height: 500 };
    const { page } = await show([{ x: 0, y: 0, ...size, properties: { Shader: Shader('sphere.frag') } }], files, size);
    const { data } = PNG.sync.read(await page.locator('canvas').screenshot());
    let [outermostWhite, innermostOther] = [0, Infinity];
    for (let pixel = 0; pixel < 500 * 500; pixel++) {
      const radius = Math.hypot((pixel % 500) - 249.5, Math.floor(pixel / 500) - 249.5);
      if (data.readUInt32BE(4 * pixel) === 0xffffffff) outermostWhite = Math.max(outermostWhite, radius);
      else innermostOther = Math.min(innermostOther, radius);
    }
    for (const radius of [outermostWhite, innermostOther]) expect(Math.abs(radius - 88)).toBeLessThanOrEqual(1);
  });

  test('properties and code set uniforms; a broken shader names its line, and the game goes on', async () => {
    const properties = {
      Shader: Shader('u.frag'),
      Ink: { type: 'color', value: '#102030' },
      Scale: 0.5,
      Steps: '0, 0.4',
    };
    const objects = [
      { x: 0, y: 0, width: 40, height: 20, properties: { ...properties, count: 7, IsOn: true, Inc: 1 } },
      { x: 0, y: 40, width: 40, height: 20, properties: { Shader: Shader('u.frag') } },
      { x: 0, y: 80, width: 40, height: 20, properties: { Shader: Shader('bad.frag') } },
    ];
    const files = { 'u.frag': UNIFORMS, 'bad.frag': UNIFORMS.replace('vec3 ink', 'vec9 ink') };
    const { page, warnings, errors } = await show(objects, files, { width: 180, height: 128 }, { IsLooping: true });
    await page.evaluate(() => {
      while (level.time < 0.6) level.step();
      level.isPaused = true;
      level.actors.all()[1].uniforms.ink = [1, 0, 1];
      runFrames(2);
    });
    const spots = [
      [5, 5],
      [35, 5],
      [5, 15],
      [133, 5],
      [5, 45],
      [35, 45],
      [5, 85],
    ];
    const expected = [[16, 32, 48], [51, 7, 255], [153, 40, 20], [16, 32, 48], [255, 0, 255], [0, 0, 0], FLOOR_COLOR];
    expect(await colorsAt(page, ...spots)).toEqual(expected);
    expect(warnings).toEqual([
      expect.stringMatching(/u\.frag: .*"inc".*"ink"/),
      expect.stringMatching(/bad\.frag:5: .*syntax error/),
    ]);
    expect(await page.evaluate(() => (scene.levels.stop(), runFrames(1), scene.children.length))).toBe(0);
    await page.evaluate(() => (scene.levels.start('a'), runFrames(1), game.destroy(true), runFrames(1)));
    expect(errors).toEqual([]);
  });

  test('on the Canvas renderer it warns and draws nothing', async () => {
    const objects = [{ cell: [0, 0], properties: { Shader: Shader('u.frag') } }];
    const { page, warnings } = await show(objects, { 'u.frag': UNIFORMS }, { type: 1 /* Canvas */ });
    expect([await colorsAt(page, [5, 5]), warnings]).toEqual([[FLOOR_COLOR], [expect.stringContaining('Canvas')]]);
  });
});
