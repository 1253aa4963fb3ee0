import type { Look } from '../../../widgets/elements/element-look.js';
import type { PlacedElement } from '../../../widgets/hud-model.js';
import { ALIGNMENTS } from '../../../widgets/layout/layout.js';
import type { TextBlock } from '../../../widgets/layout/text-block.js';
import { cssColor, outline, snap } from './box-picture.js';
import type { Picture } from './surface.js';

/** The lines of a text or button. Every line starts on a whole pixel. */
export function textPicture({ node, content, font }: PlacedElement, block: TextBlock, look: Look): Picture {
  const across = ALIGNMENTS[node.settings.align];
  const sink = look.isSunk ? Math.max(1, Math.round(font.size / 20)) : 0;
  // Glyphs reach past their line: italics, stacked accents, and those of a fallback font.
  const reach = Math.ceil(font.size * 0.4);
  const [width, height] = [Math.ceil(block.width) + 2 * reach, Math.ceil(block.height) + 2 * reach];
  return {
    x: Math.round(content.x + (content.width - block.width) * across),
    y: Math.round(content.y + (content.height - block.height) * ALIGNMENTS[node.settings.valign]) + sink,
    area: { x: -reach, y: -reach, width, height },
    inputs: [block, across, look.fgcolor],
    paint(context: CanvasRenderingContext2D): void {
      const { css, ascent, lineHeight } = block.typeface;
      context.font = css;
      context.fillStyle = cssColor(look.fgcolor);
      context.textAlign = 'left';
      block.lines.forEach((line, row): void => {
        const left = Math.round((block.width - line.width) * across);
        context.fillText(line.text, left, Math.round(ascent + row * lineHeight));
      });
    },
  };
}

/** The corner radius of an element's content, which keeps it parallel to the border. */
function innerRadius({ node: { settings } }: PlacedElement, unit: number): number {
  const { radius, bdwidth, padding } = settings;
  return Math.max(0, radius - bdwidth - Math.min(padding.top, padding.left)) * unit;
}

/** Paints what `paint` does inside an element's content box and its round corners. */
function clippedPicture(
  placed: PlacedElement,
  unit: number,
  inputs: readonly unknown[],
  paint: (context: CanvasRenderingContext2D, width: number, height: number) => void,
): Picture {
  const { x, y, width, height } = snap(placed.content);
  const area = { x: 0, y: 0, width, height };
  const radius = innerRadius(placed, unit);
  return {
    x,
    y,
    area,
    inputs: [radius, width, height, ...inputs],
    paint(context: CanvasRenderingContext2D): void {
      context.beginPath();
      outline(context, area, radius);
      context.clip();
      paint(context, width, height);
    },
  };
}

/** The filled part of a bar. It looks empty or full only when it is. */
export function barPicture(placed: PlacedElement, unit: number): Picture {
  const { value, max, fgcolor } = placed.node.settings;
  const { width } = snap(placed.content);
  const share = max > 0 ? value / max : 0;
  const filled = share <= 0 ? 0 : share >= 1 ? width : Math.max(1, Math.min(width - 1, Math.round(share * width)));
  return clippedPicture(placed, unit, [filled, fgcolor], (context, _width, height): void => {
    context.fillStyle = cssColor(fgcolor);
    context.fillRect(0, 0, filled, height);
  });
}

/** An image file, scaled once to the size that it is shown at, which keeps an SVG sharp. */
export function filePicture(placed: PlacedElement, unit: number, image: HTMLImageElement, isSmooth: boolean): Picture {
  return clippedPicture(placed, unit, [image], (context, width, height): void => {
    context.imageSmoothingEnabled = isSmooth;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, width, height);
  });
}
