import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { StillImage, type Drawn } from '../../systems/drawing/drawing.js';
import { STATE } from '../../actors/actor-state.js';
import type { Warn } from '../../errors/warnings.js';
import type { TileRef } from '../../tiled/model.js';
import type { MapView } from '../map/map-view.js';
import { tagsOf } from './aseprite.js';
import { PLACEHOLDER } from './shared-textures.js';

/** What a `SpriteTexture` needs from its level. */
export interface SpriteContext {
  readonly textures: Phaser.Textures.TextureManager;
  readonly mapView: MapView;
  readonly warn: Warn;
  /** Makes sure that the placeholder texture exists. */
  usePlaceholder(): void;
}

/** Chooses the picture on an actor's sprite: its image, else its tile, else the placeholder. */
export class SpriteTexture {
  /** The tile that is shown, if one is. */
  tile: TileRef | undefined = undefined;
  /** The texture that `image` names, if it exists. */
  texture: Phaser.Textures.Texture | undefined = undefined;
  /** The size of the actor's first picture, in texels. All later ones are drawn at its scale. */
  baseWidth: number = 1;
  baseHeight: number = 1;
  /** Whether the placeholder is all that has been shown so far. */
  isPlaceholder: boolean = true;
  /** How many pictures may still count as the first: the one before `onBeginPlay`, and the one after. */
  private measuresLeft: number = 0;
  private readonly still: StillImage | undefined;
  image: string | undefined = undefined;
  private frame: string | number = '';
  /** The image whose Aseprite tags the sprite has, and their names. */
  private taggedImage: string | undefined = undefined;
  private tagNames: readonly string[] = [];

  constructor(
    protected readonly actor: Actor & Drawn,
    protected readonly sprite: Phaser.GameObjects.Sprite,
    protected readonly context: SpriteContext,
  ) {
    this.still = actor.has(StillImage) ? actor : undefined;
  }

  /** Makes the next `update` look up the picture again, unless its texture is still there. */
  forgetMap(): void {
    // A texture that has been removed has no source.
    if (!this.texture?.source.length) this.image = undefined;
  }

  /** Makes the tags of the actor's image the sprite's own animations, as another sheet may have tags of the same names. */
  useTags(): void {
    const { image } = this.actor;
    if (image === this.taggedImage) return;
    const { textures } = this.context;
    const { anims } = this.sprite;
    for (const key of this.tagNames) anims.remove(key);
    const tags = image && textures.exists(image) ? tagsOf(textures.get(image)) : [];
    for (const tag of tags) if (!anims.exists(tag.key)) anims.create(tag);
    this.taggedImage = image;
    this.tagNames = tags.map(({ key }) => key);
  }

  /** Shows the picture that the actor has now. `time` is level time in seconds. */
  update(time: number): void {
    const { image } = this.actor;
    const frame = this.still?.frame ?? '';
    if (image !== this.image || frame !== this.frame) this.change(image, frame);
    if (this.tile && !this.isPlayedByGame()) this.context.mapView.showTile(this.sprite, this.tile, time * 1000);
  }

  /** Notes the size of the picture that is shown, if it is the first. An animation that the game plays replaces none. */
  measure(): void {
    if (!this.isPlaceholder && (this.measuresLeft === 0 || this.isPlayedByGame())) {
      this.measuresLeft = 0;
      return;
    }
    const { frame, texture } = this.sprite;
    this.baseWidth = frame.realWidth;
    this.baseHeight = frame.realHeight;
    this.isPlaceholder = texture.key === PLACEHOLDER;
    if (this.measuresLeft > 0) this.measuresLeft--;
  }

  /** Whether the sprite plays an animation that the game itself has started. */
  protected isPlayedByGame(): boolean {
    return this.sprite.anims.isPlaying;
  }

  protected warn(problem: string): void {
    const { className, object } = this.actor[STATE];
    this.context.warn(`The class "${className}" ${problem}`, object?.place);
  }

  private change(image: string, frame: string | number): void {
    const { textures } = this.context;
    if (this.image === undefined) this.measuresLeft = 2;
    this.image = image;
    this.frame = frame;
    this.tile = image ? undefined : this.actor[STATE].object?.tile;
    this.texture = image && textures.exists(image) ? textures.get(image) : undefined;
    if (this.texture) this.sprite.setTexture(image, frame === '' ? undefined : frame);
    else if (!this.tile) {
      this.warn(
        image
          ? `has the image "${image}", which is not loaded, so a placeholder is drawn. Check its key and its URL.`
          : 'has no image, so a placeholder is drawn. Set its field image, or the file property Image in Tiled.',
      );
      this.context.usePlaceholder();
      this.sprite.setTexture(PLACEHOLDER);
    }
  }
}
