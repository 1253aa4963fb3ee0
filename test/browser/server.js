// A static file server on loopback.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/**
 * Serves `files` (path → string, bytes, or a request handler), and for every other path the contents of `folder`.
 * `files` may be changed while it runs. `requests` lists the paths asked for.
 */
export async function serve({ files = {}, folder } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const asked = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).slice(1);
    const name = asked.replace(/(^|\/)$/, '$1index.html');
    requests.push(name);
    const body = files[name] ?? (folder && (await readFile(path.join(folder, name)).catch(() => undefined)));
    if (typeof body === 'function') return body(request, response);
    response.writeHead(body === undefined ? 404 : 200, {
      'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream',
      'Cache-Control': 'no-store',
      // Cross-origin isolation gives performance.now() its full resolution.
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, files, requests, close };
}
