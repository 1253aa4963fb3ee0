// The browser's storage can be blocked, full or damaged. The game plays on without it.

export function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`ember-hollow/${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value is kept. */
export function store(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`ember-hollow/${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
