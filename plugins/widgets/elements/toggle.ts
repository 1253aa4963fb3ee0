import type { Size } from '../../geometry/shapes.js';
import { affectsLook, COMMON_ATTRIBUTES } from '../format/attributes.js';
import { FLAG } from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import type { Look } from '../painting/box-picture.js';
import { clippedPicture, fillPill, type Picture } from '../painting/picture.js';
import { ACCENT, CONTROL_ATTRIBUTES, lookOf, paintKnob, TRACK_COLOR, type ControlWidget } from './control.js';
import type { ElementKind } from './element-kind.js';

/** A `toggle`. */
export interface ToggleWidget extends ControlWidget {
  /** Whether it is on. Default false. */
  value: boolean;
}

function paint(placed: PlacedElement, { fgcolor }: Look): Picture {
  const isOn = placed.node.attributes.value;
  return clippedPicture(placed, [isOn, fgcolor], (context, width, height): void => {
    fillPill(context, isOn ? fgcolor : TRACK_COLOR, { x: 0, y: 0, width, height });
    paintKnob(context, isOn ? width - height : 0, height);
  });
}

/** @internal */
export const TOGGLE: ElementKind = {
  specs: { ...COMMON_ATTRIBUTES, ...CONTROL_ATTRIBUTES, fgcolor: ACCENT, value: affectsLook(FLAG, false) },
  holds: 'nothing',
  keepsProportions: true,
  measure: (_toggle, { size }): Size => ({ width: 2.25 * size, height: 1.25 * size }),
  paint,
  behaviour: { role: 'switch', look: lookOf, press: (toggle): void => toggle.enter('value', !toggle.attributes.value) },
};
