import { STATE } from '../../actors/actor-state.js';
import type { Actor } from '../../actors/actor.js';
import type { Point } from '../../geometry/shapes.js';
import type { Light } from '../../systems/drawing/light.js';
import { isMover } from '../../systems/colliders/body-traits.js';
import type { ViewSurroundings } from '../plugin/view-loader.js';
import { FAR, RAYS, type ShadowCaster } from './shadow-caster.js';

/** In pixels. */
const MAX_RADIUS = 4096;

/** From 0 to 1, and never the same for long. `phase` keeps lamps out of step. */
function waver(seconds: number, phase: number): number {
  const wave = (rate: number): number => Math.sin(rate * (seconds + phase));
  return 0.5 + (wave(5.3) + wave(11.9) * 0.6 + wave(23.7) * 0.4) / 4;
}

/** An actor's `Light` as it is drawn in this frame. */
export class Lamp implements Point {
  x: number = 0;
  y: number = 0;
  radius: number = 0;
  color: number = 0;
  /** 0 if the lamp is off. */
  intensity: number = 0;
  direction: number = 0;
  /** Half the width of the cone, in radians; Infinity for none. */
  spread: number = Infinity;
  /** The polar shadow map, as of the last `castShadows`. */
  readonly shadows: Uint16Array = new Uint16Array(2 * RAYS);
  private hasShadows: boolean = true;
  /** The version of the walls that `shadows` is of; -1 if the lamp has moved since. */
  private castFor: number = -1;

  constructor(
    private readonly actor: Actor & Light,
    private readonly surroundings: ViewSurroundings,
  ) {}

  /** Takes up the actor's fields, and tells whether the picture changes. */
  refresh(): boolean {
    const { actor, x, y, radius, color, intensity, direction, spread, hasShadows } = this;
    const { level, placement, warn } = this.surroundings;
    const state = actor[STATE];
    const layer = placement.layerOf(actor);
    const look = layer && placement.mapView.lookOf(layer);
    const isOn = actor.visible && actor.active && !look?.hidesActors && actor.lightRadius !== 0;
    const flicker = actor.lightFlicker && actor.lightFlicker * waver(level.time, 1.7 * actor.actorId);
    const strength = state.finite(actor.lightIntensity * (1 - flicker), 'lightIntensity or lightFlicker');
    this.intensity = isOn ? Math.max(0, strength * actor.alpha * (look?.alpha ?? 1)) : 0;
    if (this.intensity === 0) return intensity !== 0;

    level.drawnPosition(actor, this);
    const shift = layer && placement.mapView.parallaxShift(layer);
    this.x += state.finite(actor.lightOffsetX, 'lightOffsetX') + (shift?.x ?? 0);
    this.y += state.finite(actor.lightOffsetY, 'lightOffsetY') + (shift?.y ?? 0);
    this.radius = Math.max(1, Math.min(actor.lightRadius, MAX_RADIUS)) || 1;
    if (!(actor.lightRadius > 0 && actor.lightRadius <= MAX_RADIUS))
      warn(`The class "${state.className}" has a lightRadius outside 0 to ${MAX_RADIUS}.`, state.object?.place);
    this.color = state.finite(actor.lightColor, 'lightColor');
    this.hasShadows = actor.lightShadows;
    this.spread = actor.lightAngle < 2 * Math.PI ? Math.max(actor.lightAngle / 2, Number.EPSILON) : Infinity;
    const aim = actor.lightDirection ?? (isMover(actor) ? actor.facing : actor.rotation);
    this.direction = this.spread === Infinity ? 0 : state.finite(aim, 'lightDirection') % (2 * Math.PI);

    const hasMoved = x !== this.x || y !== this.y || radius !== this.radius || hasShadows !== this.hasShadows;
    if (hasMoved) this.castFor = -1;
    const hasTurned = direction !== this.direction || spread !== this.spread;
    return hasMoved || hasTurned || color !== this.color || intensity !== this.intensity;
  }

  castShadows(caster: ShadowCaster, wallVersion: number): void {
    if (this.castFor === wallVersion) return;
    this.castFor = wallVersion;
    if (this.hasShadows) caster.cast(this, this.radius, this.shadows);
    else this.shadows.fill(FAR);
  }
}
