import type * as Phaser from 'phaser';
import { LevelKitError, messageOf } from '../../../errors/levelkit-error.js';
import { DEV_HEADER, type DevNews } from '../../../files/dev-protocol.js';
import { cachePathOf, normalizePath } from '../../../files/paths.js';
import type { GameContext } from '../../plugin/game-context.js';
import type { AssetRequest, AssetStore, LoadAsset } from '../../loading/asset-store.js';
import { ServerFiles } from '../../loading/server-files.js';
import { ErrorBanner } from './error-banner.js';
import { reloadWidgetFile } from './reload-hud.js';

/** How one kind of asset, levels or widget files, is reloaded. */
export interface Reloader<T> {
  /** Adjusts every load of an asset, the first too. */
  prepare?(asset: T): T;
  /** Puts a new load in the place of an asset. Throws, and changes nothing, if the game cannot use it. */
  replace(asset: T, saved: T): void;
  /** Called when the server has built the asset's path cache. */
  takeCache?(asset: T, request: AssetRequest): Promise<void>;
}

/** A level or widget file that the game has asked for. */
interface Watched {
  readonly path: string;
  readonly files: ServerFiles;
  /** Undefined if the first load failed. */
  readonly asset?: unknown;
  /** Whether a fault in the asset has thrown in play. That ends Phaser's loop, so the page has to reload. */
  hasStoppedGame?: boolean;
  /** Loads the asset again and puts it in place. Rejects if a file is broken. */
  reload(): Promise<void>;
  /** Fetches the path cache of a level that lacks one. */
  takeCache?(): Promise<void>;
}

/** The page's side of the bundler plugin: it reloads a game's levels and HUDs as their files are saved. */
export class DevClient {
  private readonly watched: Set<Watched> = new Set();
  private readonly banner: ErrorBanner;
  /** The files that have changed since the last reload began. */
  private changed: Set<string> = new Set();
  /** Reloads wait for each other and for first loads, so that the latest save always wins. */
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    game: Phaser.Game,
    private readonly context: GameContext,
  ) {
    this.banner = new ErrorBanner(game);
  }

  /** Watches the files of each asset that a store loads from now on. Files from another server are left alone. */
  watch<T>(store: AssetStore<T>, reloader: Reloader<T>): void {
    store.watch = (request, load): Promise<T> =>
      request.files.settings.origin === location.origin ? this.loadWatched(request, load, reloader) : load(request);
    store.onRemove = (asset): void => {
      for (const watched of this.watched) {
        if (watched.asset === asset && this.watched.delete(watched)) this.banner.set(watched.path);
      }
    };
  }

  /** Reloads what is made of these files. The default is all files, for when the stream has been interrupted. */
  hear(paths: DevNews = [...this.watched].flatMap(({ files }) => [...files.paths])): void {
    for (const file of paths) {
      // An embedded image is named `file#...`, and a project's classes are in all tilesets.
      this.context.loads.forget(
        (path) => path === file || path.startsWith(`${file}#`) || file.endsWith('.tiled-project'),
      );
      this.changed.add(file);
    }
    this.work = this.work.then(() => this.catchUp());
  }

  /** Shows an uncaught error whose place is a watched file: a fault that loading did not find. */
  blame(thrown: unknown): void {
    if (!(thrown instanceof LevelKitError) || thrown.place.file === undefined) return;
    for (const watched of this.watched) {
      if (!watched.asset || !watched.files.paths.has(normalizePath(thrown.place.file))) continue;
      watched.hasStoppedGame = true;
      this.banner.set(watched.path, thrown.message);
    }
  }

  destroy(): void {
    this.watched.clear();
    this.banner.destroy();
  }

  private loadWatched<T>(asked: AssetRequest, loadAsset: LoadAsset<T>, reloader: Reloader<T>): Promise<T> {
    const { settings, paths } = asked.files;
    const xhr = { ...settings.xhr, headers: { ...settings.xhr.headers, [DEV_HEADER]: '1' } };
    const request = { ...asked, files: new ServerFiles(this.context.loads, { ...settings, xhr }, paths) };
    const { path, files } = request;
    const load = (): Promise<T> => loadAsset(request).then((asset) => reloader.prepare?.(asset) ?? asset);
    const loading = load();
    const watching = loading.then(
      (asset) => {
        this.banner.set(path);
        for (const other of this.watched) if (!other.asset && other.path === path) this.watched.delete(other);
        const reload = async (): Promise<void> => {
          const saved = await load();
          if (!this.context.isDestroyed) reloader.replace(asset, saved);
        };
        this.watched.add({ path, files, asset, reload, takeCache: async () => reloader.takeCache?.(asset, request) });
      },
      (error: unknown) => {
        this.banner.set(path, messageOf(error));
        // The first load failed, so the game has no version to replace: reload the page once the file is mended.
        this.watched.add({ path, files, reload: () => load().then(() => location.reload()) });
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
}

/** Connects to the dev server's event stream. Resolves when the stream opens, or fails to. */
export function startDevClient(game: Phaser.Game, context: GameContext, streamPath: string): Promise<unknown> {
  if (context.isDestroyed) return Promise.resolve();
  const stream = new EventSource(new URL(streamPath, location.origin));
  return new Promise((resolve) => {
    // If the first connection fails, another server has served this page. A later one is retried.
    stream.onerror = (event): void => {
      if (!context.devClient) stream.close();
      resolve(event);
    };
    stream.onopen = (event): void => {
      const client = new DevClient(game, context);
      context.devClient = client;
      client.watch(context.widgets, {
        replace: (entry, saved) => reloadWidgetFile(entry, saved.file, context.widgets),
      });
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
