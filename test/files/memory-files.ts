import type { FileSource } from '../../plugins/files/file-source.js';
import { SharedLoads } from '../../plugins/files/shared-loads.js';

/** Files by path: text, bytes, or a value to be written as JSON. */
export class MemoryFiles extends SharedLoads implements FileSource {
  /** Every path that was asked for, in order. */
  readonly reads: string[] = [];

  constructor(private readonly contents: Record<string, string | object>) {
    super();
  }

  async read(path: string) {
    this.reads.push(path);
    const content = this.contents[path];
    if (content === undefined) return null;
    if (content instanceof Uint8Array) return content;
    return new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));
  }
}
