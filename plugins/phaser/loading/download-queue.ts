import * as Phaser from 'phaser';
import { MAX_FILE_BYTES } from '../../files/file-source.js';
import { loaderFilesIn } from '../internals.js';

type Loader = Phaser.Loader.LoaderPlugin;

/** Phaser's settings for a request: headers, credentials and timeout. */
export type XhrSettings = Partial<Phaser.Types.Loader.XHRSettingsObject>;

/** How a request ended, after Phaser's retries. */
export interface Outcome {
  /** The body of a successful response. */
  readonly bytes?: Uint8Array<ArrayBuffer>;
  /** The HTTP status; 0 if no response came. */
  readonly status: number;
  /** The most bytes that were announced or received. Past `MAX_FILE_BYTES`, the request was cut off. */
  readonly size: number;
  readonly hasTimedOut: boolean;
}

/** One request. Phaser's `File` sends and retries it; this class adds the size limit. */
class Download extends Phaser.Loader.File {
  private size: number = 0;
  private hasTimedOut: boolean = false;

  constructor(
    loader: Loader,
    config: Phaser.Types.Loader.FileConfig,
    private readonly resolve: (outcome: Outcome) => void,
  ) {
    super(loader, config);
  }

  override onProgress({ loaded, total }: ProgressEvent): void {
    this.size = Math.max(loaded, total);
    if (this.size <= MAX_FILE_BYTES || !this.xhrLoader) return;
    this.resetXHR();
    // Phaser 4 listens for the abort and Phaser 3 does not, so the file is ended by hand on both.
    this.xhrLoader.onabort = null;
    this.xhrLoader.abort();
    this.loader.nextFile(this, false);
  }

  override onError(xhr: XMLHttpRequest, event: ProgressEvent): void {
    this.hasTimedOut = event.type === 'timeout';
    super.onError(xhr, event);
  }

  finish(hasSucceeded: boolean): void {
    const { xhrLoader: xhr, size, hasTimedOut } = this;
    const bytes = hasSucceeded ? new Uint8Array(xhr?.response as ArrayBuffer) : undefined;
    this.resolve({ bytes, status: xhr?.status ?? 0, size: bytes?.length ?? size, hasTimedOut });
    // The loader keeps its files until it is idle, and the request would keep the body with them.
    this.xhrLoader = null;
  }
}

/**
 * Fetches the files of the levels and widgets that one scene loads, through a second Phaser loader that takes its limits
 * from the scene's. The scene's own will not do: it drops its files when the scene restarts, while other scenes may be
 * waiting for the same tileset, and it would report a missing `.pfd` as a `loaderror`.
 */
export class DownloadQueue {
  private readonly loader: Loader;
  private count: number = 0;

  constructor(private readonly sceneLoader: Loader) {
    // The system scene lives as long as the game and never restarts, so nothing resets this loader.
    const { systemScene } = sceneLoader.scene.sys.game.scene;
    this.loader = new Phaser.Loader.LoaderPlugin(systemScene).setBaseURL().setPath();
    systemScene.sys.events.once(Phaser.Scenes.Events.DESTROY, (): void => this.loader.destroy());
    this.loader.on(Phaser.Loader.Events.FILE_LOAD, (file: Download): void => file.finish(true));
    this.loader.on(Phaser.Loader.Events.FILE_LOAD_ERROR, (file: Download): void => file.finish(false));
  }

  /** Never settles once the game is destroyed, which ends the load of an asset without an error. */
  async download(url: URL, settings: XhrSettings): Promise<Outcome> {
    const { loader, sceneLoader } = this;
    loader.maxRetries = sceneLoader.maxRetries;
    loader.localSchemes = sceneLoader.localSchemes;
    const xhrSettings = { ...settings, responseType: 'arraybuffer', async: true } as const;
    const config = { type: 'binary', key: String(this.count++), url: url.href, xhrSettings };
    const outcome = await new Promise<Outcome>((resolve) => {
      if (loader.state === Phaser.Loader.LOADER_DESTROYED) return;
      loader.addFile(new Download(loader, config, resolve));
      this.startRequests();
    });
    this.startRequests();
    return outcome;
  }

  /** Fills the slots that the scene's other files leave free. One is always free: the slot of the asset itself. */
  private startRequests(): void {
    const { loader, sceneLoader } = this;
    if (loader.state === Phaser.Loader.LOADER_DESTROYED || loader.list.size === 0) return;
    const isOther = ({ type }: Phaser.Loader.File): boolean => !['level', 'world', 'widget'].includes(type);
    const others = [...loaderFilesIn(sceneLoader.list), ...loaderFilesIn(sceneLoader.inflight)].filter(isOther).length;
    loader.maxParallelDownloads = Math.max(1, sceneLoader.maxParallelDownloads - others);
    // A scene calls `update` in each frame, but the system scene has no frames.
    if (loader.isLoading()) loader.update();
    else loader.start();
  }
}
