// Draws a text object as Tiled lays it out.
import type { Color, MapText, Pose } from '../../../tiled/model.js';
import { wrapText } from '../../../widgets/layout/wrap-text.js';
import { createCanvas } from '../../create-canvas.js';

const GENERIC_FAMILY = /^(?:serif|sans-serif|monospace|cursive|fantasy|system-ui)$/i;
const SHARE_BEFORE = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

function setStyle(context: CanvasRenderingContext2D, text: MapText, tint: Color | undefined): void {
  const family = GENERIC_FAMILY.test(text.fontFamily) ? text.fontFamily : JSON.stringify(text.fontFamily);
  context.font = `${text.italic ? 'italic' : ''} ${text.bold ? 'bold' : ''} ${text.pixelSize}px ${family}, sans-serif`;
  context.fontKerning = text.kerning ? 'normal' : 'none';
  const channel = (name: keyof Color): number => (text.color[name] * (tint?.[name] ?? 255)) / 255;
  context.fillStyle = `rgb(${channel('red')} ${channel('green')} ${channel('blue')} / ${channel('alpha') / 255})`;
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
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText('');
  const lineHeight = ascent + descent;
  const rule = Math.max(1, Math.round(text.pixelSize / 16));

  let y = Math.round((height - paragraphs.flat().length * lineHeight) * SHARE_BEFORE[text.verticalAlign] + ascent);
  for (const lines of paragraphs) {
    lines.forEach((padded, index) => {
      const line = padded.trimEnd();
      const gaps = line.split(' ').length - 1;
      const isJustified = text.horizontalAlign === 'justify' && index < lines.length - 1 && gaps > 0;
      context.wordSpacing = '0px';
      if (isJustified) context.wordSpacing = `${(width - widthOf(line)) / gaps}px`;
      const x = (width - widthOf(line)) * SHARE_BEFORE[text.horizontalAlign];
      context.fillText(line, x, y);
      if (text.underline) context.fillRect(x, y + rule, widthOf(line), rule);
      if (text.strikeout) context.fillRect(x, y - Math.round(ascent / 3), widthOf(line), rule);
      y += lineHeight;
    });
  }
  return context.canvas;
}
