import type { Roundup } from './roundup.js';
import { MOST_PLAYERS } from './seats.js';

/** What the menu needs of the room that the player is in. */
interface ShownRoom {
  readonly id: string;
  leave(): void;
  isReconnecting(): boolean;
}

/** The menu of online play: a room's buttons, link and notices. */
export class Lobby {
  private room: ShownRoom | undefined = undefined;
  private isBusy: boolean = false;
  private notice: string = '';

  constructor(private readonly game: Roundup) {}

  start(): void {
    const { hud, scene } = this.game;
    hud.get('OpenRoom', 'button').on('press', () => void this.visit(null));
    hud.get('LeaveRoom', 'button').on('press', () => this.room?.leave());
    hud.get('CopyLink', 'button').on('press', () => void this.copyLink());
    scene.events.on('postupdate', () => this.update());
    const id = new URLSearchParams(location.search).get('room');
    if (id) void this.visit(id);
  }

  /** Makes the page's address the link to a room, and shows that room's buttons. */
  show(room: ShownRoom): void {
    this.room = room;
    history.replaceState(null, '', `?room=${room.id}`);
    this.notice = `Share ${location.href}`;
  }

  private async visit(id: string | null): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.notice = 'Connecting…';
    // Only those who play online fetch the code for it.
    this.notice = await import(/* webpackChunkName: "arena/online" */ './network/client.js')
      .then(({ playOnline }) => playOnline(this.game, this, id))
      .catch((error: unknown) => (error as Error).message);
    this.room = undefined;
    this.isBusy = false;
    history.replaceState(null, '', location.pathname);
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
    const { room } = this;
    const count = room || level.players.length > 1 ? `${level.players.length} of ${MOST_PLAYERS} players.` : '';
    const notice = `${count} ${this.notice}`.trim();
    const isInLobby = room !== undefined && screen !== 'playing' && screen !== 'ending';
    hud.set({
      notice,
      hasNotice: notice !== '',
      isOnline: room !== undefined,
      isInLobby,
      isReconnecting: room?.isReconnecting() ?? false,
      mayOpenRoom: screen === 'title' && !this.isBusy,
      ...(!isInLobby && { copyLabel: 'Copy link' }),
    });
  }
}
