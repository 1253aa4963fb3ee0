import type { Size } from '../../geometry/shapes.js';
import { affectsLook, COMMON_ATTRIBUTES } from '../format/attributes.js';
import { LENGTH, NUMBER } from '../format/value-forms.js';
import type { PlacedElement } from '../hud-model.js';
import type { Look } from '../painting/box-picture.js';
import { clippedPicture, fillPill, type Picture } from '../painting/picture.js';
import { BAR } from './bar.js';
import { ACCENT, CONTROL_ATTRIBUTES, lookOf, paintKnob, TRACK_COLOR, type ControlWidget } from './control.js';
import type { ElementKind } from './element-kind.js';
import type { WidgetElement } from './widget-element.js';

/** A `slider`. */
export interface SliderWidget extends ControlWidget {
  /** Default 0. */
  value: number;
  /** The value at the left end. Default 0. */
  min: number;
  /** The value at the right end. Default 100. */
  max: number;
  /** The distance between the values that the player can choose. Default 0, for any value. */
  step: number;
}

/** How many key presses cross a slider that has no `step`. */
const KEY_STEPS = 20;

/** Takes the nearest value that the slider allows. Its two ends always are. */
function choose(slider: WidgetElement, wanted: number): void {
  const { min, max, step } = slider.attributes;
  const stepped = step > 0 && wanted < max ? min + Math.round((wanted - min) / step) * step : wanted;
  // Three steps of 0.1 are 0.3, not 0.30000000000000004.
  slider.enter('value', Math.max(min, Math.min(Number(stepped.toFixed(10)), max)));
}

/** The knob is as wide as the slider is high, and stays inside it. */
function slide(slider: WidgetElement, x: number): void {
  const { min, max } = slider.attributes;
  const box = slider.owner.placementOf(slider)?.content;
  if (box) choose(slider, min + ((max - min) * (x - box.x - box.height / 2)) / Math.max(1, box.width - box.height));
}

function paint(placed: PlacedElement, { fgcolor }: Look): Picture {
  const { value, min, max } = placed.node.attributes;
  const share = max > min ? Math.max(0, Math.min((Number(value) - min) / (max - min), 1)) : 0;
  return clippedPicture(placed, [share, fgcolor], (context, width, height): void => {
    const knob = Math.round(share * (width - height));
    const inset = Math.round(height / 3);
    fillPill(context, TRACK_COLOR, { x: 0, y: 0, width, height }, -inset);
    fillPill(context, fgcolor, { x: 0, y: 0, width: knob + height, height }, -inset);
    paintKnob(context, knob, height);
  });
}

/** @internal */
export const SLIDER: ElementKind = {
  specs: {
    ...COMMON_ATTRIBUTES,
    ...CONTROL_ATTRIBUTES,
    fgcolor: ACCENT,
    value: BAR.specs.value,
    min: affectsLook(NUMBER, 0),
    max: BAR.specs.max,
    step: affectsLook({ ...LENGTH, accepted: 'a number from 0 to 1000000, such as 0.1' }, 0),
  },
  holds: 'nothing',
  measure: (_slider, { size }): Size => ({ width: 9 * size, height: 1.25 * size }),
  paint,
  behaviour: {
    role: 'slider',
    look: lookOf,
    press: (): void => undefined,
    step(slider: WidgetElement, sign: number): void {
      const { value, min, max, step } = slider.attributes;
      choose(slider, Number(value) + sign * (step || (max - min) / KEY_STEPS));
    },
    slide,
  },
};
