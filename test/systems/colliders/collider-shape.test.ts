import { expect, test } from 'vitest';
import { Actor, CircleCollider, compose, Movement, RectCollider, variant } from '../../../plugins/core.js';
import { OPEN_FIELD, startLevel } from '../../level/start-level.js';
import { makeMap } from '../../maps/make-map.js';

const FLIPPED = 0x80000000;
const Box = compose(Actor, RectCollider);
const actors = {
  Box,
  Rooted: variant(Box, { originX: 0.25, originY: 1 }),
  Sized: variant(Box, { colliderWidth: 10 }),
  Ball: compose(Actor, Movement, CircleCollider),
};

/** Tile 1 has a trunk from 4, 20 to 12, 32, and tile 2 the lower left half. The object covers 64, 64 to 128, 128. */
async function place(object) {
  const shapes = [
    '<object id="1" x="4" y="20" width="8" height="12"/>',
    '<object id="1" x="0" y="0"><polygon points="0,0 32,32 0,32"/></object>',
  ].map((shape, id) => `<tile id="${id}"><objectgroup>${shape}</objectgroup></tile>`);
  const map = makeMap(OPEN_FIELD, { objects: [{ gid: 1, x: 64, y: 128, width: 64, height: 64, ...object }] })
    .replace('</tileset>', `${shapes.join('')}</tileset>`)
    .replace(/<layer id="1".*?<\/layer>/s, '');
  const { level } = await startLevel(map, { actors });
  const isSolid = (x, y) => level.collision.overlap({ x, y, radius: 0.1 }).length > 0;
  const points = Array.from({ length: 100 * 100 }, (_, index) => [
    2 * (index % 100) + 1,
    2 * Math.floor(index / 100) + 1,
  ]);
  const solid = points.filter(([x, y]) => isSolid(x, y));
  const [xs, ys] = [0, 1].map((axis) => solid.map((point) => point[axis]));
  const edges = [Math.min(...xs) - 1, Math.min(...ys) - 1, Math.max(...xs) + 1, Math.max(...ys) + 1];
  return { actor: level.actors.all()[0], edges, isSolid };
}

test.each([
  ['scaled', { class: 'Box' }, [72, 104, 88, 128]],
  ['flipped', { class: 'Box', gid: 1 + FLIPPED }, [104, 104, 120, 128]],
  ['turned', { class: 'Box', rotation: 90 }, [64, 136, 88, 152]],
  ['with another origin', { class: 'Rooted', gid: 1 + FLIPPED }, [104, 104, 120, 128]],
  ['as the circle within, on a turned mover', { class: 'Ball', rotation: 90 }, [68, 136, 84, 152]],
  ['unless it states a size', { class: 'Sized', properties: { ColliderWidth: 12 } }, [90, 64, 102, 128]],
])("a tile object's collider is its tile's shape, %s", async (_, object, edges) => {
  expect((await place(object)).edges).toEqual(edges);
});

test('a static actor takes a polygon as it is', async () => {
  const { isSolid } = await place({ class: 'Box', gid: 2 + FLIPPED });
  expect([isSolid(120, 120), isSolid(120, 80), isSolid(80, 80)]).toEqual([true, true, false]);
});

test("an actor stands at its origin's place in the object", async () => {
  const { actor } = await place({ class: 'Rooted' });
  expect([actor.x, actor.y]).toEqual([80, 128]);
});
