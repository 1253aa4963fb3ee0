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
import { typeOf } from './save-format.js';

/** A constructor that a restore can find by name, and the parts of its blueprint that the save uses. */
interface Maker {
  readonly type: string;
  readonly name: string;
  readonly blueprint: Blueprint;
  readonly used: Set<number>;
  index?: number;
}

/** Which part of which constructor an object is like, and whose very part it is, if anyone's. */
export interface Origin {
  readonly maker: Maker;
  readonly part: number;
  readonly tie?: SavedShape['tie'];
  readonly owner?: object;
  /** For a closure, the object that the constructor put it in. */
  readonly holder?: unknown;
}

/** Tells a `SaveWriter` where the objects and functions come from that it meets. It goes by identity and prototype alone. */
export class Origins {
  private readonly makers: Map<string, Maker[]> = new Map();
  private readonly usedMakers: Maker[] = [];
  private readonly owners: Map<unknown, Origin> = new Map();
  private readonly ties: Map<unknown, Origin> = new Map();
  /** By prototype, the first part of that class. */
  private readonly kin: Map<unknown, Origin> = new Map();
  private readonly classNames: Map<unknown, string> = new Map();

  constructor(
    private readonly registry: Registry,
    private readonly savable: ReadonlyMap<string, unknown>,
  ) {
    for (const [name, value] of savable) this.classNames.set(value, name);
  }

  /** Notes an actor, a given object or an instance of a savable class, and ties its parts to it. */
  addOwner(owner: object, type: string, name: string): void {
    if (this.owners.has(owner)) return;
    let blueprint: Blueprint;
    if (owner instanceof Actor) ({ blueprint } = owner[STATE]);
    else blueprint = type === 'given' ? noteGiven(owner).blueprint : sampleClass(owner.constructor as new () => object);
    const maker = this.makerFor(type, name, blueprint);
    this.owners.set(owner, { maker, part: 0 });
    const [made, located] = [madePartsOf(owner), locateParts(owner, blueprint)];
    for (let part = 1; part < blueprint.length; part++) {
      const { prototype, holder, isUnsaved } = blueprint[part];
      if (made[part] && this.ties.get(made[part])?.tie !== 'made') {
        this.ties.set(made[part], { maker, part, owner, tie: 'made', holder: isUnsaved ? undefined : made[holder] });
      }
      const hasFields = ['object', 'dictionary', 'instance'].includes(typeOf(prototype));
      if (hasFields && located[part] && !this.ties.has(located[part])) {
        this.ties.set(located[part], { maker, part, owner, tie: 'holds' });
      }
    }
  }

  /** Undefined for data that play has made, and for a class or a function that no known constructor makes. */
  of(value: object): Origin | undefined {
    const [tie, own] = [this.ties.get(value), this.owners.get(value)];
    if (tie?.tie === 'made' && own?.maker.type !== 'given') return tie;
    const prototype = prototypeOf(value);
    if (own || tie || typeOf(prototype) !== 'instance') return own ?? tie;
    if (!this.kin.has(prototype)) this.addRegistered();
    return this.kin.get(prototype);
  }

  /** The indexes of an origin's outline and part, which the save will have. */
  use({ maker, part }: Origin): readonly [outline: number, part: number] {
    maker.used.add(part);
    return [(maker.index ??= this.usedMakers.push(maker) - 1), part];
  }

  outlines(): SavedOutline[] {
    return this.usedMakers.map(({ type, name, blueprint, used }) => ({
      type,
      name,
      parts: outlineParts(blueprint, used, (Class) => this.classNames.get(Class)),
    }));
  }

  /** Adds the constructors of which no object has been met, such as that of a chest whose gem has outlived it. */
  private addRegistered(): void {
    const add = (type: string, name: string, kind: unknown): void => {
      const blueprint = typeof kind === 'symbol' ? undefined : blueprintOf(kind as object);
      if (blueprint) this.makerFor(type, name, blueprint);
    };
    for (const [name, variant] of this.registry.variants) add('actor', name, kindOf(variant));
    for (const [name, value] of this.savable) add(isActorClass(value) ? 'actor' : 'instance', name, value);
  }

  private makerFor(type: string, name: string, blueprint: Blueprint): Maker {
    const named = this.makers.get(name) ?? [];
    const known = named.find((maker) => maker.blueprint === blueprint);
    if (known) return known;
    const maker = { type, name, blueprint, used: new Set<number>() };
    this.makers.set(name, [...named, maker]);
    blueprint.forEach(({ prototype }, part) => {
      if (part > 0 && !this.kin.has(prototype)) this.kin.set(prototype, { maker, part });
    });
    return maker;
  }
}
