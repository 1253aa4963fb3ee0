import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { imagesOf } from '../../tiled/images.js';
import type { MapImage, TiledMap } from '../../tiled/model.js';
import { drawnImagesOf, NOT_DRAWN } from '../../tilemap/used-tiles.js';
import { decodeImage, type ServerFiles } from '../loading/server-files.js';
import { readPixels, type Pixels } from './pixels.js';

/** A decoded image. Its pixels are read when they are first drawn. */
export interface DecodedImage {
  readonly width: number;
  readonly height: number;
  pixels(): Pixels;
}

/** The decoded images of a map's tilesets, tiles and image layers. */
export type MapImages = ReadonlyMap<MapImage, DecodedImage>;

async function loadImage(image: MapImage, files: ServerFiles): Promise<DecodedImage> {
  const { source, namedBy, bytes, transparentColor } = image;
  const element = await (bytes ? decodeImage(bytes, source) : files.image(source, namedBy));
  // Tiled ignores colour profiles, and a transparent colour has to match the file's own numbers.
  const bitmap = await createImageBitmap(element, { colorSpaceConversion: 'none' }).catch((cause: unknown) => {
    const problem = `The image cannot be decoded: ${messageOf(cause)} Save it as PNG.`;
    throw new LevelKitError(problem, { file: source }, { cause });
  });
  let pixels: Pixels | undefined;
  return {
    width: bitmap.width,
    height: bitmap.height,
    pixels(): Pixels {
      pixels ??= readPixels(bitmap, transparentColor);
      bitmap.close();
      return pixels;
    },
  };
}

/**
 * Loads every image that a map names. One that several maps share is loaded and decoded once. If an image that the map
 * does not draw fails to load, that only warns.
 */
export async function loadMapImages(map: TiledMap, files: ServerFiles, warn: Warn): Promise<MapImages> {
  const images = new Map<MapImage, DecodedImage>();
  let drawn: Set<MapImage> | undefined;
  const load = async (image: MapImage): Promise<void> => {
    const kind = `map image ${JSON.stringify(image.transparentColor)}`;
    try {
      images.set(image, await files.once(kind, image.source, () => loadImage(image, files)));
    } catch (error) {
      if (!(error instanceof LevelKitError) || (drawn ??= drawnImagesOf(map)).has(image)) throw error;
      warn(`${error.problem} ${NOT_DRAWN}`, error.place);
    }
  };
  await Promise.all(imagesOf(map).map(load));
  return images;
}
