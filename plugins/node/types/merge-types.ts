// A three-way merge of the game's types into a file that a designer also edits. The manifest is the common ancestor.
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import {
  contentsOf,
  MANIFEST_ENUM,
  manifestOf,
  readManifest,
  signatureOf,
  type GeneratedType,
  type ManifestEntry,
} from './manifest.js';
import type { CustomType, Member } from './types-file.js';

/** The outcome of a merge. */
export interface MergedTypes {
  readonly types: readonly CustomType[];
  /** The names of the types that the code does not define, and that stay. */
  readonly kept: readonly string[];
  /** The names of the types that we wrote earlier, and that the code no longer defines. */
  readonly removed: readonly string[];
}

/** The code's members, and in their place or beside them those that the designer has changed or added. */
function mergeMembers(stored: CustomType, fresh: CustomType, written: readonly string[], warn: Warn): Member[] {
  const members = new Map(fresh.members?.map((member) => [member.name, member]));
  for (const member of stored.members ?? []) {
    const inCode = members.get(member.name);
    const signature = signatureOf(member);
    if (written.includes(signature) || (inCode && signatureOf(inCode) === signature)) continue;
    members.set(member.name, member);
    const code = inCode ? `The code has ${signatureOf(inCode)}` : 'The code has no such member';
    warn(`The file's own ${signature} is kept. ${code}. To follow the code, delete the member and run this again.`, {
      part: `class "${stored.name}"`,
    });
  }
  return [...members.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Updates a stored type from the code. Its id, colour and other settings stay as they are in the file. */
function mergeType(stored: CustomType, fresh: CustomType, written: readonly string[], warn: Warn): CustomType {
  if (fresh.type === 'class') {
    const useAs = new Set([...(stored.useAs ?? []), ...(fresh.useAs ?? [])]);
    // A class without `useAs` serves every use already.
    return { ...stored, members: mergeMembers(stored, fresh, written, warn), useAs: stored.useAs && [...useAs] };
  }
  const added = contentsOf(stored).filter((value) => !written.includes(value));
  return { ...stored, values: [...new Set([...contentsOf(fresh), ...added])] };
}

function isUnedited(type: CustomType, entry: ManifestEntry | undefined): boolean {
  return entry !== undefined && contentsOf(type).every((item) => entry.contents.includes(item));
}

/** Takes out of `obsolete` each type that a remaining class has a member of, directly or through other types. */
function spareReferenced(types: readonly CustomType[], obsolete: Set<string>): void {
  const remaining = types.filter(({ name }) => !obsolete.has(name));
  for (const { members = [] } of remaining) {
    for (const { propertyType = '' } of members) {
      if (obsolete.delete(propertyType)) remaining.push(...types.filter(({ name }) => name === propertyType));
    }
  }
}

/** Merges the code's types into those of `file`. Only what we wrote, and nobody has edited since, is replaced or removed. */
export function mergeTypes(
  stored: readonly CustomType[],
  generated: readonly GeneratedType[],
  file: string,
  warn: Warn,
): MergedTypes {
  const manifest = readManifest(stored, file);
  const inCode = new Map(
    [...generated.map(({ type }) => type), manifestOf(generated)].map((type) => [type.name, type]),
  );
  const types = stored.map((type): CustomType => {
    const { name, id } = type;
    const fresh = inCode.get(name);
    if (!fresh) return type;
    if (name === MANIFEST_ENUM) return { ...fresh, id };
    const entry = manifest.get(name);
    if ((type.type ?? 'enum') === fresh.type) {
      return mergeType(type, fresh, entry?.contents ?? [], (problem, place) => warn(problem, { file, ...place }));
    }
    if (isUnedited(type, entry)) return { ...fresh, id };
    const problem = `"${name}" is an enum in one of this file and the code, and a class in the other. Rename one.`;
    throw new LevelKitError(problem, { file });
  });
  let lastId = stored.reduce((highest, { id = 0 }) => Math.max(highest, id), 0);
  for (const fresh of inCode.values()) {
    if (!stored.some(({ name }) => name === fresh.name)) types.push({ ...fresh, id: ++lastId });
  }

  const others = stored.filter(({ name }) => !inCode.has(name));
  const obsolete = new Set(others.filter((type) => isUnedited(type, manifest.get(type.name))).map(({ name }) => name));
  spareReferenced(types, obsolete);
  return {
    types: types.filter(({ name }) => !obsolete.has(name)),
    kept: others.map(({ name }) => name).filter((name) => !obsolete.has(name)),
    removed: [...obsolete],
  };
}
