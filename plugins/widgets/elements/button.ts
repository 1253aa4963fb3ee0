import { affectsLook, ALIGN, VALIGN, type AttributeValues } from '../format/attributes.js';
import { SHORTCUTS } from '../format/shortcuts.js';
import { alphaOf, COLOR, FLAG } from '../format/value-forms.js';
import { plainLook, type Look } from '../painting/box-picture.js';
import type { ElementKind } from './element-kind.js';
import { TEXT, type TextWidget } from './text.js';

/** The states that change a button's look. */
export type ButtonState = 'hover' | 'pressed' | 'focused' | 'disabled';

/** A button's colours in each state, such as `hoverbgcolor`. Any of a state's three replaces its default look. */
export type StateColors = Record<`${ButtonState}${'bg' | 'fg' | 'bd'}color`, string | undefined>;

/** A `button`. */
export interface ButtonWidget extends TextWidget, StateColors {
  /** Dims it, and stops it from being pressed or focused. Default false. */
  disabled: boolean;
  /** Keys and gamepad buttons that press it while it is visible, such as `Escape` or `Pad.Start`. Default none. */
  get shortcut(): readonly string[];
  set shortcut(value: readonly string[] | string);
  /** Whether Enter, Space or the gamepad's A would press it. */
  readonly isFocused: boolean;
  /** Presses it, unless it is hidden or disabled. */
  press(): void;
  /** Gives it the focus, unless it is hidden or disabled. */
  focus(): void;
}

/** How strongly a state lights a button up. */
const LIGHT = { focused: 0.12, hover: 0.24, pressed: 0.4 };

/** The default look of a state, made from the button's own colours so that it suits any theme. */
function effectOf(state: ButtonState, { bgcolor, bdcolor, fgcolor }: Look, hasBorder: boolean): Partial<Look> {
  if (state === 'disabled') return { alpha: 0.45 };
  const marks = state === 'focused' ? { hasRing: true } : { isSunk: state === 'pressed' };
  if (alphaOf(bgcolor) < 0.5) {
    const isOutlined = hasBorder && alphaOf(bdcolor) > 0;
    return { ...marks, overlay: isOutlined ? bdcolor : fgcolor, overlayAlpha: LIGHT[state] * (isOutlined ? 1.6 : 0.9) };
  }
  if (state === 'pressed') return { ...marks, overlay: '#000000', overlayAlpha: 0.22 };
  // A filled button gets brighter, unless it is as good as white.
  const isPale = /(?:[c-f].){3}$/.test(bgcolor);
  return { ...marks, overlay: isPale ? '#000000' : '#ffffff', overlayAlpha: LIGHT[state] * (isPale ? 0.4 : 1) };
}

/** A state with a colour of its own shows that colour, and any other its default effect. */
function lookOf(attributes: AttributeValues, states: readonly ButtonState[]): Look {
  let look = plainLook(attributes);
  for (const state of states) {
    const [bgcolor, fgcolor, bdcolor] = (['bg', 'fg', 'bd'] as const).map((part): string | undefined => {
      return attributes[`${state}${part}color`];
    });
    if ((bgcolor ?? fgcolor ?? bdcolor) === undefined)
      look = { ...look, ...effectOf(state, look, attributes.bdwidth > 0) };
    else {
      look = {
        ...look,
        overlayAlpha: 0,
        bgcolor: bgcolor ?? look.bgcolor,
        fgcolor: fgcolor ?? look.fgcolor,
        bdcolor: bdcolor ?? look.bdcolor,
      };
    }
  }
  return look;
}

const STATE_COLOR = affectsLook(COLOR, undefined);

/** @internal */
export const BUTTON: ElementKind = {
  ...TEXT,
  specs: {
    ...TEXT.specs,
    align: { ...ALIGN, initial: 'center' },
    valign: { ...VALIGN, initial: 'center' },
    disabled: affectsLook(FLAG, false),
    shortcut: affectsLook(SHORTCUTS, Object.freeze([])),
    hoverbgcolor: STATE_COLOR,
    hoverfgcolor: STATE_COLOR,
    hoverbdcolor: STATE_COLOR,
    pressedbgcolor: STATE_COLOR,
    pressedfgcolor: STATE_COLOR,
    pressedbdcolor: STATE_COLOR,
    focusedbgcolor: STATE_COLOR,
    focusedfgcolor: STATE_COLOR,
    focusedbdcolor: STATE_COLOR,
    disabledbgcolor: STATE_COLOR,
    disabledfgcolor: STATE_COLOR,
    disabledbdcolor: STATE_COLOR,
  },
  behaviour: { press: (button): void => button.emit('press'), look: lookOf },
};
