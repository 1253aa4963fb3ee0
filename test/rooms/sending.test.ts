import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  Actor,
  Chase,
  CircleCollider,
  Component,
  compose,
  Controller,
  GameInstance,
  Movement,
  RectCollider,
} from '../../plugins/core.js';
import { makeMap } from '../maps/make-map.js';
import { openRooms, room } from './open-rooms.js';

class Hero extends compose(Actor, Movement, CircleCollider, Controller) {
  radius = 8;
}

class Villager extends compose(Actor, Movement, CircleCollider, Chase) {
  radius = 8;
  yawns = 0;
  log = [];
  onBeginPlay() {
    this.log.push('begin');
    this.every(1, 'yawn');
  }
  yawn() {
    this.yawns++;
  }
  onRestore() {
    this.level.instance(Farm).restored.push(this.level.key);
  }
  onExit({ name }) {
    this.log.push(`exit ${name}`);
  }
  onEndPlay() {
    this.log.push('end');
  }
  note(outcome) {
    this.log.push(outcome);
  }
}

class Growth extends Component {
  onReturn(seconds) {
    this.owner.absences.push(-seconds);
  }
}

class Crop extends Actor {
  static properties = { farmer: 'actor' };
  farmer = null;
  water = 0;
  absences = [];
  onBeginPlay() {
    this.addComponent(new Growth());
  }
  onReturn(seconds) {
    this.absences.push(seconds);
  }
}

class Porch extends compose(Actor, RectCollider) {
  isSensor = true;
}

class Farm extends GameInstance {
  static unsaved = ['restored'];
  restored = [];
  log = [];
  villager = null;
  onLevelStart(level) {
    this.log.push(`start ${level.key}`);
    this.villager ??= level.actors.first(Villager);
  }
  onLevelEnter(level) {
    this.log.push(`enter ${level.key}`);
  }
  note(text) {
    this.log.push(`${text} in ${this.level.key} at ${this.level.rooms.time}`);
  }
  sendTo(key, at) {
    this.level.rooms.send(this.villager, key, { at });
  }
}

const FILES = {
  'a.tmx': room([
    { class: 'Hero', cell: [1, 1] },
    { class: 'Villager', cell: [4, 4] },
    { class: 'Porch', name: 'Porch', cell: [4, 4] },
    { name: 'Well', cell: [7, 1] },
  ]),
  'b.tmx': room([
    { class: 'Hero', cell: [2, 3] },
    { class: 'Crop', cell: [5, 5], properties: { Farmer: { type: 'object', value: 1 } } },
    { name: 'Bed', cell: [8, 2] },
  ]),
  'c.tmx': room([{ class: 'Crop', cell: [1, 1] }]),
};

async function openFarm(options = {}, files = FILES) {
  const farm = new Farm();
  const actors = { Hero, Villager, Crop, Porch };
  const { game, run } = await openRooms(files, { actors, savable: { Growth }, instance: farm, ...options });
  return { game, run, farm, villager: farm.villager };
}

describe('send', () => {
  test('an actor goes to an unvisited room as it is, and the view stays', async () => {
    const { game, run, farm, villager } = await openFarm();
    run(90);
    villager.moveTo({ x: 20, y: 150 }, { onEnd: 'note' });
    expect(game.get('b')).toBeUndefined();
    game.send(villager, 'b', { at: 'Bed' });
    expect([game.current.key, farm.level.key, villager.level.key]).toEqual(['a', 'a', 'b']);
    expect([villager.x, villager.y, game.get('b').actors.first(Villager)]).toEqual([272, 80, villager]);
    expect(game.get('a').actors.first(Villager)).toBeUndefined();
    run(120);
    expect(villager).toMatchObject({ yawns: 1, log: ['begin', 'exit Porch', 'cancelled'] });
    game.travel('b');
    run(29);
    expect(villager.yawns).toBe(1);
    run(1);
    expect(villager.yawns).toBe(2);
    expect(farm.log).toEqual(['start a', 'enter a', 'start b', 'enter b']);
  });

  test.each([false, true])("the map's own player waits for the first travel (saved: %s)", async (isSaved) => {
    const { game, villager } = await openFarm();
    game.send(villager, 'b');
    if (isSaved) game.restore(JSON.stringify(game.save()));
    const hero = game.current.actors.first(Hero);
    expect(game.get('b').actors.ofClass(Hero)).toEqual([]);
    expect(game.get('b').actors.first(Crop).farmer).toBe(hero);
    const saved = game.save();
    game.travel('b');
    expect([game.current.actors.ofClass(Hero), hero.x, hero.y]).toEqual([[hero], 80, 112]);
    game.restore(saved);
    game.travel('b', { carry: [] });
    expect(game.current.actors.all().map(({ name }) => name)).toEqual(['Crop', 'Villager', 'Hero']);
  });

  test('in a hook it waits for the end of the step, and a save from there holds it', async () => {
    const { game, run, farm, villager } = await openFarm();
    let saved;
    farm.level.after(0, () => {
      farm.sendTo('b', 'Bed');
      expect(villager.level.key).toBe('a');
      saved = game.save();
    });
    run();
    expect(villager.level.key).toBe('b');
    game.restore(saved);
    expect([farm.villager.level.key, farm.villager.x]).toEqual(['b', 272]);
  });

  test('bad input is named, and the actor stays', async () => {
    const { game, villager } = await openFarm();
    expect(() => game.send(villager, 'barn')).toThrow('"barn"');
    expect(() => game.get('barn')).toThrow('"barn"');
    expect(() => game.send(villager, 'b', { at: 'Bad' })).toThrow(/"Bad".*"Bed"/);
    expect(() => game.send(villager, 'b', { at: { x: 1 } })).toThrow('"at"');
    expect(() => game.send('b', villager)).toThrow('send takes an actor');
    expect(() => game.send(new Villager(), 'b')).toThrow('in no level');
    expect([villager.level.key, villager.x, villager.y]).toEqual(['a', 144, 144]);

    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const lenient = await openFarm({ strict: false });
    lenient.farm.after(0, 'sendTo', 'c', 'Sofa');
    lenient.run();
    expect([lenient.villager.level.key, String(warn.mock.calls)]).toEqual(['a', expect.stringContaining('"Sofa"')]);
  });

  test('a room that cannot begin stays unvisited', async () => {
    const { game, villager } = await openFarm();
    vi.spyOn(Crop.prototype, 'onBeginPlay').mockImplementationOnce(() => {
      throw new Error('Blight');
    });
    expect(() => game.send(villager, 'c')).toThrow('Blight');
    expect([game.get('c'), villager.level.key]).toEqual([undefined, 'a']);
    game.send(villager, 'c');
    expect(game.get('c').actors.count).toBe(2);
  });

  test('a chaser idles while its target is in another room', async () => {
    const { game, run, villager } = await openFarm();
    const lure = (villager.target = game.current.actors.spawn(Crop, { x: 280, y: 144 }));
    game.send(lure, 'c');
    run(30);
    expect(villager.x).toBe(144);
    game.send(lure, 'a');
    run(30);
    expect(villager.x).toBeGreaterThan(160);
  });

  test('an actor comes back from a restored room, which gets onRestore once', async () => {
    const first = await openFarm();
    first.farm.sendTo('b', 'Bed');
    first.farm.after(1, 'sendTo', 'a', 'Well');
    first.run(30);
    const { game, run, farm } = await openFarm({ syncTest: 4 });
    game.restore(JSON.stringify(first.game.save()));
    expect(farm.restored).toEqual([]);
    run(30);
    expect([farm.villager.level.key, farm.villager.x]).toEqual(['a', 240]);
    run(5);
    game.travel('b');
    expect(farm.restored).toEqual(['b']);
  });

  test.each(['isometric', 'staggered', 'hexagonal'])('an actor walks on in a room that is %s', async (orientation) => {
    const files = { ...FILES, 'b.tmx': makeMap(Array(6).fill('......'), { orientation }) };
    const { game, run, villager } = await openFarm({}, files);
    game.send(villager, 'b');
    const { map } = game.get('b');
    game.send(villager, 'b', { at: map.cellCenter(2, 2) });
    expect([map.orientation, map.cellAt(villager.x, villager.y)]).toEqual([orientation, { x: 2, y: 2 }]);
    game.travel('b', { carry: [] });
    villager.moveTo(map.cellCenter(3, 4), { onEnd: 'note' });
    run(200);
    expect(villager.log.at(-1)).toBe('arrived');
  });

  test("a second player's actor is sent and met again, and takes nobody's place", async () => {
    const { game, run } = await openFarm();
    game.send(game.current.actors.first(Villager), 'c');
    const player = game.current.addPlayer(['Pad2']);
    run();
    const second = game.current.actors.spawn(Hero, { player, x: 200, y: 40 });
    game.send(second, 'c');
    game.travel('c', { at: { x: 40, y: 100 } });
    run();
    expect([game.current.actors.ofClass(Hero).length, second.active, second.x]).toEqual([2, true, 200]);
  });
});

describe("the game's clock", () => {
  test('it and its timers go on through doors and saves, and stand still in a pause', async () => {
    const { game, run, farm } = await openFarm();
    farm.timer = farm.every(1, 'note', 'bell');
    run(90);
    game.travel('b');
    game.current.isPaused = true;
    run(100);
    game.current.isPaused = false;
    run(45);
    const copy = await openFarm();
    copy.game.restore(JSON.stringify(game.save()));
    expect(copy.game.time).toBe(2.25);
    copy.run(45);
    copy.farm.timer.cancel();
    copy.run(60);
    const bells = copy.farm.log.filter((line) => line.startsWith('bell'));
    expect(bells).toEqual(['bell in a at 1', 'bell in b at 2', 'bell in b at 3']);
    farm.after(1, () => {});
    expect(() => game.save()).toThrow('Name a method');
    expect(() => new Farm().after(1, 'note')).toThrow('No game has started');
  });

  test('onReturn tells those who stayed how long their level stood still', async () => {
    const { game, run } = await openFarm();
    game.travel('c');
    const carried = game.current.actors.spawn(Crop);
    run(30);
    game.travel('a', { carry: [carried] });
    run(120);
    game.travel('c', { carry: [carried] });
    expect(game.current.actors.all().map(({ absences }) => absences)).toEqual([undefined, [2, -2], []]);
    game.travel('a', { carry: [] });
    run(30);
    game.restore(game.save());
    run(30);
    game.travel('c', { carry: [] });
    expect(game.current.actors.first(Crop).absences).toEqual([2, -2, 1, -1]);
  });
});

describe('snapshots', () => {
  test('a rewind undoes a send, its first visit and the clock', async () => {
    const { game, run, farm, villager } = await openFarm();
    farm.after(0.5, 'sendTo', 'b', 'Bed');
    run(10);
    const [snapshot, before] = [game.current.snapshot(), game.save()];
    run(60);
    const [crop, after] = [game.get('b').actors.first(Crop), game.save()];
    game.current.rewind(snapshot);
    expect([game.get('b'), villager.level, crop.isDestroyed]).toEqual([undefined, game.current, true]);
    expect(game.save()).toEqual(before);
    run(60);
    expect(game.save()).toEqual(after);
  });

  test.each(['get', 'a field'])('a rewind undoes what was changed in a room through %s', async (way) => {
    const { game, run, farm } = await openFarm();
    game.travel('c');
    if (way === 'a field') farm.crop = game.current.actors.first(Crop);
    const c = game.current;
    game.travel('a');
    const [snapshot, before] = [game.current.snapshot(), game.save()];
    for (let round = 0; round < 2; round++) {
      const level = farm.crop?.level ?? game.get('c');
      level.actors.first(Crop).water++;
      level.actors.first(Crop).destroy();
      level.actors.spawn(Villager, { x: level.random.between(50, 99), y: 50 });
      level.layer('Collision').setTile(3, 3, 2);
      run(5);
      game.current.rewind(snapshot);
      expect([game.save(), c.walls]).toEqual([before, []]);
    }
  });

  test('a snapshot reads nothing of a room that the game does not reach into', async () => {
    const { game, run } = await openFarm();
    game.travel('c');
    const read = vi.fn();
    Object.defineProperty(game.current.actors.first(Crop), 'spy', { get: read, enumerable: true });
    game.travel('a');
    const snapshot = game.current.snapshot();
    run();
    game.current.rewind(snapshot);
    expect(read).not.toHaveBeenCalled();
    game.get('c');
    expect(read).toHaveBeenCalled();
  });

  test('the sync test finds hidden state in another room, and forget ends the snapshots', async () => {
    const { game, run, farm } = await openFarm({ syncTest: 4 });
    farm.sendTo('c');
    let count = 0;
    const timer = farm.every(0.1, () => (game.get('c').actors.first(Crop).water = count++));
    expect(() => run(7)).toThrow(/actor "Crop".*"water"/);
    timer.cancel();
    const snapshot = game.current.snapshot();
    game.forget('c');
    expect(() => game.current.rewind(snapshot)).toThrow('from before');
  });
});
