import { levelRoom, type LevelRoom } from 'phaser-levelkit/server';
import { actors } from '../actors/index.js';
import { savable } from '../actors/savable.js';
import { Roundup } from '../roundup.js';
import { MOST_PLAYERS } from '../seats.js';
import { MAPS } from '../stages.js';

const folder = new URL('..', import.meta.url);
const levels = Object.fromEntries(Object.entries(MAPS).map(([key, file]) => [key, new URL(file, folder)]));
const game = { levels, firstLevel: 'title', actors, savable, instance: (): Roundup => new Roundup(true) };
export const ArenaRoom: new () => LevelRoom = levelRoom({ ...game, maxPlayers: MOST_PLAYERS });
