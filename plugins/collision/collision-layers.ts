import { LevelKitError } from '../errors/levelkit-error.js';
import { ALL_LAYERS, WALL_LAYER } from './probes.js';
import { KEPT, type Kept } from '../state/kept.js';

const MAX_LAYERS = 32;

/** The collision layer of walls. */
export const WALL_LAYER_NAME = 'walls';

/** The one spelling of a layer's name: letter case and outer spaces do not count. */
export function layerKey(name: string): string {
  return name.trim().toLowerCase();
}

/** Whether a mask leaves out the walls. */
export function passesWalls(mask: readonly string[] | null): boolean {
  return mask !== null && !mask.includes(WALL_LAYER_NAME) && !mask.map(layerKey).includes(WALL_LAYER_NAME);
}

/** Gives each named collision layer of a level its bit. Letter case does not count. */
export class CollisionLayers {
  static readonly [KEPT]: Kept = { fields: ['bits'] };
  private readonly bits: Map<string, number> = new Map([[WALL_LAYER_NAME, WALL_LAYER]]);

  bitOf(name: string): number {
    const key = layerKey(name);
    let bit = this.bits.get(key);
    if (bit === undefined) {
      if (this.bits.size === MAX_LAYERS) {
        throw new LevelKitError(`A level has at most ${MAX_LAYERS} collision layers, and "${name}" is one more.`);
      }
      bit = 1 << this.bits.size;
      this.bits.set(key, bit);
    }
    return bit;
  }

  /** The bits of some layers; without a list, of all. */
  maskOf(names: readonly string[] | null | undefined): number {
    return names ? names.reduce((mask, name) => mask | this.bitOf(name), 0) : ALL_LAYERS;
  }
}
