// Bundles src/main.ts of a project into its folder site/, with no more settings than TypeScript needs.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import webpack from 'webpack';

export async function bundleWithWebpack(folder: string) {
  const stats = await promisify<webpack.Configuration, webpack.Stats>(webpack)({
    mode: 'production',
    context: folder,
    entry: './src/main.ts',
    output: { path: join(folder, 'site'), filename: 'main.js' },
    module: { rules: [{ test: /\.ts$/, loader: createRequire(import.meta.url).resolve('esbuild-loader') }] },
    // Minifying Phaser would take most of the test's time.
    optimization: { minimize: false },
    performance: false,
  });
  if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString('errors-warnings'));
}

/** Gives the files that have code in the bundle. */
export async function bundleWithVite(folder: string, entry = 'src/main.ts', outDir = 'site') {
  const result = await build({
    root: folder,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      outDir,
      emptyOutDir: false,
      rolldownOptions: { input: join(folder, entry), output: { entryFileNames: 'main.js' } },
    },
  });
  const chunks = [result].flat().flatMap((each) => ('output' in each ? each.output : []));
  const modules = chunks.flatMap((chunk) => (chunk.type === 'chunk' ? Object.entries(chunk.modules) : []));
  return modules.filter(([, { renderedLength }]) => renderedLength > 0).map(([path]) => path);
}

/** A script that puts a module's exports in the global `bundle`, and every file that the module imports. */
export async function bundleAsScript(entry: string) {
  const imported: string[] = [];
  const [{ output }] = await build({
    configFile: false,
    // As the bundler plugin defines it in a production build.
    define: { __LEVELKIT_STREAM__: false },
    logLevel: 'error',
    resolve: { alias: { 'phaser-levelkit/paths': join(import.meta.dirname, '../../dist/paths.js') } },
    plugins: [{ name: 'imports', moduleParsed: ({ id }) => void imported.push(id) }],
    build: {
      write: false,
      lib: { entry, formats: ['iife'], name: 'bundle', fileName: 'bundle' },
      rolldownOptions: { external: ['phaser'], output: { globals: { phaser: 'Phaser' } } },
    },
  });
  return { code: output[0].code, imported };
}
