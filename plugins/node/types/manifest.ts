// The manifest: what `levelkit types` wrote, and what `levelkit check` has to know of each actor class beyond its fields.
// Tiled drops unknown keys when it saves, and a class member would reach the game as a property. So the manifest is an
// enum that nothing uses, each of whose values is the JSON of one entry.
import type { Mixin } from '../../actors/mixin.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { CircleCollider, RectCollider } from '../../systems/colliders/colliders.js';
import type { StrategyNeed } from '../../systems/chase/strategies/strategy.js';
import { Controller } from '../../systems/controller/controller.js';
import { Movement } from '../../systems/movement/movement.js';
import { isRecord } from '../../tiled/fields.js';
import { enumType, type CustomType, type Member } from './types-file.js';

export const MANIFEST_ENUM = 'LevelKit.Manifest';
export const STRATEGY_ENUM = 'Chase.Strategy';

/** The mixins that decide where an actor may start. */
export const DECLARED_MIXINS: readonly Mixin[] = [Movement, Controller, CircleCollider, RectCollider];

/** Which strategies an actor class runs, and what its objects must give them. */
export interface StrategyFacts {
  /** By member that holds a strategy, the name of its default; empty if the default has no name. */
  readonly defaults: Readonly<Record<string, string>>;
  /** By strategy, the needs that the class's own defaults do not meet. */
  readonly needs: Readonly<Record<string, readonly StrategyNeed[]>>;
}

/** What an actor class is made of. */
export interface ActorFacts {
  readonly base: 'Actor' | 'ShaderActor';
  /** The names of those `DECLARED_MIXINS` that it has. */
  readonly mixins: readonly string[];
  readonly strategies: StrategyFacts;
}

/** A type as the game's code defines it. */
export interface GeneratedType {
  readonly type: CustomType;
  readonly actor?: ActorFacts;
}

/** One type that `levelkit types` wrote. Whatever differs from it in the file is the designer's edit. */
export interface ManifestEntry {
  readonly name: string;
  readonly actor?: ActorFacts;
  /** The `signatureOf` each member of a class, or the values of an enum. */
  readonly contents: readonly string[];
}

/** A member as one text, such as `MaxSpeed:float=200`. */
export function signatureOf({ name, propertyType, type, value }: Member): string {
  return `${name}:${propertyType ?? type}=${JSON.stringify(value)}`;
}

/** The signatures of a class's members, or the values of an enum. */
export function contentsOf({ members, values }: CustomType): readonly string[] {
  return members?.map(signatureOf) ?? values ?? [];
}

/** The manifest of these types, as an enum. */
export function manifestOf(generated: readonly GeneratedType[]): CustomType {
  const entries = generated.map(({ type, actor }): ManifestEntry => ({
    name: type.name,
    actor,
    contents: contentsOf(type),
  }));
  return enumType(
    MANIFEST_ENUM,
    entries.map((entry) => JSON.stringify(entry)),
  );
}

function isActorFacts(actor: unknown): boolean {
  if (!isRecord(actor) || !Array.isArray(actor.mixins) || !isRecord(actor.strategies)) return false;
  const { defaults, needs } = actor.strategies;
  return isRecord(defaults) && isRecord(needs);
}

function parseEntry(text: string): ManifestEntry | undefined {
  try {
    const entry = JSON.parse(text) as ManifestEntry;
    return Array.isArray(entry.contents) && (!entry.actor || isActorFacts(entry.actor)) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** The entries of the manifest among `types`, by type name; empty if there is none. */
export function readManifest(types: readonly CustomType[], file: string): Map<string, ManifestEntry> {
  const entries = new Map<string, ManifestEntry>();
  for (const text of types.find(({ name }) => name === MANIFEST_ENUM)?.values ?? []) {
    const entry = parseEntry(text);
    if (!entry) {
      const problem = `The enum ${MANIFEST_ENUM} has been edited. Delete it, and run "levelkit types" again.`;
      throw new LevelKitError(problem, { file });
    }
    entries.set(entry.name, entry);
  }
  return entries;
}
