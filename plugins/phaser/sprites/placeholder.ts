import { createCanvas } from '../create-canvas.js';

/** The texture key of the picture that stands in for a missing one. */
export const PLACEHOLDER = 'levelkit:placeholder';

const SIZE = 30;

/** A magenta box with a cross. */
export function drawPlaceholder(): HTMLCanvasElement {
  const context = createCanvas(SIZE, SIZE);
  Object.assign(context, { fillStyle: '#e0329b', strokeStyle: '#fff', lineWidth: 2 });
  context.fillRect(0, 0, SIZE, SIZE);
  context.stroke(new Path2D(`M1 1H${SIZE - 1}V${SIZE - 1}H1ZL${SIZE - 1} ${SIZE - 1}M1 ${SIZE - 1}L${SIZE - 1} 1`));
  return context.canvas;
}
