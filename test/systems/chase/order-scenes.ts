// Random orders among crates, with an edit or a kick on the way, and an independent answer for how each must end.
import { Actor, CircleCollider, compose, Movement, Random, RectCollider } from '../../../plugins/core.js';
import { Ball, Box, chaseLevel, Crate } from './chase-level.js';
import { distancesOver, roomFor, SPACING, type Outline, type XY } from './fine-grid.js';

class Pot extends compose(Actor, CircleCollider) {}
class Boulder extends compose(Actor, Movement, CircleCollider) {}
class Block extends compose(Actor, Movement, RectCollider) {}

const [COLUMNS, ROWS] = [10, 8];
/** In pixels, on each side of the body: the eighth of a tile that a gap must have to spare, and a little. */
const SPARE = 4.5;

const boxAt = (x: number, y: number, width: number, height: number): Outline => ({
  points: [-1, 1].flatMap((across) => [-1, 1].map((down): XY => [x + (across * width) / 2, y + (down * height) / 2])),
  isClosed: true,
});

/** Plays the scene of a seed. Returns the order's outcome, and what is wrong with it, if anything. */
export async function playOrder(seed: number) {
  const random = new Random(seed);
  const cells = Array.from({ length: ROWS }, () => Array.from({ length: COLUMNS }, () => random.next() < 0.12));
  const { level } = await chaseLevel(cells.map((row) => row.map((isWall) => (isWall ? '#' : '.')).join('')));
  const kinds = random.pick([[Crate], [Crate, Pot], [Block], [Block, Boulder], [Crate, Pot, Block, Boulder]]);
  const isOnGrid = random.next() < 0.35;
  const anywhere = () => ({ x: random.between(0, 32 * COLUMNS), y: random.between(0, 32 * ROWS) });
  const things: Actor[] = [];
  const addThing = () => {
    const { x, y } = anywhere();
    const [width, height] = isOnGrid ? [32, 32] : [random.between(8, 48), random.between(8, 48)];
    const place = isOnGrid ? { x: x - (x % 32) + 16, y: y - (y % 32) + 16 } : { x, y };
    things.push(level.actors.spawn(random.pick(kinds)!, { ...place, width, height }));
  };
  for (let count = random.integer(2, 12); count > 0; count--) addThing();
  for (let step = 0; step < 30; step++) level.step();

  const isRound = random.next() < 0.5;
  const size = random.pick([12, 20, 24, 32, random.between(8, 44)]);
  const body = isRound
    ? { radius: size / 2, halfWidth: 0, halfHeight: 0 }
    : { radius: 0, halfWidth: size / 2, halfHeight: size / 2 };
  const measure = () => {
    const tiles = cells.flatMap((row, y) =>
      row.flatMap((is, x) => (is ? [boxAt(32 * x + 16, 32 * y + 16, 32, 32)] : [])),
    );
    const shapes = things.map((thing): Outline =>
      thing.has(CircleCollider)
        ? { points: [[thing.x, thing.y]], radius: thing.radius }
        : boxAt(thing.x, thing.y, thing.width, thing.height),
    );
    return roomFor(body, [...tiles, ...shapes], 32 * COLUMNS, 32 * ROWS);
  };
  let grid = measure();
  const placeOf = (point: number) => ({
    x: SPACING * (point % grid.columns),
    y: SPACING * Math.floor(point / grid.columns),
  });
  const roomy = () => [...grid.room.keys()].filter((point) => grid.room[point] >= SPARE);
  const [from, to] = [random.pick(roomy()), random.pick(roomy())];
  if (from === undefined || to === undefined) return { status: 'none' };
  const goal = placeOf(to);
  const actor = level.actors.spawn(isRound ? Ball : Box, { ...placeOf(from), width: size, height: size });
  const journey = actor.moveTo(goal, { patience: 3 });

  const toggleTile = () => {
    const { x, y } = level.paths.cellAt(random.pick([actor, goal, anywhere()]));
    const [column, row] = [x + random.integer(-1, 1), y + random.integer(-1, 1)];
    if (cells[row]?.[column] === undefined) return;
    cells[row][column] = !cells[row][column];
    level.layer('Collision').setTile(column, row, cells[row][column] ? 1 : null);
  };
  const kick = () => actor.addImpulse(random.between(-700, 700), random.between(-700, 700));
  const mishap = random.pick([toggleTile, kick, addThing, () => things.pop()?.destroy()]);
  const mishapAt = random.integer(0, 60);
  /** The grid points that the actor has passed since the mishap. */
  const trail: number[] = [];
  for (let step = 0; step < 2400 && journey.status === 'moving'; step++) {
    if (step === mishapAt) mishap();
    level.step();
    if (step === mishapAt) trail.length = 0;
    trail.push(Math.round(actor.y / SPACING) * grid.columns + Math.round(actor.x / SPACING));
  }

  const { status } = journey;
  const off = level.distance(actor, goal);
  if (status === 'moving') return { status, fault: 'it never ends' };
  if (status === 'arrived' && off < 0.01) return { status };
  grid = measure();
  if (status === 'arrived') return { status, fault: grid.room[to] > 0 ? `it is ${off} px off` : undefined };
  const lastRoomy = trail.findLast((point) => grid.room[point] >= SPARE);
  const isOpen = lastRoomy && grid.room[to] >= SPARE && distancesOver(grid, SPARE, to)[lastRoomy] < Infinity;
  return { status, fault: isOpen ? 'a way is open' : undefined };
}
