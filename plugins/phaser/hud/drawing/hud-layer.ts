import * as Phaser from 'phaser';
import { intersectionOf, type Rect } from '../../../geometry/shapes.js';
import { PLAYER_VIEW, worldToCanvas, type Camera } from '../../camera-transform.js';
import { updateCamera } from '../../internals.js';
import type { Follower } from '../follower.js';
import { isInUse } from '../game-screen.js';
import type { HudView, ImageRun } from './hud-view.js';

/**
 * Draws a scene's HUDs straight after the scene, through a camera of its own. Neither that camera nor the images are in
 * the scene's lists, so HUDs are untouched by the scene's cameras, and show exactly when and where the scene does.
 * Images go to the renderer together, up to each scroll, whose content the camera's viewport clips.
 */
export class HudLayer {
  /** From the bottom to the top, each with the camera in whose view it lies, if it has one. */
  readonly views: Map<HudView, Camera | undefined> = new Map();
  /** The HUDs that follow something. They lie under `views`. */
  readonly followers: Map<HudView, Follower> = new Map();
  private readonly camera: Camera;
  /** The images that wait to be drawn, and the area that clips them. */
  private readonly batch: Phaser.GameObjects.Image[] = [];
  private batchArea?: Rect;
  /** Tooltips and dragged elements, which wait until all HUDs are drawn. */
  private readonly floating: [ImageRun, HudView, Rect][] = [];
  private readonly onRender: () => void = (): void => this.render();
  private readonly endFollowers: () => void = (): void => {
    for (const { isGone, view } of this.followers.values()) if (isGone) view.destroy();
  };

  constructor(private readonly scene: Phaser.Scene) {
    // About its centre, Phaser 3's camera is half a pixel off on a screen of odd size, which blurs.
    this.camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1).setScene(scene).setOrigin(0);
    scene.sys.events.on(Phaser.Scenes.Events.RENDER, this.onRender);
    // Also while the scene is paused, hidden or headless.
    scene.sys.game.events.on(Phaser.Core.Events.POST_STEP, this.endFollowers);
  }

  destroy(): void {
    this.scene.sys.events.off(Phaser.Scenes.Events.RENDER, this.onRender);
    this.scene.sys.game.events.off(Phaser.Core.Events.POST_STEP, this.endFollowers);
    this.camera.destroy();
  }

  private render(): void {
    const { width, height } = this.scene.sys.game.canvas;
    const canvas = { x: 0, y: 0, width, height };
    const { main, cameras } = this.scene.cameras;
    const followers = [...this.followers.values()];
    const playerViews = [...cameras.filter((camera): boolean => PLAYER_VIEW in camera), main];
    for (const follower of followers) follower.isShown = false;
    for (const camera of new Set(followers.flatMap((follower) => follower.camera ?? playerViews))) {
      const transform = worldToCanvas(camera);
      for (const follower of followers) {
        const isIn = follower.camera ? follower.camera === camera : playerViews.includes(camera);
        if (isIn && follower.place(camera, transform)) this.add(follower.view, camera);
      }
      // The next view moves the same images.
      this.flush();
    }
    for (const [view, camera] of this.views) if (!camera || isInUse(camera)) this.add(view, camera ?? canvas);
    for (const [run, view, viewport] of this.floating.splice(0)) this.addRun(run, view, viewport);
    this.flush();
  }

  private add(view: HudView, viewport: Rect): void {
    for (const run of view.update()) {
      if (run.isFloating) this.floating.push([run, view, viewport]);
      else this.addRun(run, view, viewport);
    }
  }

  private addRun({ clip, images }: ImageRun, { shift }: HudView, viewport: Rect): void {
    const area = clip ? intersectionOf({ ...clip, x: clip.x + shift.x, y: clip.y + shift.y }, viewport) : viewport;
    if (area !== this.batchArea) this.flush();
    this.batchArea = area;
    for (const image of images) this.batch.push(image);
  }

  private flush(): void {
    const { batch, batchArea: area } = this;
    if (area && batch.length > 0 && area.width > 0 && area.height > 0) {
      updateCamera(this.camera.setViewport(area.x, area.y, area.width, area.height).setScroll(area.x, area.y));
      this.scene.sys.game.renderer.render(this.scene, batch, this.camera);
    }
    batch.length = 0;
  }
}
