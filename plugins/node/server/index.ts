// The entry `phaser-levelkit/server`.
export { levelRoom, type LevelRoom, type LevelRoomOptions } from './level-room.js';
