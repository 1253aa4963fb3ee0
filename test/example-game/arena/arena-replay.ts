// Replays a run of the arena in any JavaScript engine. replay.test.ts bundles it.
import { actors } from '../../../example-game/arena/actors/index.js';
import { Input } from '../../../plugins/input/input.js';
import { readLevelFiles } from '../../../plugins/level/level-files.js';
import { withTape } from '../../../plugins/level/replays/tape.js';
import { createLevel, GameRegistry } from '../../../plugins/systems/game-registry.js';
import { MemoryFiles } from '../../files/memory-files.js';

/** Gives the checksum after each step. `files` are arrays of bytes, by name. */
export async function replayArena({ map, files, replay }) {
  const warn = (problem) => {
    throw new Error(problem);
  };
  const source = new MemoryFiles(Object.fromEntries(files.map(([name, bytes]) => [name, Uint8Array.from(bytes)])));
  const registry = new GameRegistry();
  registry.registerAll(actors);
  const { seed, tape } = withTape({ replay });
  const setup = { registry, input: new Input(), seed, tape, strict: true, warn };
  const level = createLevel({ ...(await readLevelFiles(map, source, warn)), ...setup });
  level.begin();
  const checksums: string[] = [];
  while (!level.replay.isOver) {
    level.step();
    checksums.push(level.checksum());
  }
  return checksums;
}
