// What is only seen and heard. It changes nothing in the level, and is played once however often a step runs.
import type { Actor, Point, SpriteAnimation } from 'phaser-levelkit/core';

/** The frames of specks.png. */
const SPECKS = { leaves: [0, 1], sparks: [2, 3], rubble: [4, 5], glints: [7] };

export function playSound({ level }: Actor, key: string): void {
  level.effect((scene) => scene.events.emit('sound', key));
}

/** Plays the sprite sheet of that key once. */
export function animate({ level }: Actor, key: string, { x, y }: Point, rotation: number = 0): void {
  level.effect((scene) => {
    const sprite = scene.add.sprite(x, y, key).setRotation(rotation).play(key);
    sprite.once('animationcomplete', () => sprite.destroy());
  });
}

export function scatter({ level }: Actor, look: keyof typeof SPECKS, { x, y }: Point, count: number = 6): void {
  const flight = { speed: { min: 30, max: 90 }, gravityY: 120, lifespan: 450, alpha: { start: 2, end: 0 } };
  level.effect((scene) => {
    const emitter = scene.add.particles(x, y, 'specks', { ...flight, frame: SPECKS[look], emitting: false });
    emitter.once('complete', () => emitter.destroy()).explode(count);
  });
}

export function flash({ level, sprite }: Actor & SpriteAnimation): void {
  level.effect((scene) => {
    sprite?.setTint(0xff5050);
    scene.time.delayedCall(160, () => sprite?.clearTint());
  });
}

/** Shakes the view by about so many world pixels, at any zoom. */
export function shake({ level }: Actor, pixels: number): void {
  level.effect(({ cameras: { main } }) => main.shake(200, pixels / main.zoom / main.width));
}
