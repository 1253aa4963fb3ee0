import { GameInstance, LevelKitError, type ActorLevel, type ControlEvent } from 'phaser-levelkit/core';
import { Apple } from './actors/food.js';
import { Hedgehog } from './actors/hedgehog.js';
import { KeyParser } from './rules/key-parser.js';
import { isWalk } from './rules/motions.js';
import { STAGE_COUNT, type Start } from './rules/start.js';
import { Typist } from './rules/typist.js';

/** How an attempt at a stage ends. `won` and `over` also end the game. */
export type Outcome = 'cleared' | 'won' | 'failed' | 'over';

/** One game, from its first stage to the win or the last life. It needs no scene, so it also runs in Node. */
export class Campaign extends GameInstance {
  stage: number;
  /** The spare ones. */
  lives: number;
  /** Undefined while the attempt goes on. */
  outcome: Outcome | undefined = undefined;
  apples: readonly Apple[] = [];
  /** How many keys this attempt has taken. */
  keyCount: number = 0;
  /** Whether the last key was the capital of a walk, as Caps Lock makes it. */
  isCapitalTyped: boolean = false;
  private typist: Typist = new Typist();
  private parser: KeyParser = new KeyParser();

  constructor({ stage, lives }: Start) {
    super();
    this.stage = stage;
    this.lives = lives;
  }

  get hedgehog(): Hedgehog {
    const { actors, map } = this.level;
    const hedgehog = actors.first(Hedgehog);
    if (!hedgehog) throw new LevelKitError('The stage has no Hedgehog. Place one in Tiled.', { file: map.file });
    return hedgehog;
  }

  get eaten(): number {
    return this.apples.filter((apple) => apple.isEaten).length;
  }

  get pendingKeys(): string {
    return this.parser.pending;
  }

  override onLevelStart(level: ActorLevel): void {
    this.outcome = undefined;
    this.apples = level.actors.ofClass(Apple);
    this.keyCount = 0;
    this.isCapitalTyped = false;
    this.typist = new Typist();
    this.parser = new KeyParser();
    this.awaitMotion();
  }

  /** Has the enemies wait for the next motion. A game instance hears keys in a pause too. */
  awaitMotion(): void {
    this.level.isPaused = true;
  }

  override onPress({ control, key }: ControlEvent): void {
    this.type(this.typist.press(control, key));
  }

  override onHold({ control }: ControlEvent): void {
    this.type(this.typist.hold(control));
  }

  override onRelease({ control }: ControlEvent): void {
    this.typist.release(control);
  }

  override update(): void {
    this.judge();
  }

  /** Chooses the stage after an attempt that has ended: the next, or the same again. False if the game has ended too. */
  advance(): boolean {
    if (this.outcome === 'cleared') this.stage++;
    return this.outcome === 'cleared' || this.outcome === 'failed';
  }

  private type(key: string | undefined): void {
    if (key === undefined || this.outcome) return;
    this.keyCount++;
    this.isCapitalTyped = !isWalk(key) && isWalk(key.toLowerCase());
    const motion = this.parser.read(key);
    if (!motion) return;
    // A count says how far to go.
    if (motion.count !== undefined) this.typist.stopRepeating();
    this.level.isPaused = false;
    this.hedgehog.move(motion);
    this.judge();
  }

  private judge(): void {
    if (this.outcome) return;
    if (this.hedgehog.mishap) this.end(this.lives > 0 ? 'failed' : 'over');
    else if (this.eaten === this.apples.length) this.end(this.stage < STAGE_COUNT ? 'cleared' : 'won');
  }

  private end(outcome: Outcome): void {
    this.outcome = outcome;
    this.level.isPaused = true;
    if (outcome === 'failed') this.lives--;
  }
}
