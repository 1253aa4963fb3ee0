import type { Match } from 'phaser-levelkit/online';
import type { Roundup } from './roundup.js';
import { MOST_PLAYERS } from './seats.js';

/** Makes the page's address the link to a room, or to none. */
function setLink(id?: string): void {
  history.replaceState(null, '', id ? `?room=${id}` : location.pathname);
}

/** The buttons and notices of a room. */
export class Lobby {
  private match: Match | undefined = undefined;
  private isBusy: boolean = false;
  private notice: string = '';

  constructor(private readonly game: Roundup) {}

  start(): void {
    const { hud, scene } = this.game;
    hud.get('OpenRoom', 'button').on('press', () => void this.visit(null));
    hud.get('LeaveRoom', 'button').on('press', () => this.match?.leave());
    hud.get('CopyLink', 'button').on('press', () => void this.copyLink());
    scene.events.on('postupdate', () => this.update());
    const id = new URLSearchParams(location.search).get('room');
    if (id) void this.visit(id);
  }

  /** Plays in a room until its match ends, and then goes on offline. */
  private async visit(id: string | null): Promise<void> {
    if (this.isBusy) return;
    const { levels } = this.game.scene;
    let room;
    this.isBusy = true;
    this.notice = 'Connecting…';
    try {
      // Only those who play online fetch the code for it.
      const { findRoom, joinMatch } = await import(/* webpackChunkName: "arena/online" */ './online.js');
      room = await findRoom(id);
      this.match = await joinMatch(levels, room);
      setLink(room.roomId);
      this.notice = `Share ${location.href}`;
      this.notice = await this.match.ended;
    } catch (error) {
      this.notice = (error as Error).message;
    }
    this.match = undefined;
    this.isBusy = this.game.isInRoom = false;
    setLink();
    if (room) levels.start('title');
  }

  private async copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      this.game.hud.set({ copyLabel: 'Copied' });
    } catch {
      // A page on plain HTTP has no clipboard.
      prompt('The link to this room:', location.href);
    }
  }

  private update(): void {
    const { hud, level, screen } = this.game;
    const { match } = this;
    const count = match || level.players.length > 1 ? `${level.players.length} of ${MOST_PLAYERS} players.` : '';
    const notice = `${count} ${this.notice}`.trim();
    const isInLobby = match !== undefined && screen !== 'playing' && screen !== 'ending';
    hud.set({
      notice,
      hasNotice: notice !== '',
      isOnline: match !== undefined,
      isInLobby,
      isReconnecting: match?.status === 'reconnecting',
      mayOpenRoom: screen === 'title' && !this.isBusy,
      ...(!isInLobby && { copyLabel: 'Copy link' }),
    });
  }
}
