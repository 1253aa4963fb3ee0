import type * as Phaser from 'phaser';
import { cachePathOf } from '../../../files/paths.js';
import type { AssetRequest } from '../../loading/asset-store.js';
import type { LoadedLevel } from '../../loading/level-assets.js';
import type { LevelsContext } from '../../plugin/levels-context.js';
import { isFreshCache, takeUpCache } from '../running-levels.js';
import { reloadLevel } from './reload-level.js';

/** Has the dev client, if there is one, reload a game's levels and bring them their new path caches. */
export function watchLevels(game: Phaser.Game, context: LevelsContext): void {
  context.catchUp = (loaded): void => reloadLevel(loaded, loaded.assets, game, context);
  context.shared.devClient?.watch(context.levels, {
    // A stale cache is dropped without a warning, as the server is building the next one.
    prepare: ({ assets }): LoadedLevel => ({
      assets: isFreshCache(assets.cache, assets) ? assets : { ...assets, cache: null },
    }),
    replace: (loaded, saved): void => reloadLevel(loaded, saved.assets, game, context),
    async takeCache({ assets }: LoadedLevel, { path, files }: AssetRequest): Promise<void> {
      if (assets.cache || !assets.isFile) return;
      const bytes = await files.read(cachePathOf(path)).catch(() => null);
      if (isFreshCache(bytes, assets)) takeUpCache(bytes, assets);
    },
  });
}
