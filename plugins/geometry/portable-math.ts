// JavaScript engines may round Math.sin, cos, atan2 and hypot as they like, and they do differ. These versions use only
// arithmetic and the square root, which IEEE 754 fixes to the bit: a reduction of the argument, then a Taylor series.

/** π/2 as a sum. The first two parts have so few bits that their products with a count of quarter turns are exact. */
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_MIDDLE = 6.077100454804363e-11;
const QUARTER_TURN_LOW = 5.170182981794105e-19;

/** In radians: the largest angle for which those products are exact. */
const LARGEST_EXACT_ANGLE = 4e6;

/** The arctangents of 0, 1/8, 2/8 and so on up to 1. */
const ARCTANGENTS: Float64Array = Float64Array.of(
  0,
  0.12435499454676144,
  0.24497866312686414,
  0.35877067027057225,
  0.4636476090008061,
  0.5585993153435624,
  0.6435011087932844,
  0.7188299996216245,
  0.7853981633974483,
);

/** For an angle of at most π/4. */
function sineSeries(x: number): number {
  const s = x * x;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368000 - s / 355687428096000)));
  return x - x * s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail)));
}

/** For an angle of at most π/4. */
function cosineSeries(x: number): number {
  const s = x * x;
  const tail = 1 / 40320 - s * (1 / 3628800 - s * (1 / 479001600 - s * (1 / 87178291200 - s / 20922789888000)));
  return 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * tail)));
}

/** The sine of an angle plus a whole number of quarter turns. */
function turnedSine(angle: number, quarterTurns: number): number {
  const x = Math.abs(angle) > LARGEST_EXACT_ANGLE ? angle % (2 * Math.PI) : angle;
  const turns = Math.round(x * (2 / Math.PI));
  const rest = x - turns * QUARTER_TURN_HIGH - turns * QUARTER_TURN_MIDDLE - turns * QUARTER_TURN_LOW;
  const quadrant = turns + quarterTurns;
  const value = quadrant & 1 ? cosineSeries(rest) : sineSeries(rest);
  return quadrant & 2 ? -value : value;
}

/** For a slope from 0 to 1. */
function arctangent(slope: number): number {
  const eighths = Math.round(slope * 8);
  const x = (slope - eighths / 8) / (1 + (slope * eighths) / 8);
  const s = x * x;
  return ARCTANGENTS[eighths] + (x - x * s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s / 13))))));
}

/** True for -0 too. */
function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** The sine of an angle in radians. */
export function sin(angle: number): number {
  return angle === 0 ? angle : turnedSine(angle, 0);
}

/** The cosine of an angle in radians. */
export function cos(angle: number): number {
  return turnedSine(angle, 1);
}

/** The direction of the vector (x, y), in radians from -π to π. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  let angle: number;
  if (across === down) angle = down === 0 ? 0 : Math.PI / 4;
  else angle = down < across ? arctangent(down / across) : Math.PI / 2 - arctangent(across / down);
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}

/** The length of the vector (x, y), for lengths from 1e-150 to 1e150. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The functions of `Math` that differ between JavaScript engines, with the same bits in all of them. */
export interface PortableMath {
  /** The sine of an angle in radians. */
  readonly sin: (angle: number) => number;
  /** The cosine of an angle in radians. */
  readonly cos: (angle: number) => number;
  /** The direction of the vector (x, y), in radians from -π to π. */
  readonly atan2: (y: number, x: number) => number;
  /** The length of the vector (x, y), for lengths from 1e-150 to 1e150. */
  readonly hypot: (x: number, y: number) => number;
}

/** Use these in place of `Math`'s wherever the result changes the game, so that a recording plays alike everywhere. */
export const portableMath: PortableMath = { sin, cos, atan2, hypot };
