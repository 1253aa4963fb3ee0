// localStorage can be blocked, full or damaged. The game plays on without it.

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function load(key: string): unknown {
  return attempt((): unknown => JSON.parse(localStorage.getItem(`ember-hollow/${key}`) ?? 'null')) ?? undefined;
}

export function store(key: string, value: unknown): void {
  attempt(() => localStorage.setItem(`ember-hollow/${key}`, JSON.stringify(value)));
}

export function forget(key: string): void {
  attempt(() => localStorage.removeItem(`ember-hollow/${key}`));
}
