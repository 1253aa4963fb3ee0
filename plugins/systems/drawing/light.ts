import { VIEW, type ViewName } from '../../actors/level-view.js';
import { defineMixin, type ActorClass, type Mixin } from '../../actors/mixin.js';
import type { PropertyTypes } from '../../actors/properties/property-types.js';

/** A lamp that lights what `level.ambient` darkens. It shines while its actor is visible and active, and is only drawn. */
export interface Light {
  /** How far the light reaches, in pixels, up to 4096. Default 128. */
  lightRadius: number;
  /** As `0xRRGGBB`. Default: white, which gives back the colours of day. */
  lightColor: number;
  /** 0 is off. Above 1 more of the circle is fully lit. The actor's `alpha` multiplies it. Default 1. */
  lightIntensity: number;
  /** The width of the cone, in radians. Default 2π: it shines all round. */
  lightAngle: number;
  /** Where the cone points, in radians clockwise from the right. Default null: the actor's `facing` or, without `Movement`, its `rotation`. */
  lightDirection: number | null;
  /** Pixels from the actor's `x` to the lamp. Default 0. */
  lightOffsetX: number;
  /** Pixels from the actor's `y` to the lamp. Default 0. */
  lightOffsetY: number;
  /** How much the light wavers, from 0 to 1. A torch has about 0.3. Default 0. */
  lightFlicker: number;
  /** Whether walls cast shadows in this light. Default true. */
  lightShadows: boolean;
}

export const Light: Mixin<Light, 'Light', never> = defineMixin(
  'Light',
  [],
  (Base): ActorClass<Light> =>
    class extends Base {
      static readonly [VIEW]: ViewName = 'lights';
      static properties: PropertyTypes = { lightColor: 'color', lightDirection: 'float' };
      lightRadius: number = 128;
      lightColor: number = 0xffffff;
      lightIntensity: number = 1;
      lightAngle: number = 2 * Math.PI;
      lightDirection: number | null = null;
      lightOffsetX: number = 0;
      lightOffsetY: number = 0;
      lightFlicker: number = 0;
      lightShadows: boolean = true;
    },
);
