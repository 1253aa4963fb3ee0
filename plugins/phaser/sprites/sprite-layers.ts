import type * as Phaser from 'phaser';
import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Drawn, SpriteLayer } from '../../systems/drawing/drawing.js';
import { multiplyRgb, WHITE } from '../../tiled/colors.js';
import { cutFrame, isPlainImage } from './cut-frame.js';
import { PLACEHOLDER } from './shared-textures.js';
import type { SpriteContext } from './sprite-texture.js';

type Sprite = Phaser.GameObjects.Sprite;
type Frame = Phaser.Textures.Frame;

/** Phaser 4's `TintModes.FILL`, which Phaser 3 has as the flag `tintFill`. */
const FILL = 1;

function isFilled(sprite: Sprite): boolean {
  const { tintFill, tintMode } = sprite as { tintFill?: boolean; tintMode?: number };
  return tintMode === undefined ? tintFill === true : tintMode === FILL;
}

/**
 * Draws an actor's `spriteLayers`. The actor's one sprite is drawn again with each layer's frame, so that no layer can
 * differ from the body in frame, pose, depth, mask or camera.
 */
export class SpriteLayers {
  /** The tint of the map's layer that the actor is in. */
  tint: number = WHITE;

  constructor(
    private readonly actor: Actor & Drawn,
    private readonly sprite: Sprite,
    private readonly context: SpriteContext,
  ) {}

  get isEmpty(): boolean {
    return this.actor.spriteLayers.length === 0;
  }

  /** Calls `draw` for the body and for each layer, from the back to the front, with the sprite showing that one. */
  drawEach(draw: () => void): void {
    const { spriteLayers } = this.actor;
    for (const layer of spriteLayers) if (typeof layer !== 'string' && layer.behind) this.drawLayer(layer, draw);
    draw();
    for (const layer of spriteLayers) {
      if (typeof layer === 'string') this.drawLayer({ image: layer }, draw);
      else if (!layer.behind) this.drawLayer(layer, draw);
    }
  }

  private drawLayer({ image, tint = WHITE, alpha = 1, visible = true }: SpriteLayer, draw: () => void): void {
    const shown = visible && image !== '' && this.frameIn(image);
    if (!shown) return;
    const { sprite } = this;
    const { texture, frame, tintTopLeft, tintTopRight, tintBottomLeft, tintBottomRight } = sprite;
    const { alpha: bodyAlpha, alphaTopLeft, alphaTopRight, alphaBottomLeft, alphaBottomRight } = sprite;
    sprite.texture = shown.texture;
    sprite.frame = shown;
    // A fill, such as the flash of a hit, covers the whole figure.
    if (!isFilled(sprite)) sprite.tint = multiplyRgb(tint, this.tint);
    if (alpha !== 1) sprite.alpha *= alpha;
    draw();
    Object.assign(sprite, { texture, frame, tintTopLeft, tintTopRight, tintBottomLeft, tintBottomRight });
    if (alpha !== 1)
      sprite.setAlpha(bodyAlpha).setAlpha(alphaTopLeft, alphaTopRight, alphaBottomLeft, alphaBottomRight);
  }

  /** The frame of a layer's image that goes with the body's: the one of that name or, in a plain image, of that place. */
  private frameIn(image: unknown): Frame | undefined {
    const { textures, warn } = this.context;
    const { frame, texture: body } = this.sprite;
    if (body.key === PLACEHOLDER) return undefined;
    const key = String(image).replace('{image}', body.key);
    const texture = textures.exists(key) ? textures.get(key) : undefined;
    if (texture?.has(frame.name)) return texture.get(frame.name);
    const { className, object } = this.actor[STATE];
    let problem = 'is not loaded. Check its key and its URL.';
    if (texture) {
      const { width, height } = texture.source[0];
      const fits = frame.cutX + frame.cutWidth <= width && frame.cutY + frame.cutHeight <= height;
      if (fits && (isPlainImage(texture) || isPlainImage(body))) {
        const cut = cutFrame(texture, frame.cutX, frame.cutY, frame.cutWidth, frame.cutHeight);
        return frame.trimmed
          ? cut.setTrim(frame.realWidth, frame.realHeight, frame.x, frame.y, cut.width, cut.height)
          : cut;
      }
      problem = `lacks a frame that "${body.key}" shows. Give both the same frames.`;
    }
    warn(`The class "${className}" has the sprite layer "${key}", which ${problem}`, object?.place);
    return undefined;
  }
}
