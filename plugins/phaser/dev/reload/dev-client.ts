import type * as Phaser from 'phaser';
import { LevelKitError, messageOf } from '../../../errors/levelkit-error.js';
import type { DevNews } from '../../../files/dev-protocol.js';
import { cachePathOf, normalizePath } from '../../../files/paths.js';
import type { GameContext } from '../../plugin/game-context.js';
import { isFreshCache, takeUpCache } from '../level-caches.js';
import type { AssetRequest, LoadAsset } from '../../loading/asset-store.js';
import type { LevelAssets } from '../../loading/level-assets.js';
import { ErrorBanner } from './error-banner.js';
import { reloadLevel } from './reload-level.js';
import { ForgetfulLoads, WatchedFiles } from './watched-files.js';

/** A level or widget file that the game has asked for. */
interface Watched {
  readonly path: string;
  readonly files: WatchedFiles;
  readonly hasFailed?: boolean;
  /** The game has thrown over what it holds. That ends Phaser's loop, so only a new page can go on. */
  hasStoppedGame?: boolean;
  /** Loads it again and puts it in place. Rejects if it is broken. */
  reload(): Promise<void>;
  /** Fetches the path cache of a level that lacks one. */
  takeCache?(): Promise<void>;
}

/** The page's side of the bundler plugin: it reloads a game's levels and HUDs as their files are saved. */
class DevClient {
  private readonly loads: ForgetfulLoads = new ForgetfulLoads();
  private readonly watched: Set<Watched> = new Set();
  private readonly banner: ErrorBanner;
  /** The files that have changed since the last reload began. */
  private changed: Set<string> = new Set();
  /** Reloads wait for each other and for first loads, so that the latest save always wins. */
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly game: Phaser.Game,
    private readonly context: GameContext,
  ) {
    this.banner = new ErrorBanner(game);
    // Another server's file is not the dev server's to watch.
    const isOurs = ({ files }: AssetRequest): boolean => files.settings.origin === location.origin;
    context.levels.watch = (request, load): Promise<LevelAssets> =>
      isOurs(request) ? this.watchLevel(request, load) : load(request);
    context.widgets.watch = (request, load): ReturnType<typeof load> => {
      const reload = (): Promise<void> => context.widgets.reload((path) => path === request.path);
      return isOurs(request) ? this.watch(request, load, () => ({ reload })) : load(request);
    };
  }

  /** Without paths: anything may have changed. */
  hear(paths: DevNews = [...this.watched].flatMap(({ files }) => [...files.paths])): void {
    for (const path of paths) {
      this.loads.forget(path);
      this.changed.add(path);
    }
    this.work = this.work.then(() => this.catchUp());
  }

  /** Shows an uncaught error if it lies in one of the files, and only came out in play. */
  blame(thrown: unknown): void {
    if (!(thrown instanceof LevelKitError) || thrown.place.file === undefined) return;
    for (const asset of this.watched) {
      if (asset.hasFailed || !asset.files.paths.has(normalizePath(thrown.place.file))) continue;
      asset.hasStoppedGame = true;
      this.banner.set(asset.path, thrown.message);
    }
  }

  destroy(): void {
    this.watched.clear();
    this.banner.destroy();
  }

  private watchLevel(asked: AssetRequest, loadLevel: LoadAsset<LevelAssets>): Promise<LevelAssets> {
    // A stale cache is no news here: the server is building the next one.
    const load = async (request: AssetRequest): Promise<LevelAssets> => {
      const assets = await loadLevel(request);
      return isFreshCache(assets.cache, assets) ? assets : { ...assets, cache: null };
    };
    return this.watch(asked, load, (assets, request) => ({
      reload: async (): Promise<void> => {
        const saved = await load(request);
        if (!this.context.isDestroyed) reloadLevel(assets, saved, this.game, this.context);
      },
      takeCache: (): Promise<void> => this.takeCache(assets, request),
    }));
  }

  private watch<T>(
    asked: AssetRequest,
    load: LoadAsset<T>,
    reloadsOf: (asset: T, request: AssetRequest) => Pick<Watched, 'reload' | 'takeCache'>,
  ): Promise<T> {
    const request = { ...asked, files: new WatchedFiles(asked.files, this.loads) };
    const { path, files } = request;
    const loading = load(request);
    const watching = loading.then(
      (asset) => {
        this.banner.set(path);
        for (const other of this.watched) if (other.hasFailed && other.path === path) this.watched.delete(other);
        this.watched.add({ path, files, ...reloadsOf(asset, request) });
      },
      (error: unknown) => {
        this.banner.set(path, messageOf(error));
        // There is no good version to replace, and the game has not got past its loading.
        this.watched.add({ path, files, hasFailed: true, reload: () => load(request).then(() => location.reload()) });
      },
    );
    this.work = Promise.all([this.work, watching]).then(() => undefined);
    return loading;
  }

  private async catchUp(): Promise<void> {
    const changed = [...this.changed];
    this.changed = new Set();
    for (const asset of this.watched) {
      const cachePath = cachePathOf(normalizePath(asset.path));
      if (changed.some((path) => path !== cachePath && asset.files.paths.has(path))) await this.reload(asset);
      if (changed.includes(cachePath)) await asset.takeCache?.();
    }
  }

  private async reload(asset: Watched): Promise<void> {
    if (asset.hasStoppedGame) {
      location.reload();
      return;
    }
    try {
      await asset.reload();
      this.banner.set(asset.path);
    } catch (error) {
      if (!this.context.isDestroyed) this.banner.set(asset.path, messageOf(error));
    }
  }

  private async takeCache(assets: LevelAssets, { path, files }: AssetRequest): Promise<void> {
    if (assets.cache) return;
    const bytes = await files.read(cachePathOf(path)).catch(() => null);
    if (isFreshCache(bytes, assets)) takeUpCache(bytes, assets, this.game);
  }
}

/** Resolves once the page hears the dev server, or has found that it cannot. */
export function startDevClient(game: Phaser.Game, context: GameContext, streamPath: string): Promise<unknown> {
  if (context.isDestroyed) return Promise.resolve();
  const stream = new EventSource(new URL(streamPath, location.origin));
  return new Promise((resolve) => {
    // A page that some other server has served finds no stream.
    stream.onerror = (event): void => {
      if (!context.hasDevServer) stream.close();
      resolve(event);
    };
    stream.onopen = (event): void => {
      const client = new DevClient(game, context);
      context.hasDevServer = true;
      stream.onmessage = ({ data }: MessageEvent<string>): void => client.hear(JSON.parse(data) as DevNews);
      stream.onopen = (): void => client.hear();
      const listening = new AbortController();
      addEventListener('error', ({ error }) => client.blame(error), { signal: listening.signal });
      addEventListener('unhandledrejection', ({ reason }) => client.blame(reason), { signal: listening.signal });
      game.events.once('destroy', () => {
        listening.abort();
        client.destroy();
      });
      resolve(event);
    };
    game.events.once('destroy', () => stream.close());
  });
}
