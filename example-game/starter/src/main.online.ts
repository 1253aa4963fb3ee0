/// <reference types="vite/client" />
import { Client } from '@colyseus/sdk';
import { joinMatch } from 'phaser-levelkit/online';
import { Rules } from './rules.js';
import { showGame, tell } from './screen.js';

const SERVER_URL = (import.meta.env.VITE_SERVER_URL as string | undefined) ?? `http://${location.hostname}:2567`;
/** In milliseconds. Under `npm start`, the server restarts each time that a map or the code is saved. */
const RETRY_MS = import.meta.env.DEV ? 1000 : 10_000;

class OnlineRules extends Rules {
  override onGameStart(): Promise<void> {
    return this.join();
  }

  /** Joins a match that has room, or opens one. Until the first is joined, the player plays alone. */
  private async join(): Promise<void> {
    try {
      const match = await joinMatch(this.scene.levels, await new Client(SERVER_URL).joinOrCreate('game'));
      tell(this.hud, `You are player ${match.player}`);
      void match.ended.then((cause) => this.joinLater(cause));
    } catch (error) {
      this.joinLater(error);
    }
  }

  private joinLater(cause: unknown): void {
    console.info(cause);
    tell(this.hud, 'Waiting for the server…');
    setTimeout(() => void this.join(), RETRY_MS);
  }
}

showGame(new OnlineRules());
