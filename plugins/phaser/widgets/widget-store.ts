import type * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import { requireFile } from '../../files/file-source.js';
import type { SharedLoads } from '../../files/shared-loads.js';
import { decodeText } from '../../files/text.js';
import { parseXml, type XmlElement } from '../../files/xml.js';
import { AssetStore, type AssetRequest } from '../loading/asset-store.js';

/** A game's loaded widget files. */
export class WidgetStore extends AssetStore<XmlElement> {
  constructor(
    loads: SharedLoads,
    readonly warn: Warn,
  ) {
    super('widget', loads);
  }

  /** What `load.widget` does. */
  add(loader: Phaser.Loader.LoaderPlugin, key: string, url: string): void {
    this.enqueue(loader, key, url, async ({ path, files }: AssetRequest): Promise<XmlElement> => {
      return parseXml(decodeText(await requireFile(files, path), path), path);
    });
  }

  destroy(): void {
    this.clear();
  }
}
