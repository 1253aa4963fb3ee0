import { LevelKitError, type Place } from '../errors/levelkit-error.js';
import { resolvePath } from '../files/paths.js';
import type { Point } from '../geometry/shapes.js';

/** The key under which a record that came from XML keeps its line. */
export const LINE = Symbol('line');

/** An object of Tiled's JSON format, not yet checked. One that came from XML has text for its numbers and flags. */
export interface RawRecord {
  readonly [name: string]: unknown;
  readonly [LINE]?: number;
}

/** A place in a known file. */
export interface FilePlace extends Place {
  readonly file: string;
}

/** Tiled's sizes and cells are 32-bit integers, and its gids unsigned ones. */
const MAX_NUMBER = 2 ** 32 - 1;

export function isRecord(value: unknown): value is RawRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A plain value as text; undefined for a list or a record. */
function toText(value: unknown): string | undefined {
  return typeof value === 'object' && value !== null ? undefined : String(value);
}

/** A value as a message shows it. */
export function quoted(value: unknown): string {
  const text = toText(value);
  if (text === undefined) return Array.isArray(value) ? 'a list' : 'an object';
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** The truth that a flag, a number or a word stands for; undefined if it stands for none. */
export function toBoolean(value: unknown): boolean | undefined {
  const word = toText(value)?.trim() ?? '';
  if (/^(?:true|yes|1)$/i.test(word)) return true;
  return /^(?:false|no|0)$/i.test(word) ? false : undefined;
}

/** Reads the values of one record of a Tiled file by type. What does not fit is an error at the record's place. */
export class Fields {
  constructor(
    private readonly record: RawRecord,
    readonly place: FilePlace,
  ) {}

  fail(problem: string): never {
    throw new LevelKitError(problem, this.place);
  }

  /** The same record, called `part` in messages. */
  named(part: string): Fields {
    return new Fields(this.record, { ...this.place, part });
  }

  /** The unchecked value; undefined if there is none. */
  raw(name: string): unknown {
    return Object.hasOwn(this.record, name) ? (this.record[name] ?? undefined) : undefined;
  }

  has(name: string): boolean {
    return this.raw(name) !== undefined;
  }

  names(): string[] {
    return Object.keys(this.record);
  }

  string(name: string, fallback: string = ''): string {
    return toText(this.raw(name) ?? fallback) ?? this.refuse(name, 'text');
  }

  /** The path that a value names, resolved against the record's file; empty if it names none. */
  path(name: string): string {
    const reference = this.string(name);
    return reference && resolvePath(this.place.file, reference);
  }

  /** With no `fallback`, the value is required. */
  number(name: string, fallback?: number, limit: number = MAX_NUMBER): number {
    const value = this.raw(name);
    const given = value === undefined || value === '' ? fallback : value;
    const number = typeof given === 'string' ? Number(given) : given;
    if (typeof number !== 'number' || Number.isNaN(number)) return this.refuse(name, 'a number');
    return Math.abs(number) <= limit ? number : this.refuse(name, `a number no larger than ${limit}`);
  }

  /** With no `fallback`, the value is required. */
  integer(name: string, fallback?: number, least: number = 0): number {
    const number = this.number(name, fallback);
    if (!Number.isInteger(number)) return this.refuse(name, 'a whole number');
    return number >= least ? number : this.refuse(name, `at least ${least}`);
  }

  /** The values `${prefix}x` and `${prefix}y`. */
  point(prefix: string, fallback: number = 0): Point {
    return { x: this.number(`${prefix}x`, fallback), y: this.number(`${prefix}y`, fallback) };
  }

  boolean(name: string, fallback: boolean = false): boolean {
    const value = this.raw(name) ?? '';
    return value === '' ? fallback : (toBoolean(value) ?? this.refuse(name, 'true or false'));
  }

  /** One of `options`; the first if there is no value. */
  choice<const Option extends string>(name: string, options: readonly Option[]): Option {
    const value = this.string(name).trim().toLowerCase() || options[0];
    return options.find((option) => option === value) ?? this.refuse(name, `one of ${options.join(', ')}`);
  }

  /** The record under a name; an empty one if there is none. */
  child(name: string): Fields {
    return this.inner(this.raw(name) ?? {}, name);
  }

  /** The records of a list; none if there is no list. */
  list(name: string): Fields[] {
    const items = this.raw(name) ?? [];
    return Array.isArray(items) ? items.map((item) => this.inner(item, name)) : this.refuse(name, 'a list');
  }

  /** Reads `value`, which stands under `name`, as a record within this one. */
  inner(value: unknown, name: string): Fields {
    if (!isRecord(value)) this.fail(`"${name}" holds ${quoted(value)} where Tiled writes an object. Correct it.`);
    const line = value[LINE];
    return new Fields(value, line === undefined ? this.place : { ...this.place, line });
  }

  /** Fails because a value is not what is `expected`. */
  refuse(name: string, expected: string): never {
    const found = this.has(name) ? quoted(this.raw(name)) : 'missing';
    return this.fail(`"${name}" is ${found}. It has to be ${expected}.`);
  }
}
