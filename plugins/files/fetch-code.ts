import { LevelKitError, messageOf, type Place } from '../errors/levelkit-error.js';

/** Awaits the `import()` of code that comes on demand. `job` is what that code does, such as "reads zstd". */
export async function fetchCode<Code>(job: string, code: Promise<Code>, place?: Place): Promise<Code> {
  try {
    return await code;
  } catch (cause) {
    const reason = messageOf(cause).replace(/\s+/g, ' ');
    const remedy = "Serve all the files of the game's build, or all the levelkit.*.js files in one folder.";
    throw new LevelKitError(`The code that ${job} did not load: ${reason}. ${remedy}`, place, { cause });
  }
}
