import type { Color } from './model.js';

/** Reads `#RRGGBB` or `#AARRGGBB`, with or without the `#`; undefined for anything else. */
export function parseColor(text: string): Color | undefined {
  const digits = /^#?((?:[\da-f]{2}){3,4})$/i.exec(text.trim())?.[1];
  if (digits === undefined) return undefined;
  const argb = parseInt(digits.padStart(8, 'f'), 16);
  return { red: (argb >> 16) & 255, green: (argb >> 8) & 255, blue: argb & 255, alpha: argb >>> 24 };
}

/** Writes `#AARRGGBB`, in lower case as Tiled does. */
export function formatColor({ red, green, blue, alpha }: Color): string {
  return `#${[alpha, red, green, blue].map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The tint of both together. */
export function multiplyColors(a: Color | undefined, b: Color | undefined): Color | undefined {
  if (!a || !b) return a ?? b;
  const product = (channel: keyof Color): number => Math.round((a[channel] * b[channel]) / 255);
  return { red: product('red'), green: product('green'), blue: product('blue'), alpha: product('alpha') };
}
