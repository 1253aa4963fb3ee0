import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { fetchCode } from '../../files/fetch-code.js';
import { requireFile } from '../../files/file-source.js';
import { decodeText } from '../../files/text.js';
import { readPathCache, type LevelFiles } from '../../level/level-files.js';
import { isRecord } from '../../tiled/fields.js';
import { foldName } from '../../errors/nearest-name.js';
import { mapDataBytes, type MapData } from '../../tiled/map-data.js';
import type { Property, TiledMap } from '../../tiled/model.js';
import { leavesOf } from '../../tiled/properties.js';
import { readMap } from '../../tiled/read-map.js';
import { mapGeometry } from '../../tilemap/map-geometry.js';
import { loadMapImages, type MapImages } from '../map/map-images.js';
import type { AssetRequest, LoadConfig, LoadOptions } from './asset-store.js';
import { isSortedLayer } from '../map/layer-style.js';
import type { drawText } from '../map/objects/draw-text.js';
import type { SortedTiles } from '../map/sorted/sorted-tiles.js';

/** The options of `load.level`. */
export interface LoadLevelOptions extends LoadOptions {
  /** The URL of the `.tiled-project` file whose class defaults apply. */
  readonly project?: string;
}

/** The options of one load, with the map itself if the game gave it as data. */
export interface LevelRequestOptions extends LoadLevelOptions {
  readonly bytes?: Uint8Array;
}

/** What a key holds: the latest good load of its map. */
export interface LoadedLevel {
  assets: LevelAssets;
}

/** All that a level needs in a browser. */
export interface LevelAssets extends LevelFiles {
  /** False for a map that was given as data or made blank, which can have no path cache. */
  readonly isFile: boolean;
  readonly mapImages: MapImages;
  /** The images that file properties name, by path. */
  readonly propertyImages: ReadonlyMap<string, HTMLImageElement>;
  /** The text of the shader files, by path. */
  readonly shaders: ReadonlyMap<string, string>;
  /** Undefined unless the map has a text object: the code that breaks lines is fetched only then. */
  readonly drawText?: typeof drawText;
  /** Undefined unless a tile layer has `YSort`: the code that sorts tiles is fetched only then. */
  readonly SortedTiles?: typeof SortedTiles;
}

const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|avif|bmp|svg)$/i;

function filesIn(property: Property): string[] {
  return leavesOf(property).flatMap(({ type, value }) => (type === 'file' && value ? value : []));
}

/** The files that the properties of a map, its layers and its objects name. An object's include those of its tile. */
function propertyFiles(map: TiledMap): string[] {
  const properties = [map, ...map.layers, ...map.objects].flatMap(({ typedProperties }) => [
    ...typedProperties.values(),
  ]);
  return [...new Set(properties.flatMap(filesIn))];
}

/** The files that objects name in a property `Shader`. */
function shaderFiles(map: TiledMap): string[] {
  const properties = map.objects.flatMap(({ typedProperties }) => [...typedProperties]);
  return [...new Set(properties.flatMap(([name, property]) => (foldName(name) === 'shader' ? filesIn(property) : [])))];
}

/** How a game hears of a problem. `reportMistake` throws under `strict`. */
export interface Reporters {
  readonly warn: Warn;
  readonly reportMistake: Warn;
}

/** Loads files that a level can be played without, so a failure only warns, unless `warn` is strict. */
async function loadEach<T>(
  paths: readonly string[],
  load: (path: string) => Promise<T>,
  warn: Warn,
): Promise<Map<string, T>> {
  const loaded = new Map<string, T>();
  const attempt = async (path: string): Promise<void> => {
    try {
      loaded.set(path, await load(path));
    } catch (error) {
      if (!(error instanceof LevelKitError)) throw error;
      warn(error.problem, error.place);
    }
  };
  await Promise.all(paths.map(attempt));
  return loaded;
}

/** A map that is given as data stands for a file in the loader's folder, so that it finds the files that it names there. */
export function withMapUrl(config: LoadConfig<LoadLevelOptions, string | MapData>): LoadConfig<LevelRequestOptions> {
  const { key, url } = config;
  if (!isRecord(url) || url instanceof URL) return config as LoadConfig;
  return {
    ...config,
    url: `${encodeURIComponent(key).replaceAll('%2F', '-')} (map data)`,
    bytes: mapDataBytes(url, key),
  };
}

/** Loads a map with its tilesets, templates, images and path cache. */
export async function loadLevelAssets(
  { path, files, pathOf }: AssetRequest,
  { project, bytes }: LevelRequestOptions,
  { warn, reportMistake }: Reporters,
): Promise<LoadedLevel> {
  const map = await readMap(path, files, { warn, project: project && pathOf(project), bytes });
  const geometry = mapGeometry(map, warn);
  const images = propertyFiles(map).filter((file) => IMAGE_FILE.test(file));
  const [cache, mapImages, propertyImages, shaders, text, sorting] = await Promise.all([
    bytes ? null : readPathCache(map, files, warn),
    loadMapImages(map, files, warn),
    loadEach(images, (file) => files.image(file, map.file), reportMistake),
    loadEach(
      shaderFiles(map),
      async (file) => decodeText(await requireFile(files, file, map.file), file),
      reportMistake,
    ),
    map.objects.some(({ text }) => text)
      ? fetchCode('draws text objects', import('../map/objects/draw-text.js'))
      : undefined,
    map.layers.some(isSortedLayer) ? fetchCode('draws tall tiles', import('../map/sorted/sorted-tiles.js')) : undefined,
  ]);
  const code = { drawText: text?.drawText, SortedTiles: sorting?.SortedTiles };
  return { assets: { map, geometry, cache, isFile: !bytes, mapImages, propertyImages, shaders, ...code } };
}
