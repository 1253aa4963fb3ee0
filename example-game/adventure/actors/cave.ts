import type { ActorLevel, Point } from 'phaser-levelkit/core';

/** In tiles: three by three chambers of 16. */
export const CAVE_SIZE = { width: 48, height: 48 };
const DECOR = ['Crystal', 'Crystal', 'Crystal', 'Mushroom', 'Mushroom', 'Puddle', 'Bone', 'Skull'] as const;

function disc(centre: Point, radius: number): Point[] {
  const cells: Point[] = [];
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) {
      if (x * x + y * y <= radius * (radius + 1)) cells.push({ x: centre.x + x, y: centre.y + y });
    }
  }
  return cells;
}

/** Digs a chain of chambers into a blank level, from the ladder at the bottom to the golem at the top. */
export function digCave(level: ActorLevel): void {
  const { actors, map, random } = level;
  const chambers: Point[] = [];
  let column = random.integer(0, 2);
  for (let row = 2; row >= 0; row--) {
    const columns = [column, (column = (column + random.integer(1, 2)) % 3)];
    for (const x of columns) chambers.push({ x: x * 15 + random.integer(8, 10), y: row * 15 + random.integer(8, 10) });
  }
  const [first, lair] = [chambers[0], chambers[chambers.length - 1]];

  const floor = chambers.flatMap((chamber) => disc(chamber, chamber === lair ? 6 : random.integer(3, 4)));
  const digger = { ...first };
  for (const goal of chambers) {
    while (digger.x !== goal.x || digger.y !== goal.y) {
      const axis = random.pick(['x', 'y'] as const);
      digger[axis] += Math.sign(goal[axis] - digger[axis]);
      floor.push(
        ...disc({ x: digger.x + random.integer(-1, 1), y: digger.y + random.integer(-1, 1) }, 1),
        ...disc(digger, 1),
      );
    }
  }
  // Painting picks the tiles of the walls, from the tileset's terrain set.
  level.layer('Ground').paint({ x: 0, y: 0, ...CAVE_SIZE }, 'Rock');
  level.layer('Ground').paint(floor, 'Floor');
  for (const { x, y } of floor) if (random.next() < 0.02) level.layer('Details').setTile(x, y, random.pick(DECOR));

  const spawn = (kind: string, { x, y }: Point, settings: object = {}): void =>
    void actors.spawn(kind, { ...map.cellCenter(x, y), ...settings });
  const ladder = { x: first.x, y: first.y + 3 };
  level.layer('Details').setTile(ladder.x, ladder.y, 'Ladder');
  spawn('Door', ladder, { name: 'Entrance', to: 'heights', at: 'CaveMouth' });
  for (const chamber of chambers.slice(1, -1)) {
    for (const kind of ['Boar', 'Frog', 'Coin', 'Coin', 'Heart'])
      spawn(kind, { x: chamber.x + random.integer(-2, 2), y: chamber.y + random.integer(-2, 2) });
  }
  spawn('Golem', lair);
}
