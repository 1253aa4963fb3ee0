import type * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import type { SharedLoads } from '../../files/shared-loads.js';
import { AssetStore, type AssetRequest } from '../loading/asset-store.js';
import { Fonts } from './fonts.js';
import type { ShownHuds } from './shown-huds.js';
import { WidgetFile } from './widget-file.js';

/** A game's loaded widget files. Each key holds the latest good load of its file. */
export class WidgetStore extends AssetStore<{ file: WidgetFile }> {
  /** The game's one stack of HUDs, made by the first `show`. */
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

  destroy(): void {
    this.shown?.destroy();
    this.fonts.destroy();
    this.clear();
  }
}
