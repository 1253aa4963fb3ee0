// Rebuilds the game's actor classes from a types file, so that the game's own binding can judge a map's properties.
import { Actor } from '../../actors/actor.js';
import { compose } from '../../actors/compose.js';
import type { ActorClass, Mixin } from '../../actors/mixin.js';
import { CircleCollider, RectCollider } from '../../systems/colliders/colliders.js';
import { Controller } from '../../systems/controller/controller.js';
import { Movement } from '../../systems/movement/movement.js';
import { fieldFor, fieldsOf } from '../../actors/properties/fields.js';
import type { PropertyType } from '../../actors/properties/property-types.js';
import { Registry } from '../../actors/registry.js';
import { ShaderActor } from '../../systems/drawing/shader-actor.js';
import { foldName } from '../../tiled/fold-name.js';
import type { Property } from '../../tiled/model.js';
import { loadProject } from '../../tiled/project.js';
import { plainValue, type Members } from '../../tiled/properties.js';
import { readAsProject } from '../types/types-file.js';

/** The classes of a types file, beside the built-ins. */
export interface KnownTypes {
  readonly file: string;
  readonly registry: Registry;
  readonly names: readonly string[];
}

/** The mixins that decide where an actor can be, and the members that give each away. */
const MARKS: readonly (readonly [Mixin, ...string[]])[] = [
  [Movement, 'maxspeed', 'accel', 'decel'],
  [Controller, 'maxspeed', 'accel', 'decel', 'controls'],
  [CircleCollider, 'collides', 'issensor', 'radius'],
  [RectCollider, 'collides', 'issensor', 'colliderwidth'],
];

type Enums = ReadonlyMap<string, readonly string[]>;

/** An empty text may stand for any field without a default, and one with commas for a list. */
function isOpenText({ type, value }: Property): boolean {
  return type === 'string' && (value === '' || value.includes(','));
}

function typeOf(member: Property, enums: Enums): PropertyType {
  const values = 'customType' in member ? enums.get(member.customType ?? '') : undefined;
  return values ?? (isOpenText(member) ? 'any' : member.type);
}

/** Inside a class value nothing is declared, so a member whose default cannot tell its type takes any. */
function defaultOf(member: Property): unknown {
  if (member.type === 'class')
    return Object.fromEntries(Array.from(member.value, ([name, inner]) => [name, defaultOf(inner)]));
  return isOpenText(member) || member.type === 'object' || member.type === 'color' ? null : plainValue(member);
}

function registerStandIn(registry: Registry, name: string, members: Members, enums: Enums): void {
  const folded = new Set(Array.from(members.keys(), foldName));
  const mixins = MARKS.filter(([, ...marks]) => marks.every((mark) => folded.has(mark))).map(([mixin]) => mixin);
  // Only a ShaderActor is written without Scale.
  const isShader = folded.has('shader') && !folded.has('scale');
  const Base: ActorClass = compose<Actor, Mixin[]>(isShader ? ShaderActor : Actor, ...mixins);
  const inherited = fieldsOf(new Base());
  const properties: Record<string, PropertyType> = {};
  const defaults: Record<string, unknown> = {};
  for (const [key, member] of members) {
    const field = fieldFor(inherited, key);
    if (field?.type === 'list') {
      if (member.type === 'string' && member.value !== '') defaults[field.name] = member.value.split(',');
    } else if (!field) {
      // With a capital, it can hide no method or accessor of Actor.
      const own = key.charAt(0).toUpperCase() + key.slice(1);
      [properties[own], defaults[own]] = [typeOf(member, enums), defaultOf(member)];
    } else if (typeof member.value === typeof field.fallback && field.type !== 'class')
      defaults[field.name] = member.value;
  }
  registry.register(name, Object.assign(class extends Base {}, { properties }), defaults);
}

/** Reads a types file, or the types in a `.tiled-project`. */
export async function readKnownTypes(file: string): Promise<KnownTypes> {
  const { document, source } = await readAsProject(file);
  const classes = await loadProject(file, source);
  const types = document.list('propertyTypes');
  const enums = new Map<string, string[]>();
  for (const type of types) {
    const values = type.raw('values');
    if (Array.isArray(values) && !type.boolean('valuesAsFlags')) enums.set(type.string('name'), values.map(String));
  }
  const registry = new Registry();
  const names: string[] = [];
  for (const type of types) {
    const [name, useAs] = [type.string('name'), type.raw('useAs')];
    const members = classes(name);
    const isForObjects = !Array.isArray(useAs) || useAs.includes('object') || useAs.includes('tile');
    if (!members || !isForObjects) continue;
    registerStandIn(registry, name, members, enums);
    names.push(name);
  }
  return { file, registry, names };
}
