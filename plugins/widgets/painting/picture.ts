import type { Rect } from '../../geometry/shapes.js';
import type { PlacedElement } from '../hud-model.js';

/** Something to paint, in whole screen pixels. */
export interface Picture {
  /** The screen position of the point 0,0 that `paint` draws from. */
  readonly x: number;
  readonly y: number;
  /** What it covers, measured from `x`, `y`. */
  readonly area: Rect;
  /** Whether it is all one colour, so that a single pixel can be stretched over the area. */
  readonly isFlat?: boolean;
  /** All that the painting depends on, beside its area. It is painted again when an item changes. */
  readonly inputs: readonly unknown[];
  paint(context: CanvasRenderingContext2D): void;
}

/** A frame of one of the game's own textures, stretched over an area of the screen. An empty `frame` is the first. */
export interface FramePicture {
  readonly texture: string;
  readonly frame: string;
  readonly area: Rect;
}

/** Turns a widget file's colour, whose alpha comes first, into CSS. */
export function cssColor(color: string): string {
  return color.length === 7 ? color : `#${color.slice(3)}${color.slice(1, 3)}`;
}

/** A rectangle with its edges on whole pixels, so that it is sharp and meets its neighbours. */
export function snap({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.round(x), Math.round(y)];
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}

/** Adds a rounded rectangle to the path, grown on every side. */
export function outline(context: CanvasRenderingContext2D, box: Rect, radius: number, growth: number = 0): void {
  const [width, height] = [box.width + 2 * growth, box.height + 2 * growth];
  if (width <= 0 || height <= 0) return;
  const [left, top] = [box.x - growth, box.y - growth];
  const [right, bottom] = [left + width, top + height];
  const corner = radius > 0 ? Math.max(0, Math.min(radius + growth, width / 2, height / 2)) : 0;
  if (corner === 0) {
    context.rect(left, top, width, height);
    return;
  }
  context.moveTo(left + corner, top);
  context.arcTo(right, top, right, bottom, corner);
  context.arcTo(right, bottom, left, bottom, corner);
  context.arcTo(left, bottom, left, top, corner);
  context.arcTo(left, top, right, top, corner);
  context.closePath();
}

/** Fills a rectangle whose ends are half circles. `color` is a widget file's. */
export function fillPill(context: CanvasRenderingContext2D, color: string, box: Rect, growth: number = 0): void {
  context.fillStyle = cssColor(color);
  context.beginPath();
  outline(context, box, Infinity, growth);
  context.fill();
}

/** The corner radius of an element's content, which keeps it parallel to the border. */
function innerRadius({ node: { attributes, owner } }: PlacedElement): number {
  const { radius, bdwidth, padding } = attributes;
  return Math.max(0, radius - bdwidth - Math.min(padding.top, padding.left)) * owner.unit;
}

/** A picture of an element's content box, clipped to its round corners. `inputs` are as in `Picture`. */
export function clippedPicture(
  placed: PlacedElement,
  inputs: readonly unknown[],
  paint: (context: CanvasRenderingContext2D, width: number, height: number) => void,
): Picture {
  const { x, y, width, height } = snap(placed.content);
  const area = { x: 0, y: 0, width, height };
  const radius = innerRadius(placed);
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
