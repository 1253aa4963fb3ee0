// Writes small, self-contained maps for tests and benchmarks.
import { PNG } from 'pngjs';

/** The colours of the two tiles, as red, green and blue. */
export const FLOOR_COLOR = [40, 120, 40];
export const WALL_COLOR = [128, 128, 128];

const escape = (value) => String(value).replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

function attributes(values) {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => ` ${name}="${escape(value)}"`).join('');
}

function propertiesXml(properties = {}) {
  const elements = Object.entries(properties).map(([name, value]) => {
    const type = { boolean: 'bool', number: Number.isInteger(value) ? 'int' : 'float' }[typeof value];
    return `<property${attributes(typeof value === 'object' ? { name, ...value } : { name, type, value })}/>`;
  });
  return elements.length > 0 ? `<properties>${elements.join('')}</properties>` : '';
}

function objectXml({ class: type, cell, shape, points, properties, visible, ...rest }, id, tileSize) {
  const box = cell && { x: cell[0] * tileSize, y: cell[1] * tileSize, width: tileSize, height: tileSize };
  const outline = shape ? `<${shape}${attributes({ points: points?.join(' ') })}/>` : '';
  const own = attributes({ id, type, ...box, ...rest, visible: visible === false ? 0 : undefined });
  return `  <object${own}>${propertiesXml(properties)}${outline}</object>\n`;
}

function sheetPng(tileSize) {
  const png = new PNG({ width: 2 * tileSize, height: tileSize });
  for (let pixel = 0; pixel < png.width * png.height; pixel++) {
    png.data.set([...(pixel % png.width < tileSize ? FLOOR_COLOR : WALL_COLOR), 255], 4 * pixel);
  }
  return PNG.sync.write(png);
}

/**
 * The text of a .tmx with its picture embedded, and the layers Ground, Collision and Objects.
 *
 *     makeMap(['####', '#..#', '####'], {
 *       properties: { IsLooping: true },
 *       objects: [{ class: 'Enemy', cell: [1, 1], properties: { MaxSpeed: 250, Foe: { type: 'object', value: 2 } } }],
 *     });
 *
 * In `rows`, `#` is a wall. An object has the attributes of Tiled's `<object>`, or `cell` for its position and size,
 * and may have a `shape` with `points` as `[x, y]` pairs. Ids count from 1. `shapes` are objects too, on an object
 * layer named Collision. The floor is gid 1 and the wall gid 2. `layout` has further attributes of the map.
 */
export function makeMap(
  rows,
  { objects = [], shapes = [], properties, tileSize = 32, orientation = 'orthogonal', layout } = {},
) {
  const size = { width: rows[0].length, height: rows.length };
  const tile = { tilewidth: tileSize, tileheight: tileSize };
  const tileLayer = (id, name, wall, floor) => {
    const csv = rows.map((row) => Array.from(row, (cell) => (cell === '#' ? wall : floor))).join(',\n');
    return ` <layer${attributes({ id, name, ...size })}>\n  <data encoding="csv">\n${csv}\n</data>\n </layer>\n`;
  };
  const objectLayer = (id, name, members, firstId) => {
    const elements = members.map((object, index) => objectXml(object, firstId + index, tileSize));
    return ` <objectgroup${attributes({ id, name })}>\n${elements.join('')} </objectgroup>\n`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n',
    `<map${attributes({ version: '1.10', orientation, ...size, ...tile, ...layout })}>${propertiesXml(properties)}\n`,
    ` <tileset${attributes({ firstgid: 1, name: 'tiles', ...tile, tilecount: 2, columns: 2 })}>\n`,
    `  <image format="png"><data encoding="base64">${sheetPng(tileSize).toString('base64')}</data></image>\n`,
    ' </tileset>\n',
    tileLayer(1, 'Ground', 2, 1),
    tileLayer(2, 'Collision', 2, 0),
    objectLayer(3, 'Objects', objects, 1),
    shapes.length > 0 ? objectLayer(4, 'Collision', shapes, objects.length + 1) : '',
    '</map>\n',
  ].join('');
}
