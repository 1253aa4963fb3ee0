import type { Actor } from '../../actors/actor.js';
import { defineMixin, type ActorClass, type Mixin } from '../../actors/mixin.js';
import { STATE } from '../../actors/actor-state.js';
import type { PropertyTypes } from '../../actors/properties/property-types.js';
import type { Rendered } from '../../actors/renderer-types.js';
import type { Suggested } from '../../files/game-names.js';

/** A further image of an actor, such as hair or a shirt, that shows the same frame as the actor's own. */
export interface SpriteLayer {
  /** A texture key; '' for nothing. `{image}` in it stands for the key of the texture that the actor shows. */
  image: string;
  /** As `0xRRGGBB`. Default: white. */
  tint?: number;
  /** Multiplies the actor's opacity. Default 1. */
  alpha?: number;
  /** Default true. */
  visible?: boolean;
  /** Draws the layer behind the actor's own image. Default false. */
  behind?: boolean;
}

/** What both drawing mixins have. The first picture is scaled to the actor's stated size, and later ones keep that scale. */
export interface Drawn {
  /** A texture key, or the file that the Tiled property `Image` names. Default: a tile object's tile. */
  image: Suggested<'image'>;
  /** Further images, from the back to the front. A string is a layer's `image`. Default: none. */
  spriteLayers: (string | SpriteLayer)[];
  /** The Phaser sprite, from `onBeginPlay` on; undefined without a scene. Its pose and opacity follow the actor's. */
  readonly sprite: Rendered<'sprite'> | undefined;
}

/** Draws an actor as one picture. */
export interface StillImage extends Drawn {
  /** A frame of the texture, by name or number. Default: the first. */
  frame: string | number;
}

/** Draws an actor from a sprite sheet. With `Movement` it walks when moving and stands when still; without, it always plays. */
export interface SpriteAnimation extends Drawn {
  /** The width of a frame of the sheet, in pixels. Default 32. */
  frameWidth: number;
  /** The height of a frame of the sheet, in pixels. Default 32. */
  frameHeight: number;
  /** The frames in each row of the sheet. Default 3. */
  framesPerRow: number;
  /** In frames a second. Default 4. */
  frameRate: number;
  /** Plays a row back and forth, instead of from its start again. Default true. */
  pingPong: boolean;
  /** The frame of a row that is shown when still, from 0. Default 1. */
  standFrame: number;
  /** Which way each row faces: `right`, `down-right`, `down` and so on. Default: down, left, right, up. */
  rows: readonly string[];
  /** The key of a Phaser animation, or an Aseprite tag, to repeat instead of the sheet. `{facing}` in it stands for one of `rows`. */
  walkAnimation: string;
  /** The key of a Phaser animation for standing still. Without one, the walk stops on its first frame. */
  standAnimation: string;
}

function withSprite(Base: ActorClass): ActorClass<Actor & Drawn> {
  return class extends Base {
    static properties: PropertyTypes = { image: 'file' };
    image: string = '';
    spriteLayers: (string | SpriteLayer)[] = [];

    get sprite(): Rendered<'sprite'> | undefined {
      return this[STATE].sprite as Rendered<'sprite'> | undefined;
    }
  };
}

export const StillImage: Mixin<StillImage, 'StillImage', never> = defineMixin(
  'StillImage',
  [],
  (Base): ActorClass<StillImage> =>
    class extends withSprite(Base) {
      static properties: PropertyTypes = { frame: 'any' };
      frame: string | number = '';
    },
);

export const SpriteAnimation: Mixin<SpriteAnimation, 'SpriteAnimation', never> = defineMixin(
  'SpriteAnimation',
  [],
  (Base): ActorClass<SpriteAnimation> =>
    class extends withSprite(Base) {
      static properties: PropertyTypes = {
        frameWidth: 'int',
        frameHeight: 'int',
        framesPerRow: 'int',
        standFrame: 'int',
      };
      frameWidth: number = 32;
      frameHeight: number = 32;
      framesPerRow: number = 3;
      frameRate: number = 4;
      pingPong: boolean = true;
      standFrame: number = 1;
      rows: readonly string[] = ['down', 'left', 'right', 'up'];
      walkAnimation: string = '';
      standAnimation: string = '';
    },
);
