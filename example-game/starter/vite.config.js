import { levelKit } from 'phaser-levelkit/vite';

export default {
  base: './', // the built game runs in any folder of a site
  plugins: [levelKit({ game: 'src/game.ts' })],
  build: { chunkSizeWarningLimit: 2500 }, // in kB: Phaser is one large chunk
};
