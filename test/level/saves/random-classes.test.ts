// Games are made from random classes, played at random, and restored into a build whose classes have other names.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Actor, Component, GameInstance, LevelKitError } from '../../../plugins/core.js';
import { Hero, play, savedText, sketch } from './play-game.js';

const CLASSES = 4;
const kind = fc.nat(CLASSES - 1);
const small = fc.nat(9);

/** A recipe for a value, which a constructor or a move in play follows. */
const { recipe } = fc.letrec((tie) => ({
  recipe: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(fc.constantFrom('number', 'constant', 'method', 'alias'), small),
    fc.tuple(fc.constantFrom('closure', 'gun'), small),
    fc.tuple(fc.constantFrom('part', 'component'), kind),
    fc.tuple(fc.constantFrom('list', 'record', 'map', 'set'), fc.array(tie('recipe'), { maxLength: 3 })),
  ),
}));
const place = fc.nat(999);
const move = fc.oneof(
  {
    weight: 14,
    arbitrary: fc.tuple(fc.constantFrom('count', 'share', 'share', 'delete', 'count', 'drop'), place, place),
  },
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom('travel', 'travel', 'forget', 'spawn', 'destroy'), place) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('make'), place, recipe) },
);
const fields = fc.array(recipe, { maxLength: 4 });
const names = fc.shuffledSubarray([...'abcdefgh'], { minLength: 2 * CLASSES });
const games = fc.record({
  owners: fc.record({ hero: fields, bat: fields, quest: fields }),
  registered: fc.subarray([...Array(2 * CLASSES).keys()]),
  names: fc.tuple(names, names),
  moves: fc.array(move, { minLength: 8, maxLength: 24 }),
  later: fc.array(move, { maxLength: 6 }),
});

/** One build of a game. `labels` tells the test which class or method is which, whatever the build calls it. */
function build({ owners, registered }, names) {
  const labels = new Map();
  const classes = names.map((name, index) => {
    const Base = index < CLASSES ? Object : Component;
    const { [name]: Class } = {
      [name]: class extends Base {
        value = 10;
      },
    };
    labels.set(Class, `class ${index}`);
    return Class;
  });
  const constants = [new classes[0](), { value: 3 }];
  const make = ([type, detail], owner) => {
    if (type === 'number') return detail;
    if (type === 'constant') return constants[detail % 2];
    if (type === 'method') return owner.rest;
    if (type === 'alias') return owner[`field${detail % 4}`];
    if (type === 'closure') return () => `${detail} of ${owner.name}`;
    if (type === 'part') return new classes[detail]();
    if (type === 'component') return owner.addComponent?.(new classes[CLASSES + detail]());
    if (type === 'gun') {
      const gun = { value: 0, fire: () => `${detail}, ${gun.value} shots` };
      return gun;
    }
    const items = detail.map((each) => make(each, owner));
    const pairs = items.map((item, at) => [`field${at}`, item]);
    return { list: items, set: new Set(items), map: new Map(pairs), record: Object.fromEntries(pairs) }[type];
  };
  const [hero, bat, Quest] = [Hero, Actor, GameInstance].map((Base, index) => {
    const [label, recipes] = Object.entries(owners)[index];
    class Owner extends Base {
      constructor() {
        super();
        recipes.forEach((each, at) => (this[`field${at}`] = make(each, this)));
      }
      rest() {
        return `the method of ${label}`;
      }
    }
    labels.set(Owner, label);
    return Owner;
  });
  const savable = Object.fromEntries(registered.map((index) => [`class ${index}`, classes[index]]));
  const options = { savable, instance: new Quest(), a: sketch(['H.B.']), b: sketch(['.B..']) };
  return { actors: { Hero: hero, Bat: bat }, options, labels, make };
}

/** All that the hero and the instance reach, as lines of text, and the objects among it. No save is involved. */
function survey(game, { labels, options }) {
  const ids = new Map([options.instance, ...game.current.actors.all()].map((root, index) => [root, index]));
  const show = (value) => {
    if (Object(value) !== value) return String(value);
    if (!ids.has(value)) ids.set(value, ids.size);
    return `#${ids.get(value)}`;
  };
  const lines = [];
  for (const [object] of ids) {
    const components = [...labels.keys()].filter((Class) => Class.prototype instanceof Component);
    const hidden =
      object instanceof Actor
        ? [object.isDestroyed, object.object?.name, ...components.map((Class) => object.getComponent(Class))]
        : [];
    const items = object instanceof Map || object instanceof Set ? [...object.entries()].flat() : [];
    const own = Object.entries(object);
    // A class's fields have no order that a game could rely on.
    if (labels.has(object.constructor)) own.sort(([a], [b]) => a.localeCompare(b));
    const content = typeof object === 'function' ? object() : [...hidden, ...items, ...own.flat()].map(show);
    lines.push(`${labels.get(object.constructor) ?? object.constructor.name}: ${content}`);
  }
  return { lines, objects: [...ids.keys()] };
}

function makeMove(game, built, [type, first, second]) {
  const { objects } = survey(game, built);
  const pick = (list, at) => list[at % list.length];
  const { controls } = game.hero;
  const free = objects.filter(
    (each) => each !== controls && !Object.values(controls).includes(each) && !built.isConstant(each),
  );
  const target = pick(
    free.filter((each) => typeof each === 'object'),
    first,
  );
  const put = (value) => {
    if (Array.isArray(target)) target.unshift(value);
    else if (target instanceof Map) target.set(value, value);
    else if (target instanceof Set) target.add(value);
    else target[`field${first % 5}`] = value;
  };
  const bats = game.current.actors.all().filter((actor) => actor !== game.hero);
  if (type === 'count') Object.assign(target, 'value' in target && { value: target.value + 1 });
  else if (type === 'share') put(pick(objects, second));
  else if (type === 'make') put(built.make(second, game.hero));
  else if (type === 'delete' && Array.isArray(target)) target.pop();
  else if (type === 'delete') delete target[`field${second % 4}`];
  else if (type === 'drop') target.owner?.removeComponent(target);
  else if (type === 'spawn') game.current.actors.spawn('Bat');
  else if (type === 'destroy') pick(bats, first)?.destroy();
  else game[type](pick('ab', first));
}

test('each save of a game of random classes either throws, or restores equal', async () => {
  const outcomes = { equal: 0, refused: 0 };
  const property = fc.asyncProperty(games, async (recipes) => {
    const [old, renamed] = recipes.names.map((each) => build(recipes, each));
    old.isConstant = (value) => [0, 1].some((index) => old.make(['constant', index]) === value);
    const game = await play(old.actors, old.options);
    for (const each of recipes.moves) makeMove(game, old, each);
    let saved;
    try {
      saved = savedText(game);
    } catch (error) {
      expect(error).toBeInstanceOf(LevelKitError);
      expect(error.message).toMatch(/(actor "\w+": The field "|The field "instance\.).* is a (function|\w, a class)/);
      // Only what play has made, or the closure of a destroyed actor, is ever refused.
      const causes = recipes.moves.filter(([type]) => ['make', 'destroy', 'forget'].includes(type));
      expect(causes, error.message).not.toEqual([]);
      outcomes.refused++;
      return;
    }
    const { lines } = survey(game, old);
    const next = await play(renamed.actors, renamed.options);
    next.restore(saved);
    expect(survey(next, renamed).lines).toEqual(lines);
    next.restore(savedText(next));
    expect(survey(next, renamed).lines).toEqual(lines);
    for (const each of recipes.later) makeMove(game, old, each);
    game.restore(saved);
    expect(survey(game, old).lines).toEqual(lines);
    outcomes.equal++;
  });
  const numRuns = Number(process.env.RUNS ?? 100);
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns });
  expect(outcomes.equal).toBeGreaterThan(numRuns / 2);
  expect(outcomes.refused).toBeGreaterThan(0);
});
