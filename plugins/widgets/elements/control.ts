// What buttons, sliders, toggles and inputs share: their states, and how those look.
import {
  affectsLayout,
  affectsLook,
  STRING_KEY,
  type AttributeSpecs,
  type AttributeValues,
} from '../format/attributes.js';
import { SHORTCUTS } from '../format/shortcuts.js';
import { alphaOf, COLOR, FLAG, NAME } from '../format/value-forms.js';
import { DISABLED_ALPHA, plainLook, type Look } from '../painting/box-picture.js';
import { fillPill } from '../painting/picture.js';
import type { Widget } from '../widget-types.js';

/** The states that change a control's look. */
export type ButtonState = 'hover' | 'pressed' | 'focused' | 'disabled';

/** A control's colours in each state, such as `hoverbgcolor`. Any of a state's three replaces its default look. */
export type StateColors = Record<`${ButtonState}${'bg' | 'fg' | 'bd'}color`, string | undefined>;

/** A control's background image in each state, such as `hoverbgfile`. It too replaces the state's default look. */
type StateImages = Record<`${ButtonState}bg${'file' | 'frame'}`, string | undefined>;

/** What a `button`, `slider`, `toggle` and `input` have. */
export interface ControlWidget extends Widget, StateColors, StateImages {
  /** Dims it, and stops it from being pressed or focused. Default false. */
  disabled: boolean;
  /** Keys and gamepad buttons that press it while it is visible, such as `Escape` or `Pad.Start`. Default none. */
  get shortcut(): readonly string[];
  set shortcut(value: readonly string[] | string);
  /** What a screen reader calls it. Default: a button's own words, or the text before any other control. */
  label: string;
  /** The key of a string that stands in for `label`. Default none. */
  labelstring: string;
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
  if (state === 'disabled') return { alpha: DISABLED_ALPHA };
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

/** @internal A state with a colour or an image of its own shows that, and any other its default effect. */
export function lookOf(attributes: AttributeValues, states: readonly ButtonState[]): Look {
  const plain = plainLook(attributes);
  let look = plain;
  for (const state of states) {
    const [bgcolor, fgcolor, bdcolor] = (['bg', 'fg', 'bd'] as const).map((part): string | undefined => {
      return attributes[`${state}${part}color`];
    });
    const [bgfile, bgframe] = [attributes[`${state}bgfile`], attributes[`${state}bgframe`]];
    if ((bgcolor ?? fgcolor ?? bdcolor ?? bgfile ?? bgframe) === undefined)
      look = { ...look, ...effectOf(state, look, attributes.bdwidth > 0) };
    else {
      // One state's text may be unreadable on another's background, so the two are never mixed.
      const base = (bgcolor ?? fgcolor ?? bgfile ?? bgframe) === undefined ? look : plain;
      look = {
        ...look,
        overlayAlpha: 0,
        bgcolor: bgcolor ?? base.bgcolor,
        fgcolor: fgcolor ?? base.fgcolor,
        bdcolor: bdcolor ?? look.bdcolor,
        bgfile: bgfile ?? base.bgfile,
        bgframe: bgframe ?? base.bgframe,
      };
    }
  }
  return look;
}

const STATE_COLOR = affectsLook(COLOR, undefined);
const STATE_FRAME = affectsLook(NAME, undefined);
const STATE_FILE = { ...STATE_FRAME, names: 'image' } as const;

/** @internal The `fgcolor` of a slider and a toggle. */
export const ACCENT = affectsLook(COLOR, '#4c8dff');

/** @internal */
export const CONTROL_ATTRIBUTES: AttributeSpecs = {
  // Layout dims what lies in a disabled button.
  disabled: affectsLayout(FLAG, false),
  shortcut: affectsLook(SHORTCUTS, Object.freeze([])),
  label: affectsLook(NAME, ''),
  labelstring: STRING_KEY,
  hoverbgcolor: STATE_COLOR,
  hoverfgcolor: STATE_COLOR,
  hoverbdcolor: STATE_COLOR,
  hoverbgfile: STATE_FILE,
  hoverbgframe: STATE_FRAME,
  pressedbgcolor: STATE_COLOR,
  pressedfgcolor: STATE_COLOR,
  pressedbdcolor: STATE_COLOR,
  pressedbgfile: STATE_FILE,
  pressedbgframe: STATE_FRAME,
  focusedbgcolor: STATE_COLOR,
  focusedfgcolor: STATE_COLOR,
  focusedbdcolor: STATE_COLOR,
  focusedbgfile: STATE_FILE,
  focusedbgframe: STATE_FRAME,
  disabledbgcolor: STATE_COLOR,
  disabledfgcolor: STATE_COLOR,
  disabledbdcolor: STATE_COLOR,
  disabledbgfile: STATE_FILE,
  disabledbgframe: STATE_FRAME,
};

/** @internal What a slider or a toggle has where it is not filled. */
export const TRACK_COLOR = '#a07f8794';

/** @internal Paints the round knob of a slider or a toggle, in the square of side `size` at `x`. */
export function paintKnob(context: CanvasRenderingContext2D, x: number, size: number): void {
  const square = { x, y: 0, width: size, height: size };
  fillPill(context, '#50000000', square, 1 - size / 8);
  fillPill(context, '#ffffff', square, -size / 8);
}
