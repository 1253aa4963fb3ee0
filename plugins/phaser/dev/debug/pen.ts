import { boundsOf, type Point, type Rect, type Shape } from '../../../geometry/shapes.js';
import type { Transform } from '../../camera-transform.js';

/** Draws in world pixels what a camera sees. Lines and letters keep their size on screen at any zoom. */
export class Pen {
  /** The size of a CSS pixel, in world pixels. */
  readonly pixel: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    /** From the world to the context's canvas. */
    private readonly transform: Transform,
    /** The part of the world that is in view. */
    readonly view: Readonly<Rect>,
  ) {
    const { a, b, c, d, e, f } = transform;
    this.pixel = devicePixelRatio / Math.sqrt(Math.abs(a * d - b * c));
    context.setTransform(a, b, c, d, e, f);
    context.lineWidth = 1.5 * this.pixel;
    context.lineJoin = 'round';
    context.beginPath();
  }

  /** Whether any of a rectangle is in view, or within `margin` of it. */
  sees({ x, y, width = 0, height = 0 }: Readonly<Point & Partial<Rect>>, margin: number = 0): boolean {
    const { view } = this;
    const [left, top] = [view.x - margin, view.y - margin];
    const [right, bottom] = [view.x + view.width + margin, view.y + view.height + margin];
    return x <= right && y <= bottom && x + width >= left && y + height >= top;
  }

  /** Adds a shape to what the next `paint` draws. */
  shape(shape: Shape): void {
    const { context } = this;
    if (!this.sees(boundsOf(shape))) return;
    if (shape.kind === 'rect') context.rect(shape.x, shape.y, shape.width, shape.height);
    else if (shape.kind === 'circle') {
      context.moveTo(shape.x + shape.radius, shape.y);
      context.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
    } else {
      const { points, isClosed } = shape;
      // A polyline is traced there and back, so that filling it paints nothing.
      const outline = isClosed ? points : [...points, ...[...points].reverse()];
      outline.forEach(({ x, y }, index) => context[index === 0 ? 'moveTo' : 'lineTo'](x, y));
      context.closePath();
    }
  }

  line({ x, y }: Readonly<Point>, dx: number, dy: number): void {
    const box = { x: x + Math.min(dx, 0), y: y + Math.min(dy, 0), width: Math.abs(dx), height: Math.abs(dy) };
    if (!this.sees(box)) return;
    this.context.moveTo(x, y);
    this.context.lineTo(x + dx, y + dy);
  }

  dot({ x, y }: Readonly<Point>): void {
    this.shape({ kind: 'circle', x, y, radius: 2 * this.pixel });
  }

  /** Draws what has been added, in CSS colours. */
  paint(stroke: string | undefined, fill?: string): void {
    const { context } = this;
    if (fill) Object.assign(context, { fillStyle: fill }).fill();
    if (stroke) Object.assign(context, { strokeStyle: stroke }).stroke();
    context.beginPath();
  }

  /** Writes upright lines of text, centred above a point. */
  label(lines: readonly string[], { x, y }: Readonly<Point>): void {
    const { context } = this;
    const { a, b, c, d, e, f } = this.transform;
    context.save();
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, a * x + c * y + e, b * x + d * y + f);
    Object.assign(context, { font: '11px monospace', textAlign: 'center', lineWidth: 3 });
    Object.assign(context, { strokeStyle: '#000', fillStyle: '#fff' });
    lines.forEach((line, index) => {
      const baseline = 8 + 12 * (index - lines.length);
      context.strokeText(line, 0, baseline);
      context.fillText(line, 0, baseline);
    });
    context.restore();
  }
}
