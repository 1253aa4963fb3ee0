import { Grace } from './grace.js';
import { Net } from './net.js';
import { Netted } from './netted.js';
import { PopUp } from './pop-up.js';
import { Speck } from './speck.js';

/** The classes that only play makes. A restore finds them by these names. */
export const savable: Record<string, unknown> = { Grace, Net, Netted, PopUp, Speck };
