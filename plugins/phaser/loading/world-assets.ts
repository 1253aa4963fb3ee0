import { isHtmlPage } from '../../files/text.js';
import { parseDocument } from '../../tiled/documents.js';
import { readWorld } from '../../tiled/read-world.js';
import { checkWorldKey, listingPathOf, type World } from '../../tiled/world.js';
import type { AssetRequest, AssetStore } from './asset-store.js';
import { loadLevelAssets, type LoadedLevel, type LoadLevelOptions, type Reporters } from './level-assets.js';

/** Loads a `.world`, and each of its maps into the game's `levels`. */
export async function loadWorld(
  { path, files, pathOf, prefix }: AssetRequest,
  options: LoadLevelOptions,
  levels: AssetStore<LoadedLevel>,
  reporters: Reporters,
): Promise<World> {
  const world = await readWorld(
    path,
    files,
    async (document) => {
      const listing = listingPathOf(path);
      const bytes = await files.read(listing);
      if (bytes && !isHtmlPage(bytes)) return (await parseDocument(bytes, listing, 'world')).list('maps');
      return document.fail(
        `Its patterns need ${listing}. Run "levelkit build" on the world, or use the bundler plugin.`,
      );
    },
    prefix,
  );
  await Promise.all(
    world.map(async (map): Promise<void> => {
      const request = { path: map.path, files: files.fork(), pathOf, prefix };
      if (!levels.find(map.key))
        await levels.load(map.key, request, (asked) => loadLevelAssets(asked, options, reporters));
      checkWorldKey(map, levels.get(map.key).assets.map.file);
    }),
  );
  return world;
}
