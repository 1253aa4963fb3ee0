import { hypot } from '../geometry/portable-math.js';
import type { Input } from './input.js';

/** The share of a stick's travel around its centre that counts as none. */
export const DEAD_ZONE = 0.2;

/** Reports a stick as four controls: its name with `Left`, `Right`, `Up` and `Down`. Past the dead zone it starts from 0. */
export function pushStick(input: Pick<Input, 'push'>, name: string, x: number, y: number): void {
  const length = hypot(x, y);
  const scale = length > DEAD_ZONE ? (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  input.push(`${name}Left`, Math.max(0, -x * scale));
  input.push(`${name}Right`, Math.max(0, x * scale));
  input.push(`${name}Up`, Math.max(0, -y * scale));
  input.push(`${name}Down`, Math.max(0, y * scale));
}
