import { multiplyRgb, WHITE } from '../../tiled/colors.js';

/** Works what an object inherits into one of its own values. */
type Combine = (own: number, inherited: number) => number;

const times: Combine = (own, inherited) => own * inherited;
const plus: Combine = (own, inherited) => own + inherited;
const subtractedFrom: Combine = (own, inherited) => inherited - own;
const unlessSet: Combine = (own, inherited) => own || inherited;

/** The colours of pictures and texts, of shapes, and of emitters. */
const COLORS = [
  ...['tintTopLeft', 'tintTopRight', 'tintBottomLeft', 'tintBottomRight'],
  ...['fillColor', 'strokeColor', 'particleTint'],
];

/**
 * Passes an actor's look and pose on to an attached object. The object's own values are kept apart from what it
 * inherits: a value that is no longer the one written here has been set by the game, and is the object's own.
 */
export class Inheritance {
  private readonly values: Map<string, { own: number; written: unknown }> = new Map();
  private readonly children: Map<object, Inheritance> = new Map();

  constructor(private readonly object: object) {}

  /** `blendMode` is Phaser's number, with 0 for the normal one. */
  takeLook(alpha: number, tint: number, blendMode: number): void {
    // A light from `scene.lights` has an intensity in place of an opacity.
    this.take('alpha' in this.object ? 'alpha' : 'intensity', alpha, 1, times);
    this.take('blendMode', blendMode, 0, unlessSet);
    this.takeTint(tint);
  }

  takePose(rotation: number, scaleX: number, scaleY: number): void {
    // In a mirror, the object's own turn goes the other way, so no rotation is neutral.
    if (scaleX * scaleY < 0) this.take('rotation', rotation, NaN, subtractedFrom);
    else this.take('rotation', rotation, 0, plus);
    this.take('scaleX', scaleX, 1, times);
    this.take('scaleY', scaleY, 1, times);
  }

  /** Leaves the object with its own values. */
  end(): void {
    this.takeLook(1, WHITE, 0);
    this.takePose(0, 1, 1);
  }

  private takeTint(tint: number): void {
    const { children } = this;
    if (tint === WHITE && this.values.size + children.size === 0) return;
    for (const key of COLORS) this.take(key, tint, WHITE, multiplyRgb);
    // A container has no tint of its own.
    const { list = [] } = this.object as { list?: readonly object[] };
    for (const child of list) if (!children.has(child)) children.set(child, new Inheritance(child));
    for (const [child, inheritance] of children) {
      const stays = tint !== WHITE && list.includes(child);
      inheritance.takeTint(stays ? tint : WHITE);
      if (!stays) children.delete(child);
    }
  }

  /** To inherit `neutral` changes nothing. */
  private take(key: string, inherited: number, neutral: number, combine: Combine): void {
    const object = this.object as Record<string, unknown>;
    let value = this.values.get(key);
    if (!value && inherited === neutral) return;
    const current = object[key];
    if (typeof current !== 'number') return;
    if (!value) this.values.set(key, (value = { own: current, written: current }));
    if (current !== value.written) value.own = current;
    const combined = combine(value.own, inherited);
    if (combined !== current) object[key] = combined;
    value.written = object[key];
    if (inherited === neutral) this.values.delete(key);
  }
}
