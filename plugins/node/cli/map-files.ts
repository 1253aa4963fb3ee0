import { DiskFiles } from '../disk-files.js';
import type { FileKind } from './find-files.js';

/** A map that does not parse still counts, so that it is reported rather than passed over. */
function isJsonMap(text: string): boolean {
  if (!/"layers"\s*:/.test(text)) return false;
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && 'layers' in value && 'tilewidth' in value;
  } catch {
    return /"(?:tilewidth|tilelayer|infinite)"/.test(text);
  }
}

/** Tiled's own extensions always mean a map; a .json or .xml file is one if its content says so. */
export const MAP_FILES: FileKind = {
  plural: 'Tiled maps',
  async includes(path: string): Promise<boolean> {
    if (/\.tm[xj]$/i.test(path)) return true;
    if (!/\.(?:json|xml)$/i.test(path)) return false;
    const bytes = await new DiskFiles().read(path).catch(() => null);
    if (!bytes) return false;
    // Leniently, so that a map in another encoding, UTF-16 too, gets as far as the reader's message.
    const text = new TextDecoder().decode(bytes).replaceAll('\0', '');
    return /\.json$/i.test(path) ? isJsonMap(text) : /<map\s[^<>]*\btilewidth\s*=/.test(text);
  },
};
