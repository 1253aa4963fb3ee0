import { openStage } from './open-stage.js';
import { idOf, keysTaughtBy, movesOn, nextBite, type Move } from './solver.js';

const SECONDS_PER_KEY = 0.5;
const LONGEST_ATTEMPT = 400;

/** Plays a stage as a careful person might: go for the nearest apple that no enemy is near, or else keep away. */
export async function playLive(stage: number, seed: number) {
  const { level, campaign, hedgehog, enemies, type, wait } = await openStage(stage, { seed });
  const moves = movesOn(hedgehog.board, keysTaughtBy(stage));
  const steps = movesOn(
    hedgehog.board.map((row) => row.replaceAll('x', ' ')),
    [...'hjkl'],
  );

  /** By cell, the seconds in which an enemy could be there. */
  function timeLeft() {
    const times = new Map([...steps.keys()].map((cell) => [cell, Infinity]));
    for (const enemy of enemies) {
      const from = level.paths.cellAt(enemy);
      const distances = new Map([[idOf(from), 0]]);
      if (enemy.className.endsWith('Ghost')) {
        for (const cell of steps.keys()) {
          const [x, y] = cell.split(',').map(Number);
          distances.set(cell, Math.abs(x - from.x) + Math.abs(y - from.y));
        }
      } else {
        for (const [cell, distance] of distances) {
          for (const { end } of steps.get(cell)!) if (!distances.has(end)) distances.set(end, distance + 1);
        }
      }
      for (const [cell, distance] of distances) {
        times.set(cell, Math.min(times.get(cell)!, (16 * (distance - 1)) / enemy.maxSpeed));
      }
    }
    return (cell: string) => times.get(cell)!;
  }

  while (!campaign.outcome && level.time < LONGEST_ATTEMPT) {
    const here = idOf(hedgehog.cell);
    const timeAt = timeLeft();
    const isSafe = ({ keys, cells, end }: Move) => {
      const typing = keys.length * SECONDS_PER_KEY;
      return timeAt(end) > typing + 1 && [here, ...cells].every((cell) => timeAt(cell) >= typing - SECONDS_PER_KEY);
    };
    const left = campaign.apples.filter((apple) => !apple.isEaten).map((apple) => idOf(level.paths.cellAt(apple)));
    const escapes = moves.get(here)!.filter(isSafe);
    const move = nextBite(moves, here, new Set(left), isSafe)?.[0] ?? (escapes[0] && level.random.pick(escapes));
    for (const key of move?.keys ?? ' ') {
      type(key);
      wait(SECONDS_PER_KEY);
    }
  }
  return campaign.eaten === campaign.apples.length;
}
