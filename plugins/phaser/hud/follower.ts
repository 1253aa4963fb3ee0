import type * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import type { Camera, Transform } from '../camera-transform.js';
import type { HudView } from './drawing/hud-view.js';
import { isInUse } from './game-screen.js';

/** The options of `widgets.follow`. */
export interface FollowOptions {
  /** World pixels to the right of the target's `x`. Default 0. */
  readonly x?: number;
  /** World pixels below the target's `y`. Default 0. */
  readonly y?: number;
  /** The camera in whose view the HUD shows. Default: the scene's main one, and each player's on a split screen. */
  readonly camera?: Phaser.Cameras.Scene2D.Camera;
}

/** What an actor or a game object has besides its position. The entry `/hud` cannot import the class of actors. */
interface Target extends Readonly<Point> {
  readonly visible?: boolean;
  readonly active?: boolean;
  readonly isDestroyed?: boolean;
  readonly scene?: unknown;
  readonly sprite?: Readonly<Point>;
  readonly level?: {
    readonly isRemembered?: boolean;
    mayRevive?(actor: Target): boolean;
    drawnPosition?(actor: Target, out: Point): Point;
    offset(from: Point, to: Point): Point;
  };
}

/** A HUD is left undrawn when its point is further out of its camera's view than this share of the view's size. */
const MARGIN = 0.5;

/** Keeps a HUD's root on a point of the world. */
export class Follower {
  /** Whether the last frame drew it. */
  isShown: boolean = false;
  private readonly point: Point = { x: 0, y: 0 };
  private readonly hadScene: boolean;

  constructor(
    readonly view: HudView,
    private readonly target: Target,
    private readonly options: FollowOptions,
  ) {
    this.hadScene = !!target.scene;
    view.model.shift = view.shift;
    view.model.invalidate();
  }

  get camera(): Camera | undefined {
    return this.options.camera;
  }

  /** Whether the actor or game object is destroyed for good. The latter then has no scene. */
  get isGone(): boolean {
    const { target } = this;
    if (target.isDestroyed) return !target.level?.mayRevive?.(target);
    return target.isDestroyed ?? (this.hadScene && !target.scene);
  }

  /** Moves the HUD to where a camera's transform takes its target, and returns whether it shows there. */
  place(camera: Camera, { a, b, c, d, e, f }: Transform): boolean {
    const { target, view, options } = this;
    const isInactiveActor = target.isDestroyed === false && (target.active === false || target.level?.isRemembered);
    if (target.visible === false || isInactiveActor || target.isDestroyed || this.isGone || !isInUse(camera))
      return false;
    const world = this.worldPoint(camera);
    const worldX = world.x + (options.x ?? 0);
    const worldY = world.y + (options.y ?? 0);
    const x = a * worldX + c * worldY + e;
    const y = b * worldX + d * worldY + f;
    const across = Math.abs((x - camera.x) / camera.width - 0.5);
    if (!(Math.max(across, Math.abs((y - camera.y) / camera.height - 0.5)) < 0.5 + MARGIN)) return false;
    const screen = view.screen();
    view.shiftTo(x - screen.x - Math.floor(screen.width / 2), y - screen.y - Math.floor(screen.height / 2));
    return (this.isShown = true);
  }

  /** An actor is drawn between two steps, and on a looping level on the lap that is nearest to the camera. */
  private worldPoint({ midPoint }: Camera): Readonly<Point> {
    const { target, point } = this;
    const { level } = target;
    if (!level?.drawnPosition) return target;
    const { x, y } = level.offset(midPoint, target.sprite ?? level.drawnPosition(target, point));
    point.x = midPoint.x + x;
    point.y = midPoint.y + y;
    return point;
  }
}
