/** Remembers what was made from each file, so that it is made once. A failure is not remembered. */
export class SharedLoads {
  private readonly loads: Map<string, Promise<unknown>> = new Map();

  once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T> {
    const key = `${kind}:${path}`;
    let load = this.loads.get(key) as Promise<T> | undefined;
    if (!load) {
      load = make();
      this.loads.set(key, load);
      load.catch(() => this.loads.delete(key));
    }
    return load;
  }

  clear(): void {
    this.loads.clear();
  }
}
