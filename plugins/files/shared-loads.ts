/** Remembers what was made from each file, so that it is made once. A failure is not remembered. */
export class SharedLoads {
  /** By path, and then by kind. */
  private readonly loads: Map<string, Map<string, Promise<unknown>>> = new Map();

  once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T> {
    const kinds = this.loads.get(path) ?? new Map<string, Promise<unknown>>();
    this.loads.set(path, kinds);
    let load = kinds.get(kind) as Promise<T> | undefined;
    if (!load) {
      load = make();
      kinds.set(kind, load);
      load.catch(() => kinds.delete(kind));
    }
    return load;
  }

  /** Forgets what was made from the files whose paths pass a test, so that those are read again. */
  forget(isForgotten: (path: string) => boolean): void {
    for (const path of this.loads.keys()) if (isForgotten(path)) this.loads.delete(path);
  }

  clear(): void {
    this.loads.clear();
  }
}
