import { GameInstance, type ActorLevel } from 'phaser-levelkit';
import { showLinkBack } from '../link-back.js';
import { Enemy } from './actors/enemy.js';
import { Player } from './actors/player.js';
import { sparkle } from './actors/speck.js';
import { Spawner } from './actors/spawner.js';
import { aimCamera, zoomCamera } from './camera.js';
import { STAGES } from './stages.js';

/** hud.xml shows each screen by a binding of the same name. */
const SCREENS = ['title', 'playing', 'paused', 'over', 'cleared', 'won'] as const;
type Screen = (typeof SCREENS)[number];

const TITLE_SPAN = 240;
/** A button's height in hud.xml's lengths. */
const BUTTON_HEIGHT = 8.4;
/** The least height of a button for a finger, in CSS pixels: 44, and one that rounding may take. */
const FINGER_SIZE = 45;
const HINT_SECONDS = 4;
/** A dialog waits this long, so that a last press for the net does not press its button. */
const DIALOG_DELAY = 1;

/** The flow from screen to screen and from stage to stage. It watches the actors, which know nothing of it. */
export class Roundup extends GameInstance {
  private screen: Screen = 'title';
  private stageIndex: number = 0;
  /** The points from the stages before this one. */
  private banked: number = 0;
  /** Set while a stage is undecided. */
  private player: Player | undefined = undefined;
  private score: number = 0;

  override onGameStart(): void {
    const { game, levels, scale } = this.scene;
    STAGES.forEach(({ key }, index) => this.onButtons([key], () => this.play(index, 0)));
    this.onButtons(['Retry'], () => this.play(this.stageIndex, this.banked));
    this.onButtons(['Next'], () => this.play(this.stageIndex + 1, this.score));
    this.onButtons(['QuitPaused', 'QuitOver', 'QuitCleared', 'QuitWon'], () => levels.start('title'));
    this.onButtons(['Pause'], () => this.pause());
    this.onButtons(['Resume'], () => this.show('playing'));
    this.onButtons(['FullScreen'], () => scale.toggleFullscreen());
    this.hud.set({ hasFullScreen: scale.fullscreen.available });
    scale.on('resize', () => this.fitScreen());
    game.events.on('blur', () => this.pause());
  }

  override onLevelStart(level: ActorLevel): void {
    this.player = level.actors.first(Player);
    this.screen = this.player ? 'playing' : 'title';
    this.present(level);
    if (!this.player) return;
    level.after(HINT_SECONDS, 'hideHint');
    level.every(0.25, 'showLoad');
  }

  override onRestore(level: ActorLevel): void {
    this.present(level);
  }

  override update(): void {
    if (!this.player) return;
    this.showTally(this.player);
    if (this.player.isDestroyed) this.finish('over');
    else if (this.player.caster.caught >= STAGES[this.stageIndex].goal) this.clearStage();
  }

  /** Sets up what no save holds: the camera and the HUD. */
  private present(level: ActorLevel): void {
    const { name, hint, goal } = STAGES[this.stageIndex];
    const player = level.actors.first(Player);
    this.fitScreen();
    aimCamera(this.scene.cameras.main, level, player);
    this.show(this.screen);
    if (!player) return;
    this.hud.set({ name, hint, goal, hinting: level.time < HINT_SECONDS });
    this.showTally(player);
    this.showLoad();
  }

  private fitScreen(): void {
    const { cameras, scale } = this.scene;
    zoomCamera(cameras.main, this.level, this.screen === 'title' ? TITLE_SPAN : STAGES[this.stageIndex].span);
    const shorterSide = Math.min(scale.width, scale.height) / devicePixelRatio;
    this.hud.set({ buttonHeight: Math.max(BUTTON_HEIGHT, (100 * FINGER_SIZE) / shorterSide) });
  }

  private onButtons(names: string[], action: () => void): void {
    for (const name of names) this.hud.get(name, 'button').on('press', action);
  }

  private play(stageIndex: number, banked: number): void {
    this.stageIndex = stageIndex;
    this.banked = banked;
    this.scene.levels.start(STAGES[stageIndex].key);
  }

  private pause(): void {
    if (this.screen === 'playing') this.show('paused');
  }

  private clearStage(): void {
    const { actors } = this.level;
    for (const spawner of actors.ofClass(Spawner)) spawner.destroy();
    for (const enemy of actors.ofClass(Enemy)) {
      sparkle(enemy, 1, 'star');
      enemy.destroy();
    }
    this.finish(this.stageIndex + 1 < STAGES.length ? 'cleared' : 'won');
  }

  private finish(screen: Screen): void {
    this.player = undefined;
    this.level.after(DIALOG_DELAY, 'show', undefined, screen);
  }

  hideHint(): void {
    this.hud.set({ hinting: false });
  }

  show(screen: Screen): void {
    this.screen = screen;
    showLinkBack(screen === 'title');
    this.level.isPaused = ['paused', 'cleared', 'won'].includes(screen);
    this.hud.set(Object.fromEntries(SCREENS.map((name) => [name, name === screen])));
  }

  private showTally({ hitPoints, caster }: Player): void {
    this.score = this.banked + caster.score;
    this.hud.set({ hitPoints, caught: caster.caught, score: this.score });
  }

  showLoad(): void {
    const { actors, stepMs } = this.level;
    const count = actors.ofClass(Enemy).length;
    this.hud.set({ enemies: `${count} ${count === 1 ? 'enemy' : 'enemies'}`, stepMs: stepMs.toFixed(2) });
  }
}
