// Pixel art for the pictures of sprite layers and lights, drawn from rows of letters.
import { PNG } from 'pngjs';

const PALETTE = {
  ...{ o: 0x2b2233, s: 0xf2c29b, S: 0xd99a78, e: 0x2b2233, b: 0x5a3c2b, p: 0x44527a },
  ...{ w: 0xffffff, g: 0xc4c4c4, d: 0x858585, y: 0xf0cf6a, Y: 0xc79a3e, r: 0xc0443c },
};

/** A PNG whose pixels `colorAt` gives as `0xRRGGBB`, or undefined for none. */
export function paint(width, height, colorAt) {
  const png = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    const color = colorAt(pixel % width, Math.floor(pixel / width));
    if (color !== undefined) png.data.writeUInt32BE(((color << 8) | 255) >>> 0, 4 * pixel);
  }
  return PNG.sync.write(png);
}

/** Each part is the left half of a 16 × 16 figure, from some row down. */
const PARTS = {
  body: [
    2,
    '.....ooo ....osss ...ossss ...ossss ...osses ...oSses ....oSss ....osss ...ossss ...oSoss ....oppp ....oppo ....obbo .....oo.',
  ],
  hair: [1, '.....ooo ....owww ...owwww ..ogwwgw ..ogg... ..od.... ..od.... ...o....'],
  shirt: [9, '....ogww ...ogwww .....ogg'],
  hat: [0, '.....ooo ....oyyy ....orrr .oooyyyy .oYYYYYY'],
};

/** A row of three frames: a step, standing, and the other step. In a step the figure bobs up and lifts one foot. */
function walkSheet([top, art]) {
  const rows = art.split(' ');
  return paint(48, 18, (x, y) => {
    const [frame, column] = [x >> 4, x & 15];
    const isLifted = frame !== 1 && y > 13 && column < 8 === (frame === 0);
    return PALETTE[rows[y - 2 - top + (frame === 1 ? 0 : 1) + (isLifted ? 1 : 0)]?.[Math.min(column, 15 - column)]];
  });
}

/** body.png, hair.png, shirt.png and hat.png. Hair and shirt are grey, to be tinted. */
export const FIGURE_FILES = Object.fromEntries(
  Object.entries(PARTS).map(([name, part]) => [`${name}.png`, walkSheet(part)]),
);
