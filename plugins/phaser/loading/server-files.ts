import { LevelKitError } from '../../errors/levelkit-error.js';
import { checkFileSize, requireFile, type FileSource } from '../../files/file-source.js';
import { cachePathOf, normalizePath } from '../../files/paths.js';
import type { SharedLoads } from '../../files/shared-loads.js';
import { isHtmlPage } from '../../files/text.js';
import type { DownloadQueue, Outcome, XhrSettings } from './download-queue.js';

/** What all the requests for one level or widget file have in common. */
export interface RequestSettings {
  readonly queue: DownloadQueue;
  readonly xhr: XhrSettings;
  /** The query of the URL that the game gave, such as `?v=2`. It goes along to the files that this one names. */
  readonly query: string;
  /** The origin of that URL. No other origin gets the query, the headers or the credentials. */
  readonly origin: string;
}

/** Phaser leaves a setting as it is for `undefined`, so each is given its empty value. */
const ANONYMOUS: XhrSettings = {
  headers: {},
  header: '',
  requestedWith: '',
  user: '',
  password: '',
  withCredentials: false,
};

function describeFailure({ status, hasTimedOut }: Outcome): string {
  if (status === 403)
    return "the server answered 403, as some do for a missing file. Check the path and the file's permissions";
  if (status !== 0) return `the server answered ${status}`;
  return hasTimedOut
    ? "the server did not answer within the loader's timeout"
    : 'the request failed. Check the connection and, for another origin, its CORS headers';
}

/** The path of a URL as a `FileSource` takes it: not encoded, and with its origin only if that is not the page's. */
export function pathOfUrl(url: URL): string {
  const origin = url.protocol === location.protocol && url.host === location.host ? '' : `${url.protocol}//${url.host}`;
  return origin + url.pathname.replace(/(?:%[\da-f]{2})+/gi, unescaped);
}

/** Decodes a run of percent escapes. One that is not UTF-8, as in "100%dead.tmx", stays as it is. */
function unescaped(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/** The URL that a path stands for. */
function urlOfPath(path: string): URL {
  return new URL(path.replace(/[%#?]/g, encodeURIComponent), location.href);
}

/** Reads one asset's files from the game's server, and notes which they are. */
export class ServerFiles implements FileSource {
  constructor(
    private readonly loads: SharedLoads,
    readonly settings: RequestSettings,
    readonly paths: Set<string> = new Set(),
  ) {}

  /** The same source for another asset, which notes its own files. */
  fork(): ServerFiles {
    return new ServerFiles(this.loads, this.settings);
  }

  async read(path: string): Promise<Uint8Array<ArrayBuffer> | null> {
    const { queue, xhr, query, origin } = this.settings;
    this.paths.add(normalizePath(path));
    const url = urlOfPath(path);
    const isSameOrigin = url.origin === origin;
    if (isSameOrigin) url.search = query;
    const outcome = await queue.download(url, isSameOrigin ? xhr : { ...xhr, ...ANONYMOUS });
    checkFileSize(outcome.size, path);
    if (outcome.bytes) return outcome.bytes;
    // Static hosts that forbid listing a folder answer 403 for a missing file, and a path cache or a world's listing may well be missing.
    if (
      outcome.status === 404 ||
      (outcome.status === 403 && (path === cachePathOf(path) || path.endsWith('.world.json')))
    )
      return null;
    throw new LevelKitError(`The file cannot be loaded: ${describeFailure(outcome)}.`, { file: path });
  }

  once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T> {
    this.paths.add(path);
    return this.loads.once(kind, path, make);
  }

  /** Loads and decodes an image file, once for the whole game. `namedBy` is the file that refers to it. */
  image(path: string, namedBy: string): Promise<HTMLImageElement> {
    return this.once('image', path, async (): Promise<HTMLImageElement> => {
      return decodeImage(await requireFile(this, path, namedBy), path);
    });
  }
}

/** Decodes the bytes of an image file. */
export async function decodeImage(bytes: Uint8Array, file: string): Promise<HTMLImageElement> {
  // Browsers tell every format by its content, except SVG.
  const type = /\.svg$/i.test(file) ? 'image/svg+xml' : '';
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = reject;
    });
    return image;
  } catch {
    const problem = isHtmlPage(bytes)
      ? 'The server sent an HTML page in place of this image, so it is probably missing. Check the path.'
      : 'The file is not an image that this browser can read. Save it as PNG.';
    throw new LevelKitError(problem, { file });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
