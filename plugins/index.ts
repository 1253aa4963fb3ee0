// The entry `phaser-levelkit`: the plugins and all of core.
export * from './core.js';
export type { ActorsPlugin } from './phaser/actors-plugin.js';
export type { Debug, DebugOverlay } from './phaser/debug/debug.js';
export type { StartLevelOptions } from './phaser/level-stage.js';
export type { LevelsPlugin } from './phaser/levels-plugin.js';
export type { LoadLevelOptions } from './phaser/loading/level-assets.js';
export type { LevelKitOptions } from './phaser/kit.js';
export { LevelKitPlugin } from './phaser/levelkit-plugin.js';
export * from './phaser/map/index.js';
export type * from './phaser/phaser-types.js';
export { runGame, type AssetUrls, type GameAssets, type GameDescription } from './phaser/run-game.js';
export * from './phaser/widgets/index.js';
