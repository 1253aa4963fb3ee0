// The two files that hold Tiled's custom types: the list that its Custom Types Editor imports, and a `.tiled-project`.
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { decodeText } from '../../files/text.js';
import { isRecord } from '../../tiled/fields.js';

/** Not Tiled's own `propertytypes.json`, which may hold a designer's export. */
export const TYPES_FILE = 'levelkit-types.json';

/** A member of a class, with its default. */
export interface Member {
  readonly name: string;
  /** The name of its enum or class, if it has one. */
  readonly propertyType?: string;
  readonly type: string;
  readonly value: unknown;
}

/** An enum or a class. One from a file may have further keys, which are kept. */
export interface CustomType {
  readonly id?: number;
  readonly name: string;
  /** Absent means `enum`, as in Tiled. */
  readonly type?: 'enum' | 'class';
  readonly storageType?: string;
  readonly values?: readonly string[];
  readonly valuesAsFlags?: boolean;
  readonly color?: string;
  readonly drawFill?: boolean;
  readonly members?: readonly Member[];
  readonly useAs?: readonly string[];
}

/** The content of a types file or a project. */
export interface TypesFile {
  readonly types: readonly CustomType[];
  /** The whole project; undefined for a plain list. */
  readonly project?: object;
}

/** An enum that Tiled stores as the text of one value. */
export function enumType(name: string, values: readonly string[]): CustomType {
  return { name, storageType: 'string', type: 'enum', values, valuesAsFlags: false };
}

function isProjectName(file: string): boolean {
  return /\.tiled-project$/i.test(file);
}

function isCustomType(entry: unknown): entry is CustomType {
  if (!isRecord(entry) || typeof entry.name !== 'string') return false;
  const { type, values = [], members = [], useAs = [] } = entry;
  const isTexts = (list: unknown): boolean => Array.isArray(list) && list.every((item) => typeof item === 'string');
  const isKnown = type === 'class' || type === 'enum' || (type === undefined && 'values' in entry);
  return isKnown && isTexts(values) && isTexts(useAs) && Array.isArray(members) && members.every(isRecord);
}

/** What a file of this name holds before any type is added. */
export function emptyTypesFile(file: string): TypesFile {
  return { types: [], project: isProjectName(file) ? { folders: ['.'] } : undefined };
}

/** Parses a list of custom types or a project. Throws for any other file. */
export function parseTypesFile(bytes: Uint8Array, file: string): TypesFile {
  const refuse = (reason: string): never => {
    const problem = `This is not a types file or a Tiled project: ${reason}. Correct it, or name another file.`;
    throw new LevelKitError(problem, { file });
  };
  const text = decodeText(bytes, file);
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    refuse(messageOf(error));
  }
  const project = isRecord(content) && ('propertyTypes' in content || isProjectName(file)) ? content : undefined;
  const types: unknown = project ? (project.propertyTypes ?? []) : content;
  return Array.isArray(types) && types.every(isCustomType)
    ? { types, project }
    : refuse('it is no list of custom types');
}

/** A file's bytes, with keys in alphabetical order and four spaces of indent, as Tiled writes them. */
export function formatTypesFile({ types, project }: TypesFile): Uint8Array {
  const sortKeys = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return Buffer.from(`${JSON.stringify(project ? { ...project, propertyTypes: types } : types, sortKeys, 4)}\n`);
}
