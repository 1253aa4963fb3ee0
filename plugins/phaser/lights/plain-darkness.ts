import * as Phaser from 'phaser';
import { WHITE } from '../../tiled/colors.js';
import type { ViewSurroundings } from '../plugin/view-loader.js';

/** Above the map and all actors, and below the game's own objects, whose depth is 0 unless the game sets it. */
export const DARKNESS_DEPTH = -Number.MIN_VALUE;

/** In pixels: more than a camera sees. */
const SIDE = 2 ** 17;

/** The ambient colour without lamps, so that night does not begin with a flash of day while the code of lights loads. */
export class PlainDarkness {
  private readonly cover: Phaser.GameObjects.Rectangle;

  constructor(private readonly surroundings: ViewSurroundings) {
    this.cover = new Phaser.GameObjects.Rectangle(surroundings.scene, 0, 0, SIDE, SIDE).setScrollFactor(0);
    this.cover.setBlendMode(Phaser.BlendModes.MULTIPLY).setDepth(DARKNESS_DEPTH).addToDisplayList();
  }

  draw(): void {
    const { level, placement } = this.surroundings;
    this.cover.setFillStyle(level.ambient).setVisible(level.ambient !== WHITE);
    this.cover.cameraFilter = placement.mapView.marker.cameraFilter;
  }

  destroy(): void {
    this.cover.destroy();
  }
}
