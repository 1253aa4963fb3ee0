import type { Rect } from '../../geometry/shapes.js';
import type { Display } from '../elements/element-kind.js';
import type { AttributeValues } from '../format/attributes.js';
import { alphaOf } from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import { drawNineSlice } from './bitmap.js';
import { cssColor, outline, snap, type Picture } from './picture.js';

/** The opacity of a disabled control, and of what lies in it. */
export const DISABLED_ALPHA = 0.45;

/** How an element is drawn just now. */
export interface Look extends Pick<AttributeValues, 'bgcolor' | 'fgcolor' | 'bdcolor' | 'bgfile' | 'bgframe'> {
  /** A colour that is laid over the background, and its opacity. */
  readonly overlay: string;
  readonly overlayAlpha: number;
  /** Whether the focus ring is drawn. */
  readonly hasRing: boolean;
  /** Whether the text is drawn a little lower. */
  readonly isSunk: boolean;
  /** The opacity of the whole. */
  readonly alpha: number;
}

/** The look of an element that is in no state. */
export function plainLook({ bgcolor, fgcolor, bdcolor, bgfile, bgframe }: AttributeValues): Look {
  return {
    bgcolor,
    fgcolor,
    bdcolor,
    bgfile,
    bgframe,
    overlay: '#ffffff',
    overlayAlpha: 0,
    hasRing: false,
    isSunk: false,
    alpha: 1,
  };
}

/** Fills a rounded rectangle grown by `outer`, less the one grown by `inner`. */
function fill(
  context: CanvasRenderingContext2D,
  color: string,
  shape: { box: Rect; radius: number },
  outer: number = 0,
  inner: number = -Infinity,
): void {
  context.fillStyle = color;
  context.beginPath();
  outline(context, shape.box, shape.radius, outer);
  outline(context, shape.box, shape.radius, inner);
  context.fill('evenodd');
}

/** An element's background and border, and a button's highlight. */
export function boxPicture({ node, bounds, font }: PlacedElement, look: Look, display: Display): Picture | undefined {
  const { bdwidth, radius, padding, bgtexture, bgslice, bgedge } = node.attributes;
  const { unit } = node.owner;
  const bitmap = display.bitmap(node, look.bgfile, bgtexture, look.bgframe);
  const { bgcolor, bdcolor, overlay, overlayAlpha, hasRing } = look;
  const border = bdwidth > 0 && alphaOf(bdcolor) > 0 ? Math.max(1, Math.round(bdwidth * unit)) : 0;
  const isBare = border === 0 && alphaOf(bgcolor) === 0 && !bitmap;
  const isLit = overlayAlpha > 0 || hasRing;
  if (isBare && !isLit) return undefined;

  const { x, y, width, height } = snap(bounds);
  const own = { box: { x: 0, y: 0, width, height }, radius: radius * unit };
  // The highlight of a button that is only text gets the room and the round corners that its box lacks.
  const spread = (ems: number, padded: number): number =>
    isBare ? Math.max(0, Math.round(font.size * ems - padded * unit)) : 0;
  const [across, down] = [spread(0.5, padding.left), spread(0.1, padding.top)];
  const lit = {
    box: { x: -across, y: -down, width: width + 2 * across, height: height + 2 * down },
    radius: own.radius || (isBare ? font.size * 0.35 : 0),
  };
  const ring = Math.max(1, Math.round(font.size / 12));
  const ringGap = isBare ? -ring : ring;
  const reach = isLit ? Math.max(across, down) + 2 * ring + 1 : 0;
  const isFlat = border === 0 && radius === 0 && !isLit && !bitmap;
  const size = isFlat || `${width},${height}`;
  return {
    x,
    y,
    area: { x: -reach, y: -reach, width: width + 2 * reach, height: height + 2 * reach },
    isFlat,
    inputs: [
      bgcolor,
      bdcolor,
      overlay,
      overlayAlpha,
      hasRing,
      border,
      own.radius,
      across,
      down,
      font.size,
      size,
      ...(bitmap ? [bitmap, bgslice, bgedge, unit] : []),
    ],
    paint(context: CanvasRenderingContext2D): void {
      fill(context, cssColor(bgcolor), own);
      if (bitmap) {
        context.save();
        context.clip();
        drawNineSlice(context, bitmap, bgslice, own.box, bgedge ?? bgslice, bgedge ? unit : 1);
        context.restore();
      }
      context.globalAlpha = overlayAlpha;
      fill(context, cssColor(overlay), lit);
      context.globalAlpha = 1;
      if (border > 0) fill(context, cssColor(bdcolor), own, 0, -border);
      if (!hasRing) return;
      // White with a dark edge shows on any ground.
      fill(context, '#00000073', lit, ringGap + ring + 1, isBare ? 0 : ringGap - 1);
      fill(context, '#fff', lit, ringGap + ring, ringGap);
    },
  };
}
