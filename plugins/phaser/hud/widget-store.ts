import type * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import type { SharedLoads } from '../../files/shared-loads.js';
import { AssetStore, type AssetRequest } from '../loading/asset-store.js';
import { Fonts } from './fonts.js';
import type { ShownHuds } from './shown-huds.js';
import { WidgetFile } from './widget-file.js';

/** A game's loaded widget files. Each key holds the latest good load of its file. */
export class WidgetStore extends AssetStore<{ file: WidgetFile }> {
  /** There from the first `show` on. */
  shown?: ShownHuds;
  private readonly fonts: Fonts = new Fonts();

  constructor(
    loads: SharedLoads,
    private readonly warn: Warn,
  ) {
    super('widget', loads);
  }

  /** What `load.widget` does. */
  add(loader: Phaser.Loader.LoaderPlugin, key: string, url: string): void {
    this.enqueue(loader, key, url, async ({ path, files }: AssetRequest): Promise<{ file: WidgetFile }> => {
      return { file: await WidgetFile.load(path, files, this.fonts, this.warn) };
    });
  }

  /**
   * Reads again each loaded widget file whose path `isChanged` accepts, and shows it in place in its HUDs.
   * If a file is broken, it rejects with the cause, and the last good version goes on.
   */
  async reload(isChanged: (path: string) => boolean): Promise<void> {
    for (const entry of [...this.values()]) {
      const { document, files } = entry.file;
      if (!isChanged(document.file)) continue;
      const file = await WidgetFile.load(document.file, files, this.fonts, this.warn);
      for (const view of this.shown?.views ?? []) if (view.file.document.file === document.file) view.reload(file);
      entry.file = file;
    }
  }

  destroy(): void {
    this.shown?.destroy();
    this.fonts.destroy();
    this.clear();
  }
}
