import type { Warn } from '../../errors/warnings.js';
import { fetchCode } from '../../files/fetch-code.js';
import { Strings } from '../../widgets/strings/strings.js';
import type { StringTable } from '../../widgets/widget-types.js';
import { AssetStore, type AssetRequest, type LoadContext } from '../loading/asset-store.js';
import type { Fonts } from './fonts.js';
import type * as HudCode from './hud-code.js';
import type { ShownHuds } from './shown-huds.js';
import type { WidgetFile } from './widget-file.js';

/** A game's loaded widget files. Each key holds the latest good load of its file. */
export class WidgetStore extends AssetStore<{ file: WidgetFile }> {
  /** The game's one stack of HUDs, made by the first `show`. */
  shown?: ShownHuds;
  /** Set by `loadCode`, and so before any file has loaded. */
  code?: typeof HudCode;
  private fonts?: Fonts;
  private language?: Strings;

  constructor(
    context: LoadContext,
    private readonly warn: Warn,
  ) {
    super('widget', context);
  }

  /** The strings of the game's language; none until the game sets some. */
  get strings(): Strings {
    return (this.language ??= new Strings({}, 'en', this.warn));
  }

  setStrings(table: StringTable, locale: string): void {
    this.language = new Strings(table, locale, this.warn);
    for (const { model } of this.shown?.views ?? []) model.translate();
  }

  async read({ path, files }: AssetRequest): Promise<{ file: WidgetFile }> {
    const { Fonts, WidgetFile } = await this.loadCode();
    return { file: await WidgetFile.load(path, files, (this.fonts ??= new Fonts()), this.warn) };
  }

  async loadCode(): Promise<typeof HudCode> {
    return (this.code ??= await fetchCode('shows HUDs', import('./hud-code.js')));
  }

  destroy(): void {
    this.shown?.destroy();
    this.fonts?.destroy();
    this.clear();
  }
}
