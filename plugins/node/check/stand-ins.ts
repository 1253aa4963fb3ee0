// Rebuilds the game's actor classes from a types file, so that the game's own PropertyAssigner can judge a map's properties.
import { Actor } from '../../actors/actor.js';
import { compose } from '../../actors/compose.js';
import type { ActorClass, Mixin } from '../../actors/mixin.js';
import { fieldFor, fieldsOf } from '../../actors/properties/fields.js';
import type { PropertyType } from '../../actors/properties/property-types.js';
import type { Variant } from '../../actors/registry.js';
import { GameRegistry } from '../../systems/game-registry.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { requireFile, type FileSource } from '../../files/file-source.js';
import { ShaderActor } from '../../systems/drawing/shader-actor.js';
import type { Property } from '../../tiled/model.js';
import { loadProject } from '../../tiled/project.js';
import { plainValue, type Members } from '../../tiled/properties.js';
import { DiskFiles } from '../disk-files.js';
import {
  DECLARED_MIXINS,
  readManifest,
  STRATEGY_ENUM,
  type ActorFacts,
  type ManifestEntry,
} from '../types/manifest.js';
import { formatTypesFile, parseTypesFile } from '../types/types-file.js';

/** The classes of a types file, beside the built-ins. */
export interface KnownTypes {
  readonly file: string;
  readonly registry: GameRegistry;
  readonly names: readonly string[];
  readonly manifest: ReadonlyMap<string, ManifestEntry>;
}

type Enums = ReadonlyMap<string, readonly string[]>;

/** Whether a member's text hides its field's type: an empty one is written for any field, and commas for a list. */
function isOpenText({ type, value }: Property): boolean {
  return type === 'string' && (value === '' || value.includes(','));
}

function typeOf(member: Property, enums: Enums): PropertyType {
  const values = 'customType' in member ? enums.get(member.customType ?? '') : undefined;
  return values ?? (isOpenText(member) ? 'any' : member.type);
}

/** A stand-in field's default. Null accepts any value: it stands for a member whose default does not tell its type. */
function defaultOf(member: Property): unknown {
  if (member.type === 'class')
    return Object.fromEntries(Array.from(member.value, ([name, inner]) => [name, defaultOf(inner)]));
  return isOpenText(member) || member.type === 'object' || member.type === 'color' ? null : plainValue(member);
}

/** The class that a stand-in extends. A designer's own class has no facts, and is a built-in or a plain Actor. */
function baseOf(name: string, facts: ActorFacts | undefined, registry: GameRegistry): ActorClass {
  if (!facts) return registry.find(name)?.Class ?? Actor;
  const mixins = DECLARED_MIXINS.filter((mixin) => facts.mixins.includes(mixin.name));
  return compose<Actor, Mixin[]>(facts.base === 'ShaderActor' ? ShaderActor : Actor, ...mixins);
}

/** A subclass of `Base` that has a field for each member, with the members' defaults. */
function standInOf(Base: ActorClass, members: Members, enums: Enums): Variant {
  const inherited = fieldsOf(new Base());
  const properties: Record<string, PropertyType> = {};
  const defaults: Record<string, unknown> = {};
  for (const [key, member] of members) {
    const field = fieldFor(inherited, key);
    if (field?.type === 'list') {
      if (member.type === 'string' && member.value !== '') defaults[field.name] = member.value.split(',');
    } else if (!field) {
      // Capitalize the field, so that it cannot shadow a method or accessor of Actor.
      const own = key.charAt(0).toUpperCase() + key.slice(1);
      [properties[own], defaults[own]] = [typeOf(member, enums), defaultOf(member)];
    } else if (typeof member.value === typeof field.fallback && field.type !== 'class')
      defaults[field.name] = member.value;
  }
  return { Class: Object.assign(class extends Base {}, { properties }), defaults };
}

/** Reads a types file, or the types in a `.tiled-project`. */
export async function readKnownTypes(file: string): Promise<KnownTypes> {
  const { types } = parseTypesFile(await requireFile(new DiskFiles(), file), file);
  const manifest = readManifest(types, file);
  if (manifest.size === 0 && types.some(({ name }) => name === STRATEGY_ENUM)) {
    const problem =
      'These types do not say which mixins their classes have. Run "levelkit types" with this file as --out.';
    throw new LevelKitError(problem, { file });
  }
  const asProject = formatTypesFile({ types, project: {} });
  const source: FileSource = { read: () => Promise.resolve(asProject), once: (_kind, _path, make) => make() };
  const classes = await loadProject(file, source);
  const enums = new Map<string, readonly string[]>();
  for (const { name, values, valuesAsFlags } of types) if (values && !valuesAsFlags) enums.set(name, values);
  const registry = new GameRegistry();
  const names: string[] = [];
  for (const name of new Set(types.map((type) => type.name))) {
    const members = classes(name, 'object') ?? classes(name, 'tile');
    if (!members) continue;
    const { Class, defaults } = standInOf(baseOf(name, manifest.get(name)?.actor, registry), members, enums);
    registry.register(name, Class, defaults);
    names.push(name);
  }
  return { file, registry, names, manifest };
}
