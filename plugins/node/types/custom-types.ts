// Tiled's custom types, as its Custom Types Editor exports them. Tiled writes keys and members in alphabetical order.
import { isDeepStrictEqual } from 'node:util';
import { fieldFor, fieldsOf, propertyNameOf, type Field } from '../../actors/properties/fields.js';
import { isPlainObject, typeOfDefault } from '../../actors/properties/property-types.js';
import { ShaderActor } from '../../systems/drawing/shader-actor.js';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { Warn } from '../../errors/warnings.js';
import { makeActor } from '../../level/make-actors.js';
import { foldName } from '../../tiled/fold-name.js';
import type { Cast } from './import-actors.js';

interface Member {
  readonly name: string;
  readonly propertyType?: string;
  readonly type: 'string' | 'int' | 'float' | 'bool' | 'color' | 'file' | 'object' | 'class';
  readonly value: string | number | boolean | object;
}

interface EnumType {
  readonly id: number;
  readonly name: string;
  readonly storageType: 'string';
  readonly type: 'enum';
  readonly values: readonly string[];
  readonly valuesAsFlags: false;
}

interface ClassType {
  readonly color: string;
  readonly drawFill: true;
  readonly id: number;
  readonly members: readonly Member[];
  readonly name: string;
  readonly type: 'class';
  readonly useAs: readonly ('object' | 'tile' | 'property')[];
}

/** An entry of a types file. */
export type CustomType = EnumType | ClassType;

type Setting = Omit<Member, 'name'>;

const STRATEGY_ENUM = 'Chase.Strategy';
const TILED_GREY = '#ffa0a0a4';
/** The fields that an object's own pose, name and layer give. */
const FROM_THE_OBJECT = ['name', 'x', 'y', 'width', 'height', 'rotation', 'alpha', 'visible', 'layerName'];
/** On a `ShaderActor`, properties of these names would start uniforms. */
const FOR_THE_SHADER = ['scale', 'scaleX', 'scaleY', 'uniforms'];
/** How many actors of a class are compared, to find the defaults that are random or counted. */
const SAMPLES = 32;
/** Ends the descent into a default that holds itself. */
const MAX_DEPTH = 4;

/** Tiled has no unset number or bool. An empty text keeps the field's default, and takes a number as it is typed. */
const BLANK: Setting = { type: 'string', value: '' };

/** Tiled's `#aarrggbb`, if binding it gives the very same default back; else empty. */
function colorText(color: unknown): string {
  if (typeof color === 'number') return (color & 0xffffff) === color ? `#ff${color.toString(16).padStart(6, '0')}` : '';
  const match = typeof color === 'string' ? /^#([\da-f]{6})((?!ff)[\da-f]{2}|)$/.exec(color) : null;
  return match ? `#${match[2] || 'ff'}${match[1]}` : '';
}

/** The items with commas between, if binding gives the very same list back; else empty. Tiled has lists only from 1.12. */
function listText(list: unknown): string {
  const items: unknown[] = Array.isArray(list) ? list : [];
  const isWord = (item: unknown): boolean =>
    typeof item === 'string' ? /^[^,\s]([^,]*[^,\s])?$/.test(item) : typeof item === 'boolean' || Number.isFinite(item);
  return items.every((item) => isWord(item) && typeof item === typeof items[0]) ? items.join(', ') : '';
}

/** A field's default, or undefined if it is not the same in all of `samples`. */
function steadyDefault({ name, fallback }: Field, samples: readonly object[]): unknown {
  const isSteady = samples.every((sample) => isDeepStrictEqual(Reflect.get(sample, name), fallback));
  return isSteady ? fallback : undefined;
}

class TypeList {
  readonly types: CustomType[] = [];

  constructor(
    private readonly strategyNames: readonly string[],
    private readonly warn: Warn,
  ) {
    this.addEnum(STRATEGY_ENUM, strategyNames);
  }

  /** `samples` are new actors of one class or, deeper down, their values of one field. */
  addClass(name: string, samples: readonly object[], depth: number): void {
    const fields = fieldsOf(samples[0]);
    const leftOut = depth > 0 ? [] : [...FROM_THE_OBJECT, ...(samples[0] instanceof ShaderActor ? FOR_THE_SHADER : [])];
    const members = fields
      .filter((field) => !field.name.startsWith('_') && !leftOut.includes(field.name))
      .map((field): Member => {
        const member = fieldFor(fields, propertyNameOf(field)) === field ? propertyNameOf(field) : field.name;
        return { name: member, ...this.settingOf(field, `${name}.${member}`, samples, depth) };
      })
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const useAs: ClassType['useAs'] = depth === 0 ? ['object', 'tile'] : ['property'];
    this.types.push({ color: TILED_GREY, drawFill: true, id: this.nextId(name), members, name, type: 'class', useAs });
  }

  private addEnum(name: string, values: readonly string[]): void {
    this.types.push({ id: this.nextId(name), name, storageType: 'string', type: 'enum', values, valuesAsFlags: false });
  }

  private nextId(name: string): number {
    if (this.types.every((type) => type.name !== name)) return this.types.length + 1;
    throw new LevelKitError(`Two types would be named "${name}". Register the actor under another name.`);
  }

  /** `path`, such as `Door.Mode`, names the field's own type, so that importing replaces none of the designer's. */
  private settingOf(field: Field, path: string, samples: readonly object[], depth: number): Setting {
    const value = steadyDefault(field, samples);
    const type = field.type === 'any' ? typeOfDefault(value) : field.type;
    if (typeof type === 'object') {
      this.addEnum(path, type);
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
      case 'strategy': {
        const name = this.strategyText(value, path);
        // The file cannot hold a path that the class gives, and the check would miss it.
        const hasOwnPath = name === 'patrol' && Boolean(Reflect.get(samples[0], 'patrolPath'));
        return { propertyType: STRATEGY_ENUM, type: 'string', value: hasOwnPath ? '' : name };
      }
      case 'list':
        return { type: 'string', value: listText(value) };
      case 'class': {
        const values = samples.map((sample): unknown => Reflect.get(sample, field.name));
        if (depth === MAX_DEPTH || !values.every(isPlainObject) || fieldsOf(values[0]).length === 0) return BLANK;
        this.addClass(path, values, depth + 1);
        return { propertyType: path, type, value: {} };
      }
      default:
        return BLANK;
    }
  }

  private strategyText(strategy: unknown, path: string): string {
    if (typeof strategy !== 'string') return '';
    const { strategyNames: names } = this;
    if (!names.some((name) => foldName(name) === foldName(strategy))) {
      const problem = `The strategy "${strategy}" is not in the list. Export it from the module.`;
      this.warn(problem + suggestName(strategy, names), { part: path });
    }
    return names.includes(strategy) ? strategy : '';
  }
}

/** A game's classes as Tiled's custom types. No default in them makes an actor differ from its code's. */
export function customTypesOf({ kinds, strategies }: Cast, warn: Warn): CustomType[] {
  const list = new TypeList(strategies.names, warn);
  for (const [name, kind] of kinds) {
    try {
      const samples = Array.from({ length: SAMPLES }, () => makeActor(name, kind));
      list.addClass(name, samples, 0);
    } catch (cause) {
      const reason = cause instanceof LevelKitError ? cause.problem : messageOf(cause);
      throw new LevelKitError(`Its fields cannot be read in Node: ${reason}`, { part: `class "${name}"` }, { cause });
    }
  }
  return list.types;
}
