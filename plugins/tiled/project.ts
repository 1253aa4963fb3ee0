import { requireFile, type FileSource } from '../files/file-source.js';
import { parseDocument } from './documents.js';
import type { Fields } from './fields.js';
import { MAX_CLASS_MEMBERS, MAX_NESTING } from './limits.js';
import type { Property } from './model.js';
import { copyLimit, countMembers, readMembers, type ClassDefaults, type ClassUse, type Members } from './properties.js';

/** Whether a class is meant for a use. One that lists no uses is meant for all. */
function isUsedAs(type: Fields, use: ClassUse): boolean {
  const uses = type.raw('useAs');
  return !Array.isArray(uses) || uses.includes(use);
}

function readClasses(project: Fields): ClassDefaults {
  // Classes of different uses may share a name.
  const declared = new Map<string, Fields[]>();
  for (const type of project.list('propertyTypes')) {
    const name = type.string('name');
    if (!name || type.string('type') !== 'class') continue;
    const namesakes = declared.get(name) ?? [];
    namesakes.push(type.named(`class "${name}"`));
    declared.set(name, namesakes);
  }
  const copies = copyLimit(project.place.file);
  const finished = new Map<Fields, Members>();
  const defaultsOf = (name: string, use: ClassUse, trail: readonly Fields[]): Members | undefined => {
    const type = declared.get(name)?.find((namesake) => isUsedAs(namesake, use));
    return type && membersOf(type, trail);
  };
  const membersOf = (type: Fields, trail: readonly Fields[]): Members => {
    const known = finished.get(type);
    if (known) return known;
    const longer = [...trail, type];
    if (trail.includes(type)) {
      const cycle = longer.map((holder) => holder.string('name')).join(' → ');
      type.fail(`Classes hold each other in a cycle: ${cycle}. Remove a member.`);
    }
    if (trail.length > MAX_NESTING) type.fail(`Classes nest deeper than the limit of ${MAX_NESTING} levels.`);
    const members = new Map<string, Property>();
    readMembers(type.list('members'), members, { defaultsOf: (inner, use) => defaultsOf(inner, use, longer), copies });
    if (countMembers(members.values()) > MAX_CLASS_MEMBERS) {
      type.fail(`With its nested classes, this passes the limit of ${MAX_CLASS_MEMBERS} members. Remove some.`);
    }
    for (const [key, member] of members) members.set(key, { ...member, isDefault: true });
    finished.set(type, members);
    return members;
  };
  for (const type of [...declared.values()].flat()) membersOf(type, []);
  return (name, use) => defaultsOf(name, use, []);
}

/** Reads the classes of a `.tiled-project`. */
export function loadProject(path: string, files: FileSource): Promise<ClassDefaults> {
  return files.once('project', path, async () => {
    return readClasses(await parseDocument(await requireFile(files, path), path, 'project'));
  });
}
