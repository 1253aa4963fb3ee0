// An outline describes a blueprint in a save. A restore pairs its parts with those that today's constructor makes: by
// the names of fields and keys where there are any, and among the items of a list by what they are like.
import { classOf, unsavedOf, type Blueprint, type Part } from '../../actors/blueprint.js';
import { lineageOf } from '../../actors/properties/property-types.js';
import type { SavedOutline, SavedPart } from '../../actors/saved-level.js';
import { hashOfText } from '../../geometry/hash.js';
import { typeOf } from './save-format.js';

/** By class, the name that it is registered under. */
type ClassNames = ReadonlyMap<unknown, string>;

/** A part with its index. */
type Item = readonly [index: number, part: SavedPart];

function describe({ prototype, holder, step, keys, defaults }: Part, names: ClassNames): SavedPart {
  const type = typeOf(prototype);
  const unsaved = unsavedOf(prototype);
  const part = { type, holder, step, keys: keys.filter((key) => !unsaved.includes(key)), defaults };
  if (type !== 'instance' || !prototype || holder < 0) return part;
  const methods = lineageOf(prototype).flatMap((link) => Object.getOwnPropertyNames(link));
  const name = names.get(classOf(prototype));
  const label = classOf(prototype)?.name;
  return { ...part, methods: hashOfText(methods.sort().join()), ...(name === undefined ? { label } : { name }) };
}

/** Describes the parts that a save uses, with their holders and all that those hold. */
export function outlineParts(blueprint: Blueprint, used: Iterable<number>, names: ClassNames): SavedOutline['parts'] {
  const kinOf = (index: number): number => blueprint.findIndex((part) => part.prototype === blueprint[index].prototype);
  const needed = new Set([0, ...used]);
  for (const index of needed) needed.add(Math.max(0, blueprint[index].holder)).add(kinOf(index));
  const parts: Record<number, SavedPart> = {};
  blueprint.forEach((part, index) => {
    if (!needed.has(index) && !needed.has(part.holder)) return;
    parts[index] = describe(part, names);
    if (parts[index].type === 'instance' && kinOf(index) < index) parts[index] = { ...parts[index], kin: kinOf(index) };
  });
  return parts;
}

const fieldsOf = ({ keys = [] }: SavedPart): string[] => keys.filter((key) => key !== 'owner').sort();
const byType = ({ type }: SavedPart): string => String(type);
const byFields = (part: SavedPart): string => [part.type, fieldsOf(part)].join();
const byMethods = (part: SavedPart): string => [byFields(part), part.methods].join();
const byDefaults = (part: SavedPart): string => [byMethods(part), part.defaults].join();

/** Whether two parts may be one. A name that both are registered under decides it. */
function mayBe(saved: SavedPart, today: SavedPart): boolean {
  const isOtherName = saved.name !== undefined && today.name !== undefined && saved.name !== today.name;
  return (saved.type ?? today.type) === today.type && !isOtherName;
}

function sharesFields(saved: SavedPart, today: SavedPart): boolean {
  const [before, now] = [fieldsOf(saved), fieldsOf(today)];
  return before.length === 0 || before.some((key) => now.includes(key));
}

/** Pairs the items of a saved list with those of today's. Each pair says whether it is certain. */
function pairItems(saved: readonly Item[], today: readonly Item[]): [Item, Item, isCertain: boolean][] {
  const isShuffled = (likeness: (part: SavedPart) => unknown): boolean => {
    const [before, now] = [saved, today].map((items) => items.map(([, part]) => String(likeness(part))));
    return before.join() !== now.join() && before.sort().join() === now.sort().join();
  };
  const isAsLong = saved.length === today.length;
  // Defaults may be random, so in a list that has kept its length they count only if they have just changed places.
  const likenesses = [
    ({ name }: SavedPart): string | undefined => name,
    ...(isAsLong && !isShuffled(byDefaults) ? [] : [byDefaults]),
    ...[byMethods, byFields, byType],
  ];
  const pairs: [Item, Item, boolean][] = [];
  const [left, right] = [new Set(saved), new Set(today)];
  for (const likeness of likenesses) {
    const groups = new Map<string | undefined, [Item[], Item[]]>();
    [left, right].forEach((items, side) => {
      for (const item of items) {
        const key = likeness(item[1]);
        const group = groups.get(key) ?? [[], []];
        groups.set(key, group);
        group[side].push(item);
      }
    });
    groups.delete(undefined);
    const isLast = likeness === byType;
    for (const [before, now] of groups.values()) {
      for (const item of before.length === now.length || isLast ? before : []) {
        const [, part] = item;
        const match = now.find((each) => right.has(each) && mayBe(part, each[1]) && sharesFields(part, each[1]));
        if (!match) continue;
        const isInPlace = isAsLong && saved.indexOf(item) === today.indexOf(match);
        const isAlone = before.length === 1 && now.length === 1;
        const hasSwapped = !isAlone && part.label !== match[1].label && isShuffled(({ label }) => label);
        const isOneClass = [before, now].every((items) => items.slice(1).every(([, { kin }]) => kin !== undefined));
        pairs.push([item, match, isLast ? isAlone && isInPlace : (isInPlace || isAlone || isOneClass) && !hasSwapped]);
        left.delete(item);
        right.delete(match);
      }
    }
  }
  return pairs;
}

/** By the index of a saved part, that of today's. `doubt` hears of each class or function that may be taken for another. */
export function matchParts(
  { parts }: SavedOutline,
  blueprint: Blueprint,
  names: ClassNames,
  doubt: (index: number) => void,
): Map<number, number> {
  const held = new Map<number, Item[]>();
  for (const [index, part] of Object.entries(parts)) {
    const items = held.get(part.holder) ?? [];
    held.set(part.holder, items);
    items.push([Number(index), part]);
  }
  const described = outlineParts(blueprint, blueprint.keys(), names);
  const matches = new Map<number, number>();
  const taken = new Set<number>();
  const match = (saved: number, today: number, isCertain: boolean): void => {
    if (matches.has(saved) || taken.has(today)) return;
    matches.set(saved, today);
    taken.add(today);
    if (!isCertain && ['instance', 'function'].includes(byType(described[today]))) doubt(saved);
    const { members } = blueprint[today];
    for (const [index, part] of held.get(saved) ?? []) {
      // Version 1 gives a position in an array as a text.
      const named =
        typeof part.step === 'string' ? (members.get(part.step) ?? members.get(Number(part.step))) : undefined;
      if (named === undefined || !mayBe(part, described[named])) continue;
      const { label, methods } = described[named];
      match(index, named, (part.label ?? label) === label || part.methods === methods);
    }
  };
  match(0, 0, true);
  // Lists come last, when the parts that have names are out of the way. The loop goes on over the matches that it adds.
  for (const [saved, today] of matches) {
    const before = held.get(saved)?.filter(([, { step }]) => typeof step === 'number') ?? [];
    const now = [...blueprint[today].members].filter(([step, index]) => typeof step === 'number' && !taken.has(index));
    const items = [...new Set(now.map(([, index]) => index))].map((index): Item => [index, described[index]]);
    for (const [[index], [other], isCertain] of pairItems(before, items)) match(index, other, isCertain);
  }
  return matches;
}

/** For messages: the way to a saved part, such as `weapons.1`. */
export function pathOf({ parts, type }: SavedOutline, index: number): string {
  const steps: string[] = [];
  for (let at = index; at > 0 && steps.length < 12; at = parts[at].holder) {
    const { step, holder } = parts[at];
    steps.unshift(
      type === 'actor' && holder === 0 && typeof step === 'number' ? `component ${step + 1}` : String(step),
    );
  }
  return steps.join('.');
}
