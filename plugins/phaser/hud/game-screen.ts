import * as Phaser from 'phaser';
import { intersectionOf, type Rect } from '../../geometry/shapes.js';
import { haveSameItems } from '../../state/layouts.js';
import type { Screen } from '../../widgets/layout/layout.js';
import type { Camera } from '../camera-transform.js';
import { canvasPoint } from '../input/pointer-reader.js';

/** The part of a game's canvas that the player sees, in the canvas's pixels. */
export class GameScreen {
  private area: Screen = { x: 0, y: 0, width: 0, height: 0 };
  /** The canvas's size when `area` was worked out. The width is -1 once the Scale Manager has changed anything. */
  private width: number = -1;
  private height: number = 0;

  constructor(private readonly game: Phaser.Game) {
    game.scale.on(Phaser.Scale.Events.RESIZE, (): void => void (this.width = -1));
  }

  /** It is the same object until it changes. */
  get rect(): Screen {
    const { canvas, scale } = this.game;
    const { width, height } = canvas;
    if (width === this.width && height === this.height) return this.area;
    [this.width, this.height] = [width, height];
    // ENVELOP makes the canvas larger than its parent, which crops it.
    const isCropped = scale.scaleMode === Phaser.Scale.ScaleModes.ENVELOP && canvas.isConnected;
    const seen = (isCropped && this.uncropped()) || { x: 0, y: 0, width, height };
    const area = { ...seen, safe: this.safePart(seen), isTouch: matchMedia('(pointer: coarse)').matches };
    if (JSON.stringify(area) !== JSON.stringify(this.area)) this.area = area;
    return this.area;
  }

  /** Only CSS knows the insets of the safe area. They are 0 unless the page has `viewport-fit=cover`. */
  private safePart(seen: Rect): Rect {
    const { canvas } = this.game;
    if (canvas.clientWidth === 0) return seen;
    const probe = document.body.appendChild(document.createElement('div'));
    const sides = ['top', 'right', 'bottom', 'left'];
    probe.style.padding = sides.map((side): string => `env(safe-area-inset-${side})`).join(' ');
    const style = getComputedStyle(probe);
    // A side without an inset cuts nothing off, though the canvas reach past the window there.
    const [top, right, bottom, left] = sides.map(
      (side) => parseFloat(style.getPropertyValue(`padding-${side}`)) || -1e6,
    );
    probe.remove();
    const from = canvasPoint(canvas, { clientX: left, clientY: top });
    const to = canvasPoint(canvas, { clientX: innerWidth - right, clientY: innerHeight - bottom });
    return intersectionOf(seen, { ...from, width: to.x - from.x, height: to.y - from.y });
  }

  private uncropped(): Rect | undefined {
    const { canvas, scale } = this.game;
    const corner = scale.parentIsWindow ? { x: 0, y: 0 } : canvas.parentElement?.getBoundingClientRect();
    if (!corner) return undefined;
    const from = canvasPoint(canvas, { clientX: corner.x, clientY: corner.y });
    const to = canvasPoint(canvas, {
      clientX: corner.x + scale.parentSize.width,
      clientY: corner.y + scale.parentSize.height,
    });
    const width = Math.min(canvas.width, to.x - from.x);
    const height = Math.min(canvas.height, to.y - from.y);
    if (!(width > 0 && height > 0)) return undefined;
    const x = Phaser.Math.Clamp(from.x, 0, canvas.width - width);
    return { x, y: Phaser.Math.Clamp(from.y, 0, canvas.height - height), width, height };
  }
}

/** Whether a camera draws. That of a player who has left is in no scene's list. */
export function isInUse(camera: Camera): boolean {
  return camera.visible && (camera.scene as Phaser.Scene | null)?.cameras.cameras.includes(camera) === true;
}

/** The part of a camera's viewport that the player sees. */
export class CameraScreen {
  private last?: { readonly inputs: readonly unknown[]; readonly area: Screen };

  constructor(
    private readonly whole: GameScreen,
    private readonly camera: Camera,
  ) {}

  /** It is the same object until it changes. */
  get rect(): Screen {
    const { rect } = this.whole;
    const { x, y, width, height } = this.camera;
    const inputs = [rect, x, y, width, height];
    if (!this.last || !haveSameItems(inputs, this.last.inputs)) {
      const seen = intersectionOf(rect, { x, y, width, height });
      this.last = { inputs, area: { ...rect, ...seen, safe: intersectionOf(rect.safe ?? rect, seen) } };
    }
    return this.last.area;
  }
}
