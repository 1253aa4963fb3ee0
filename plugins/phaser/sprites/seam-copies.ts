import type * as Phaser from 'phaser';
import type { Topology } from '../../geometry/looping.js';
import { CopiesInView } from '../map/camera-views.js';
import type { ActorSprite } from './actor-sprite.js';

/** The fields that a copy takes from its sprite. */
const COPIED_FIELDS: readonly string[] = [
  ...['rotation', 'scaleX', 'scaleY', 'flipX', 'flipY', 'displayOriginX', 'displayOriginY', 'alpha', 'blendMode'],
  ...['tintTopLeft', 'tintTopRight', 'tintBottomLeft', 'tintBottomRight'],
];

/** Draws the actors of a looping level again wherever a camera sees past a seam. */
export class SeamCopies {
  private readonly pool: Phaser.GameObjects.Image[] = [];
  private readonly inView: CopiesInView;
  private used: number = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    topology: Topology,
  ) {
    this.inView = new CopiesInView(topology);
  }

  draw(actorSprites: ReadonlyMap<unknown, ActorSprite>, cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void {
    const wasUsed = this.used;
    this.used = 0;
    for (const camera of cameras) {
      this.inView.lookThrough(camera);
      for (const actorSprite of actorSprites.values()) {
        const { sprite } = actorSprite;
        if (!sprite.willRender(camera)) continue;
        const reach = Math.abs(sprite.displayWidth) + Math.abs(sprite.displayHeight);
        for (const laps = this.inView.of(sprite, reach); laps.next();) {
          const { shiftX, shiftY } = laps;
          if (shiftX !== 0 || shiftY !== 0) this.copy(actorSprite, sprite.x + shiftX, sprite.y + shiftY, camera.id);
        }
      }
    }
    for (let index = this.used; index < wasUsed; index++) this.pool[index].visible = false;
  }

  destroy(): void {
    for (const copy of this.pool) copy.destroy();
  }

  private copy(actorSprite: ActorSprite, x: number, y: number, cameraId: number): void {
    const { sprite } = actorSprite;
    const copy = (this.pool[this.used++] ??= this.scene.add.image(x, y, sprite.texture));
    if (copy.frame !== sprite.frame) copy.setTexture(sprite.texture.key, sprite.frame.name);
    for (const field of COPIED_FIELDS) Reflect.set(copy, field, Reflect.get(sprite, field));
    const fill = 'tintMode' in sprite ? 'tintMode' : 'tintFill';
    Reflect.set(copy, fill, Reflect.get(sprite, fill));
    copy.setPosition(x, y).setVisible(true);
    copy.cameraFilter = ~cameraId;
    // A depth that the game gave the sprite holds for its copies too.
    const depth = sprite.depth >= 0 ? sprite.depth : actorSprite.depthAt(y);
    if (copy.depth !== depth) copy.depth = depth;
  }
}
