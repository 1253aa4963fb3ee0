import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Copier } from '../../plugins/state/copier.js';
import { KEPT, Tracked } from '../../plugins/state/kept.js';
import { Layouts } from '../../plugins/state/layouts.js';

class Thing {
  a = 0;
  b = 0.5;
}

class Heir {}
Heir.prototype.a = 'inherited';

class Tally extends Tracked {
  static [KEPT] = { derived: ['copiedIn'] };
  a = 0;
}

const KEYS = ['a', 'b', 'c', '7', Symbol('mark'), Symbol('mark')];
const PRIMITIVES = [0, -0, NaN, 1, 0.25, 'a', null, undefined, true];
const MAKERS = [
  () => ({}),
  () => Object.create(null),
  () => new Thing(),
  () => new Heir(),
  () => new Tally(),
  () => [],
  () => new Set(),
  () => new Map(),
];

function edit(object, key, value, isRemoval) {
  if (object instanceof Tally) Object.assign(object, { a: value }).noteChange();
  else if (Array.isArray(object)) object.splice(0, Number(isRemoval), ...(isRemoval ? [] : [value]));
  else if (object instanceof Set) object[isRemoval ? 'delete' : 'add'](isRemoval ? [...object][0] : value);
  else if (object instanceof Map) object[isRemoval ? 'delete' : 'set'](key, value);
  else if (isRemoval) Reflect.deleteProperty(object, key);
  else object[key] = value;
}

function contentOf(object) {
  if (object instanceof Tally) return [object.a];
  if (Symbol.iterator in object) return object instanceof Map ? [...object].flat() : [...object];
  return Reflect.ownKeys(object).flatMap((key) => [key, object[key]]);
}

/** By object, the content of all that a root leads to. */
function survey(root) {
  const found = new Map([[root, contentOf(root)]]);
  for (const content of found.values()) {
    for (const value of content) if (Object(value) === value && !found.has(value)) found.set(value, contentOf(value));
  }
  return found;
}

const commands = fc.array(fc.tuple(fc.nat(15), fc.nat(), fc.nat(), fc.nat()), { minLength: 50, maxLength: 300 });

test('a copy holds just what its roots lead to, and puts that back, in any order of edits, copies and returns', () => {
  const property = fc.property(commands, (list) => {
    const copier = new Copier(new Layouts(() => undefined));
    const root = [];
    const objects = [root];
    const copies = [];
    const pick = (from, number) => from[number % from.length];
    for (const [kind, first, second, third] of list) {
      if (kind < 2) {
        // Enough of one shape to fill several pages.
        const made = Array.from({ length: kind ? 1 : 1 + (third % 70) }, pick(MAKERS, first));
        objects.push(made, ...made.slice(-3));
        edit(second % 2 ? root : pick(objects, second), pick(KEYS, third), made);
      } else if (kind < 12) {
        edit(pick(objects, first), pick(KEYS, second), pick(kind % 2 ? objects : PRIMITIVES, third), kind < 4);
      } else if (kind < 14) {
        const [copy, seen] = [copier.copy([root]), survey(root)];
        expect(objects.filter((object) => copy.has(object) !== seen.has(object))).toEqual([]);
        copies.push([copy, seen]);
      } else if (copies.length > 0) {
        const [copy, seen] = pick(copies, first);
        const outside = objects.filter((object) => !seen.has(object)).map((object) => [object, contentOf(object)]);
        copy.putBack();
        const wrong = [...seen, ...outside].filter(([object, then]) => {
          const now = contentOf(object);
          return now.length !== then.length || now.some((value, at) => !Object.is(value, then[at]));
        });
        expect(wrong).toEqual([]);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) });
});
