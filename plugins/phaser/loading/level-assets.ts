import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { readLevelFiles, type LevelFiles } from '../../level/level-files.js';
import type { Property, TiledMap } from '../../tiled/model.js';
import { loadMapImages, type MapImages } from '../map/map-images.js';
import type { AssetRequest } from './asset-store.js';
import type { ServerFiles } from './server-files.js';

/** The options of `load.level`. */
export interface LoadLevelOptions {
  /** The URL of the `.tiled-project` file whose class defaults apply. */
  readonly project?: string;
}

/** All that a level needs in a browser. */
export interface LevelAssets extends LevelFiles {
  readonly mapImages: MapImages;
  /** The images that file properties name, by path. */
  readonly propertyImages: ReadonlyMap<string, HTMLImageElement>;
}

const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|avif|bmp|svg)$/i;

function filesIn(property: Property): string[] {
  if (property.type === 'file') return [property.value];
  return property.type === 'class' || property.type === 'list' ? [...property.value.values()].flatMap(filesIn) : [];
}

/** The files that the properties of a map, its layers and its objects name. An object's include those of its tile. */
function propertyFiles(map: TiledMap): string[] {
  const objects = map.layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []));
  const properties = [map, ...map.layers, ...objects].flatMap(({ typedProperties }) => [...typedProperties.values()]);
  return [...new Set(properties.flatMap(filesIn))];
}

/** A picture that fails only warns: the level can be played with a placeholder. */
async function loadPropertyImages(
  map: TiledMap,
  files: ServerFiles,
  warn: Warn,
): Promise<Map<string, HTMLImageElement>> {
  const images = new Map<string, HTMLImageElement>();
  const load = async (path: string): Promise<void> => {
    try {
      images.set(path, await files.image(path, map.file));
    } catch (error) {
      if (!(error instanceof LevelKitError)) throw error;
      warn(error.problem, error.place);
    }
  };
  const paths = propertyFiles(map).filter((path) => IMAGE_FILE.test(path));
  await Promise.all(paths.map(load));
  return images;
}

/** Loads a map with its tilesets, templates, images and path cache. */
export async function loadLevelAssets(
  { path, files, pathOf }: AssetRequest,
  { project }: LoadLevelOptions,
  warn: Warn,
): Promise<LevelAssets> {
  const level = await readLevelFiles(path, files, warn, project && pathOf(project));
  const [mapImages, propertyImages] = await Promise.all([
    loadMapImages(level.map, files),
    loadPropertyImages(level.map, files, warn),
  ]);
  return { ...level, mapImages, propertyImages };
}
