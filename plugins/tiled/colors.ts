import type { Color } from './model.js';

/** As `0xRRGGBB`: the tint that changes nothing. */
export const WHITE = 0xffffff;

/** A tint as `0xRRGGBB`. */
export function rgbOf(tint: Color | undefined): number {
  return tint ? (tint.red << 16) | (tint.green << 8) | tint.blue : WHITE;
}

/** The colour of `0xRRGGBB`. */
export function colorOfRgb(rgb: number, alpha: number = 255): Color {
  return { red: (rgb >> 16) & 255, green: (rgb >> 8) & 255, blue: rgb & 255, alpha };
}

/** Reads `#RRGGBB` or `#AARRGGBB`, with or without the `#`; undefined for anything else. */
export function parseColor(text: string): Color | undefined {
  const digits = /^#?((?:[\da-f]{2}){3,4})$/i.exec(text.trim())?.[1];
  if (digits === undefined) return undefined;
  const argb = parseInt(digits.padStart(8, 'f'), 16);
  return colorOfRgb(argb, argb >>> 24);
}

/** Writes `#AARRGGBB`, in lower case as Tiled does. */
export function formatColor({ red, green, blue, alpha }: Color): string {
  return `#${[alpha, red, green, blue].map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The tint of two together, all as `0xRRGGBB`. */
export function multiplyRgb(a: number, b: number): number {
  if (a === WHITE || b === WHITE) return a & b;
  return rgbOf(multiplyColors(colorOfRgb(a), colorOfRgb(b)));
}

/** The tint of both together. */
export function multiplyColors(a: Color | undefined, b: Color | undefined): Color | undefined {
  if (!a || !b) return a ?? b;
  const product = (channel: keyof Color): number => Math.round((a[channel] * b[channel]) / 255);
  return { red: product('red'), green: product('green'), blue: product('blue'), alpha: product('alpha') };
}
