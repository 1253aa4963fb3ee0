// The entry `phaser-levelkit/node`.
export { openLevel, type OpenLevelOptions } from './open-level.js';
