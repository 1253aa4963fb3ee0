// The entry `phaser-levelkit/webpack`.
import type { Compilation, Compiler, WebpackPluginInstance } from 'webpack';
import type Server from 'webpack-dev-server';
import { messageOf } from '../../errors/levelkit-error.js';
import { refuseBrokenFiles } from './broken-files.js';
import { DevServer, folderUrl, streamUrl } from './dev-server.js';
import { FolderCaches } from './folder-caches.js';
import { FolderNames } from './folder-names.js';
import { LevelFolder, pathWithin, pageConstants, type BundlerOptions, type Log } from './plugin-options.js';

export type { BundlerOptions };

const NAME = 'levelkit';

/** The URL under which the dev server has the compiler's output. */
function baseOf(compiler: Compiler, server: Server): string {
  const base = server.options.devMiddleware?.publicPath ?? compiler.options.output.publicPath;
  return typeof base === 'string' && base !== 'auto' ? base : '/';
}

/** The URLs under which the dev server has the folder as static files. */
function staticMounts(folder: LevelFolder, server: Server): string[] {
  const roots = (server.options.static || []) as Server.NormalizedStatic[];
  return roots.flatMap(({ directory, publicPath }) => {
    const subpath = pathWithin(directory, folder.path);
    return subpath === undefined ? [] : publicPath.map((base) => folderUrl(base, subpath));
  });
}

/** Stops webpack-dev-server from reloading the page for a file that we reload in place. It has no option for this. */
function filterPageReloads(server: Server, dev: DevServer): void {
  const send = server.sendMessage.bind(server);
  server.sendMessage = (...message: Parameters<Server['sendMessage']>): void => {
    if (message[1] !== 'static-changed') send(...message);
    else void dev.needsPageReload(String(message[2])).then((isNeeded) => isNeeded && send(...message));
  };
}

async function emitCaches(compilation: Compilation, folder: LevelFolder, log: Log): Promise<void> {
  const { sources, WebpackError } = compilation.compiler.webpack;
  const caches = new FolderCaches(folder, log);
  try {
    await refuseBrokenFiles(folder);
    await new FolderNames(folder, log).refresh();
    for (const [name, bytes] of await caches.forSite()) {
      const source = new sources.RawSource(Buffer.from(bytes));
      if (compilation.getAsset(name)) compilation.updateAsset(name, source);
      else compilation.emitAsset(name, source);
    }
  } catch (error) {
    compilation.errors.push(new WebpackError(messageOf(error)));
    // In watch mode, the save that mends the file starts another build.
    compilation.contextDependencies.add(folder.path);
  }
  for (const files of caches.sources.values()) compilation.fileDependencies.addAll(files);
}

function apply(compiler: Compiler, options: BundlerOptions): void {
  const { DefinePlugin, Compilation } = compiler.webpack;
  const folder = new LevelFolder(options, compiler.context);
  const log = compiler.getInfrastructureLogger(NAME);
  let stream: string | undefined;
  let dev: DevServer | undefined;

  // The dev server calls setupMiddlewares before the first compilation. A production build never calls it.
  const devServer = (compiler.options.devServer ||= {}) as Server.Configuration;
  const { setupMiddlewares } = devServer;
  devServer.setupMiddlewares = (middlewares, server): Server.Middleware[] => {
    const base = baseOf(compiler, server);
    const mounts = new Set([folderUrl(base, folder.to), ...staticMounts(folder, server)]);
    stream = streamUrl(base);
    dev = new DevServer(folder, stream, [...mounts], log);
    filterPageReloads(server, dev);
    // Insert our middleware after the server's checks of host and origin, so that they guard it too.
    const place = middlewares.findIndex(({ name }) => name === 'webpack-dev-middleware');
    middlewares.splice(place, 0, { name: NAME, middleware: dev.handle.bind(dev) });
    return setupMiddlewares?.(middlewares, server) ?? middlewares;
  };
  compiler.hooks.watchClose.tap(NAME, () => void dev?.close());

  let constants: WebpackPluginInstance | undefined;
  compiler.hooks.beforeCompile.tap(NAME, () => {
    if (!constants) (constants = new DefinePlugin(pageConstants(stream))).apply(compiler);
  });
  compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
    if (dev) return;
    // Emit after copy-webpack-plugin's stage, so that a fresh cache replaces a stale copy.
    const stage = Compilation.PROCESS_ASSETS_STAGE_PRE_PROCESS;
    compilation.hooks.processAssets.tapPromise({ name: NAME, stage }, () => emitCaches(compilation, folder, log));
  });
}

/** The webpack plugin. It keeps path caches fresh, emits them in a build, and reloads saved levels and HUDs in place. */
export function levelKit(options: BundlerOptions = {}): WebpackPluginInstance {
  return { apply: (compiler: Compiler): void => apply(compiler, options) };
}
