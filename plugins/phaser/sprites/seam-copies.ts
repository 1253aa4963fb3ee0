import * as Phaser from 'phaser';
import type { Topology } from '../../geometry/looping.js';
import type { Point } from '../../geometry/shapes.js';
import { drawOnCanvas, drawWithWebGL } from '../internals.js';
import { CopiesInView, type Camera } from '../map/camera-views.js';

/** A game object that stands in the world. */
export type WorldObject = Phaser.GameObjects.GameObject & Point & { depth: number; readonly blendMode?: unknown };

/** Something that is drawn again past a seam. */
export interface Repeated {
  readonly gameObject: WorldObject;
  /** How far from its position it may draw, in pixels. */
  readonly reach: number;
  /** Its depth when it is drawn this many pixels further down. */
  depthAt(shiftY: number): number;
}

/** Draws another game object, of any kind, some laps from where that is. */
class SeamCopy extends Phaser.GameObjects.Image {
  original: WorldObject | undefined = undefined;

  /** Phaser 4 may call this unbound. */
  renderWebGL(renderer: unknown, copy: SeamCopy, target: unknown): void {
    copy.drawBy(drawWithWebGL, renderer, target);
  }

  renderCanvas(renderer: unknown, copy: SeamCopy, camera: Camera): void {
    copy.drawBy(drawOnCanvas, renderer, camera);
  }

  private drawBy(draw: typeof drawOnCanvas, renderer: unknown, target: unknown): void {
    const { original } = this;
    if (!original?.scene) return;
    const { x, y } = original;
    original.x = this.x;
    original.y = this.y;
    draw(original, renderer, target);
    original.x = x;
    original.y = y;
  }
}

/** Draws the actors of a looping level, and what goes with them, again wherever a camera sees past a seam. */
export class SeamCopies {
  private readonly pool: SeamCopy[] = [];
  private readonly inView: CopiesInView;
  private used: number = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    topology: Topology,
  ) {
    this.inView = new CopiesInView(topology);
  }

  draw(cameras: readonly Camera[], ...groups: ReadonlyMap<unknown, Repeated>[]): void {
    const wasUsed = this.used;
    this.used = 0;
    for (const camera of cameras) {
      this.inView.lookThrough(camera);
      for (const group of groups) for (const repeated of group.values()) this.repeat(repeated, camera);
    }
    for (let index = this.used; index < wasUsed; index++) this.pool[index].setVisible(false).original = undefined;
  }

  destroy(): void {
    for (const copy of this.pool) copy.destroy();
  }

  private repeat(repeated: Repeated, camera: Camera): void {
    const { gameObject } = repeated;
    if (!gameObject.willRender(camera)) return;
    for (const laps = this.inView.of(gameObject, repeated.reach); laps.next();) {
      const { shiftX, shiftY } = laps;
      if (shiftX === 0 && shiftY === 0) continue;
      const copy = (this.pool[this.used++] ??= this.scene.add.existing(new SeamCopy(this.scene, 0, 0, '__DEFAULT')));
      copy.original = gameObject;
      copy.setPosition(gameObject.x + shiftX, gameObject.y + shiftY).setVisible(true);
      copy.blendMode = (gameObject.blendMode ?? Phaser.BlendModes.NORMAL) as Phaser.BlendModes;
      copy.cameraFilter = ~camera.id;
      const depth = repeated.depthAt(shiftY);
      if (copy.depth !== depth) copy.depth = depth;
    }
  }
}
