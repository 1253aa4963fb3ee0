import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Place } from '../../errors/levelkit-error.js';
import { adviceOnMissing } from '../../files/file-source.js';
import { imagesOf } from '../../tiled/images.js';
import type { MapImage, TiledMap } from '../../tiled/model.js';
import { leavesOf } from '../../tiled/properties.js';
import { drawnImagesOf, NOT_DRAWN } from '../../tilemap/used-tiles.js';
import { DiskFiles, peekText } from '../disk-files.js';
import type { Findings } from './findings.js';

const URL_SCHEME = /^[a-z][\w+.-]+:\/\//i;

/** Where a file first names a path; undefined if it does not. */
export async function placeOfMention(file: string, path: string): Promise<Place | undefined> {
  const name = posix.basename(path);
  const mentions = ['"', "'", '/', '\\'].map((before) => before + name);
  const index = (await peekText(file)).split('\n').findIndex((line) => mentions.some((each) => line.includes(each)));
  return index < 0 ? undefined : { file, line: index + 1 };
}

/** The message for a path that does not exist; undefined if it exists or is a URL. */
export async function problemOfMissing(noun: string, path: string): Promise<string | undefined> {
  if (URL_SCHEME.test(path) || (await stat(path).catch(() => null))) return undefined;
  return `The ${noun} ${path} was not found. ${await adviceOnMissing(new DiskFiles(), path)}`;
}

/** Reports the missing images, of those whose paths begin with `within`. */
export async function checkImages(map: TiledMap, findings: Findings, within: string = ''): Promise<void> {
  let drawn: Set<MapImage> | undefined;
  for (const image of imagesOf(map)) {
    const problem = !image.bytes && image.source.startsWith(within) && (await problemOfMissing('image', image.source));
    if (!problem) continue;
    const place = (await placeOfMention(image.namedBy, image.source)) ?? { file: image.namedBy };
    if ((drawn ??= drawnImagesOf(map)).has(image)) findings.error(problem, place);
    else findings.warn(`${problem} ${NOT_DRAWN}`, place);
  }
}

async function checkProperties(map: TiledMap, findings: Findings): Promise<void> {
  for (const owner of [map, ...map.layers, ...map.objects]) {
    const place = 'place' in owner ? owner.place : undefined;
    for (const [name, property] of owner.typedProperties) {
      for (const { type, value } of leavesOf(property)) {
        if (type === 'object' && value !== 0 && !map.object(value)) {
          findings.error(
            `The property "${name}" refers to object ${value}, which is not in the map. Pick another.`,
            place,
          );
        } else if (type === 'file' && value !== '') {
          const problem = await problemOfMissing('file', value);
          if (problem)
            findings.error(`Property "${name}": ${problem}`, place ?? (await placeOfMention(map.file, value)));
        }
      }
    }
  }
}

/** Reports the images, and the files and objects in properties, that a map names and that do not exist. */
export async function checkReferences(map: TiledMap, findings: Findings): Promise<void> {
  await checkImages(map, findings);
  await checkProperties(map, findings);
}
