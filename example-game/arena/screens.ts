import type { ActorLevel, HudValues } from 'phaser-levelkit';
import { showLinkBack } from '../link-back.js';
import { Enemy } from './actors/enemy.js';
import { Player, playersIn } from './actors/player.js';
import { aimCamera, covers } from './camera.js';
import { SCREENS, type Roundup } from './roundup.js';
import { STAGES } from './stages.js';

const TITLE_SPAN = 240;
/** A button's height in hud.xml's lengths. */
const BUTTON_HEIGHT = 8.4;
/** The least height of a button for a finger, in CSS pixels: 44, and one that rounding may take. */
const FINGER_SIZE = 45;
const HINT_SECONDS = 4;
/** The line with the step's time changes only this often, so that it can be read. */
const LOAD_SECONDS = 0.25;
/** The colours of the players' hats, from player 1 on. */
const COLORS = ['#fbedc4', '#4fa9dc', '#ee8438', '#b07ce8'];
/** The buttons that `Roundup` acts on, besides the stages'. */
const CHOICES = ['Pause', 'Resume', 'Retry', 'Next', 'QuitPaused', 'QuitOver', 'QuitCleared', 'QuitWon'];
/** The parts of the HUD that lie over a stage. */
const OVERLAYS = ['Tally', 'Load', 'Hint', 'Buttons'];

/** Shows a `Roundup` by the camera and the HUD. It only reads the game, and sends each button's press as input. */
export class Screens {
  private shownLevel: ActorLevel | undefined = undefined;
  private loadTime: number = -Infinity;

  constructor(private readonly game: Roundup) {}

  start(): void {
    const { hud, scene } = this.game;
    const { events, game, levels, scale } = scene;
    levels.bindings.set('choose', []);
    for (const name of [...STAGES.map(({ key }) => key), ...CHOICES])
      hud.get(name, 'button').on('press', () => this.choose(name));
    hud.get('FullScreen', 'button').on('press', () => scale.toggleFullscreen());
    hud.set({ hasFullScreen: scale.fullscreen.available });
    scale.on('resize', () => this.fit());
    // In a room, the others play on.
    game.events.on('blur', () => this.game.isInRoom || this.choose('Pause'));
    events.on('postupdate', () => this.update());
  }

  private choose(button: string): void {
    const { input } = this.game.level;
    input.press('choose', button);
    input.release('choose');
  }

  /** The HUD repaints only what has changed, so it can be told everything in each frame. */
  private update(): void {
    const { hud, level, screen, stage, caught, score } = this.game;
    if (level !== this.shownLevel) this.enter(level);
    showLinkBack(screen === 'title');
    hud.set(Object.fromEntries(SCREENS.map((name) => [name, name === screen])));
    if (stage) {
      const { name, hint, goal } = stage;
      hud.set({ name, hint, goal, ...this.team(), caught, score, hinting: level.time < HINT_SECONDS });
      this.showLoad();
    }
    this.fadeOverlays();
  }

  private enter(level: ActorLevel): void {
    this.shownLevel = level;
    this.loadTime = -Infinity;
    this.fit();
    this.game.scene.cameras.main.resetFX().fadeIn(300, 26, 20, 38);
  }

  private fit(): void {
    const { hud, level, scene, stage } = this.game;
    aimCamera(scene, level, stage?.span ?? TITLE_SPAN);
    const shorterSide = Math.min(scene.scale.width, scene.scale.height) / devicePixelRatio;
    hud.set({ buttonHeight: Math.max(BUTTON_HEIGHT, (100 * FINGER_SIZE) / shorterSide) });
  }

  private team(): HudValues {
    const { actors, players, localPlayers } = this.game.level;
    const present = actors.ofClass(Player).filter(({ player }) => players.includes(player));
    const team = present.map(({ player, hitPoints }) => {
      const isOwn = this.game.isInRoom && localPlayers.includes(player);
      return { hitPoints, color: COLORS[player - 1], label: isOwn ? 'You' : `P${player}` };
    });
    return { team, isTeam: team.length > 1 };
  }

  private showLoad(): void {
    const { actors, stepMs, time } = this.game.level;
    if (time < this.loadTime + LOAD_SECONDS) return;
    this.loadTime = time;
    const count = actors.ofClass(Enemy).length;
    this.game.hud.set({ load: `${count} ${count === 1 ? 'enemy' : 'enemies'}, ${stepMs.toFixed(2)} ms a step` });
  }

  private fadeOverlays(): void {
    const { hud, level, scene } = this.game;
    const players = playersIn(level);
    for (const overlay of OVERLAYS.map((name) => hud.get(name))) {
      overlay.opacity = players.some((player) => covers(overlay.bounds, scene.cameras.main, level, player)) ? 0.25 : 1;
    }
  }
}
