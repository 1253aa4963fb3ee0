import { createLevel, GameRegistry } from '../../plugins/systems/game-registry.js';
import { describeProblem } from '../../plugins/errors/levelkit-error.js';
import { Input } from '../../plugins/input/input.js';
import { blankLevelFiles, readLevelFiles } from '../../plugins/level/level-files.js';
import { SyncTest } from '../../plugins/level/rewinding/sync-test.js';
import { restoreLevel } from '../../plugins/level/saves/level-restore.js';
import { withSave } from '../../plugins/level/saves/level-save.js';
import { MemoryFiles } from '../files/memory-files.js';
import { makeMap } from '../maps/make-map.js';

export const OPEN_FIELD = Array(12).fill('.'.repeat(20));

/** Starts a level from rows of `#` and `.`, without a disk. What is not an option here goes to `makeMap`. */
export async function startLevel(rows = OPEN_FIELD, options = {}) {
  const {
    actors = {},
    savable = {},
    strategies = {},
    seed = 1,
    strict = false,
    instance,
    saved,
    blank,
    syncTest,
    scene,
    ...map
  } = withSave(options);
  const warnings: string[] = [];
  const warn = (problem, place) => warnings.push(describeProblem(problem, place));
  const registry = new GameRegistry();
  registry.registerAll(actors);
  registry.registerSavable(savable);
  registry.strategies.registerAll(strategies);
  const source = new MemoryFiles({ 'test.tmx': typeof rows === 'string' ? rows : makeMap(rows, map) });
  const files = await readLevelFiles('test.tmx', source, warn);
  const level = createLevel({
    ...(blank ? blankLevelFiles(files, blank) : files),
    registry,
    input: new Input(),
    seed,
    strict,
    warn,
    instance,
    startSyncTest: syncTest ? (made) => new SyncTest(made, syncTest) : undefined,
    scene,
  });
  if (saved) restoreLevel(level, saved);
  level.begin();
  const run = (steps = 1) => {
    for (let step = 0; step < steps; step++) level.step();
  };
  return { level, warnings, run };
}
