import type { Actor, ActorLevel } from 'phaser-levelkit/core';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** The share of the way to its target that the camera covers in a frame. */
const EASING = 0.12;

/** Shows `span` pixels of a level along the screen's shorter side, or fewer if the map's edge would come into view. */
export function zoomCamera(camera: Camera, { bounds, isLooping }: ActorLevel, span: number): void {
  const { width, height } = camera;
  const cover = bounds && !isLooping ? Math.max(width / bounds.width, height / bounds.height) : 0;
  camera.setZoom(Math.max(Math.min(width, height) / span, cover));
}

/** Fades a level in, and follows `target` through it. */
export function aimCamera(camera: Camera, { bounds, isLooping }: ActorLevel, target?: Actor): void {
  camera.resetFX().stopFollow().removeBounds().fadeIn(300, 26, 20, 38);
  if (bounds && !isLooping) camera.setBounds(bounds.x, bounds.y, bounds.width, bounds.height, true);
  if (target) camera.startFollow(target, false, EASING, EASING);
}
