import { GameInstance, type ActorLevel, type ControlEvent } from 'phaser-levelkit/core';
import { Enemy } from './actors/enemy.js';
import { Net } from './actors/net.js';
import { Player, playersIn } from './actors/player.js';
import { sparkle } from './actors/speck.js';
import { Spawner } from './actors/spawner.js';
import { seatPlayer } from './seats.js';
import { STAGES, type Stage } from './stages.js';

/** hud.xml shows each screen by a binding of the same name. */
export const SCREENS = ['title', 'playing', 'paused', 'over', 'cleared', 'won'] as const;
/** While a stage is `ending`, its dialog or the next level is about to come, and no button acts. */
type Screen = (typeof SCREENS)[number] | 'ending';

/** A dialog waits this long, so that a last press for the net does not press its button. */
const DIALOG_DELAY = 1;

/**
 * The flow from screen to screen and from stage to stage. It watches the actors, which know nothing of it. It changes
 * only in hooks and needs no scene, so a server runs it too.
 */
export class Roundup extends GameInstance {
  screen: Screen = 'title';
  /** The points from the stages before this one. */
  private banked: number = 0;

  /** In a room, each player has a screen of their own. */
  constructor(public isInRoom: boolean = false) {
    super();
  }

  /** Undefined on the title. */
  get stage(): Stage | undefined {
    return STAGES.find(({ key }) => key === this.level.key);
  }

  /** With the catch of players who have fallen or left. */
  get caught(): number {
    return this.level.actors.ofClass(Player).reduce((sum, { caster }) => sum + caster.caught, 0);
  }

  get score(): number {
    return this.level.actors.ofClass(Player).reduce((sum, { caster }) => sum + caster.score, this.banked);
  }

  private get nextStage(): Stage | undefined {
    return STAGES.find((_, index) => STAGES[index - 1] === this.stage);
  }

  override onLevelStart(): void {
    this.show(this.stage ? 'playing' : 'title');
  }

  override onPlayerJoin(number: number): void {
    const newcomer = playersIn(this.level).find(({ player }) => player === number);
    if (this.level.stepCount > 1) newcomer?.refresh();
  }

  override onPress(event: ControlEvent): void {
    if (event.control === 'choose') this.choose(event.key);
    else if (!this.isInRoom) seatPlayer(this.level, event, this.screen === 'title');
  }

  override update(): void {
    const { level, stage } = this;
    if (!stage || this.screen !== 'playing') return;
    if (this.caught >= stage.goal) this.clearStage(level);
    else if (playersIn(level).length === 0 && !level.actors.first(Net)) this.finish('over');
  }

  show(screen: Screen): void {
    this.screen = screen;
    this.level.isPaused = ['paused', 'cleared', 'won'].includes(screen);
  }

  /** Acts on a button's name. Another player may have chosen first, so each choice holds only on its own screen. */
  private choose(button: string): void {
    const { level, screen, nextStage } = this;
    if (screen === 'title' && STAGES.some(({ key }) => key === button)) this.play(button, 0);
    else if (screen === 'playing' && button === 'Pause' && playersIn(level).length > 0) this.show('paused');
    else if (screen === 'paused' && button === 'Resume') this.show('playing');
    else if (screen === 'over' && button === 'Retry') this.play(level.key, this.banked);
    else if (screen === 'cleared' && button === 'Next' && nextStage) this.play(nextStage.key, this.score);
    else if (button.toLowerCase() === `quit${screen}`) this.play('title', 0);
  }

  /** Starts a level afresh. Unlike `levels.start`, a travel keeps the players. */
  private play(key: string, banked: number): void {
    const { rooms, random, key: left } = this.level;
    this.screen = 'ending';
    this.banked = banked;
    rooms.forget(left);
    rooms.travel(key, { carry: [], seed: random.integer(0, 2 ** 31) });
  }

  private clearStage({ actors }: ActorLevel): void {
    for (const spawner of actors.ofClass(Spawner)) spawner.destroy();
    for (const enemy of actors.ofClass(Enemy)) {
      sparkle(enemy, 1, 'star');
      enemy.destroy();
    }
    this.finish(this.nextStage ? 'cleared' : 'won');
  }

  private finish(screen: Screen): void {
    this.screen = 'ending';
    this.level.after(DIALOG_DELAY, 'show', undefined, screen);
  }
}
