// The entry `phaser-levelkit/vite`.
import type { ConfigEnv, Plugin, ResolvedConfig, UserConfig, ViteDevServer } from 'vite';
import { refuseBrokenFiles } from './broken-files.js';
import { DevServer, folderUrl, streamUrl } from './dev-server.js';
import { FolderCaches } from './folder-caches.js';
import { FolderNames } from './folder-names.js';
import { LevelFolder, pageConstants, type BundlerOptions, type Log } from './plugin-options.js';

export type { BundlerOptions };

function logOf({ logger }: ResolvedConfig): Log {
  return {
    info: (message: string): void => logger.info(`[levelkit] ${message}`),
    warn: (message: string): void => logger.warn(`[levelkit] ${message}`),
  };
}

/** The Vite plugin. It keeps path caches fresh, emits them in a build, and reloads saved levels and HUDs in place. */
export function levelKit(options: BundlerOptions = {}): Plugin {
  let config: ResolvedConfig;
  let stream: string | undefined;
  const folder = (): LevelFolder => new LevelFolder(options, config.root, config.publicDir || undefined);

  return {
    name: 'levelkit',

    config({ base = '/' }: UserConfig, { command }: ConfigEnv): UserConfig {
      stream = command === 'serve' ? streamUrl(base) : undefined;
      return { define: pageConstants(stream) };
    },

    configResolved(resolved: ResolvedConfig): void {
      config = resolved;
    },

    // Only debug mode deflates. With one copy of fflate for its chunk and the game's, every game would load that half too.
    resolveId: {
      order: 'pre',
      async handler(source: string, importer: string | undefined): Promise<string | undefined> {
        const isForDeflating = source === 'fflate' && importer?.endsWith('/pathfinding/cache/build-cache.js');
        if (!isForDeflating || config.command !== 'build' || config.build.ssr) return undefined;
        const resolved = await this.resolve(source, importer);
        return resolved && !resolved.external ? `${resolved.id}?deflate` : undefined;
      },
    },

    configureServer(server: ViteDevServer): void {
      // Test runners such as Vitest start a server with watching off. No caches are written for it.
      if (stream === undefined || config.server.watch === null) return;
      const levels = folder();
      const dev = new DevServer(levels, stream, [folderUrl(config.base, levels.to)], logOf(config));
      server.middlewares.use((request, response, next) => dev.handle(request, response, next));
      // Close with Vite's watcher: middleware mode has no HTTP server, and the plugin object outlives a restart.
      const { watcher } = server;
      const close = watcher.close.bind(watcher);
      watcher.close = (): Promise<void> => dev.close().then(close);
    },

    async generateBundle(): Promise<void> {
      if (config.build.ssr) return;
      await refuseBrokenFiles(folder());
      await new FolderNames(folder(), logOf(config)).refresh();
      const caches = await new FolderCaches(folder(), logOf(config)).forSite();
      for (const [fileName, source] of caches) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
