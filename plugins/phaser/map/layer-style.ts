// Where a layer stands among the scene's game objects, and how it blends with them.
import * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import type { Layer, ObjectLayer } from '../../tiled/model.js';

/** A depth encodes y, in eighths of a pixel up to `Y_RANGE` from 0, and then an index below `INDEX_RANGE` for ties. */
const Y_RANGE = 2 ** 22;
const INDEX_RANGE = 2 ** 20;

/** Gives each layer the depths from one whole number up to the next, all below 0. */
export class Depths {
  private readonly floors: ReadonlyMap<Layer | undefined, number>;

  constructor(layers: readonly Layer[]) {
    this.floors = new Map(layers.map((layer, index) => [layer, index - layers.length - 1]));
  }

  of(layer: Layer | undefined): number {
    return this.floors.get(layer) ?? -1;
  }

  within(layer: ObjectLayer | undefined, y: number, index: number): number {
    if (layer?.drawOrder === 'index') return this.of(layer) + index / (Y_RANGE * INDEX_RANGE);
    const row = Math.round(8 * (Math.max(-Y_RANGE, Math.min(y, Y_RANGE - 1)) + Y_RANGE));
    return this.of(layer) + (row + Math.min(index, INDEX_RANGE - 1) / INDEX_RANGE) / (16 * Y_RANGE);
  }
}

/** Phaser's blend mode for a layer. If the renderer lacks it, this warns and gives the normal one. */
export function blendModeOf({ blendMode, place }: Layer, game: Phaser.Game, warn: Warn): Phaser.BlendModes {
  const modes: Partial<Record<string, unknown>> = Phaser.BlendModes;
  const mode = modes[blendMode.toUpperCase().replace('-', '_')] as Phaser.BlendModes | undefined;
  if (mode !== undefined && (mode <= Phaser.BlendModes.SCREEN || game.config.renderType !== Phaser.WEBGL)) return mode;
  warn(`The blend mode "${blendMode}" cannot be drawn here, and counts as normal. Use add, multiply or screen.`, place);
  return Phaser.BlendModes.NORMAL;
}
