import { LevelKitError, messageOf } from '../errors/levelkit-error.js';
import { checkFileSize } from '../files/file-source.js';

/** A map in Tiled's JSON form. A layer's `data` may also be a typed array. */
export type MapData = object;

/** The file that a map given as data would be saved as. So the one reader checks it, and later changes to `data` do not count. */
export function mapDataBytes(data: MapData, file: string): Uint8Array {
  let text: string;
  try {
    text = JSON.stringify(data, (_, value: unknown) =>
      ArrayBuffer.isView(value) ? [...(value as Uint32Array)] : value,
    );
  } catch (cause) {
    const problem = `The map cannot be written as JSON: ${messageOf(cause)}. Give plain data in Tiled's JSON form.`;
    throw new LevelKitError(problem, { file }, { cause });
  }
  const bytes = new TextEncoder().encode(text);
  checkFileSize(bytes.length, file);
  return bytes;
}
