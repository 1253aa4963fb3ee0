// The entry `phaser-levelkit`: the plugins and all of core.
export * from './core.js';
export type { LevelKitOptions } from './phaser/kit.js';
export { LevelKitPlugin } from './phaser/levelkit-plugin.js';
export * from './phaser/map/index.js';
export type * from './phaser/phaser-types.js';
export * from './phaser/widgets/index.js';
