import { decodeBase64, failData, inflate, type Codec } from './binary-data.js';
import { quoted, type Fields } from './fields.js';

const [SPACE, COMMA, ZERO] = [32, 44, 48];
const MAX_GID = 0xffffffff;

function checkCount(found: number, count: number, owner: Fields): void {
  if (found < count) failData(owner, `is truncated: it holds ${Math.floor(found)} of ${count} tiles`);
  if (found > count) failData(owner, `holds more than the declared ${count} tiles`);
}

function failGid(value: unknown, index: number, owner: Fields): never {
  return failData(owner, `has ${quoted(value)} for tile number ${index + 1}, which is not a gid`);
}

function decodeCsv(text: string, count: number, owner: Fields): Uint32Array {
  const gids = new Uint32Array(count);
  let found = 0;
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (code <= SPACE) continue;
    const start = at;
    let gid = 0;
    while (code >= ZERO && code <= ZERO + 9) {
      gid = gid * 10 + code - ZERO;
      code = ++at < text.length ? text.charCodeAt(at) : COMMA;
    }
    while (code <= SPACE) code = ++at < text.length ? text.charCodeAt(at) : COMMA;
    if (code !== COMMA || at === start || gid > MAX_GID)
      failGid(text.slice(start, at + 20).split(',')[0], found, owner);
    gids[found++] = gid;
  }
  checkCount(found, count, owner);
  return gids;
}

function decodeArray(values: readonly unknown[], count: number, owner: Fields): Uint32Array {
  checkCount(values.length, count, owner);
  const gids = new Uint32Array(count);
  for (let index = 0; index < count; index++) {
    const value = values[index];
    if (typeof value !== 'number' || value >>> 0 !== value) failGid(value, index, owner);
    gids[index] = value;
  }
  return gids;
}

/** Decodes the `count` gids of `owner`, which is `layer` or one of its chunks. */
export function decodeGids(owner: Fields, layer: Fields, count: number, codec: Codec | undefined): Uint32Array {
  const data = owner.raw('data');
  if (Array.isArray(data)) return decodeArray(data, count, owner);
  if (layer.choice('encoding', ['csv', 'base64']) === 'csv') return decodeCsv(owner.string('data'), count, owner);
  const packed = decodeBase64(owner.string('data'), owner);
  const bytes = codec ? inflate(packed, codec, 4 * count, owner) : packed;
  checkCount(bytes.length / 4, count, owner);
  // Gids are little-endian, as is every platform that runs a browser.
  return new Uint32Array(bytes.buffer, 0, count);
}
