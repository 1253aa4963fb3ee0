import { LevelKitError } from '../errors/levelkit-error.js';
import { Actor } from './actor.js';
import type { ActorClass, AddedBy, Mixin } from './mixin.js';
import { SYSTEMS, systemsOf } from './system.js';

/** The names of the needs that neither the base nor the listed mixins meet. */
type Unmet<Needs, Base, Listed> =
  Needs extends Mixin<infer Adds, infer Name>
    ? Name extends Listed
      ? never
      : Base extends Adds
        ? never
        : Name
    : never;

/** Turns a mixin with an unmet need into a type that no argument fits, and that tells why. */
type Checked<Base, Mixins extends readonly Mixin[]> = {
  [Index in keyof Mixins]: Mixins[Index] extends Mixin<unknown, infer Name, infer Needs>
    ? [Unmet<Needs, Base, Mixins[number]['name']>] extends [never]
      ? Mixins[Index]
      : `${Name} needs ${Unmet<Needs, Base, Mixins[number]['name']>}`
    : never;
};

/** Whether a value is `Actor` or a class that extends it. */
export function isActorClass(value: unknown): value is ActorClass {
  return value === Actor || (typeof value === 'function' && value.prototype instanceof Actor);
}

function isMixin(value: unknown): value is Mixin {
  return typeof value === 'object' && value !== null && 'tag' in value;
}

/** Makes a class from a base and mixins, to extend: `class Enemy extends compose(Actor, Movement, Chase) {}`. */
export function compose<Base extends Actor, const Mixins extends readonly Mixin[]>(
  Base: abstract new () => Base,
  ...mixins: Mixins & Checked<Base, Mixins>
): ActorClass<Base & AddedBy<Mixins>> {
  const listed: readonly Mixin[] = mixins;
  if (!isActorClass(Base) || !listed.every(isMixin)) {
    throw new LevelKitError('compose takes Actor or a class that extends it, then mixins made by defineMixin.');
  }
  let Composed: ActorClass = Base;
  const apply = (mixin: Mixin, neededBy?: Mixin): void => {
    if (mixin.tag in Composed.prototype) return;
    if (neededBy && !listed.includes(mixin)) {
      throw new LevelKitError(`The mixin ${neededBy.name} needs ${mixin.name}. Add ${mixin.name} to compose.`);
    }
    for (const need of mixin.needs) apply(need, mixin);
    // A subclass carries the tag, so that the base stays untagged even if the mixin returns it unchanged.
    Composed = class extends (mixin.extend(Composed as never) as ActorClass) {};
    Object.defineProperty(Composed.prototype, mixin.tag, { value: true });
    const systems = new Set([...systemsOf(Composed.prototype as object), ...mixin.systems]);
    Object.defineProperty(Composed.prototype, SYSTEMS, { value: [...systems] });
  };
  for (const mixin of listed) apply(mixin);
  return Composed as ActorClass<Base & AddedBy<Mixins>>;
}
