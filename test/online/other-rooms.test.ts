import { afterAll, expect, test } from 'vitest';
import { writeMaps } from './maps.js';
import { BAD_LINE, KeyboardBot } from './party-game.js';
import { actors, openTable, Quest } from './table.js';

const { levels, remove } = writeMaps();
afterAll(remove);

class Herding extends Quest {
  herds = [];
  onLevelStart(level) {
    super.onLevelStart(level);
    if (level.key === 'field') this.every(0.5, 'count');
  }
  count() {
    this.herds.push(this.level.rooms.get('cave')?.actors.count ?? 0);
  }
  onPress(event) {
    super.onPress(event);
    if (event.control !== 'Space') return;
    const { rooms } = this.level;
    const [from, to] = this.score % 3 === 0 ? ['cave', 'field'] : ['field', 'cave'];
    const monster = rooms.get(from)?.actors.first(actors.Monster);
    if (monster) rooms.send(monster, to, { at: { x: 100, y: 100 } });
  }
}

test('guessed steps send actors to other rooms, and everybody agrees, a late joiner too', async () => {
  const table = await openTable({ levels, instance: () => new Herding() });
  const bots = [1, 2].map((seed) => new KeyboardBot(seed));
  const play = () => bots.forEach((bot, at) => bot.play(table.players[at].level.input));
  for (const lag of [BAD_LINE, { ping: 150 }]) await table.join(lag);
  await table.run(180, play);
  await table.join({ ping: 100 });
  await table.run(180, play);
  await table.run(90);
  expect(new Set(table.quest.herds).size).toBeGreaterThan(2);
  for (const { match, quest } of table.players) {
    expect([match.status, match.desyncs]).toEqual(['playing', 0]);
    expect(quest.herds.slice(0, 14)).toEqual(table.quest.herds.slice(0, 14));
  }
  const [{ rooms, level }] = table.players;
  expect(() => rooms.send(level.actors.all()[0], 'cave')).toThrow('Online, only a hook can call send');
});
