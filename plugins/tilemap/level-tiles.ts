import { suggestName } from '../errors/nearest-name.js';
import { refuse, type Warn } from '../errors/warnings.js';
import type { Topology } from '../geometry/looping.js';
import { unionOf, type Rect } from '../geometry/shapes.js';
import type { Chunk, GroupLayer, Layer, TiledMap, TileLayer } from '../tiled/model.js';
import type { EditableCells, TileRun } from './editable-cells.js';
import { LevelLayer } from './level-layer.js';
import type { MapGeometry } from './map-geometry.js';
import { TerrainPainter } from './terrain-painting.js';
import { TileChoices } from './tile-choices.js';
import { KEPT, type Kept } from '../state/kept.js';
import { TileHistory } from './tile-history.js';

/** A rectangle of a layer that is given one tile. */
export interface TileChange {
  readonly layer: LevelLayer;
  /** Within the map's cells. Some of them may have had that tile before. */
  readonly cells: Readonly<Rect>;
  readonly gid: number;
  /** In pixels, around all the walls that come or go; null if none do. On a loop it may reach past the seam. */
  readonly wallArea: Readonly<Rect> | null;
}

/** Hears of each edit that changes something. It must not edit. */
export interface TileListener {
  beforeChange?(change: TileChange): void;
  afterChange(change: TileChange): void;
}

/** The cells of one layer that differ from the loaded map, as plain data. */
export interface LayerEdits {
  /** The layer's index in `map.layers`. */
  readonly layer: number;
  readonly runs: TileRun[];
}

function pathOf({ name, parent }: LevelLayer): string {
  return parent ? `${pathOf(parent)}/${name}` : name;
}

/** A level's own layers and tiles, and the walls that follow from them. Every edit goes through `write`. */
export class LevelTiles {
  static readonly [KEPT]: Kept = { fields: [], portable: ['layers', 'revealed'] };
  /** The walls as they are now. */
  readonly geometry: MapGeometry;
  /** In cells. */
  readonly topology: Topology;
  readonly choices: TileChoices;
  readonly listeners: Set<TileListener> = new Set();
  readonly history: TileHistory = new TileHistory((layer, x, y, width, gid) =>
    this.write(layer, { x, y, width, height: 1 }, gid),
  );
  /** The layers that are hidden in the file, and that the game has shown at some time. */
  readonly revealed: Set<Layer> = new Set();
  /** Hears of each layer that joins `revealed`. */
  onReveal?: (layer: Layer) => void;
  private terrainPainter?: TerrainPainter;
  /** By the map's layers and groups. A reload in development puts in those that the game has already. */
  readonly layers: Map<Layer | GroupLayer, LevelLayer> = new Map();
  private readonly byName: Map<string, Layer | GroupLayer> = new Map();

  constructor(
    readonly map: TiledMap,
    loaded: MapGeometry,
    /** Picks among the variants of a terrain. */
    private readonly seed: number,
    private readonly warn: Warn,
  ) {
    this.topology = loaded.cellTopology;
    this.choices = new TileChoices(map);
    const content = map.layers.map((layer) => this.layerOf(layer));
    // Of those that share a name: the lowest tile layer, or else the lowest other layer, or else a group.
    for (const layer of [...content.filter(({ cells }) => cells), ...content, ...this.layers.values()]) {
      for (const name of [layer.name, pathOf(layer)]) if (!this.byName.has(name)) this.byName.set(name, layer.source);
    }
    this.geometry = loaded.over((layer) => this.cellsOf(layer));
  }

  get painter(): TerrainPainter {
    return (this.terrainPainter ??= new TerrainPainter(this.map, this.seed, this.warn));
  }

  /** Called when a layer or group has been made visible. */
  noteShown(): void {
    for (const layer of this.map.layers) {
      if (!layer.visible && !this.revealed.has(layer) && this.layerOf(layer).look.visible) this.reveal(layer);
    }
  }

  reveal(layer: Layer): void {
    this.revealed.add(layer);
    this.onReveal?.(layer);
  }

  /** The layer or group with a name, or with a path such as `House/Roof`. Throws if there is none. */
  layer(given: unknown): LevelLayer {
    const name = String(given);
    return this.layerOf(
      this.byName.get(name) ??
        refuse(`There is no layer named "${name}".${suggestName(name, this.byName.keys())}`, {
          file: this.map.file,
        }),
    );
  }

  /** The level's side of one of the map's layers or groups. */
  layerOf(source: Layer | GroupLayer): LevelLayer {
    let layer = this.layers.get(source);
    if (!layer) {
      layer = new LevelLayer(this, source);
      this.layers.set(source, layer);
      if (source.parent) this.layerOf(source.parent);
    }
    return layer;
  }

  /** The gids that one of the map's tile layers has now. */
  cellsOf(source: TileLayer): EditableCells {
    return this.layerOf(source).requireCells();
  }

  /** Gives a rectangle within the map's cells a gid of the map. The caller has checked both. */
  write(layer: LevelLayer, cells: Readonly<Rect>, gid: number): void {
    const gids = layer.requireCells();
    const right = cells.x + cells.width;
    const bottom = cells.y + cells.height;
    const wallLayers = this.geometry.wallLayersOf(layer.source);
    let replaced = gid;
    const boxes: (Rect | undefined)[] = [];
    for (let y = cells.y; y < bottom; y++) {
      for (let x = cells.x; x < right; x++) {
        const old = gids.gidAt(x, y);
        if (old === gid || old === replaced) continue;
        replaced = old;
        wallLayers.forEach((walls, index) => (boxes[index] = walls.boxOfChange(old, gid, boxes[index])));
      }
    }
    if (replaced === gid) return;
    const wallArea = boxes.reduce((whole: Rect | null, box, index) => {
      const area = box && wallLayers[index].areaOf(cells, box);
      return area && whole ? unionOf(area, whole) : (area ?? whole);
    }, null);
    const change = { layer, cells, gid, wallArea };
    for (const listener of this.listeners) listener.beforeChange?.(change);
    const remember = (block: Chunk): void => this.history.beforeWrite(layer, block);
    for (let y = cells.y; y < bottom; y++) for (let x = cells.x; x < right; x++) gids.set(x, y, gid, remember);
    if (wallArea) this.geometry.noteEdit();
    for (const listener of this.listeners) listener.afterChange(change);
  }

  /** All that differs from the loaded map's tiles. */
  edits(): LayerEdits[] {
    return this.map.layers.flatMap((source, layer) => {
      const runs = this.layerOf(source).cells?.runs() ?? [];
      return runs.length > 0 ? [{ layer, runs }] : [];
    });
  }
}
