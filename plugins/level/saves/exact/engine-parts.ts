// The engine's parts live as long as their level, so an exact section names each by its path from the simulation.
import { prototypeOf } from '../../../actors/blueprint.js';
import { isObject } from '../../../state/is-object.js';
import { keptOf } from '../../../state/kept.js';
import type { Simulation } from '../../simulation.js';

/** How the type of a part's entry begins. Its path follows. */
export const PART = 'part ';

/** A level's parts by path, and by name the classes of the records that they may hold. */
export interface EngineParts {
  readonly byPath: ReadonlyMap<string, object>;
  readonly classes: ReadonlyMap<string, object>;
  /** The names of the systems among the parts, in the order that they were made. */
  readonly systems: readonly string[];
}

const fieldsOf = (value: unknown): readonly string[] | undefined =>
  isObject(value) ? keptOf(prototypeOf(value) ?? null)?.fields : undefined;

export function enginePartsOf(simulation: Simulation): EngineParts {
  // A game's own system declares no state, and is saved through its `save` alone.
  const systems = [...simulation.systems.made].filter(([, system]) => fieldsOf(system));
  const paths = new Map<object, string>([
    [simulation, ''],
    ...systems.map(([{ name }, system]) => [system, name] as const),
  ]);
  const classes = new Map<string, object>();
  // A part that is state is named by declared fields, which are the same in every run. Any other field may lead to a service.
  for (const isDeclaredOnly of [true, false]) {
    for (const [part, path] of paths) {
      const { fields = [], portable = [], classes: own = {} } = keptOf(prototypeOf(part) ?? null) ?? {};
      for (const [name, { prototype }] of Object.entries(own)) classes.set(name, prototype as object);
      for (const key of isDeclaredOnly ? [...fields, ...portable] : Object.keys(part)) {
        const member: unknown = Object.getOwnPropertyDescriptor(part, key)?.value;
        const isPart = isDeclaredOnly ? fieldsOf(member) : fieldsOf(member)?.length === 0;
        if (isPart && !paths.has(member as object)) paths.set(member as object, `${path}/${key}`);
      }
    }
  }
  return {
    byPath: new Map([...paths].map(([part, path]) => [path, part])),
    classes,
    systems: systems.map(([{ name }]) => name),
  };
}

/** The fields of a part that an exact section holds: those that are state, and are no parts themselves. */
export function stateKeysOf(part: object, { systems }: Simulation): string[] {
  if (part === systems) return [];
  return (fieldsOf(part) ?? []).filter((key) => !fieldsOf(Object.getOwnPropertyDescriptor(part, key)?.value));
}
