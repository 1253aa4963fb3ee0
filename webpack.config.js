import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import CopyPlugin from 'copy-webpack-plugin';
import { EsbuildPlugin } from 'esbuild-loader';

const root = import.meta.dirname;

/** The examples' pixel font. */
const FONT = '../node_modules/@fontsource/jersey-10';

/** ASCII only, so that a bundle also loads on a page that declares no charset. */
const minimizer = () => new EsbuildPlugin({ target: 'es2022', charset: 'ascii' });

/** `dist/levelkit.min.js`, from the modules that tsc has just written. */
const scriptTag = {
  mode: 'production',
  entry: path.join(root, 'dist/index.js'),
  output: { path: path.join(root, 'dist'), filename: 'levelkit.min.js', library: { name: 'LevelKit', type: 'self' } },
  externals: { phaser: 'var Phaser' },
  devtool: 'source-map',
  module: { rules: [{ test: /\.js$/, include: path.join(root, 'dist'), extractSourceMap: true }] },
  optimization: { minimizer: [minimizer()] },
  performance: false,
  stats: 'errors-warnings',
};

/** The site of examples. Each folder of example-game/ that has a main.ts is a page. They use the built package. */
function examples() {
  const context = path.join(root, 'example-game');
  const pages = readdirSync(context).filter((name) => existsSync(path.join(context, name, 'main.ts')));
  return {
    mode: 'production',
    context,
    entry: Object.fromEntries(pages.map((page) => [page, `./${page}/main.ts`])),
    output: { path: path.join(root, 'site'), filename: '[name]/main.js', clean: true },
    externals: { phaser: 'var Phaser' },
    devtool: 'source-map',
    resolve: { extensionAlias: { '.js': ['.ts', '.js'] } },
    module: { rules: [{ test: /\.ts$/, loader: 'esbuild-loader', options: { target: 'es2022' } }] },
    optimization: { minimizer: [minimizer()] },
    plugins: [
      new CopyPlugin({
        patterns: [
          { from: '**/*', globOptions: { ignore: ['**/*.ts', '**/*.md'] } },
          { from: '../node_modules/phaser/dist/phaser.min.js', info: { minimized: true } },
          { from: `${FONT}/files/jersey-10-latin-400-normal.woff2`, to: 'fonts/jersey-10.woff2' },
          { from: `${FONT}/LICENSE`, to: 'fonts/jersey-10-license.txt' },
        ],
      }),
    ],
    devServer: { host: 'localhost', static: false, hot: false },
    performance: false,
    stats: 'errors-warnings',
  };
}

export default (env) => (env.examples ? examples() : scriptTag);
