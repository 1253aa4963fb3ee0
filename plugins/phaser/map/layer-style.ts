// Where a layer stands among the scene's game objects, and how it blends with them.
import * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import { toBoolean } from '../../tiled/fields.js';
import { type GroupLayer, isCollisionLayer, type Layer, type ObjectLayer, type TileLayer } from '../../tiled/model.js';
import { findSetting } from '../../tiled/properties.js';

/** A depth encodes y, in eighths of a pixel up to `Y_RANGE` from 0, and then an index below `INDEX_RANGE` for ties. */
const Y_RANGE = 2 ** 22;
const INDEX_RANGE = 2 ** 20;

/** A layer's property `YSort`, or else that of the nearest group that has one. */
function hasYSort({ properties, parent }: Layer | GroupLayer): boolean {
  return toBoolean(findSetting(properties, 'YSort')?.[1]) ?? (parent !== undefined && hasYSort(parent));
}

/** Whether a layer's tiles are sorted with the actors. */
export function isSortedLayer(layer: Layer): layer is TileLayer {
  return layer.kind === 'tiles' && !isCollisionLayer(layer) && hasYSort(layer);
}

/** Gives each layer the depths from one whole number up to the next, all below 0. */
export class Depths {
  /** By tile layer with `YSort`: the next object layer above it, or else the topmost, where spawned actors are. */
  readonly sortedWith: Map<Layer, ObjectLayer | undefined> = new Map();
  private readonly floors: ReadonlyMap<Layer | undefined, number>;
  /** The object layers that go by y whatever their draw order, as tiles are sorted with them. */
  private readonly hosts: ReadonlySet<ObjectLayer | undefined>;

  constructor(layers: readonly Layer[]) {
    this.floors = new Map(layers.map((layer, index) => [layer, index - layers.length - 1]));
    const holdsActors = (layer: Layer): layer is ObjectLayer => layer.kind === 'objects' && !isCollisionLayer(layer);
    layers.forEach((layer, index) => {
      if (!isSortedLayer(layer)) return;
      this.sortedWith.set(layer, layers.slice(index).find(holdsActors) ?? layers.findLast(holdsActors));
    });
    this.hosts = new Set(this.sortedWith.values());
  }

  of(layer: Layer | undefined): number {
    return this.floors.get(layer) ?? -1;
  }

  within(layer: ObjectLayer | undefined, y: number, index: number): number {
    if (layer?.drawOrder === 'index' && !this.hosts.has(layer)) return this.of(layer) + index / (Y_RANGE * INDEX_RANGE);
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
