/// <reference types="vite/client" />
import { Client } from '@colyseus/sdk';
import { joinMatch } from 'phaser-levelkit/online';
import { Rules } from './rules.js';
import { showGame, tell } from './screen.js';

const SERVER_URL = (import.meta.env.VITE_SERVER_URL as string | undefined) ?? `http://${location.hostname}:2567`;

/** Joins a game that has room, or opens one. Without a server, the player plays alone. */
class OnlineRules extends Rules {
  override async onGameStart(): Promise<void> {
    try {
      const match = await joinMatch(this.scene.levels, await new Client(SERVER_URL).joinOrCreate('game'));
      tell(this.hud, `You are player ${match.player}`);
      void match.ended.then((cause) => tell(this.hud, `${cause} Reload to join again.`));
    } catch (error) {
      console.warn(error);
      tell(this.hud, 'Could not join: you play alone');
    }
  }
}

showGame(new OnlineRules());
