import { Actor, Movement, StillImage, compose, portableMath } from 'phaser-levelkit/core';

/** The frames of specks.png after the digits 0 to 9. */
const FRAMES = { star: 10, drop: 11 };
const DIGIT_WIDTH = 5;
const FADE_SECONDS = 0.2;

/** A spark or a digit that flies off and fades. As an actor it pauses with the level, and crosses its seams. */
export class Speck extends compose(Actor, Movement, StillImage) {
  override image: string = 'specks';
  override width: number = 8;
  override height: number = 8;
  override layerName: string = 'Effects';
  override decel: number = 160;
  secondsLeft: number = 0.5;

  override update(dt: number): void {
    this.secondsLeft -= dt;
    if (this.secondsLeft > 0) this.alpha = Math.min(1, this.secondsLeft / FADE_SECONDS);
    else this.destroy();
  }
}

/** Throws specks out from an actor, in all directions. */
export function sparkle({ level, x, y }: Actor, count: number, look: keyof typeof FRAMES): void {
  for (let index = 0; index < count; index++) {
    const angle = ((index + level.random.next()) / count) * 2 * Math.PI;
    const speed = level.random.between(50, 120);
    const velocity = { velocityX: portableMath.cos(angle) * speed, velocityY: portableMath.sin(angle) * speed };
    level.actors.spawn(Speck, { x, y, ...velocity, frame: FRAMES[look] });
  }
}

/** Floats a number up from an actor. */
export function showPoints({ level, x, y }: Actor, points: number): void {
  const digits = Array.from(String(points), Number);
  const scale = points >= 1000 ? 2 : 1;
  digits.forEach((frame, index) => {
    const shift = (index - (digits.length - 1) / 2) * DIGIT_WIDTH * scale;
    level.actors.spawn(Speck, { x: x + shift, y, velocityY: -90, secondsLeft: 1.1, frame, scale });
  });
}
