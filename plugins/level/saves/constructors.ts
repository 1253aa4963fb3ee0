import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import {
  blankInstance,
  blueprintOf,
  locateParts,
  madePartsOf,
  noteMade,
  sampleClass,
  type Blueprint,
} from '../../actors/blueprint.js';
import { isActorClass } from '../../actors/compose.js';
import type { Registry, Variant } from '../../actors/registry.js';
import type { SavedOutline } from '../../actors/saved-level.js';
import type { Warn } from '../../errors/warnings.js';
import { makeActor } from '../make-actors.js';
import { noteGiven } from './given-object.js';
import { matchParts, pathOf } from './outlines.js';
import { demand, namesOf } from './save-format.js';

/** Today's constructor for one of a save's outlines. */
export class Maker {
  readonly blueprint: Blueprint;
  /** By the index of a saved part, that of today's. */
  readonly matches: ReadonlyMap<number, number>;
  /** The parts of a spare object. What another new object has in common with it is a constant of the game. */
  readonly spare: readonly unknown[];

  constructor(
    readonly outline: SavedOutline,
    /** Makes an object with its defaults. */
    readonly make: () => object,
    { classNames, warn }: Constructors,
  ) {
    const spare = make();
    if (outline.type === 'given') ({ blueprint: this.blueprint } = noteGiven(spare));
    else this.blueprint = spare instanceof Actor ? spare[STATE].blueprint : (blueprintOf(spare.constructor) ?? []);
    this.spare = locateParts(spare, this.blueprint);
    const advice = 'If they were mixed up, keep each in a field, or register their classes as savable.';
    const doubt = (part: number): void =>
      warn(
        `The class "${outline.name}" has changed, and which part was "${pathOf(outline, part)}" is not certain. ${advice}`,
      );
    this.matches = matchParts(outline, this.blueprint, classNames, doubt);
  }

  /** What the constructor of a new object made, or else what is in those places. */
  partsOf(owner: object): readonly unknown[] {
    const made = madePartsOf(owner);
    return made[0] ? made : locateParts(owner, this.blueprint);
  }
}

/** Finds today's constructors by the names in a save. */
export class Constructors {
  readonly classNames: ReadonlyMap<unknown, string>;
  private readonly makers: Map<SavedOutline, Maker | undefined> = new Map();

  constructor(
    private readonly registry: Registry,
    readonly savable: ReadonlyMap<string, unknown>,
    private readonly given: ReadonlyMap<string, object>,
    readonly warn: Warn,
  ) {
    this.classNames = namesOf(savable);
  }

  /** An actor class or variant; undefined if the name is not registered. */
  variantOf(name: string): Variant | undefined {
    const Class = this.savable.get(name);
    return this.registry.find(name) ?? (isActorClass(Class) ? { Class, defaults: {} } : undefined);
  }

  /** A new instance of a savable class; undefined if the name is not registered. */
  instanceOf(name: string): object | undefined {
    const Class = this.savable.get(name) as (new () => object) | undefined;
    if (!Class) return undefined;
    demand(typeof Class === 'function' && !isActorClass(Class), 'a class');
    sampleClass(Class);
    const instance = blankInstance(Class);
    noteMade(instance, Class);
    return instance;
  }

  /** Undefined if the outline's class is not registered. */
  makerOf(outline: SavedOutline): Maker | undefined {
    if (!this.makers.has(outline)) {
      const make = this.factoryOf(outline);
      this.makers.set(outline, make && new Maker(outline, make, this));
    }
    return this.makers.get(outline);
  }

  private factoryOf({ type, name }: SavedOutline): (() => object) | undefined {
    const [variant, given] = [this.variantOf(name), this.given.get(name)];
    if (type === 'actor') return variant && ((): Actor => makeActor(name, variant));
    if (type === 'given') return given && ((): object => given);
    return this.savable.has(name) ? (): object => this.instanceOf(name) as object : undefined;
  }
}
