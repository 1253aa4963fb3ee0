// The entry `phaser-levelkit/node`.
export { openGame, openLevel, type OpenGame, type OpenGameOptions, type OpenLevelOptions } from './open-level.js';
