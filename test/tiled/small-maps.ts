import { describeProblem } from '../../plugins/errors/levelkit-error.js';
import type { Warn } from '../../plugins/errors/warnings.js';
import { readMap } from '../../plugins/tiled/read-map.js';
import { MemoryFiles } from '../files/memory-files.js';

/** An external tileset of eight 16×16 tiles. `more` are attributes. */
export const tsx = (body = '', more = '') =>
  `<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="8" ${more}><image source="sheet.png"/>${body}</tileset>`;

/** The same tileset, to be embedded. */
export const sheet = (body = '', more = '') => tsx(body, `firstgid="1" ${more}`);

/** A map of 3×2 cells of 16×16 pixels, unless `attributes` say otherwise. Its body starts on line 2. */
export function tmx(body: string, attributes: Record<string, string | number> = {}) {
  const all = { orientation: 'orthogonal', width: 3, height: 2, tilewidth: 16, tileheight: 16, ...attributes };
  const written = Object.entries(all).map(([name, value]) => ` ${name}="${value}"`);
  return `<map${written.join('')}>\n${body}\n</map>`;
}

/** The same map in JSON, with the tileset. */
export const tmj = (more: object) => ({
  type: 'map',
  width: 3,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: 'sheet', tilewidth: 16, tileheight: 16, tilecount: 8, image: 'sheet.png' }],
  layers: [],
  ...more,
});

export const csvLayer = (name: string, rows: number[][], more = '') =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}" ${more}><data encoding="csv">${rows.join()}</data></layer>`;

/** Reads a map as maps/a.tmx, whatever its format, beside `others`. The project is game.tiled-project, if there is one. */
export async function read(content: string | object, others: Record<string, string | object> = {}) {
  const warnings: string[] = [];
  const warn: Warn = (problem, place) => void warnings.push(describeProblem(problem, place));
  const files = new MemoryFiles({ 'maps/a.tmx': content, ...others });
  const project = 'game.tiled-project' in others ? 'game.tiled-project' : undefined;
  return { map: await readMap('maps/a.tmx', files, { warn, project }), warnings, warn, files };
}

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
