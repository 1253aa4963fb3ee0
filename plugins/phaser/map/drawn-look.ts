import { rgbOf, WHITE } from '../../tiled/colors.js';
import type { Layer } from '../../tiled/model.js';
import type { LevelTiles } from '../../tilemap/level-tiles.js';

/** How a layer is drawn in this frame, with its groups worked in. */
export class DrawnLook {
  visible: boolean = true;
  /** False also for a layer that has been hidden all along, whose actors go by their own `visible`. */
  hidesActors: boolean = false;
  /** The opacity, times the alpha of the tint. */
  alpha: number = 1;
  /** As `0xRRGGBB`. */
  tint: number = WHITE;
  /** Whether the game has ever changed the look. From then on the renderer applies it, and it is no longer baked in. */
  isLive: boolean = false;

  constructor(
    private readonly tiles: LevelTiles,
    private readonly layer: Layer,
  ) {
    this.refresh();
  }

  /** Takes up what the game has set since the last frame. */
  refresh(): void {
    const { tiles, layer } = this;
    const { visible, opacity, tint } = tiles.layerOf(layer).look;
    this.visible = visible;
    this.hidesActors = !visible && (layer.visible || tiles.revealed.has(layer));
    this.alpha = ((opacity > 0 ? Math.min(opacity, 1) : 0) * (tint?.alpha ?? 255)) / 255;
    this.tint = rgbOf(tint);
    this.isLive ||= visible !== layer.visible || opacity !== layer.opacity || this.tint !== rgbOf(layer.tint);
  }
}
