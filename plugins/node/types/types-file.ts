import { LevelKitError } from '../../errors/levelkit-error.js';
import { requireFile, type FileSource } from '../../files/file-source.js';
import { decodeText } from '../../files/text.js';
import { parseDocument } from '../../tiled/documents.js';
import { isRecord, type Fields } from '../../tiled/fields.js';
import { DiskFiles } from '../disk-files.js';

/** Not Tiled's own `propertytypes.json`, which may hold a designer's export. */
export const TYPES_FILE = 'levelkit-types.json';

/** Whether bytes are a list of custom types, as Tiled exports and imports it. */
export function isTypesFile(bytes: Uint8Array): boolean {
  const isType = (entry: unknown): boolean =>
    isRecord(entry) && typeof entry.id === 'number' && (Array.isArray(entry.members) || entry.type === 'enum');
  try {
    const list: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return Array.isArray(list) && list.length > 0 && list.every(isType);
  } catch {
    return false;
  }
}

/** Reads a types file or a `.tiled-project`, and gives it as a project: both its document and a source to load it from. */
export async function readAsProject(file: string): Promise<{ document: Fields; source: FileSource }> {
  const stored = await requireFile(new DiskFiles(), file);
  const text = decodeText(stored, file);
  const isList = text.trimStart().startsWith('[');
  if (isList && !isTypesFile(stored)) {
    throw new LevelKitError('This is not a list of Tiled\'s custom types. Write it with "levelkit types".', { file });
  }
  const bytes = isList ? Buffer.from(`{"propertyTypes":${text}}`) : stored;
  const source: FileSource = { read: () => Promise.resolve(bytes), once: (_kind, _path, make) => make() };
  return { document: parseDocument(bytes, file, 'project'), source };
}
