import * as Phaser from 'phaser';
import { Actor } from '../../actors/actor.js';
import type { Point } from '../../geometry/shapes.js';
import type { Level } from '../../level/level.js';
import { followTargetOf, setFollowTarget, updateCamera } from '../internals.js';
import type { Camera } from '../map/camera-views.js';

/**
 * Moves the cameras before the level is drawn, as baking, parallax and the copies across seams need this frame's view.
 * Phaser would move them only while it renders, and would follow an actor's stepped position, not its drawn one.
 */
export class CameraFollow {
  private readonly targets: Map<Camera, Point> = new Map();
  private readonly drawn: Point = { x: 0, y: 0 };

  constructor(private readonly level: Level) {}

  /** Moves the cameras, and takes their targets away until `restore`, so that Phaser does not move them again. */
  move(cameras: readonly Camera[]): void {
    for (const camera of cameras) {
      const target = followTargetOf(camera);
      if (target) {
        this.targets.set(camera, target);
        const followed = target instanceof Actor ? this.drawnPosition(target, camera) : target;
        setFollowTarget(camera, this.isHeld(camera, target) ? null : followed);
        if (!camera.useBounds && !camera.panEffect.isRunning) this.crossSeams(camera, followed);
      }
      updateCamera(camera);
      setFollowTarget(camera, null);
    }
  }

  restore(): void {
    for (const [camera, target] of this.targets) if (!followTargetOf(camera)) setFollowTarget(camera, target);
    this.targets.clear();
  }

  /** A camera that eases after an actor stands still with it in a pause. Phaser's easing goes by frames, and would run on. */
  private isHeld({ lerp, scene }: Camera, target: Point): boolean {
    return target instanceof Actor && Math.min(lerp.x, lerp.y) < 1 && (this.level.isPaused || scene.sys.isPaused());
  }

  private drawnPosition(actor: Actor, { roundPixels, scene }: Camera): Point {
    const drawn = this.level.drawnPosition(actor, this.drawn);
    // The Canvas renderer rounds a sprite's place down, and on Phaser 4 not the camera's.
    if (roundPixels && scene.sys.game.config.renderType === Phaser.CANVAS) {
      drawn.x = Math.floor(drawn.x);
      drawn.y = Math.floor(drawn.y);
    }
    return drawn;
  }

  /** When the target wraps, the camera jumps a whole map with it, to a view that looks the same. */
  private crossSeams(camera: Camera, target: Point): void {
    const { midPoint, followOffset } = camera;
    const from = { x: midPoint.x + followOffset.x, y: midPoint.y + followOffset.y };
    const shortest = this.level.offset(from, target);
    const jumpX = target.x - from.x - shortest.x;
    const jumpY = target.y - from.y - shortest.y;
    if (jumpX === 0 && jumpY === 0) return;
    camera.setScroll(camera.scrollX + jumpX, camera.scrollY + jumpY);
    midPoint.set(midPoint.x + jumpX, midPoint.y + jumpY);
  }
}
