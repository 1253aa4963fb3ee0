import { expect, test } from 'vitest';
import { Actor, Chase, CircleCollider, compose, Controller, GameInstance, Movement } from '../../plugins/core.js';
import { idleFrame } from '../../plugins/input/frames.js';
import { openRooms, room } from '../rooms/open-rooms.js';

class Hero extends compose(Actor, Movement, CircleCollider, Controller) {
  radius = 8;
  heard = '';
  onBeginPlay() {
    this.own = this.level.players.includes(this.player) ? this.level.inputOf(this.player) : null;
  }
  onPress({ control, x }) {
    if (control === 'attack') this.heard += `+${x}`;
  }
  onRelease({ control }) {
    if (control === 'attack') this.heard += '-';
  }
}

class Wolf extends compose(Actor, Movement, CircleCollider, Chase) {}

class Story extends GameInstance {
  log = [];
  onLevelStart(level) {
    level.input.bind('attack', ['Space', 'KeyQ', 'Pad.A']);
  }
  onPlayerJoin(player) {
    this.log.push(`join ${player}`);
  }
  onPlayerLeave(player) {
    this.log.push(`leave ${player}`);
  }
  onPress({ control, player, pad }) {
    if (control === 'Pad.Start' && player === 1) this.log.push(`added ${this.level.addPlayer([`Pad${pad}`])}`);
    if (control === 'Pad.Select') this.level.removePlayer(player);
  }
}

const hero = (Player, cell) => ({ class: 'Hero', cell, properties: { Player } });
const HEROES = [hero(1, [1, 1]), hero(2, [1, 3]), hero(3, [8, 1]), hero(4, [8, 4])];

async function open(options = {}, objects = HEROES) {
  const instance = new Story();
  const files = { 'a.tmx': room(objects), 'b.tmx': room([hero(2, [7, 4]), hero(1, [7, 1])]) };
  const { game, run } = await openRooms(files, { actors: { Hero, Wolf }, instance, ...options });
  const heroes = () => game.current.actors.ofClass(Hero).sort((a, b) => a.player - b.player);
  const active = () => heroes().flatMap((each) => (each.active ? each.player : []));
  return { game, run, level: game.current, input: game.current.input, log: () => instance.log, heroes, active };
}

test('each player steers one actor, and has the same actions', async () => {
  const { level, input, run, heroes, active, log } = await open();
  expect([level.addPlayer(['WASD', 'KeyQ']), level.addPlayer(['Pad2']), level.players, active()]).toEqual([
    2,
    3,
    [1],
    [1],
  ]);
  for (const control of ['KeyD', 'KeyQ', 'Pad2.A', 'ArrowDown']) input.press(control);
  input.push('Pad2.LeftStickLeft', 0.25);
  run(10);
  expect([level.players, level.localPlayers, active()]).toEqual(Array(3).fill([1, 2, 3]));
  expect(log()).toEqual(['join 1', 'join 2', 'join 3']);
  const ways = heroes().map(({ velocityX, velocityY, heard }) => [Math.sign(velocityX), Math.sign(velocityY), heard]);
  expect(ways).toEqual([
    [0, 1, ''],
    [1, 0, '+0'],
    [-1, 0, '+0'],
    [0, 0, ''],
  ]);
  const inputs = [input, ...level.players.map((player) => level.inputOf(player))];
  expect(inputs.map((each) => each.isHeld('attack'))).toEqual([true, false, true, true]);
  expect(inputs.map((each) => each.value('Pad.LeftStickLeft'))).toEqual([0.25, 0, 0, 0.25]);
});

test('a player who leaves lets go of all, and player 1 has the controls again', async () => {
  const { level, input, run, heroes, active, log } = await open();
  level.addPlayer(['KeyQ', 'Pointer']);
  input.pointer.x = 7;
  input.press('KeyQ');
  run();
  expect([level.inputOf(1).pointer.x, level.inputOf(2).pointer.x]).toEqual([0, 7]);
  level.isPaused = true;
  level.removePlayer(2);
  run();
  expect([heroes().map(({ heard }) => heard), active(), log().at(-1)]).toEqual([['', '+7-', '', ''], [1], 'leave 2']);
  expect([level.inputOf(1).isHeld('attack'), level.inputOf(1).pointer.x]).toEqual([true, 7]);
});

test('a press of an offered control joins, and is no press', async () => {
  const { level, input, run, heroes } = await open();
  for (const pad of ['Pad2', 'Pad3']) level.offerPlayer([pad]);
  for (const control of ['Pad1.A', 'Pad3.A', 'Pad3.B']) input.press(control);
  run();
  expect([level.players, heroes().map(({ heard }) => heard)]).toEqual([
    [1, 2],
    ['+0', '', '', ''],
  ]);
  level.removePlayer(2);
  run(2);
  expect(level.players).toEqual([1]);
  input.press('Pad3.X');
  run();
  expect(level.inputOf(2).isHeld('Pad3.X')).toBe(true);
});

test('bad input says what is wrong', async () => {
  const { game, level } = await open();
  level.addPlayer(['Pad2', 'WASD']);
  expect(() => level.addPlayer(['KeyE', 'KeyW'])).toThrow('Player 2 has "KeyW" already');
  expect(() => level.addPlayer(['Pad2.A'])).toThrow('Player 2 has "Pad2.A" already');
  expect(() => level.addPlayer(['Pad'])).toThrow('every gamepad');
  expect(() => level.addPlayer(['attack'])).toThrow('is an action');
  expect(() => level.addPlayer(['wasd'])).toThrow(/no control "wasd".*WASD/);
  expect(() => level.addPlayer('Pad3')).toThrow('takes a list');
  expect(() => level.inputOf(3)).toThrow('There is no player 3. The players are 1, 2.');
  expect(() => level.removePlayer(3)).toThrow('There is no player 3');
  expect(() => level.removePlayer(1)).toThrow('always there');
  expect(() => level.actors.spawn(Hero, { player: 9 })).toThrow(/Hero.*player is 9/s);
  expect(() => (game.edgeTravel = 'both')).toThrow('not "both"');
  for (let pad = 3; pad <= 8; pad++) level.addPlayer([`Pad${pad}`]);
  expect(() => level.addPlayer(['Pad9'])).toThrow('8 players already');
});

test('a chaser passes over the actor of an absent player', async () => {
  const { level, run } = await open({}, [hero(1, [0, 2]), hero(2, [9, 2]), { class: 'Wolf', cell: [7, 2] }]);
  run(10);
  expect(level.actors.first(Wolf).velocityX).toBeLessThan(0);
  level.addPlayer([]);
  run(20);
  expect(level.actors.first(Wolf).velocityX).toBeGreaterThan(0);
});

test('players last across a travel, and one who joins later comes in beside the others', async () => {
  const { game, level, run, heroes, active, log } = await open();
  const cast = heroes();
  level.addPlayer(['WASD']);
  run();
  game.travel('b');
  expect([game.current.players, active(), heroes()]).toEqual([[1, 2], [1, 2], cast]);
  expect(cast.slice(0, 2).map(({ x, y }) => [x, y])).toEqual([
    [240, 48],
    [240, 144],
  ]);
  cast[0].teleport(16, 16);
  game.current.addPlayer(['Pad1']);
  run();
  expect([active(), game.current.distance(cast[0], cast[2]), log()]).toEqual([
    [1, 2, 3],
    32,
    ['join 1', 'join 2', 'join 3'],
  ]);
  expect(Math.min(cast[2].x, cast[2].y)).toBe(16);
});

/** Joins and leaves from hooks and from outside, with a travel between. */
function play({ game, run }) {
  const tap = (control) => (game.current.input.press(control), run(3), game.current.input.release(control), run());
  game.current.addPlayer(['WASD', 'KeyQ']);
  for (const control of ['KeyD', 'Pad2.Start', 'Pad2.Left', 'Pad2.A', 'KeyQ', 'Pad3.Start', 'Pad2.Select', 'Pad3.Up'])
    tap(control);
  game.current.removePlayer(2);
  tap('KeyS');
  tap('Pad2.Start');
}

test('a recording holds all players, also under the sync test', async () => {
  const recorded = await open({ record: true, syncTest: 4 });
  play(recorded);
  expect(recorded.log().join()).toBe('join 1,join 2,added 3,join 3,added 4,join 4,leave 3,leave 2,added 2,join 2');
  const replayed = await open({ replay: JSON.stringify(recorded.level.recording()) });
  while (!replayed.level.replay.isOver) replayed.run();
  expect([replayed.log(), replayed.level.checksum()]).toEqual([recorded.log(), recorded.level.checksum()]);
  expect(recorded.level.recording().version).toBe(2);
});

test('a rewind puts back who is there, with their controls', async () => {
  const [rewound, plain] = [await open(), await open()];
  const snapshot = rewound.level.snapshot();
  play(rewound);
  rewound.game.edgeTravel = 'never';
  rewound.level.rewind(snapshot);
  expect([rewound.level.players, rewound.active(), rewound.game.edgeTravel]).toEqual([[1], [1], 'any']);
  for (const each of [rewound, plain]) play(each);
  expect([rewound.log(), rewound.level.checksum()]).toEqual([plain.log(), plain.level.checksum()]);
});

test('a save holds the players and their controls', async () => {
  const saved = await open();
  play(saved);
  saved.game.edgeTravel = 'all';
  const { game, run, active, heroes, log } = await open();
  game.restore(JSON.stringify(saved.game.save()));
  game.current.input.press('Pad3.A');
  run();
  expect([active(), heroes()[3].heard, log(), game.edgeTravel]).toEqual([[1, 2, 4], '+0', saved.log(), 'all']);
  expect(heroes()[0].own).toBe(game.current.inputOf(1));
});

test('steps that are given their input run the same from a save, and in their recording', async () => {
  const attack = { control: 'attack', key: '', pad: 0 };
  const holding = { ...idleFrame(3), held: [attack, { ...attack, control: 'KeyS' }], pointer: { x: 5, y: 6 } };
  const [server, late] = [await open({ record: true }), await open()];
  server.level.stepWith([]);
  server.level.stepWith([idleFrame(2), { ...holding, changes: [{ ...attack, isPress: true }] }]);
  late.game.restore(JSON.stringify(server.game.save()));
  for (const { game, heroes, log } of [server, late]) {
    game.current.input.press('KeyW');
    for (let step = 0; step < 5; step++) game.current.stepWith([holding]);
    expect([heroes()[2].heard, log()]).toEqual(['+5', ['join 2', 'join 3', 'leave 2']]);
    game.current.stepWith([idleFrame(3)]);
    expect(heroes()[2].heard).toBe('+5-');
  }
  const replayed = await open({ replay: server.level.recording() });
  while (!replayed.level.replay.isOver) replayed.run();
  for (const { game } of [late, replayed]) expect(game.current.checksum()).toBe(server.level.checksum());
});
