import * as Phaser from 'phaser';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { suggestKey } from '../../errors/nearest-name.js';
import type { SharedLoads } from '../../files/shared-loads.js';
import { loaderFilesIn } from '../internals.js';
import { DownloadQueue } from './download-queue.js';
import { pathOfUrl, ServerFiles } from './server-files.js';

type Loader = Phaser.Loader.LoaderPlugin;

/** The options of `load.widget`, which `load.level` has too. */
export interface LoadOptions {
  /** Headers, credentials and a timeout in place of the loader's, for this file and the files that it names. */
  readonly xhrSettings?: Partial<Phaser.Types.Loader.XHRSettingsObject>;
}

/** A file to load, as one object: the form that Phaser's pack files have. */
export type LoadConfig<Options = LoadOptions, Source = string> = Options & {
  readonly key: string;
  readonly url: Source;
};

/** `load.level` or `load.widget`, in all its forms. */
type LoaderMethod<Options, Source> = (
  keyOrConfigs: string | LoadConfig<Options, Source> | readonly LoadConfig<Options, Source>[],
  url?: Source,
  options?: Options,
) => Loader;

/** What the loads of one game share. */
export interface LoadContext {
  readonly loads: SharedLoads;
  /** By the loader of a scene. */
  readonly queues: WeakMap<Loader, DownloadQueue>;
}

/** What loading one asset has to work with. */
export interface AssetRequest {
  /** The path of the file that the game named. */
  readonly path: string;
  readonly files: ServerFiles;
  /** The path of another URL that the game gave along with it, under the same loader path and base URL. */
  readonly pathOf: (url: string) => string;
  /** What the loader's `setPrefix` put in front of its key. */
  readonly prefix?: string;
}

/** Loads a file and all that it refers to. */
export type LoadAsset<T> = (request: AssetRequest) => Promise<T>;

const ABSOLUTE_URL = /^(?:[a-z][\w+.-]*:)?\/\//i;

/** One entry in Phaser's load queue, which stands for a file and all that it refers to. */
class AssetFile extends Phaser.Loader.File {
  /** Why it failed, for listeners of `loaderror`. */
  error?: LevelKitError;
  private readonly folder: string;
  private readonly prefix: string;
  private readonly queue: DownloadQueue;
  private readonly loads: SharedLoads;
  private readonly options: LoadOptions;

  constructor(
    loader: Loader,
    type: string,
    { key, url, ...options }: LoadConfig,
    { loads, queues }: LoadContext,
    private readonly run: (key: string, request: AssetRequest) => Promise<LevelKitError | undefined>,
  ) {
    super(loader, { type, key, url });
    this.folder = loader.path;
    this.prefix = loader.prefix;
    this.queue = queues.get(loader) ?? new DownloadQueue(loader);
    queues.set(loader, this.queue);
    this.loads = loads;
    this.options = options;
  }

  override load(): void {
    const { loader, queue } = this;
    // Phaser 4 notes the base URL when a file is added, and Phaser 3 reads it now.
    const { baseURL = loader.baseURL } = this as { baseURL?: string };
    const locate = (url: string, folder: string): URL => {
      const whole = ABSOLUTE_URL.test(url) ? url : baseURL + folder + url;
      // A fragment never reaches a server, so "#" can only be meant as part of a file's name.
      return new URL(whole.replaceAll('#', '%23'), document.baseURI);
    };
    const url = locate(this.url as string, '');
    this.src = url.href;
    this.state = Phaser.Loader.FILE_LOADING;
    const xhr = { ...loader.xhr, ...this.options.xhrSettings };
    const request: AssetRequest = {
      path: pathOfUrl(url),
      files: new ServerFiles(this.loads, { queue, xhr, query: url.search, origin: url.origin }),
      pathOf: (other: string): string => pathOfUrl(locate(other, this.folder)),
      prefix: this.prefix,
    };
    void this.run(this.key, request).then((error) => {
      // A loader that was reset or destroyed meanwhile no longer waits for this file.
      if (!loaderFilesIn(loader.inflight).includes(this)) return;
      this.error = error;
      loader.nextFile(this, !error);
    });
  }
}

/** A game's loaded levels or widgets by key, and the cause of each failed load. */
export class AssetStore<T> {
  /** Loads wait for this promise, which resolves when the development tools, if any, have started. */
  ready?: Promise<unknown>;
  /** Set by the dev client, which runs each load in order to watch its files. */
  watch?: (request: AssetRequest, load: LoadAsset<T>) => Promise<T>;
  /** Set by the dev client, which then stops watching the files of an asset that is removed. */
  onRemove?: (asset: T) => void;
  private readonly assets: Map<string, { readonly asset: T; readonly paths: ReadonlySet<string> }> = new Map();
  private readonly failures: Map<string, LevelKitError> = new Map();

  /** `type` is the name of the loader's method. */
  constructor(
    private readonly type: string,
    private readonly context: LoadContext,
  ) {}

  /**
   * Gives a scene's loader its method for this type of asset. A key that is already loaded is not loaded again.
   * `prepare` turns what the game has passed into a config with a URL.
   */
  methodFor<Options extends LoadOptions, Source = string>(
    loader: Loader,
    load: (request: AssetRequest, options: Options) => Promise<T>,
    prepare?: (config: LoadConfig<Options, Source>) => LoadConfig<Options>,
  ): LoaderMethod<Options, Source> {
    return (first, url, options) => {
      const configs = typeof first === 'object' ? [first].flat() : [{ ...options, key: first, url }];
      for (const given of configs as LoadConfig<Options, Source>[]) {
        const config = prepare?.({ ...given }) ?? (given as LoadConfig<Options>);
        this.check(config);
        const file = new AssetFile(loader, this.type, config, this.context, (key, request) =>
          this.load(key, request, (asked) => load(asked, config)),
        );
        if (!this.assets.has(file.key)) loader.addFile(file);
      }
      return loader;
    };
  }

  /**
   * The asset under a key. Throws why it failed to load, or that it was never asked for. `outerFailures` are those of
   * loads that would have named more keys; one that belongs to no key of this store is the likely cause.
   */
  get(key: string, outerFailures: readonly LevelKitError[] = []): T {
    const asset = this.assets.get(key)?.asset;
    if (asset !== undefined) return asset;
    const advice = `Call this.load.${this.type}("${key}", url) in preload, or list it in runGame's assets.${suggestKey(key, this.assets.keys())}`;
    throw (
      this.failures.get(key) ??
      outerFailures.find((error) => !this.errors.includes(error)) ??
      new LevelKitError(`No ${this.type} is loaded under the key "${key}". ${advice}`)
    );
  }

  /** The asset under a key, if there is one. */
  find(key: string): T | undefined {
    return this.assets.get(key)?.asset;
  }

  /** The causes of the failed loads. */
  get errors(): LevelKitError[] {
    return [...this.failures.values()];
  }

  keys(): string[] {
    return [...this.assets.keys()];
  }

  all(): T[] {
    return [...this.assets.values()].map(({ asset }) => asset);
  }

  /** Frees an asset, with the files that no other of this store shares. Returns whether the key had one. */
  remove(key: string): boolean {
    const removed = this.assets.get(key);
    this.failures.delete(key);
    if (!removed) return false;
    this.assets.delete(key);
    const others = [...this.assets.values()];
    this.context.loads.forget((path) => removed.paths.has(path) && !others.some(({ paths }) => paths.has(path)));
    this.onRemove?.(removed.asset);
    return true;
  }

  clear(): void {
    this.assets.clear();
    this.failures.clear();
  }

  private check(config: Partial<LoadConfig> | null): void {
    const method = `load.${this.type}`;
    if (!config?.key || !config.url || typeof config.url !== 'string') {
      throw new LevelKitError(`${method} needs a key and a URL: ${method}(key, url) or ${method}({ key, url }).`);
    }
    if (/^(?:data|blob):/i.test(config.url)) {
      const problem = `${method} needs the URL of a file, to find the files beside it. Serve it as a static file.`;
      throw new LevelKitError(problem, { part: `key "${config.key}"` });
    }
  }

  /** Loads an asset under a key, and resolves to why that failed, if it did. */
  async load(key: string, request: AssetRequest, load: LoadAsset<T>): Promise<LevelKitError | undefined> {
    try {
      await this.ready;
      const asset = await (this.watch?.(request, load) ?? load(request));
      this.assets.set(key, { asset, paths: request.files.paths });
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
