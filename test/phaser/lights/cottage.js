// The map and the art of the manual's lit room.
import { FIGURE_FILES, paint } from '../figure-art.js';

const TILE = 16;
const PLAN = [
  '..........................',
  '..........................',
  '.##############.....t.....',
  '.#=====F==#===#...........',
  '.#________#___#.........t.',
  '.#________=_b_#...........',
  '.#__rrrr______#....t......',
  '.#__rrrr__#___#...........',
  '.#______b_#####......t....',
  '.#________#====...........',
  '.####__####...............',
  '.====__====.......t.......',
  '.....,,...................',
  '.....,,,,,,,,,,,,,,,,,,,,,',
  '.....,,,,,,,,,,,,,,,,,,,,,',
  '..........................',
];

/** From 0 to 1, and the same for the same numbers. */
const noise = (x, y) =>
  ((Math.imul(Math.imul(x + 7, 0x2c1b3c6d) ^ Math.imul(y + 3, 0x297a2d39), 0x45d9f3b) >>> 12) % 997) / 997;
const pick = (colors, x, y) => colors[Math.floor(noise(x, y) * colors.length)];
const grass = (x, y) => (noise(x, y >> 1) < 0.1 ? pick([0x8fb874, 0x648f62], x, y >> 1) : 0x78a46a);
const planks = (x, y) =>
  y % 4 === 3 || (x + 5 * (y >> 2)) % 16 === 0 ? 0x96673f : pick([0xc79359, 0xbd8a52, 0xcf9d63], 0, y >> 2);
const bricks = (x, y) =>
  y % 4 === 3 || (x + (y & 4)) % 8 === 0 ? 0x8a7a72 : pick([0xd4c3ad, 0xc2b09d], (x + (y & 4)) >> 3, y >> 2);
const disc = (x, y, radius) => Math.hypot(x - 7.5, y - 7.5) < radius;

/** The colour of each pixel of each tile. */
const TILES = {
  '.': grass,
  ',': (x, y) => (noise(x >> 1, y) < 0.12 ? 0xb39b72 : 0xcdb688),
  _: planks,
  r: (x, y) => ({ 0: 0xe8c170, 3: 0x8f2f3a })[Math.abs((x % 8) - 4) + Math.abs((y % 8) - 4)] ?? 0xb5434a,
  '#': (x, y) => (noise(x >> 1, y >> 1) < 0.15 ? 0x6b6068 : 0x5d535e),
  '=': bricks,
  F(x, y) {
    const flame = Math.abs(x - 7.5) * 2 + (15 - y) * 0.9 + 3 * noise(x, 1);
    if (Math.hypot(x - 7.5, Math.min(0, y - 8)) > 6.5) return bricks(x, y);
    return flame < 7 ? 0xfff3b0 : flame < 10 ? 0xffc040 : flame < 13 ? 0xf0702a : 0x2b2233;
  },
  b: (x, y) =>
    disc(x, y, 4.5)
      ? x % 3
        ? 0xd8a86a
        : 0xa87844
      : disc(x, y, 6)
        ? 0x77808c
        : disc(x, y, 7)
          ? 0x4a3328
          : planks(x, y),
  t: (x, y) =>
    disc(x + 1, y + 1, 5.5)
      ? pick([0x4f9a52, 0x62b35c, 0x418a4c], x >> 1, y >> 1)
      : disc(x, y, 8)
        ? 0x2c6341
        : grass(x, y),
};
const KINDS = Object.keys(TILES);

const circle = (radius) =>
  `<objectgroup><object id="1" x="${8 - radius}" y="${8 - radius}" width="${2 * radius}" height="${2 * radius}"><ellipse/></object></objectgroup>`;
const SOLID = '<properties><property name="collides" type="bool" value="true"/></properties>';
const WALLS = { '#': SOLID, '=': SOLID, F: SOLID, b: circle(7), t: circle(8) };

export const COTTAGE_SIZE = { width: 2 * TILE * PLAN[0].length, height: 2 * TILE * PLAN.length };

export const COTTAGE_FILES = {
  ...FIGURE_FILES,
  'tiles.png': paint(TILE * KINDS.length, TILE, (x, y) => TILES[KINDS[x >> 4]](x & 15, y)),
  'one.tmx': `<map version="1.10" orientation="orthogonal" width="${PLAN[0].length}" height="${PLAN.length}" tilewidth="16" tileheight="16">
    <properties><property name="Ambient" type="color" value="#ff3a4488"/></properties>
    <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="${KINDS.length}" columns="${KINDS.length}">
      <image source="tiles.png" width="${TILE * KINDS.length}" height="16"/>
      ${Object.entries(WALLS)
        .map(([kind, xml]) => `<tile id="${KINDS.indexOf(kind)}">${xml}</tile>`)
        .join('')}
    </tileset>
    <layer id="1" name="Ground" width="${PLAN[0].length}" height="${PLAN.length}">
      <data encoding="csv">${Array.from(PLAN.join(''), (kind) => KINDS.indexOf(kind) + 1)}</data>
    </layer>
    <objectgroup id="2" name="Objects">
      <object id="1" type="Lamp" x="116" y="78"><point/><properties>
        <property name="LightColor" type="color" value="#ffffc878"/><property name="LightRadius" type="float" value="190"/>
        <property name="LightIntensity" type="float" value="1.2"/>
      </properties></object>
    </objectgroup>
  </map>`,
};
