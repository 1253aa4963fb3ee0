import * as Phaser from 'phaser';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { SharedLoads } from '../../files/shared-loads.js';
import { pathOfUrl, ServerFiles } from './server-files.js';

/** What loading one asset has to work with. */
export interface AssetRequest {
  /** The path of the file that the game named. */
  readonly path: string;
  readonly files: ServerFiles;
  /** The path of another URL that the game gave along with it, under the same loader path and base URL. */
  readonly pathOf: (url: string) => string;
}

/** Loads a file and all that it refers to. */
export type LoadAsset<T> = (request: AssetRequest) => Promise<T>;

const ABSOLUTE_URL = /^(?:[a-z][\w+.-]*:)?\/\//i;

/** One entry in Phaser's load queue, which stands for a file and all that it refers to. */
class AssetFile extends Phaser.Loader.File {
  /** Why it failed, for listeners of `loaderror`. */
  error?: LevelKitError;
  private readonly folder: string;

  constructor(
    loader: Phaser.Loader.LoaderPlugin,
    config: Phaser.Types.Loader.FileConfig,
    private readonly run: (key: string, request: AssetRequest) => Promise<LevelKitError | undefined>,
    private readonly loads: SharedLoads,
  ) {
    super(loader, config);
    this.folder = loader.path;
  }

  override load(): void {
    const { loader } = this;
    const locate = (url: string, folder: string): URL => {
      const whole = ABSOLUTE_URL.test(url) ? url : loader.baseURL + folder + url;
      // A fragment never reaches a server, so "#" can only be meant as part of a file's name.
      return new URL(whole.replaceAll('#', '%23'), document.baseURI);
    };
    const url = locate(this.url as string, '');
    this.src = url.href;
    this.state = Phaser.Loader.FILE_LOADING;
    const request: AssetRequest = {
      path: pathOfUrl(url),
      files: new ServerFiles(this.loads, { ...loader.xhr, query: url.search, origin: url.origin }),
      pathOf: (other: string): string => pathOfUrl(locate(other, this.folder)),
    };
    void this.run(this.key, request).then((error) => {
      // A loader that was reset or destroyed meanwhile no longer waits for this file. Phaser 3 has a set of its own.
      const inflight = loader.inflight as unknown as { entries: AssetFile[] } | Set<AssetFile> | null;
      if (!(inflight instanceof Set ? inflight.has(this) : inflight?.entries.includes(this))) return;
      this.error = error;
      loader.nextFile(this, !error);
    });
  }
}

/** A game's loaded levels or widgets by key, and the cause of each failed load. */
export class AssetStore<T> {
  /** Loads wait for this: the arrival of the tools of development, where they are asked for. */
  ready?: Promise<unknown>;
  /** Under a dev server, this makes each load, to watch its files. */
  watch?: (request: AssetRequest, load: LoadAsset<T>) => Promise<T>;
  private readonly assets: Map<string, T> = new Map();
  private readonly failures: Map<string, LevelKitError> = new Map();

  /** `type` is the name of the loader's method. */
  constructor(
    private readonly type: string,
    private readonly loads: SharedLoads,
  ) {}

  /** Queues an asset in a scene's loader, unless one is loaded under that key. */
  enqueue(loader: Phaser.Loader.LoaderPlugin, key: string, url: string | undefined, load: LoadAsset<T>): void {
    if (!key || !url) {
      throw new LevelKitError(`load.${this.type} needs a key and a URL: this.load.${this.type}(key, url).`);
    }
    if (/^(?:data|blob):/i.test(url)) {
      const problem = `load.${this.type} needs the URL of a file, to find the files beside it. Serve it as a static file.`;
      throw new LevelKitError(problem, { part: `key "${key}"` });
    }
    const run = (fullKey: string, request: AssetRequest): Promise<LevelKitError | undefined> =>
      this.load(fullKey, request, load);
    const file = new AssetFile(loader, { type: this.type, key, url }, run, this.loads);
    if (!this.assets.has(file.key)) loader.addFile(file);
  }

  /** The asset under a key. Throws why it failed to load, or that it was never asked for. */
  get(key: string): T {
    const asset = this.assets.get(key);
    if (asset !== undefined) return asset;
    const advice = `Call this.load.${this.type}("${key}", url) in preload, or list it in runGame's assets.${suggestName(key, this.assets.keys())}`;
    throw this.failures.get(key) ?? new LevelKitError(`No ${this.type} is loaded under the key "${key}". ${advice}`);
  }

  values(): Iterable<T> {
    return this.assets.values();
  }

  clear(): void {
    this.assets.clear();
    this.failures.clear();
  }

  private async load(key: string, request: AssetRequest, load: LoadAsset<T>): Promise<LevelKitError | undefined> {
    try {
      await this.ready;
      this.assets.set(key, await (this.watch?.(request, load) ?? load(request)));
      this.failures.delete(key);
      return undefined;
    } catch (cause) {
      const error =
        cause instanceof LevelKitError ? cause : new LevelKitError(messageOf(cause), { file: request.path }, { cause });
      this.failures.set(key, error);
      return error;
    }
  }
}
