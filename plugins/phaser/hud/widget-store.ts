import type { Warn } from '../../errors/warnings.js';
import { AssetStore, type AssetRequest, type LoadContext } from '../loading/asset-store.js';
import { Fonts } from './fonts.js';
import type { ShownHuds } from './shown-huds.js';
import { WidgetFile } from './widget-file.js';

/** A game's loaded widget files. Each key holds the latest good load of its file. */
export class WidgetStore extends AssetStore<{ file: WidgetFile }> {
  /** The game's one stack of HUDs, made by the first `show`. */
  shown?: ShownHuds;
  private readonly fonts: Fonts = new Fonts();

  constructor(
    context: LoadContext,
    private readonly warn: Warn,
  ) {
    super('widget', context);
  }

  async read({ path, files }: AssetRequest): Promise<{ file: WidgetFile }> {
    return { file: await WidgetFile.load(path, files, this.fonts, this.warn) };
  }

  destroy(): void {
    this.shown?.destroy();
    this.fonts.destroy();
    this.clear();
  }
}
