// Draws a text object as Tiled lays it out.
import type { Color, MapText, Pose } from '../../../tiled/model.js';
import { wrapText } from '../../../widgets/layout/wrap-text.js';
import { createCanvas } from '../../create-canvas.js';
import { measureFont } from '../../font-metrics.js';

const GENERIC_FAMILY = /^(?:serif|sans-serif|monospace|cursive|fantasy|system-ui)$/i;
const SHARE_BEFORE = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

function setStyle(context: CanvasRenderingContext2D, text: MapText, tint: Color | undefined): void {
  const family = GENERIC_FAMILY.test(text.fontFamily) ? text.fontFamily : JSON.stringify(text.fontFamily);
  context.font = `${text.italic ? 'italic' : ''} ${text.bold ? 'bold' : ''} ${text.pixelSize}px ${family}, sans-serif`;
  // eslint-disable-next-line levelkit/browser-floor -- Safari ignores the assignment, and always kerns.
  context.fontKerning = text.kerning ? 'normal' : 'none';
  const channel = (name: keyof Color): number => (text.color[name] * (tint?.[name] ?? 255)) / 255;
  context.fillStyle = `rgb(${channel('red')} ${channel('green')} ${channel('blue')} / ${channel('alpha') / 255})`;
}

/** Spreads words over a width. Safari's canvas has no `wordSpacing`. */
function fillJustified(context: CanvasRenderingContext2D, words: readonly string[], width: number, y: number): void {
  const widths = words.map((word) => context.measureText(word).width);
  const gap = widths.reduce((rest, each) => rest - each, width) / (words.length - 1);
  for (let index = 0, x = 0; index < words.length; x += widths[index++] + gap) context.fillText(words[index], x, y);
}

/** A canvas of the text in its box, with `resolution` pixels to each of the world's. What sticks out is cut off. */
export function drawText(
  text: MapText,
  { width, height }: Pose,
  tint: Color | undefined,
  resolution: number,
): HTMLCanvasElement {
  const context = createCanvas(Math.ceil(width * resolution), Math.ceil(height * resolution));
  context.scale(context.canvas.width / width, context.canvas.height / height);
  setStyle(context, text, tint);
  const widthOf = (line: string): number => context.measureText(line.trimEnd()).width;
  const paragraphs = text.text
    .split(/\r?\n/)
    .map((paragraph) => wrapText(paragraph, text.wrap ? width : Infinity, widthOf));
  const metrics = measureFont(context.font);
  const [ascent, descent] = [metrics.ascent, metrics.descent].map((share) => Math.round(share * text.pixelSize));
  const lineHeight = ascent + descent;
  const rule = Math.max(1, Math.round(text.pixelSize / 16));

  let y = Math.round((height - paragraphs.flat().length * lineHeight) * SHARE_BEFORE[text.verticalAlign] + ascent);
  for (const lines of paragraphs) {
    lines.forEach((padded, index) => {
      const line = padded.trimEnd();
      const isJustified = text.horizontalAlign === 'justify' && index < lines.length - 1 && line.includes(' ');
      const lineWidth = isJustified ? width : widthOf(line);
      const x = (width - lineWidth) * SHARE_BEFORE[text.horizontalAlign];
      if (isJustified) fillJustified(context, line.split(' '), width, y);
      else context.fillText(line, x, y);
      if (text.underline) context.fillRect(x, y + rule, lineWidth, rule);
      if (text.strikeout) context.fillRect(x, y - Math.round(ascent / 3), lineWidth, rule);
      y += lineHeight;
    });
  }
  return context.canvas;
}
