import { resolve } from 'node:path';
import type { TransformOptions } from 'jiti';
import { Actor } from '../../actors/actor.js';
import { InputHooks } from '../../actors/hooks.js';
import * as builtIns from '../../systems/built-ins.js';
import { isActorClass } from '../../actors/compose.js';
import { isPlainObject } from '../../actors/properties/property-types.js';
import type { Variant } from '../../actors/registry.js';
import { ShaderActor } from '../../systems/drawing/shader-actor.js';
import { strategies } from '../../systems/chase/strategies/built-in.js';
import { isStrategy, StrategyRegistry } from '../../systems/chase/strategies/strategy-registry.js';
import * as core from '../../core.js';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { requireFile } from '../../files/file-source.js';
import { DiskFiles } from '../disk-files.js';

/** What a game's module exports. */
export interface GameExports {
  readonly file: string;
  /** The actor classes and variants, by their name in Tiled. */
  readonly kinds: Map<string, Variant>;
  readonly strategies: StrategyRegistry;
  /** The prototypes of its game instances and components. */
  readonly prototypes: object[];
  /** The record named `assets`, as `runGame` takes it. */
  assets?: Readonly<Record<string, unknown>>;
  /** The record named `names`, with the names that no file and no other export has. */
  names?: Readonly<Record<string, unknown>>;
}

/** Deep enough for `export default { actors: { Enemy } }`. */
const MAX_RECORD_DEPTH = 2;

/** Loads TypeScript or JavaScript, and gives it the command's own copy of core, whichever is installed beside it. */
async function importModule(file: string, onSource: (path: string) => void): Promise<object> {
  onSource(file);
  await requireFile(new DiskFiles(), file);
  const refuse = (name: string, advice: string): never => {
    const problem = `This module, or one that it imports, imports "${name}", which needs a browser. ${advice}`;
    throw new LevelKitError(problem, { file });
  };
  const virtualModules = {
    'phaser-levelkit/core': core,
    get 'phaser-levelkit'(): never {
      return refuse('phaser-levelkit', 'Import from "phaser-levelkit/core" there.');
    },
    get phaser(): never {
      return refuse('phaser', 'Keep the actors apart from the scenes, and use "import type" for Phaser\'s types.');
    },
  };
  const { createJiti } = await import('jiti');
  const path = resolve(file);
  try {
    // With no cache of modules, a dev server that runs the module again sees what has been saved since.
    const options = { virtualModules, tsconfigPaths: true, fsCache: false, moduleCache: false, interopDefault: false };
    const compiler = createJiti(path, options);
    const jiti = createJiti(path, {
      ...options,
      transform(source: TransformOptions): { code: string } {
        if (source.filename) onSource(source.filename);
        return { code: compiler.transform(source) };
      },
    });
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- jiti.import hands JavaScript to Node, past virtualModules.
    return Object(jiti(path)) as object;
  } catch (cause) {
    if (cause instanceof LevelKitError) throw new LevelKitError(cause.problem, { ...cause.place, file }, { cause });
    throw new LevelKitError(`The module cannot be imported in Node: ${messageOf(cause).trim()}`, { file }, { cause });
  }
}

function isVariant(value: unknown): value is Variant {
  return isPlainObject(value) && isActorClass(value.Class) && isPlainObject(value.defaults);
}

/** An object literal, or what `export * as actors` makes. */
function isRecord(value: unknown): value is object {
  return isPlainObject(value) || (typeof value === 'object' && value !== null && !Object.getPrototypeOf(value));
}

/** Adds the actors and strategies in `named`. Nested records are added last and so win, as a game registers those. */
function gather(named: object, found: GameExports, depth: number): void {
  const records: object[] = [];
  for (const [name, value] of Object.entries(named) as [string, unknown][]) {
    const kind = isActorClass(value) ? { Class: value, defaults: {} } : value;
    const prototype: unknown = typeof value === 'function' ? value.prototype : value && Object.getPrototypeOf(value);
    if (value === Actor && name === 'Actor') continue;
    if (isVariant(kind)) found.kinds.set(name === 'default' ? kind.Class.name : name.trim(), kind);
    else if (isStrategy(value)) found.strategies.register(name, value);
    else if (prototype instanceof InputHooks) found.prototypes.push(prototype);
    else if ((name === 'assets' || name === 'names') && isPlainObject(value)) found[name] = value;
    else if (isRecord(value) && depth < MAX_RECORD_DEPTH) records.push(value);
  }
  for (const record of records) gather(record, found, depth + 1);
}

/**
 * The actors and strategies that a module exports, by name or in records, and the built-in ones. `onSource` hears of
 * each file of code that is run.
 */
export async function importActors(
  file: string,
  onSource: (path: string) => void = (): void => undefined,
): Promise<GameExports> {
  const found: GameExports = { file, kinds: new Map(), prototypes: [], strategies: new StrategyRegistry(strategies) };
  gather(await importModule(file, onSource), found, 0);
  if (found.kinds.size === 0) {
    const advice = 'Export the classes, or a record of them: export const actors = { Enemy }.';
    throw new LevelKitError(`The module exports no actors. ${advice}`, { file });
  }
  for (const [name, Class] of Object.entries({ ...builtIns, ShaderActor })) {
    if (!found.kinds.has(name)) found.kinds.set(name, { Class, defaults: {} });
  }
  return found;
}
