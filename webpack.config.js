import { fork } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import CopyPlugin from 'copy-webpack-plugin';
import { EsbuildPlugin } from 'esbuild-loader';
import webpack from 'webpack';

const root = import.meta.dirname;

/** The oldest browsers, as esbuild names them. webpack reads the same list for its own code. */
const { browserslist } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
const target = browserslist.map((entry) => entry.replace(' >= ', ''));

/** The chunks lie beside the bundle. webpack's own way to find them throws if the bundle is inlined in a page. */
const FIND_CHUNKS = String.raw`__webpack_public_path__ = document.currentScript?.src.replace(/[^/]*([?#].*)?$/, '') ?? ''`;

/** `dist/levelkit.min.js` and its chunks, from the modules in `dist/`. */
const scriptTag = {
  mode: 'production',
  entry: [`data:text/javascript,${encodeURIComponent(FIND_CHUNKS)}`, path.join(root, 'dist/index.js')],
  output: {
    path: path.join(root, 'dist'),
    filename: 'levelkit.min.js',
    chunkFilename: '[name].min.js',
    publicPath: '',
    library: { name: 'LevelKit', type: 'self' },
  },
  plugins: [new webpack.DefinePlugin({ __LEVELKIT_STREAM__: false, __LEVELKIT_SCRIPT_TAG__: true })],
  externals: { phaser: 'var Phaser' },
  devtool: 'source-map',
  module: {
    rules: [
      { test: /\.js$/, include: path.join(root, 'dist'), extractSourceMap: true },
      // What a bundled game fetches only when it needs it is part of this file, unless its `import()` names a chunk.
      {
        include: ['dist/tiled', 'dist/pathfinding', 'dist/phaser'].map((folder) => path.join(root, folder)),
        loader: path.join(root, '.config/static-imports.js'),
      },
      // Only debug mode deflates. With one copy of fflate for both chunks, every game would load that half of it too.
      { test: /fflate/, issuer: /build-cache\.js$/, layer: 'debug' },
    ],
  },
  optimization: {
    splitChunks: false,
    moduleIds: 'natural',
    mangleExports: 'size',
    // An inlined function becomes a closure, which a crowd's step would allocate for each actor.
    // ASCII only, so that the bundle also loads on a page that declares no charset.
    minimizeOptions: { javascript: { compress: { passes: 2, inline: false }, format: { ascii_only: true } } },
  },
  performance: false,
  stats: 'errors-warnings',
};

/** Runs the examples' game server for as long as this process. If its port is taken, the pages are still served. */
function startGameServer() {
  const options = { execArgv: [], stdio: 'inherit' };
  const child = fork(
    path.join(root, 'node_modules/jiti/lib/jiti-cli.mjs'),
    [path.join(root, 'example-game/arena/network/server.ts')],
    options,
  );
  process.on('exit', () => child.kill());
}

/** The site of examples. Each folder of example-game/ that has a main.ts is a page. They use the built package. */
async function examples() {
  // Not at the top, as this file also builds the package.
  const { levelKit } = await import('phaser-levelkit/webpack');
  const context = path.join(root, 'example-game');
  const pages = readdirSync(context).filter((name) => existsSync(path.join(context, name, 'main.ts')));
  const withGamePage = (html) =>
    String(html).replace('<!-- game-page.html -->', () => readFileSync(path.join(context, 'game-page.html'), 'utf8'));
  return {
    mode: 'production',
    context,
    entry: Object.fromEntries(pages.map((page) => [page, `./${page}/main.ts`])),
    output: { path: path.join(root, 'site'), filename: '[name]/main.js', chunkFilename: '[name].js', clean: true },
    externals: { phaser: 'var Phaser' },
    devtool: 'source-map',
    resolve: { extensionAlias: { '.js': ['.ts', '.js'] } },
    module: { rules: [{ test: /\.ts$/, loader: 'esbuild-loader', options: { target } }] },
    optimization: { minimizer: [new EsbuildPlugin({ target })] },
    plugins: [
      levelKit({ folder: context, names: false }),
      new CopyPlugin({
        patterns: [
          { from: '**/*', globOptions: { ignore: ['**/*.ts', '**/*.md', '**/*.pfd', '**/*.html', '**/starter/**'] } },
          { from: '**/index.html', transform: withGamePage },
          { from: '../node_modules/phaser/dist/phaser.min.js', info: { minimized: true } },
        ],
      }),
    ],
    // The socket goes to the page's own host. To `localhost`, it would be refused from a page at 127.0.0.1.
    devServer: {
      host: 'localhost',
      static: false,
      hot: false,
      onListening: startGameServer,
      // The pages reach the game server at their own origin, so a link that is shared needs no second address.
      proxy: [
        {
          context: ['/colyseus'],
          target: `http://localhost:${process.env.GAME_PORT ?? 2567}`,
          pathRewrite: { '^/colyseus': '' },
          ws: true,
        },
      ],
      client: { webSocketURL: 'auto://0.0.0.0:0/ws' },
    },
    performance: false,
    stats: 'errors-warnings',
  };
}

export default (env) => (env.examples ? examples() : scriptTag);
