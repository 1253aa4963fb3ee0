import type { ActorLevel, Point, Rect } from 'phaser-levelkit/core';
import { playersIn } from './actors/player.js';

type Camera = Phaser.Cameras.Scene2D.Camera;

/** The share of the way to the players that the camera covers in a frame. */
const EASING = 0.12;
/** Half of a player's picture, in the map's pixels. */
const PLAYER_REACH = 12;

/**
 * Follows the players, and shows `span` pixels of a level along the screen's shorter side, or fewer if the map's edge
 * would come into view. The suite zooms out from there as the players part.
 */
export function aimCamera({ cameras: { main }, levels }: Phaser.Scene, level: ActorLevel, span: number): void {
  const { width, height } = main;
  const { bounds, isLooping, localPlayers } = level;
  const cover = bounds && !isLooping ? Math.max(width / bounds.width, height / bounds.height) : 0;
  // The easing starts from here. On the title, the view stays here.
  const own = playersIn(level).find(({ player }) => localPlayers.includes(player));
  if (own) main.centerOn(own.x, own.y);
  else if (bounds) main.centerOn(bounds.width / 2, bounds.height / 2);
  levels.setCamera('follow');
  main.setLerp(EASING).setZoom(Math.max(Math.min(width, height) / span, cover));
}

/** Whether a part of the screen lies over a player. */
export function covers({ x, y, width, height }: Rect, camera: Camera, level: ActorLevel, player: Point): boolean {
  const way = level.offset(camera.midPoint, player);
  const reach = PLAYER_REACH * camera.zoom;
  return (
    Math.abs(camera.centerX + way.x * camera.zoom - x - width / 2) < width / 2 + reach &&
    Math.abs(camera.centerY + way.y * camera.zoom - y - height / 2) < height / 2 + reach
  );
}
