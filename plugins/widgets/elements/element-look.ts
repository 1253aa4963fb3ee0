import type { AttributeValues } from '../format/attributes.js';
import { alphaOf } from '../format/value-forms.js';
import type { ButtonState } from '../widget-types.js';

/** How an element is drawn just now. */
export interface Look extends Pick<AttributeValues, 'bgcolor' | 'fgcolor' | 'bdcolor'> {
  /** A colour that is laid over the background, and its opacity. */
  readonly coat: string;
  readonly coatAlpha: number;
  readonly hasRing: boolean;
  /** Whether the text is drawn a little lower. */
  readonly isSunk: boolean;
  /** The opacity of the whole. */
  readonly alpha: number;
}

const PLAIN = { coat: '#ffffff', coatAlpha: 0, hasRing: false, isSunk: false, alpha: 1 };

/** How strongly a state lights a button up. */
const LIGHT = { focused: 0.12, hover: 0.24, pressed: 0.4 };

/** The default look of a state, made from the button's own colours so that it suits any theme. */
function effectOf(state: ButtonState, { bgcolor, bdcolor, fgcolor }: Look, hasBorder: boolean): Partial<Look> {
  if (state === 'disabled') return { alpha: 0.45 };
  const marks = state === 'focused' ? { hasRing: true } : { isSunk: state === 'pressed' };
  if (alphaOf(bgcolor) < 0.5) {
    const isOutlined = hasBorder && alphaOf(bdcolor) > 0;
    return { ...marks, coat: isOutlined ? bdcolor : fgcolor, coatAlpha: LIGHT[state] * (isOutlined ? 1.6 : 0.9) };
  }
  if (state === 'pressed') return { ...marks, coat: '#000000', coatAlpha: 0.22 };
  // A filled button gets brighter, unless it is as good as white.
  const isPale = /(?:[c-f].){3}$/.test(bgcolor);
  return { ...marks, coat: isPale ? '#000000' : '#ffffff', coatAlpha: LIGHT[state] * (isPale ? 0.4 : 1) };
}

/** The look of an element in some states, of which the last shows most. Only a button has any. */
export function lookOf(settings: AttributeValues, states: readonly ButtonState[]): Look {
  let look: Look = { ...PLAIN, bgcolor: settings.bgcolor, fgcolor: settings.fgcolor, bdcolor: settings.bdcolor };
  for (const state of states) {
    const [bgcolor, fgcolor, bdcolor] = (['bg', 'fg', 'bd'] as const).map((part): string | undefined => {
      return settings[`${state}${part}color`];
    });
    if ((bgcolor ?? fgcolor ?? bdcolor) === undefined)
      look = { ...look, ...effectOf(state, look, settings.bdwidth > 0) };
    else {
      look = {
        ...look,
        coatAlpha: 0,
        bgcolor: bgcolor ?? look.bgcolor,
        fgcolor: fgcolor ?? look.fgcolor,
        bdcolor: bdcolor ?? look.bdcolor,
      };
    }
  }
  return look;
}
