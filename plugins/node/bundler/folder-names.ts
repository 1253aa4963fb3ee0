import type { FSWatcher } from 'chokidar';
import { messageOf } from '../../errors/levelkit-error.js';
import { absolutePath } from '../disk-files.js';
import { EnvFile } from '../names/env-file.js';
import { importActors, type GameExports } from '../types/import-actors.js';
import type { LevelFolder, Log } from './plugin-options.js';
import { watchSaves } from './watch-saves.js';

/** Keeps a game's `levelkit-env.d.ts` fresh. A failure is a warning, and leaves the last good file. */
export class FolderNames {
  private readonly file: EnvFile | undefined;
  /** Undefined until the game's module is run, and again after a save of its code. */
  private game: Promise<GameExports> | undefined;
  private watcher: FSWatcher | undefined;
  private readonly saved: Set<string> = new Set();
  private writing: Promise<void> = Promise.resolve();
  private isQueued: boolean = false;
  private isClosed: boolean = false;

  constructor(
    private readonly folder: LevelFolder,
    private readonly log: Log,
  ) {
    if (folder.envFile) this.file = new EnvFile(folder.envFile, folder.path, folder.project);
  }

  /** Writes the file now, and after each save of the game's module or of one that it imports. */
  watch(): void {
    this.watcher = watchSaves([], this.log).on('all', () => {
      this.game = undefined;
      void this.refresh();
    });
    void this.refresh();
  }

  /** Writes the file, after any write that is under way. `saved` is a file of the folder that has changed. */
  refresh(saved?: string): Promise<void> {
    if (saved) this.saved.add(saved);
    if (!this.isQueued) this.writing = this.writing.then(() => this.write());
    this.isQueued = true;
    return this.writing;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.writing;
    await this.watcher?.close();
  }

  private async write(): Promise<void> {
    const { file, folder } = this;
    this.isQueued = false;
    if (!file || this.isClosed) return;
    for (const path of this.saved) file.forget(path);
    this.saved.clear();
    try {
      if (folder.game) this.game ??= importActors(folder.game, (path) => this.watcher?.add(absolutePath(path)));
      await file.write(await this.game);
    } catch (error) {
      this.log.warn(`${file.path} is not up to date. ${messageOf(error)}`);
    }
  }
}
