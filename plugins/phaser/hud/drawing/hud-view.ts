import * as Phaser from 'phaser';
import { suggestName } from '../../../errors/nearest-name.js';
import type { Warn } from '../../../errors/warnings.js';
import type { Rect } from '../../../geometry/shapes.js';
import type { ButtonFocus } from '../../../widgets/focus/button-focus.js';
import { HudModel, type HudDisplay, type PlacedElement } from '../../../widgets/hud-model.js';
import { unitOf, type Font, type Size } from '../../../widgets/layout/layout.js';
import type { Typeface } from '../../../widgets/layout/text-block.js';
import type { WidgetElement } from '../../../widgets/elements/widget-element.js';
import { boxPicture, plainLook, type Look } from '../../../widgets/painting/box-picture.js';
import type { GameScreen } from '../game-screen.js';
import type { WidgetFile } from '../widget-file.js';
import { ElementView } from './element-view.js';

type Image = Phaser.GameObjects.Image;

const TEXTURE_EVENTS = [Phaser.Textures.Events.ADD, Phaser.Textures.Events.REMOVE];

/**
 * Draws a HUD straight after its scene, through a camera of its own. Neither that camera nor the images are in the
 * scene's lists, so the HUD is untouched by the scene's cameras, and shows exactly when and where the scene does.
 */
export class HudView implements HudDisplay {
  readonly model: HudModel;
  private readonly camera: Phaser.Cameras.Scene2D.Camera;
  private readonly textures: Phaser.Textures.TextureManager;
  private views: Map<WidgetElement, ElementView> = new Map();
  private images: Image[] = [];
  private painted?: { readonly revision: number; readonly states: readonly unknown[] };
  private readonly invalidate: () => void = (): void => this.model.onChange(false);
  private readonly onTextureChange: (key: string) => void = (key: string): void => {
    if (this.textureKeys.has(key)) this.invalidate();
  };
  /** The textures that its images have asked for. */
  private readonly textureKeys: Set<string> = new Set();

  constructor(
    readonly scene: Phaser.Scene,
    public file: WidgetFile,
    private readonly gameScreen: GameScreen,
    readonly focus: ButtonFocus,
    readonly warn: Warn,
    private readonly onDestroy: () => void,
  ) {
    this.model = new HudModel(file.document, this);
    // About its centre, Phaser 3's camera is half a pixel off on a screen of odd size, which blurs.
    this.camera = new Phaser.Cameras.Scene2D.Camera(0, 0, 1, 1).setScene(scene).setOrigin(0);
    this.textures = scene.sys.textures;
    file.onArrival.add(this.invalidate);
    for (const event of TEXTURE_EVENTS) this.textures.on(event, this.onTextureChange);
  }

  get isSmooth(): boolean {
    return this.scene.sys.game.config.antialias;
  }

  screen(): Readonly<Rect> {
    return this.gameScreen.rect;
  }

  typeface(font: Font): Typeface {
    return this.file.typeface(font);
  }

  pictureSize(element: WidgetElement): Size {
    const { file, texture, frame } = element.attributes;
    if (texture) {
      const found = this.frameOf(texture, frame, element);
      return { width: found?.realWidth ?? 0, height: found?.realHeight ?? 0 };
    }
    const image = file ? this.image(file) : undefined;
    return { width: image?.naturalWidth ?? 0, height: image?.naturalHeight ?? 0 };
  }

  image(file: string): HTMLImageElement | undefined {
    return this.file.image(file);
  }

  render(): void {
    const { revision } = this.model;
    const states = this.focus.stateInputs;
    const { painted } = this;
    const hasSameStates =
      states.length === painted?.states.length && states.every((it, at) => it === painted.states[at]);
    if (!hasSameStates || revision !== painted.revision) this.paint();
    this.painted = { revision, states };
    if (this.images.length === 0) return;
    const { canvas, renderer } = this.scene.sys.game;
    if (this.camera.width !== canvas.width || this.camera.height !== canvas.height) {
      this.camera.setSize(canvas.width, canvas.height);
    }
    this.camera.preRender();
    renderer.render(this.scene, this.images, this.camera);
  }

  destroy(): void {
    if (!this.file.onArrival.delete(this.invalidate)) return;
    for (const event of TEXTURE_EVENTS) this.textures.off(event, this.onTextureChange);
    for (const view of this.views.values()) view.destroy();
    this.views.clear();
    this.images = [];
    this.camera.destroy();
    this.onDestroy();
  }

  private paint(): void {
    const { focused } = this.focus;
    const unit = unitOf(this.screen());
    const unused = this.views;
    this.views = new Map();
    this.images = [];
    for (const placed of this.model.placed) {
      const { node } = placed;
      const view = unused.get(node) ?? new ElementView(this.scene);
      unused.delete(node);
      this.views.set(node, view);
      if (!placed.isVisible) continue;
      const look =
        node.definition.behaviour?.look(node.attributes, this.focus.statesOf(node, focused)) ??
        plainLook(node.attributes);
      for (const image of [view.showBox(boxPicture(placed, look, unit)), this.showContent(view, placed, look)]) {
        if (image) this.images.push(image.setAlpha(look.alpha));
      }
    }
    for (const view of unused.values()) view.destroy();
  }

  private showContent(view: ElementView, placed: PlacedElement, look: Look): Image | undefined {
    const picture = placed.node.definition.paint?.(placed, look, this);
    if (!picture || 'paint' in picture) return view.showContent(picture);
    const frame = this.frameOf(picture.texture, picture.frame, placed.node);
    return frame && view.showFrame(frame, picture.area);
  }

  /** The frame that an element names, or Phaser's stand-in for a missing one. A destroyed game has neither. */
  private frameOf(key: string, frame: string, { node }: WidgetElement): Phaser.Textures.Frame | undefined {
    const { textures } = this;
    this.textureKeys.add(key);
    if (!textures.exists(key)) {
      const advice = `Load it before showing the HUD.${suggestName(key, textures.getTextureKeys())}`;
      this.file.warn(`There is no texture "${key}". ${advice}`, node.place);
      return textures.getFrame('__MISSING');
    }
    const texture = textures.get(key);
    if (!frame || texture.has(frame)) return texture.get(frame || undefined);
    this.file.warn(
      `Texture "${key}" has no frame "${frame}".${suggestName(frame, texture.getFrameNames())}`,
      node.place,
    );
    return textures.getFrame('__MISSING');
  }
}
