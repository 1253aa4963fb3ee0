import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { imagesOf } from '../../tiled/images.js';
import type { MapImage, TiledMap } from '../../tiled/model.js';
import { decodeImage, type ServerFiles } from '../loading/server-files.js';
import { readPixels, type Pixels } from './pixels.js';

/** A decoded image. Its pixels are read when they are first drawn. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  pixels(): Pixels;
}

/** The pictures of a map's tilesets, tiles and image layers. */
export type MapImages = ReadonlyMap<MapImage, Picture>;

async function loadPicture(image: MapImage, files: ServerFiles): Promise<Picture> {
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

/** Loads every picture that a map names. One that several maps share is loaded and decoded once. */
export async function loadMapImages(map: TiledMap, files: ServerFiles): Promise<MapImages> {
  const loads = imagesOf(map).map(async (image): Promise<[MapImage, Picture]> => {
    const kind = `picture ${JSON.stringify(image.transparentColor)}`;
    return [image, await files.once(kind, image.source, () => loadPicture(image, files))];
  });
  return new Map(await Promise.all(loads));
}
