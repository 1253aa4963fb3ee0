import type { Size } from '../../geometry/shapes.js';
import { affectsLayout, COMMON_ATTRIBUTES } from '../format/attributes.js';
import { NAME } from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import type { Look } from '../painting/box-picture.js';
import { clippedPicture, snap, type FramePicture, type Picture } from '../painting/picture.js';
import type { Widget } from '../widget-types.js';
import type { Display, ElementKind } from './element-kind.js';

/** An `image`. */
export interface ImageWidget extends Widget {
  /** An image file, relative to the XML file. */
  file: string;
  /** The key of a Phaser texture. It is shown in place of `file`. */
  texture: string;
  /** The name or number of a frame of `texture`. Default: its first. */
  get frame(): string;
  set frame(value: string | number);
}

const NO_NAME = affectsLayout(NAME, '');

/** @internal */
export const IMAGE: ElementKind = {
  specs: { ...COMMON_ATTRIBUTES, file: { ...NO_NAME, names: 'image' }, texture: NO_NAME, frame: NO_NAME },
  holds: 'nothing',
  keepsProportions: true,
  measure: (element, _font, _maxWidth, display): Size => display.pictureSize(element),
  paint(placed: PlacedElement, _look: Look, display: Display): Picture | FramePicture | undefined {
    const { file, texture, frame } = placed.node.attributes;
    if (texture) return { texture, frame, area: snap(placed.content) };
    const image = file ? display.image(file) : undefined;
    if (!image) return undefined;
    // A file is scaled once, to the size that it is shown at, which keeps an SVG sharp.
    return clippedPicture(placed, [image], (context, width, height): void => {
      context.drawImage(image, 0, 0, width, height);
    });
  },
};
