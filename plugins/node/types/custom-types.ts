// Turns a game's actor classes into Tiled's custom types, by making actors and reading their fields.
import { isDeepStrictEqual } from 'node:util';
import type { Actor } from '../../actors/actor.js';
import { fieldFor, fieldsOf, propertyNameOf, type Field } from '../../actors/properties/fields.js';
import { isPlainObject, typeOfDefault } from '../../actors/properties/property-types.js';
import { meetsNeed } from '../../systems/chase/strategies/needs.js';
import type { StrategyRegistry } from '../../systems/chase/strategies/strategy-registry.js';
import { ShaderActor } from '../../systems/drawing/shader-actor.js';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import { makeActor } from '../../level/make-actors.js';
import type { GameExports } from './import-actors.js';
import {
  DECLARED_MIXINS,
  MANIFEST_ENUM,
  STRATEGY_ENUM,
  type ActorFacts,
  type GeneratedType,
  type StrategyFacts,
} from './manifest.js';
import { enumType, type CustomType, type Member } from './types-file.js';

/** A member without its name. */
type MemberValue = Omit<Member, 'name'>;

const TILED_GREY = '#ffa0a0a4';
/** The fields that an object's own pose, name and layer give. */
const FROM_THE_OBJECT = ['name', 'x', 'y', 'width', 'height', 'rotation', 'alpha', 'visible', 'layerName'];
/** On a `ShaderActor`, properties of these names would start uniforms. */
const FOR_THE_SHADER = ['scale', 'scaleX', 'scaleY', 'originX', 'originY', 'uniforms'];
/** How many actors of a class are compared, to find the defaults that are random or counted. */
const SAMPLES = 32;
/** How deep object literals nest as classes. The limit stops a default that refers to itself. */
const MAX_DEPTH = 4;

/** Tiled has no unset number or bool. An empty text keeps the field's default, and takes a number as it is typed. */
const BLANK: MemberValue = { type: 'string', value: '' };

/** A colour as Tiled's `#aarrggbb`; empty if reading that back would not give the same value. */
function colorText(color: unknown): string {
  if (typeof color === 'number') return (color & 0xffffff) === color ? `#ff${color.toString(16).padStart(6, '0')}` : '';
  const match = typeof color === 'string' ? /^#([\da-f]{6})((?!ff)[\da-f]{2}|)$/.exec(color) : null;
  return match ? `#${match[2] || 'ff'}${match[1]}` : '';
}

/** A list as text with commas, since Tiled has lists only from 1.12; empty if it would not read back the same. */
function listText(list: unknown): string {
  const items: unknown[] = Array.isArray(list) ? list : [];
  const isWord = (item: unknown): boolean =>
    typeof item === 'string' ? /^[^,\s]([^,]*[^,\s])?$/.test(item) : typeof item === 'boolean' || Number.isFinite(item);
  return items.every((item) => isWord(item) && typeof item === typeof items[0]) ? items.join(', ') : '';
}

/** A field's default, or undefined if it is not the same in all of `samples`. */
function constantDefault({ name, fallback }: Field, samples: readonly object[]): unknown {
  const isConstant = samples.every((sample) => isDeepStrictEqual(Reflect.get(sample, name), fallback));
  return isConstant ? fallback : undefined;
}

/** A field's name in Tiled: with a capital, unless that would mean another field. */
function memberNameOf(field: Field, fields: readonly Field[]): string {
  return fieldFor(fields, propertyNameOf(field)) === field ? propertyNameOf(field) : field.name;
}

/** The strategy fields of a class, and the needs that it leaves to its objects. `samples` are new actors of it. */
export function strategyFactsOf(samples: readonly Actor[], strategies: StrategyRegistry): StrategyFacts {
  const fields = fieldsOf(samples[0]);
  const defaults = fields
    .filter(({ type }) => type === 'strategy')
    .map((field): [string, string] => {
      const value = constantDefault(field, samples);
      const name = typeof value === 'string' ? value : strategies.names.find((each) => strategies.find(each) === value);
      return [memberNameOf(field, fields), name ?? ''];
    });
  const needs = (defaults.length > 0 ? strategies.names : []).flatMap((name) => {
    const required = strategies.find(name)?.requiredFields ?? [];
    const unmet = required.filter((need) => !meetsNeed(need, Reflect.get(samples[0], need.field)));
    return unmet.length > 0 ? [[name, unmet] as const] : [];
  });
  return { defaults: Object.fromEntries(defaults), needs: Object.fromEntries(needs) };
}

/** Collects the types of the actor classes, with the enums and classes of their fields. */
class TypeList {
  readonly types: GeneratedType[] = [];

  constructor(
    private readonly strategies: StrategyRegistry,
    private readonly warn: Warn,
  ) {
    this.add(enumType(STRATEGY_ENUM, strategies.names));
  }

  /** `samples` are new actors of one class. */
  addActor(name: string, samples: readonly Actor[]): void {
    const [actor] = samples;
    this.add(this.classOf(name, samples, 0), {
      base: actor instanceof ShaderActor ? 'ShaderActor' : 'Actor',
      mixins: DECLARED_MIXINS.filter((mixin) => actor.has(mixin)).map((mixin) => mixin.name),
      strategies: strategyFactsOf(samples, this.strategies),
    });
  }

  private add(type: CustomType, actor?: ActorFacts): void {
    if (type.name === MANIFEST_ENUM || this.types.some((other) => other.type.name === type.name)) {
      throw new LevelKitError(`Two types would be named "${type.name}". Register the actor under another name.`);
    }
    this.types.push({ type, actor });
  }

  /** `samples` are actors at depth 0, and below that their values of one field. Members are sorted, as in Tiled. */
  private classOf(name: string, samples: readonly object[], depth: number): CustomType {
    const fields = fieldsOf(samples[0]);
    const leftOut = depth > 0 ? [] : [...FROM_THE_OBJECT, ...(samples[0] instanceof ShaderActor ? FOR_THE_SHADER : [])];
    const members = fields
      .filter((field) => !field.name.startsWith('_') && !leftOut.includes(field.name))
      .map((field): Member => {
        const member = memberNameOf(field, fields);
        return { name: member, ...this.memberValueOf(field, `${name}.${member}`, samples, depth) };
      })
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const useAs = depth === 0 ? ['object', 'tile'] : ['property'];
    return { color: TILED_GREY, drawFill: true, members, name, type: 'class', useAs };
  }

  /** A field's type and default. Its enum or class is named `path`, such as `Door.Mode`, to clash with no designer's. */
  private memberValueOf(field: Field, path: string, samples: readonly object[], depth: number): MemberValue {
    const value = constantDefault(field, samples);
    const type = field.type === 'any' ? typeOfDefault(value) : field.type;
    if (typeof type === 'object') {
      this.add(enumType(path, type));
      return { propertyType: path, type: 'string', value: type.find((known) => known === value) ?? '' };
    }
    switch (type) {
      case 'string':
        return typeof value === 'string' ? { type, value } : BLANK;
      case 'int':
        // Tiled's int has 32 bits.
        return typeof value === 'number' && (value | 0) === value ? { type, value } : BLANK;
      case 'float':
        return typeof value === 'number' && Number.isFinite(value) ? { type, value } : BLANK;
      case 'bool':
        return typeof value === 'boolean' ? { type, value } : BLANK;
      case 'color':
        return { type, value: colorText(value) };
      case 'file':
        // A default is a texture key or a URL, which Tiled would take for a path from the types file.
        return { type, value: '' };
      case 'actor':
      case 'object':
      case 'point':
        return { type: 'object', value: 0 };
      case 'strategy':
        return { propertyType: STRATEGY_ENUM, type: 'string', value: this.strategyText(value, path) };
      case 'list':
        return { type: 'string', value: listText(value) };
      case 'class': {
        const values = samples.map((sample): unknown => Reflect.get(sample, field.name));
        if (depth === MAX_DEPTH || !values.every(isPlainObject) || fieldsOf(values[0]).length === 0) return BLANK;
        this.add(this.classOf(path, values, depth + 1));
        return { propertyType: path, type, value: {} };
      }
      default:
        return BLANK;
    }
  }

  private strategyText(strategy: unknown, path: string): string {
    if (typeof strategy !== 'string') return '';
    const { names } = this.strategies;
    if (!this.strategies.find(strategy)) {
      const problem = `The strategy "${strategy}" is not in the list. Export it from the module.`;
      this.warn(problem + suggestName(strategy, names), { part: path });
    }
    return names.includes(strategy) ? strategy : '';
  }
}

/** A game's classes as Tiled's custom types. Their defaults equal the code's, so loading them changes no actor. */
export function customTypesOf({ kinds, strategies }: GameExports, warn: Warn): GeneratedType[] {
  const list = new TypeList(strategies, warn);
  for (const [name, kind] of kinds) {
    try {
      const samples = Array.from({ length: SAMPLES }, () => makeActor(name, kind));
      list.addActor(name, samples);
    } catch (cause) {
      const reason = cause instanceof LevelKitError ? cause.problem : messageOf(cause);
      throw new LevelKitError(`Its fields cannot be read in Node: ${reason}`, { part: `class "${name}"` }, { cause });
    }
  }
  return list.types;
}
