import { DEV_HEADER } from '../../../files/dev-protocol.js';
import { normalizePath } from '../../../files/paths.js';
import { SharedLoads } from '../../../files/shared-loads.js';
import { ServerFiles } from '../../loading/server-files.js';

/** Shared loads that can forget a file, so that it is read again after a save. */
export class ForgetfulLoads extends SharedLoads {
  private readonly byFile: Map<string, SharedLoads> = new Map();

  override once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T> {
    const loads = this.byFile.get(path) ?? new SharedLoads();
    this.byFile.set(path, loads);
    return loads.once(kind, path, make);
  }

  /** Also forgets the images embedded in the file (`file#...`) and, for a project, everything, as its classes are in all tilesets. */
  forget(file: string): void {
    for (const path of this.byFile.keys()) {
      if (path === file || path.startsWith(`${file}#`) || file.endsWith('.tiled-project')) this.byFile.delete(path);
    }
  }
}

/** Reads one asset's files from the dev server, and notes which they are. */
export class WatchedFiles extends ServerFiles {
  readonly paths: Set<string> = new Set();

  constructor({ settings }: ServerFiles, loads: SharedLoads) {
    const headers = { ...settings.xhr.headers, [DEV_HEADER]: '1' };
    super(loads, { ...settings, xhr: { ...settings.xhr, headers } });
  }

  override read(path: string): Promise<Uint8Array<ArrayBuffer> | null> {
    this.paths.add(normalizePath(path));
    return super.read(path);
  }

  override once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T> {
    this.paths.add(path);
    return super.once(kind, path, make);
  }
}
