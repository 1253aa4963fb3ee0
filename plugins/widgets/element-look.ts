import type { Settings } from './attributes.js';
import { alphaOf } from './value-forms.js';
import type { ButtonState } from './widget-types.js';

/** How an element is drawn just now. */
export interface Look extends Pick<Settings, 'bgcolor' | 'fgcolor' | 'bdcolor'> {
  /** The opacity of a coat of `fgcolor` over the background. Being the text's colour, it suits light and dark themes. */
  readonly tint: number;
  /** The opacity of a coat of black over that. */
  readonly shade: number;
  readonly hasRing: boolean;
  /** Whether the text is drawn a little lower. */
  readonly isSunk: boolean;
  /** The opacity of the whole. */
  readonly alpha: number;
}

const PLAIN = { tint: 0, shade: 0, hasRing: false, isSunk: false, alpha: 1 };

/** The default look of a state. A dark coat would not show on a button with next to no background. */
function effectOf(state: ButtonState, bgcolor: string): Partial<Look> {
  if (state === 'focused') return { tint: 0.12, hasRing: true };
  if (state === 'hover') return { tint: 0.22 };
  if (state === 'disabled') return { alpha: 0.4 };
  return alphaOf(bgcolor) >= 0.5 ? { tint: 0, shade: 0.3, isSunk: true } : { tint: 0.4, isSunk: true };
}

/** The look of an element in some states, of which the last shows most. Only a button has any. */
export function lookOf(settings: Settings, states: readonly ButtonState[]): Look {
  let look: Look = { ...PLAIN, bgcolor: settings.bgcolor, fgcolor: settings.fgcolor, bdcolor: settings.bdcolor };
  for (const state of states) {
    const [bgcolor, fgcolor, bdcolor] = (['bg', 'fg', 'bd'] as const).map((part): string | undefined => {
      return settings[`${state}${part}color`];
    });
    if ((bgcolor ?? fgcolor ?? bdcolor) === undefined) look = { ...look, ...effectOf(state, look.bgcolor) };
    else {
      look = {
        ...look,
        tint: 0,
        bgcolor: bgcolor ?? look.bgcolor,
        fgcolor: fgcolor ?? look.fgcolor,
        bdcolor: bdcolor ?? look.bdcolor,
      };
    }
  }
  return look;
}
