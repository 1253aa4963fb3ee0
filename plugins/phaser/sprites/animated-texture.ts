import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import type { SpriteAnimation } from '../../systems/drawing/drawing.js';
import { Movement } from '../../systems/movement/movement.js';
import { FACINGS, frameAfter, rowFacing } from '../../systems/drawing/sheet-frames.js';
import { suggestName } from '../../errors/nearest-name.js';
import { cutFrame } from './cut-frame.js';
import { SpriteTexture, type SpriteContext } from './sprite-texture.js';

/** Plays `SpriteAnimation`: from the sheet's rows, or by the Phaser animations that it names. */
export class AnimatedTexture extends SpriteTexture {
  declare protected readonly actor: Actor & SpriteAnimation;
  private readonly mover: Movement | undefined;
  private rows: readonly string[] | undefined = undefined;
  private row: number = -1;
  /** The level time of the last frame in which the actor stood still. */
  private stoodAt: number | undefined = undefined;
  /** The frame of the sheet that was shown last. */
  private shown: Phaser.Textures.Frame | undefined = undefined;
  /** The Phaser animation that this class asked for last. */
  private playing: string = '';

  constructor(actor: Actor & SpriteAnimation, sprite: Phaser.GameObjects.Sprite, context: SpriteContext) {
    super(actor, sprite, context);
    this.mover = actor.has(Movement) ? actor : undefined;
  }

  override update(time: number): void {
    const { actor, mover, sprite } = this;
    const isWalking = mover?.isMoving ?? true;
    if (actor.rows !== this.rows) this.checkRows();
    this.row = mover ? rowFacing(actor.rows, mover.facing, this.row) : 0;
    // An animation that the game itself plays on the sprite takes priority.
    if (this.isPlayedByGame()) return;
    if (actor.walkAnimation && this.play(isWalking)) return;
    if (this.playing) sprite.stop();
    this.playing = '';

    super.update(time);
    // A carried actor may come into a level whose time is earlier.
    if (!isWalking || this.stoodAt === undefined || this.stoodAt > time) this.stoodAt = time;
    const column = isWalking ? frameAfter(actor, time - this.stoodAt) : actor.standFrame;
    if (this.texture) this.showFrame(this.texture, Math.min(column, actor.framesPerRow - 1));
  }

  protected override isPlayedByGame(): boolean {
    return super.isPlayedByGame() && this.sprite.anims.getName() !== this.playing;
  }

  private checkRows(): void {
    this.rows = this.actor.rows;
    const unknown = this.rows.find((facing) => !FACINGS.includes(facing));
    if (unknown !== undefined) this.warn(`has a row that faces "${unknown}".${suggestName(unknown, FACINGS)}`);
  }

  /** Repeats the Phaser animation for the actor's state and facing. False if there is no such animation. */
  private play(isWalking: boolean): boolean {
    const { actor, sprite } = this;
    const { anims } = sprite;
    const pattern = isWalking ? actor.walkAnimation : actor.standAnimation || actor.walkAnimation;
    const key = pattern.replace('{facing}', actor.rows[this.row]);
    const owner = anims.exists(key) ? anims : anims.animationManager;
    if (!owner.exists(key)) {
      this.warn(`plays the animation "${key}", which does not exist. Create it before the level starts.`);
      return false;
    }
    const isStopped = !isWalking && !actor.standAnimation;
    const isCurrent = key === this.playing && anims.currentAnim === owner.get(key);
    if (!isCurrent || (!isStopped && (anims.isPaused || anims.repeat !== -1))) sprite.play({ key, repeat: -1 });
    if (isStopped && anims.currentAnim && !anims.isPaused) anims.pause(anims.currentAnim.frames[0]);
    this.playing = key;
    return true;
  }

  private showFrame(texture: Phaser.Textures.Texture, column: number): void {
    const { frameWidth: width, frameHeight: height, framesPerRow } = this.actor;
    const sheet = texture.source[0];
    if (!(
      width > 0 &&
      height > 0 &&
      framesPerRow >= 1 &&
      sheet.width >= width * framesPerRow &&
      sheet.height >= height
    )) {
      const layout = `${framesPerRow} frames of ${width}×${height} in a row`;
      this.warn(`expects ${layout}, but "${texture.key}" is ${sheet.width}×${sheet.height}. Set its sheet layout.`);
      return;
    }
    // A sheet that lacks the row shows its first.
    const [x, y] = [column * width, (this.row + 1) * height <= sheet.height ? this.row * height : 0];
    const { shown } = this;
    const isShown = shown?.cutX === x && shown.cutY === y && shown.cutWidth === width && shown.cutHeight === height;
    if (isShown && this.sprite.frame === shown) return;
    this.shown = this.sprite.setTexture(texture.key, cutFrame(texture, x, y, width, height).name).frame;
  }
}
