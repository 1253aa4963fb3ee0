// Aseprite's "Export Sprite Sheet": a picture, and JSON with the frames as a hash or an array, and the tags.
import type * as Phaser from 'phaser';
import { refuse } from '../../errors/warnings.js';
import { resolvePath } from '../../files/paths.js';

type Animation = Phaser.Types.Animations.Animation & { key: string };

/** The URL of a sheet's JSON, which names its picture; or the URLs of both. */
export type AsepriteUrls = string | { readonly atlasURL: string; readonly textureURL: string };

interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction?: string;
  /** How many passes are played; each way of a ping-pong is one. */
  readonly repeat?: string;
}

interface Sheet {
  readonly frames?: Readonly<Record<string, { readonly duration?: number }>>;
  readonly meta?: { readonly image?: string; readonly frameTags?: readonly Tag[] };
}

/** The numbers of a tag's frames, in the order of play. A ping-pong without a count stops short of its start, so it can loop. */
function framesOf({ from, to, direction = '', repeat }: Tag): number[] {
  const pass = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  if (direction.endsWith('reverse')) pass.reverse();
  const isPingPong = direction.startsWith('pingpong');
  const passes = Number(repeat ?? 0);
  if (!passes) return isPingPong ? [...pass, ...pass.slice(1, -1).reverse()] : pass;
  const frames = [...pass];
  for (let count = 1; count < passes; count++) frames.push(...(isPingPong ? pass.reverse().slice(1) : pass));
  return frames;
}

/** The animations that a texture's tags make; none unless it is from `loadAseprite`. */
export function tagsOf({ customData }: Phaser.Textures.Texture): readonly Animation[] {
  return (customData as { levelKitTags?: Animation[] }).levelKitTags ?? [];
}

/** Queues a sheet. Once the loader is done, the call that it returns numbers the frames and makes the animations. */
export function loadAseprite(scene: Phaser.Scene, key: string, urls: AsepriteUrls): () => void {
  const { load, cache, textures, anims } = scene;
  const { atlasURL: file, textureURL } = typeof urls === 'string' ? { atlasURL: urls, textureURL: undefined } : urls;
  const read = (): Sheet => (cache.json.get(key) ?? {}) as Sheet;
  load.json(key, file).once(`filecomplete-json-${key}`, (): void => {
    // Some versions write the picture's whole path on the artist's disk.
    const image = read().meta?.image?.replace(/^(?:[a-z]:)?[\\/](?:.*[\\/])?/i, '');
    const url = textureURL ?? (image && resolvePath(file, image.split(/[\\/]/).map(encodeURIComponent).join('/')));
    if (url) load.image(key, url);
  });
  return (): void => {
    if (!cache.json.exists(key)) return;
    const { frames: given, meta } = read();
    if (!given || !(textureURL ?? meta?.image))
      refuse('This is no sheet from Aseprite. Export one with Output File and JSON Data on.', { file });
    if (!textures.exists(key)) return;
    // The names of frames hold the file's, so only numbers are the same in the sheets of a body and of its clothes.
    const frames = Object.values(given).map((frame, index) => ({ ...frame, filename: String(index) }));
    const tags = (meta?.frameTags ?? []).map((tag): Animation => {
      if (!(tag.from >= 0 && tag.from <= tag.to && tag.to < frames.length))
        refuse(`The tag "${tag.name}" has frames that the sheet lacks. Export all frames, the empty ones too.`, {
          file,
        });
      const played = framesOf(tag).map((at) => ({ key, frame: String(at), duration: frames[at].duration ?? 100 }));
      return { key: tag.name, frames: played, duration: played.reduce((sum, { duration }) => sum + duration, 0) };
    });
    const picture = textures.get(key).getSourceImage() as HTMLImageElement;
    textures.remove(key).addAtlasJSONArray(key, picture, { frames, levelKitTags: tags });
    for (const tag of tags) if (!anims.exists(tag.key)) anims.create(tag);
  };
}
