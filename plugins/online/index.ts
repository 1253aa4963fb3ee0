// The entry `phaser-levelkit/online`.
export { joinMatch, type ColyseusRoom } from './join-match.js';
export type { Match, MatchOptions, MatchStatus } from './match.js';
