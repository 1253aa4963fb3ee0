import { requireFile, type FileSource } from '../files/file-source.js';
import { parseDocument } from './documents.js';
import type { Fields } from './fields.js';
import { MAX_CLASS_MEMBERS, MAX_NESTING } from './limits.js';
import type { Property } from './model.js';
import { readMembers, type ClassDefaults, type Members } from './properties.js';

function countMembers(properties: Iterable<Property>): number {
  let count = 0;
  for (const { type, value } of properties) {
    count += 1 + (type === 'class' || type === 'list' ? countMembers(value.values()) : 0);
    if (count > MAX_CLASS_MEMBERS) break;
  }
  return count;
}

function readClasses(project: Fields): ClassDefaults {
  const declared = new Map<string, Fields>();
  for (const type of project.list('propertyTypes')) {
    const name = type.string('name');
    if (name && type.string('type') === 'class') declared.set(name, type.named(`class "${name}"`));
  }
  const finished = new Map<string, Members>();
  const defaultsOf = (name: string, trail: readonly string[]): Members | undefined => {
    const type = declared.get(name);
    if (!type || finished.has(name)) return finished.get(name);
    const longer = [...trail, name];
    if (trail.includes(name)) type.fail(`Classes hold each other in a cycle: ${longer.join(' → ')}. Remove a member.`);
    if (trail.length > MAX_NESTING) type.fail(`Classes nest deeper than the limit of ${MAX_NESTING} levels.`);
    const members = new Map<string, Property>();
    readMembers(type.list('members'), members, (inner) => defaultsOf(inner, longer));
    if (countMembers(members.values()) > MAX_CLASS_MEMBERS) {
      type.fail(`With its nested classes, this passes the limit of ${MAX_CLASS_MEMBERS} members. Remove some.`);
    }
    for (const [key, member] of members) members.set(key, { ...member, isDefault: true });
    finished.set(name, members);
    return members;
  };
  for (const name of declared.keys()) defaultsOf(name, []);
  return (name) => finished.get(name);
}

/** Reads the classes of a `.tiled-project`. */
export function loadProject(path: string, files: FileSource): Promise<ClassDefaults> {
  return files.once('project', path, async () => {
    return readClasses(parseDocument(await requireFile(files, path), path, 'project'));
  });
}
