import { LevelKitError } from '../errors/levelkit-error.js';
import { suggestName } from '../errors/nearest-name.js';
import type { Warn } from '../errors/warnings.js';
import { fetchCode } from '../files/fetch-code.js';
import { requireFile, type FileSource } from '../files/file-source.js';
import { normalizePath } from '../files/paths.js';
import { Tiling } from '../geometry/tiling.js';
import { boundsOfTiles, checkLayerSize } from './chunks.js';
import { parseColor, rgbOf } from './colors.js';
import { parseDocument } from './documents.js';
import { quoted, toBoolean, type Fields } from './fields.js';
import { loadLayers } from './layers.js';
import type { CellLayout, Classed, Layer, TiledMap } from './model.js';
import { copyLimit, findSetting, readClassed, type ClassDefaults } from './properties.js';

/** How to read a map. */
export interface ReadMapOptions {
  readonly warn: Warn;
  /** The path of a `.tiled-project`, whose classes give properties their defaults. */
  readonly project?: string;
  /** A map that is given as data. Its path then only names it, and says where the files that it names lie. */
  readonly bytes?: Uint8Array;
}

function readLayout(map: Fields): CellLayout {
  const orientation = map.choice('orientation', ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']);
  return {
    orientation,
    width: map.integer('width'),
    height: map.integer('height'),
    tileWidth: map.integer('tilewidth', undefined, 1),
    tileHeight: map.integer('tileheight', undefined, 1),
    hexSideLength: map.number('hexsidelength', 0),
    staggerAxis: map.choice('staggeraxis', ['y', 'x']),
    staggerIndex: map.choice('staggerindex', ['odd', 'even']),
    skew: orientation === 'oblique' ? map.point('skew') : { x: 0, y: 0 },
  };
}

function readAmbient({ properties }: Classed, file: string, warn: Warn): number | undefined {
  const [name, value] = findSetting(properties, 'Ambient') ?? [];
  if (value === undefined) return undefined;
  const color = typeof value === 'string' ? parseColor(value) : undefined;
  if (!color)
    warn(`The property "${name}" is ${quoted(value)}, so the map is not darkened. Make it a colour, or rename it.`, {
      file,
    });
  return color && rgbOf(color);
}

function readIsLooping(map: Fields, { properties }: Classed): boolean {
  const [name, value] = findSetting(properties, 'IsLooping') ?? ['', false];
  return toBoolean(value) ?? map.fail(`The property "${name}" is ${quoted(value)}. Make it a bool.`);
}

function requireLayer<Kind extends Layer>(layers: readonly Kind[], name: string, noun: string, file: string): Kind {
  const found = layers.find((layer) => layer.name === name);
  if (found) return found;
  const suggestion = suggestName(
    name,
    layers.map((layer) => layer.name),
  );
  throw new LevelKitError(`There is no ${noun} named "${name}".${suggestion}`, { file });
}

/** The ways to find things in a map. */
export function lookups(
  file: string,
  layout: CellLayout,
  layers: readonly Layer[],
): Pick<TiledMap, 'objects' | 'object' | 'layer' | 'tileLayer' | 'objectLayer' | 'tiling' | 'cellAt' | 'cellCenter'> {
  const tileLayers = layers.filter((layer) => layer.kind === 'tiles');
  const objectLayers = layers.filter((layer) => layer.kind === 'objects');
  const objects = objectLayers.flatMap((layer) => layer.objects);
  const objectsById = new Map(objects.map((object) => [object.id, object]));
  // An object property that is not set holds 0, and so does the id of an object that states none.
  objectsById.delete(0);
  const tiling = new Tiling(layout);
  return {
    objects,
    object: (id) => objectsById.get(id),
    layer: (name) => layers.find((layer) => layer.name === name),
    tileLayer: (name) => requireLayer(tileLayers, name, 'tile layer', file),
    objectLayer: (name) => requireLayer(objectLayers, name, 'object layer', file),
    tiling,
    cellAt: (x, y) => tiling.cellAt(x, y),
    cellCenter: (x, y) => tiling.centerOf(x, y),
  };
}

/** Reads a map in any of Tiled's formats, with its tilesets and templates but not its images. */
export async function readMap(path: string, files: FileSource, options: ReadMapOptions): Promise<TiledMap> {
  const file = normalizePath(path);
  const project = normalizePath(options.project ?? '');
  const noClasses: ClassDefaults = () => undefined;
  const [bytes, defaultsOf] = await Promise.all([
    options.bytes ?? requireFile(files, file),
    project
      ? fetchCode('reads projects', import('./project.js')).then(({ loadProject }) => loadProject(project, files))
      : noClasses,
  ]);
  const map = await parseDocument(bytes, file, 'map');
  const classes = { defaultsOf, copies: copyLimit(file) };
  const layout = readLayout(map);
  const isInfinite = map.boolean('infinite');
  const classed = readClassed(map.string('class'), 'map', [map], classes);
  const { layers, tables } = await loadLayers(map, layout, { files, warn: options.warn, project, classes });
  if (!isInfinite) checkLayerSize(map, layout.width, layout.height);
  const chunks = layers.flatMap((layer) => (layer.kind === 'tiles' ? layer.chunks : []));
  return {
    file,
    ...layout,
    ...classed,
    renderOrder: map.choice('renderorder', ['right-down', 'right-up', 'left-down', 'left-up']),
    isInfinite,
    tileBounds: isInfinite ? boundsOfTiles(chunks) : { x: 0, y: 0, width: layout.width, height: layout.height },
    isLooping: readIsLooping(map, classed),
    ambient: readAmbient(classed, file, options.warn),
    parallaxOrigin: map.point('parallaxorigin'),
    backgroundColor: parseColor(map.string('backgroundcolor')),
    tilesets: [...new Set(tables.flatMap((table) => table.tilesets))],
    layers,
    tileOf: tables[0].tileOf.bind(tables[0]),
    gidOf: tables[0].gidOf.bind(tables[0]),
    ...lookups(file, layout, layers),
  };
}
