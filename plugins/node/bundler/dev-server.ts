import { existsSync, type Stats } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { posix } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { FSWatcher } from 'chokidar';
import { messageOf } from '../../errors/levelkit-error.js';
import { DEV_HEADER, type DevNews } from '../../files/dev-protocol.js';
import { cachePathOf } from '../../files/paths.js';
import { isWorldFile, MAP_FILES } from '../find-files.js';
import { absolutePath, DiskFiles } from '../disk-files.js';
import { FolderCaches } from './folder-caches.js';
import { FolderNames } from './folder-names.js';
import { pathWithin, type LevelFolder, type Log } from './plugin-options.js';
import { QUIET_MS, watchSaves } from './watch-saves.js';

/** Every kind of file that a level or a HUD is made of. */
const LEVEL_FILE =
  /\.(?:t[ms]?[xj]|tiled-project|json|xml|pfd|png|jpe?g|gif|webp|avif|bmp|svg|[ot]tf|woff2?|frag|glsl|fs)$/i;
/** Tiled's own files and the caches, with the temporary names under which they are saved. */
const TILED_NAME = /\.(?:t[ms]?[xj]|tiled-\w+|pfd)\b/i;
const HIDDEN = /(?:^|\/)(?:\.|node_modules(?:\/|$))/;

/** How long a cache build waits after a save, in milliseconds, so that the pages can fetch the saved file first. */
const HEAD_START_MS = 100;

/** The URL path of a folder, with a slash at each end and not encoded. */
export function folderUrl(base: string, inside: string = ''): string {
  return posix.join(decodeURI(new URL(base, 'http://localhost').pathname), inside, '/');
}

/** The URL path of the event stream under a site's base. */
export function streamUrl(base: string): string {
  return `${folderUrl(base)}__levelkit`;
}

/** The development side of the bundler plugin: it watches the folder, keeps its caches and names fresh, and tells the pages. */
export class DevServer {
  private readonly caches: FolderCaches;
  private readonly names: FolderNames;
  private readonly watcher: FSWatcher;
  private readonly watching: Promise<void>;
  private readonly pages: Set<ServerResponse> = new Set();
  /** The files that pages have loaded as part of a level or a HUD. */
  private readonly loaded: Set<string> = new Set();
  private isClosed: boolean = false;

  constructor(
    private readonly folder: LevelFolder,
    private readonly stream: string,
    /** Each `folderUrl` under which the bundler serves the folder. */
    private readonly mounts: readonly string[],
    private readonly log: Log,
  ) {
    this.caches = new FolderCaches(folder, log);
    this.names = new FolderNames(folder, log);
    const isIgnored = (path: string, stats?: Stats): boolean =>
      HIDDEN.test(pathWithin(folder.path, path) ?? '') ||
      (stats?.isFile() === true && !LEVEL_FILE.test(path) && !isWorldFile(path));
    this.watcher = watchSaves([folder.path, folder.project ?? []].flat(), log, isIgnored).on('all', (event, path) => {
      if (!event.endsWith('Dir')) void this.onChange(absolutePath(path), event === 'unlink');
    });
    this.watching = new Promise((resolve) => this.watcher.once('ready', resolve));
    void this.watching.then(async () => {
      if (this.isClosed) return;
      this.names.watch();
      await this.refresh(await this.caches.findMaps());
    });
  }

  /** Middleware. It answers only GET: with the event stream, or with a file that the plugin in a page asks for. */
  handle(request: IncomingMessage, response: ServerResponse, next: () => void): void {
    const path = pathOfRequest(request);
    if (request.method !== 'GET') next();
    else if (path === this.stream) void this.subscribe(response);
    else if (request.headers[DEV_HEADER] === undefined && !worldListedIn(path)) next();
    else void this.serve(path, response, next);
  }

  /** Whether a change to a file has to reload the page: not if we reload it in place, or it is an editor's scratch file. */
  async needsPageReload(changed: string): Promise<boolean> {
    const file = absolutePath(changed);
    const subpath = pathWithin(this.folder.path, file);
    if (subpath === undefined) return true;
    await delay(2 * QUIET_MS);
    const known = [...this.loaded, ...[...this.caches.sources.values()].flatMap((files) => [...files])];
    const isOurs = TILED_NAME.test(posix.basename(subpath)) || known.some((path) => file.startsWith(path));
    return !isOurs && !HIDDEN.test(subpath) && existsSync(file);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.caches.close();
    for (const page of this.pages) page.end();
    this.pages.clear();
    await Promise.all([this.watcher.close(), this.names.close()]);
  }

  private async subscribe(page: ServerResponse): Promise<void> {
    page.on('close', () => this.pages.delete(page));
    // A page loads nothing until its stream is open, so it misses no save.
    await this.watching;
    if (page.closed) return;
    // With no-transform, compression does not hold the events back.
    page.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store, no-transform' });
    page.write('retry: 1000\n\n');
    this.pages.add(page);
  }

  /** Serves a level file from the disk, since the bundler's copy may be older than the save that we announced. */
  private async serve(path: string, response: ServerResponse, next: () => void): Promise<void> {
    for (const mount of this.mounts.filter((candidate) => path.startsWith(candidate))) {
      const file = absolutePath(this.folder.path, path.slice(mount.length));
      const subpath = pathWithin(this.folder.path, file);
      if (subpath === undefined || HIDDEN.test(subpath) || !LEVEL_FILE.test(subpath)) continue;
      const bytes = this.caches.inMemory.get(file) ?? (await this.read(file).catch(() => null));
      if (!bytes) continue;
      this.loaded.add(file);
      response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' }).end(bytes);
      return;
    }
    next();
  }

  /** A world's listing is made anew for each request, as maps come and go. */
  private async read(file: string): Promise<Uint8Array | null | undefined> {
    const world = worldListedIn(file);
    if (!world) return new DiskFiles().read(file);
    return this.caches.listingOf(world).catch((error: unknown): undefined => {
      this.log.warn(messageOf(error));
    });
  }

  private async onChange(file: string, isDeleted: boolean): Promise<void> {
    this.announce(file);
    if (isDeleted) this.caches.forget(file);
    await delay(HEAD_START_MS);
    if (!file.endsWith('.pfd')) void this.names.refresh(file);
    const maps = new Set(!isDeleted && (await MAP_FILES.includes(file)) ? [file] : []);
    for (const [map, sources] of this.caches.sources) {
      if (sources.has(file) || (isDeleted && cachePathOf(map) === file)) maps.add(map);
    }
    await this.refresh(maps);
  }

  private async refresh(maps: Iterable<string>): Promise<void> {
    for (const map of maps) {
      if (this.isClosed) return;
      try {
        if (await this.caches.refresh(map)) this.announce(cachePathOf(map));
      } catch (error) {
        this.log.warn(messageOf(error));
      }
    }
  }

  private announce(file: string): void {
    const subpath = pathWithin(this.folder.path, file);
    if (subpath === undefined) return;
    const news: DevNews = this.mounts.map((mount) => mount + subpath);
    for (const page of this.pages) page.write(`data: ${JSON.stringify(news)}\n\n`);
  }
}

/** The world whose listing a path would be, if it would be one. */
function worldListedIn(path: string): string | undefined {
  const world = path.replace(/\.json$/, '');
  return world !== path && isWorldFile(world) ? world : undefined;
}

/** A request's decoded URL path; empty if its escapes are malformed. */
function pathOfRequest({ url = '' }: IncomingMessage): string {
  try {
    return decodeURIComponent(url.split('?')[0]);
  } catch {
    return '';
  }
}
