export const STAGE_COUNT = 5;

/** How a game begins. `lives` are the spare ones: failing with none left is game over. */
export interface Start {
  readonly stage: number;
  readonly lives: number;
}

const LONGEST_QUOTE = 12;

/** Reads a query such as `?level=3&life=5`. A bad value gives way to the default, and `problems` says so. */
export function readStart(query: string): Start & { problems: string[] } {
  const parameters = [...new URLSearchParams(query)];
  const problems: string[] = [];

  function read(name: string, min: number, max: number, fallback: number): number {
    const text = parameters.findLast(([given]) => given.trim().toLowerCase() === name)?.[1];
    if (text === undefined) return fallback;
    const digits = text.normalize('NFKC').trim();
    const value = Number(digits);
    if (/^\d+$/.test(digits) && value >= min && value <= max) return value;
    problems.push(`${name} must be a whole number from ${min} to ${max}, not "${shorten(text)}". Using ${fallback}.`);
    return fallback;
  }

  return { stage: read('level', 1, STAGE_COUNT, 1), lives: read('life', 0, 99, 2), problems };
}

function shorten(text: string): string {
  const characters = Array.from(text.replace(/\s/g, ' '));
  return characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '...' : '');
}
