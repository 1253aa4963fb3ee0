import path from 'node:path';
import { EsbuildPlugin } from 'esbuild-loader';

const root = import.meta.dirname;

/** `dist/levelkit.min.js`, from the modules that tsc has just written. */
const scriptTag = {
  name: 'script-tag',
  mode: 'production',
  entry: path.join(root, 'dist/index.js'),
  output: { path: path.join(root, 'dist'), filename: 'levelkit.min.js', library: { name: 'LevelKit', type: 'self' } },
  externals: { phaser: 'var Phaser' },
  devtool: 'source-map',
  module: { rules: [{ test: /\.js$/, include: path.join(root, 'dist'), extractSourceMap: true }] },
  // ASCII only, so that the bundle also loads on a page that declares no charset.
  optimization: { minimizer: [new EsbuildPlugin({ target: 'es2022', charset: 'ascii' })] },
  performance: false,
  stats: 'errors-warnings',
};

export default [scriptTag];
