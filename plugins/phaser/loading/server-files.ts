import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import { checkFileSize, requireFile, type FileSource } from '../../files/file-source.js';
import type { SharedLoads } from '../../files/shared-loads.js';
import { isHtmlPage } from '../../files/text.js';

/** The settings of Phaser's loader that apply to every request. */
export interface RequestSettings {
  /** In milliseconds; 0 for none. */
  readonly timeout?: number;
  readonly withCredentials?: boolean;
  readonly headers?: object;
  /** The query of the URL that the game gave, such as `?v=2`. It goes along to the files that this one names. */
  readonly query: string;
  /** Whose files get that query and the headers. */
  readonly origin: string;
}

/** The path of a URL as a `FileSource` takes it: not encoded, and with its origin only if that is not the page's. */
export function pathOfUrl(url: URL): string {
  const origin = url.protocol === location.protocol && url.host === location.host ? '' : `${url.protocol}//${url.host}`;
  return origin + url.pathname.replace(/(?:%[\da-f]{2})+/gi, unescaped);
}

/** A percent sign that starts no escape, as in "100%.tmx" or "100%dead.tmx", is itself. */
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

/** Reads files from the game's server. */
export class ServerFiles implements FileSource {
  constructor(
    private readonly loads: SharedLoads,
    readonly settings: RequestSettings,
  ) {}

  async read(path: string): Promise<Uint8Array<ArrayBuffer> | null> {
    try {
      const response = await this.request(path);
      if (response.status === 404) return null;
      if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`);
      checkFileSize(Number(response.headers.get('Content-Length')), path);
      const bytes = new Uint8Array(await response.arrayBuffer());
      checkFileSize(bytes.length, path);
      return bytes;
    } catch (cause) {
      if (cause instanceof LevelKitError) throw cause;
      throw new LevelKitError(`The file cannot be loaded: ${messageOf(cause)}.`, { file: path }, { cause });
    }
  }

  once<T>(kind: string, path: string, make: () => Promise<T>): Promise<T> {
    return this.loads.once(kind, path, make);
  }

  /** Loads and decodes an image file, once for the whole game. `namedBy` is the file that refers to it. */
  image(path: string, namedBy: string): Promise<HTMLImageElement> {
    return this.once('image', path, async (): Promise<HTMLImageElement> => {
      return decodeImage(await requireFile(this, path, namedBy), path);
    });
  }

  private request(path: string): Promise<Response> {
    const { timeout, withCredentials, headers, query, origin } = this.settings;
    const url = urlOfPath(path);
    if (url.origin !== origin) return fetch(url, { signal: timeout ? AbortSignal.timeout(timeout) : null });
    url.search = query;
    return fetch(url, {
      headers: { ...headers },
      credentials: withCredentials ? 'include' : 'same-origin',
      signal: timeout ? AbortSignal.timeout(timeout) : null,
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
