import type { Actor, ActorLevel } from 'phaser-levelkit/core';

/** The share of the way to its target that the camera covers in a frame. */
const EASING = 0.12;

/** Fades a level in, and follows `target` through it. */
export function aimCamera(
  camera: Phaser.Cameras.Scene2D.Camera,
  level: ActorLevel,
  zoom: number,
  target?: Actor,
): void {
  const { bounds, isLooping } = level;
  camera.resetFX().stopFollow().removeBounds().setZoom(zoom).fadeIn(300, 26, 20, 38);
  if (bounds && !isLooping) camera.setBounds(bounds.x, bounds.y, bounds.width, bounds.height, true);
  if (target) camera.startFollow(target, false, EASING, EASING);
}
