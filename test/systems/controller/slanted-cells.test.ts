// Moving by cell, pushing and world edges on diamonds and hexagons.
import { describe, expect, test } from 'vitest';
import { Actor, CircleCollider, compose, Controller, Movement, RectCollider } from '../../../plugins/core.js';
import { startLevel } from '../../level/start-level.js';
import { openRooms } from '../../rooms/open-rooms.js';
import { GID, grid, LAYOUTS, tileMap } from '../../tilemap/tile-maps.js';

class Walker extends compose(Actor, Movement, CircleCollider, Controller) {
  movesByCell = true;
  radius = 12;
  pushStrength = 1;
  entered = [];
  onEnterCell(cell) {
    this.entered.push(cell);
  }
}
const Crate = compose(Actor, Movement, RectCollider);

const keysOf = (x, y) => [
  ...(x ? [x > 0 ? 'ArrowRight' : 'ArrowLeft'] : []),
  ...(y ? [y > 0 ? 'ArrowDown' : 'ArrowUp'] : []),
];

function hold(level, keys, steps, rest = 40) {
  for (const key of keys) level.input.press(key);
  for (let step = 0; step < steps; step++) level.step();
  level.input.releaseAll();
  for (let step = 0; step < rest; step++) level.step();
}

describe.each(Object.entries(LAYOUTS))('%s', (_, layout) => {
  const start = (gid) => startLevel(tileMap([{ name: 'Things', rows: grid(21, 21, () => gid) }], { layout }));
  /** The keys that look the way of a step. */
  const keysFor = ({ tiling }, { x, y }) =>
    layout.orientation === 'oblique' ? keysOf(x, y) : keysOf(tiling.offsetX(x, y), tiling.offsetY(x, y));

  test('keys lead across each side, where a crate is pushed up to a wall', async () => {
    for (let side = 0; side < (layout.orientation === 'hexagonal' ? 6 : 4); side++) {
      const { level } = await start(GID.Rock);
      const { map } = level;
      const { step } = map.tiling.sides[side];
      const cells = [0, 1, 2, 3].map((count) =>
        map.tiling.neighbourOf(10, 10, { x: count * step.x, y: count * step.y }),
      );
      for (const { x, y } of cells) level.layer('Things').setTile(x, y, 'Grass');
      const walker = level.actors.spawn(Walker, level.paths.centerOf(cells[0]));
      const crate = level.actors.spawn(Crate, level.paths.centerOf(cells[1]));
      hold(level, keysFor(map, step), 90);
      expect(walker.entered).toEqual(cells.slice(1, 3));
      expect(level.distance(crate, level.paths.centerOf(cells[3]))).toBeLessThan(1e-6);
      expect(walker.facedCell).toEqual(cells[3]);
    }
  });

  test.skipIf(layout.orientation === 'oblique')('one key keeps to its line, and follows a corridor', async () => {
    const { level } = await start(GID.Grass);
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const from = level.map.cellCenter(10, 10);
      const walker = level.actors.spawn(Walker, from);
      hold(level, keysOf(x, y), 45);
      expect((walker.x - from.x) * x + (walker.y - from.y) * y).toBeGreaterThan(100);
      expect(Math.abs((walker.x - from.x) * y + (walker.y - from.y) * x)).toBeLessThan(20);
      walker.destroy();
    }
    const walled = (await start(GID.Rock)).level;
    const { step } = walled.map.tiling.sides[1];
    const cells = [0, 1, 2].map((count) =>
      walled.map.tiling.neighbourOf(10, 10, { x: count * step.x, y: count * step.y }),
    );
    for (const { x, y } of cells) walled.layer('Things').setTile(x, y, 'Grass');
    const walker = walled.actors.spawn(Walker, walled.paths.centerOf(cells[0]));
    hold(walled, ['ArrowDown'], 60);
    expect(walker.entered).toEqual(cells.slice(1));
  });

  test.each([true, false])('a player walks into the next map of a world (by cell: %s)', async (movesByCell) => {
    const text = tileMap([{ name: 'Things', rows: grid(6, 6, () => GID.Grass) }], { layout });
    const { map } = (await startLevel(text)).level;
    const { step } = map.tiling.sides[0];
    const [origin, next] = [map.cellCenter(0, 0), map.cellCenter(6, 0)];
    const place = { x: next.x - origin.x, y: next.y - origin.y };
    const maps = [
      { fileName: 'a.tmx', x: 0, y: 0 },
      { fileName: 'b.tmx', ...place },
    ];
    const files = { 'land.world': JSON.stringify({ maps }), 'a.tmx': text, 'b.tmx': text };
    const { game, run } = await openRooms(files, { actors: { Walker } });
    const hero = game.current.actors.spawn(Walker, { ...map.cellCenter(5, 1), movesByCell, radius: 5 });
    for (const key of movesByCell ? keysFor(map, step) : ['ArrowRight']) game.current.input.press(key);
    let last = { x: hero.x, y: hero.y };
    for (let count = 0; count < 60 && game.current.key === 'a'; count++) {
      last = { x: hero.x, y: hero.y };
      run();
    }
    expect([game.current.key, map.cellAt(hero.x, hero.y).x]).toEqual(['b', 0]);
    expect(Math.hypot(hero.x + place.x - last.x, hero.y + place.y - last.y)).toBeLessThan(movesByCell ? 42 : 22);
  });
});
