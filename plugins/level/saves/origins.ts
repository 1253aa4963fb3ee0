import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import {
  blueprintOf,
  locateParts,
  madePartsOf,
  prototypeOf,
  sampleClass,
  type Blueprint,
} from '../../actors/blueprint.js';
import { isActorClass } from '../../actors/compose.js';
import { kindOf, type Registry } from '../../actors/registry.js';
import type { SavedOutline, SavedShape } from '../../actors/saved-level.js';
import { noteGiven } from './given-object.js';
import { outlineParts } from './outlines.js';
import { namesOf, typeOf } from './save-format.js';

/** A constructor that a restore can find by name, and the parts of its blueprint that the save uses. */
interface NamedBlueprint {
  readonly type: string;
  readonly name: string;
  readonly blueprint: Blueprint;
  readonly used: Set<number>;
  /** Among the save's outlines, once one of its parts is used. */
  index?: number;
}

/** Which part of which constructor an object is like, and whose very part it is, if anyone's. */
export interface Origin {
  readonly source: NamedBlueprint;
  readonly part: number;
  readonly tie?: SavedShape['tie'];
  readonly owner?: object;
  /** For a closure, the object that the constructor put it in. */
  readonly holder?: unknown;
}

/** Tells a `SaveWriter` where the objects and functions come from that it meets. It goes by identity and prototype alone. */
export class Origins {
  private readonly sources: Map<string, NamedBlueprint[]> = new Map();
  private readonly usedSources: NamedBlueprint[] = [];
  private readonly owners: Map<unknown, Origin> = new Map();
  private readonly ties: Map<unknown, Origin> = new Map();
  /** By prototype, the first part of that class. */
  private readonly kin: Map<unknown, Origin> = new Map();
  private readonly classNames: ReadonlyMap<unknown, string>;

  constructor(
    private readonly registry: Registry,
    private readonly savable: ReadonlyMap<string, unknown>,
  ) {
    this.classNames = namesOf(savable);
  }

  /** Notes an actor, a given object or an instance of a savable class, and ties its parts to it. */
  addOwner(owner: object, type: string, name: string): void {
    if (this.owners.has(owner)) return;
    let blueprint: Blueprint;
    if (owner instanceof Actor) ({ blueprint } = owner[STATE]);
    else blueprint = type === 'given' ? noteGiven(owner).blueprint : sampleClass(owner.constructor as new () => object);
    const source = this.sourceFor(type, name, blueprint);
    this.owners.set(owner, { source, part: 0 });
    const [made, located] = [madePartsOf(owner), locateParts(owner, blueprint)];
    for (let part = 1; part < blueprint.length; part++) {
      const { prototype, holder, isUnsaved } = blueprint[part];
      if (made[part] && this.ties.get(made[part])?.tie !== 'made') {
        this.ties.set(made[part], { source, part, owner, tie: 'made', holder: isUnsaved ? undefined : made[holder] });
      }
      const hasFields = ['object', 'dictionary', 'instance'].includes(typeOf(prototype));
      if (hasFields && located[part] && !this.ties.has(located[part])) {
        this.ties.set(located[part], { source, part, owner, tie: 'holds' });
      }
    }
  }

  /** Undefined for data that play has made, and for a class or a function that no known constructor makes. */
  of(value: object): Origin | undefined {
    const [tie, own] = [this.ties.get(value), this.owners.get(value)];
    if (tie?.tie === 'made' && own?.source.type !== 'given') return tie;
    const prototype = prototypeOf(value);
    if (own || tie || typeOf(prototype) !== 'instance') return own ?? tie;
    if (!this.kin.has(prototype)) this.addRegistered();
    return this.kin.get(prototype);
  }

  /** The indexes of an origin's outline and part, which the save will have. */
  use({ source, part }: Origin): readonly [outline: number, part: number] {
    source.used.add(part);
    return [(source.index ??= this.usedSources.push(source) - 1), part];
  }

  outlines(): SavedOutline[] {
    return this.usedSources.map(({ type, name, blueprint, used }) => ({
      type,
      name,
      parts: outlineParts(blueprint, used, this.classNames),
    }));
  }

  /** Adds the constructors of which no object has been met, such as that of a chest whose gem has outlived it. */
  private addRegistered(): void {
    const add = (type: string, name: string, kind: unknown): void => {
      const blueprint = typeof kind === 'symbol' ? undefined : blueprintOf(kind as object);
      if (blueprint) this.sourceFor(type, name, blueprint);
    };
    for (const [name, variant] of this.registry.variants) add('actor', name, kindOf(variant));
    for (const [name, value] of this.savable) add(isActorClass(value) ? 'actor' : 'instance', name, value);
  }

  private sourceFor(type: string, name: string, blueprint: Blueprint): NamedBlueprint {
    const named = this.sources.get(name) ?? [];
    const known = named.find((source) => source.blueprint === blueprint);
    if (known) return known;
    const source = { type, name, blueprint, used: new Set<number>() };
    this.sources.set(name, [...named, source]);
    blueprint.forEach(({ prototype }, part) => {
      if (part > 0 && !this.kin.has(prototype)) this.kin.set(prototype, { source, part });
    });
    return source;
  }
}
