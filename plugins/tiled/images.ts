import { decodeBase64 } from './binary-data.js';
import { parseColor } from './colors.js';
import type { Fields } from './fields.js';
import type { MapImage, TiledMap } from './model.js';

/** The picture of a tileset, tile or image layer. `key` tells an embedded one from the others of its file. */
export function readImage(owner: Fields, key: string): MapImage | undefined {
  const namedBy = owner.place.file;
  const transparentColor = parseColor(owner.string('transparentcolor'));
  const embedded = owner.string('imagedata') || /^data:[^,]*;base64,([^]*)/.exec(owner.string('image'))?.[1];
  if (embedded) return { source: `${namedBy}#${key}`, namedBy, bytes: decodeBase64(embedded, owner), transparentColor };
  const source = owner.path('image');
  return source ? { source, namedBy, transparentColor } : undefined;
}

/** The pictures of a map's tilesets, tiles and image layers. */
export function imagesOf({ tilesets, layers }: TiledMap): MapImage[] {
  const owners = [
    ...tilesets.flatMap((tileset) => [tileset, ...tileset.tiles.values()]),
    ...layers.filter((layer) => layer.kind === 'image'),
  ];
  return owners.flatMap(({ image }) => image ?? []);
}

/** The size that the header of a PNG file states; undefined for any other file. */
export function pngSize(bytes: Uint8Array): { width: number; height: number } | undefined {
  if (bytes.length < 24 || String.fromCharCode(...bytes.subarray(12, 16)) !== 'IHDR') return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: header.getUint32(16), height: header.getUint32(20) };
}
