// Maps with every kind of wall tile, written from plain grids that a test can edit beside its level.
import { Actor } from '../../plugins/actors/actor.js';
import { compose } from '../../plugins/actors/compose.js';
import { CircleCollider, RectCollider } from '../../plugins/systems/colliders/colliders.js';
import { Movement } from '../../plugins/systems/movement/movement.js';
import { startLevel } from '../level/start-level.js';
import { tmx } from '../tiled/small-maps.js';

export const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(
      ([name, value]) =>
        `<property name="${name}" type="${typeof value === 'boolean' ? 'bool' : 'string'}" value="${value}"/>`,
    )
    .join('')}</properties>`;

const shapes = (objects) => `<objectgroup>${objects}</objectgroup>`;
const TILES = {
  Grass: '',
  Rock: properties({ collides: true }),
  Water: properties({ 'collision layer': ' Water' }),
  Ledge: properties({ one_way: 'Down' }),
  Post: shapes('<object x="4" y="4" width="8" height="8"><ellipse/></object>'),
  Slope: shapes('<object><polygon points="0,0 16,16 0,16"/></object>'),
  Beam: shapes('<object x="-20" y="5" width="40" height="4"/>'),
  Mud: properties({ Cost: 3 }),
};

/** The gid of each tile, by its class. */
export const GID = Object.fromEntries(Object.keys(TILES).map((name, id) => [name, id + 1]));

const TILESET = `<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" tilecount="8"><image source="sheet.png"/>${Object.entries(
  TILES,
)
  .map(([name, body], id) => `<tile id="${id}" type="${name}">${body}</tile>`)
  .join('')}</tileset>`;

const staggered = (orientation, more) =>
  ['x', 'y'].flatMap((staggeraxis) =>
    ['odd', 'even'].map((staggerindex) => [
      `${orientation} ${staggeraxis} ${staggerindex}`,
      { orientation, staggeraxis, staggerindex, ...more[staggeraxis] },
    ]),
  );

/** The attributes of a map of each layout whose cells are not square, by name. */
export const LAYOUTS = Object.fromEntries([
  ['isometric', { orientation: 'isometric', tilewidth: 64, tileheight: 32 }],
  ['oblique', { orientation: 'oblique', tilewidth: 32, tileheight: 27, skewx: 11, skewy: -4 }],
  ...staggered('staggered', { x: { tilewidth: 51, tileheight: 37 }, y: { tilewidth: 64, tileheight: 32 } }),
  ...staggered('hexagonal', {
    x: { tilewidth: 40, tileheight: 35, hexsidelength: 20 },
    y: { tilewidth: 32, tileheight: 32, hexsidelength: 16 },
  }),
]);

export const grid = (width, height, gid = () => 0) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => gid(x, y)));

/** `layers` are `{ name, rows, attributes, body }`. With an `origin`, the map is infinite and its rows start there. */
export function tileMap(
  layers,
  { isLooping = false, origin, orientation = 'orthogonal', layout = {}, more = '' } = {},
) {
  const [width, height] = [layers[0].rows[0].length, layers[0].rows.length];
  const size = `width="${width}" height="${height}"`;
  const written = layers.map(({ name, rows, attributes = '', body = '' }) => {
    const data = origin ? `<chunk x="${origin.x}" y="${origin.y}" ${size}>${rows.join()}</chunk>` : rows.join();
    return `<layer name="${name}" ${size} ${attributes}>${body}<data encoding="csv">${data}</data></layer>`;
  });
  const body = properties({ IsLooping: isLooping }) + TILESET + written.join('') + more;
  return tmx(body, { width, height, orientation, infinite: origin ? 1 : 0, ...layout });
}

/** A level with one empty layer, Things, of 16-pixel cells. */
export async function emptyLevel(width, height, options) {
  const started = await startLevel(tileMap([{ name: 'Things', rows: grid(width, height) }], options));
  return { ...started, things: started.level.layer('Things') };
}

export const Ball = compose(Actor, CircleCollider, Movement);
export const Box = compose(Actor, RectCollider, Movement);

/** A moving circle or square whose half size is `half`. */
export function spawnBody(level, isRound, half, settings) {
  const size = isRound ? { radius: half } : { colliderWidth: 2 * half, colliderHeight: 2 * half };
  return level.actors.spawn(isRound ? Ball : Box, { ...size, ...settings });
}
