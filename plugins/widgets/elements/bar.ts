import type { Size } from '../../geometry/shapes.js';
import { affectsLook, COMMON_ATTRIBUTES } from '../format/attributes.js';
import { COLOR, NUMBER } from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import type { Look } from '../painting/box-picture.js';
import { clippedPicture, cssColor, snap, type Picture } from '../painting/picture.js';
import type { Widget } from '../widget-types.js';
import type { ElementKind } from './element-kind.js';

/** A `bar`. */
export interface BarWidget extends Widget {
  /** How much is filled. Default 0. */
  value: number;
  /** The value of a full bar. Default 100. */
  max: number;
}

/** A bar with no width or height, as lengths. */
const SIZE: Size = { width: 20, height: 2 };

/** The filled part of a bar. It looks empty or full only when it is. */
function paint(placed: PlacedElement, { fgcolor }: Look): Picture {
  const { value, max, radius } = placed.node.attributes;
  const { x, y, width, height } = snap(placed.content);
  const share = max > 0 ? Number(value) / max : 0;
  const filled = share <= 0 ? 0 : share >= 1 ? width : Math.max(1, Math.min(width - 1, Math.round(share * width)));
  const fill = (context: CanvasRenderingContext2D): void => {
    context.fillStyle = cssColor(fgcolor);
    context.fillRect(0, 0, filled, height);
  };
  if (radius > 0) return clippedPicture(placed, [filled, fgcolor], fill);
  // With square corners, another value only stretches the picture.
  return { x, y, area: { x: 0, y: 0, width: filled, height }, isFlat: true, inputs: [fgcolor], paint: fill };
}

/** @internal */
export const BAR: ElementKind = {
  specs: {
    ...COMMON_ATTRIBUTES,
    bgcolor: affectsLook(COLOR, '#80000000'),
    value: affectsLook(NUMBER, 0),
    max: affectsLook(NUMBER, 100),
  },
  holds: 'nothing',
  measure: ({ owner: { unit } }): Size => ({ width: SIZE.width * unit, height: SIZE.height * unit }),
  paint,
};
