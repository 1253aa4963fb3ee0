// The whole game but for its screen. Nothing that this file imports needs Phaser, so it also runs in Node.
// The names in levelkit-env.d.ts, and the classes in game.tiled-project, come from what it exports.
import { Hero } from './actors/hero.js';
import { Slime } from './actors/slime.js';
import { Door, Gem, Torch } from './actors/things.js';

export { Rules } from './rules.js';

/** By their class in Tiled. */
export const actors = { Hero, Slime, Gem, Door, Torch };

/** The files in public/, by key. */
export const assets = {
  levels: { garden: 'maps/garden.tmx', cellar: 'maps/cellar.tmx' },
  widgets: { hud: 'hud.xml' },
  images: { hero: 'images/hero.png', friend: 'images/friend.png' },
  spritesheets: { icons: { url: 'images/icons.png', frameWidth: 16 } },
};

/** The same maps, as Node finds them. */
export const levels = Object.fromEntries(Object.entries(assets.levels).map(([key, url]) => [key, `public/${url}`]));

/** The names that no file has. */
export const names = { action: ['spin', 'again'] };
