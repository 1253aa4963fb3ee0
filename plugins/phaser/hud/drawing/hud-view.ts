import * as Phaser from 'phaser';
import { suggestName } from '../../../errors/nearest-name.js';
import type { Warn } from '../../../errors/warnings.js';
import type { Rect } from '../../../geometry/shapes.js';
import type { ButtonFocus } from '../../../widgets/focus/button-focus.js';
import { lookOf, type Look } from '../../../widgets/elements/element-look.js';
import { HudModel, type HudDisplay, type PlacedElement } from '../../../widgets/hud-model.js';
import type { Font, Size } from '../../../widgets/layout/layout.js';
import type { Typeface } from '../../../widgets/layout/text-block.js';
import type { WidgetElement } from '../../../widgets/elements/widget-element.js';
import type { GameScreen } from '../game-screen.js';
import type { WidgetFile } from '../widget-file.js';
import { boxPicture } from './box-picture.js';
import { barPicture, filePicture, textPicture } from './content-pictures.js';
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

  screen(): Readonly<Rect> {
    return this.gameScreen.rect;
  }

  typeface(font: Font): Typeface {
    return this.file.typeface(font);
  }

  pictureSize(element: WidgetElement): Size {
    const frame = this.frameOf(element);
    if (frame) return { width: frame.realWidth, height: frame.realHeight };
    const image = this.imageOf(element);
    return { width: image?.naturalWidth ?? 0, height: image?.naturalHeight ?? 0 };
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
    const unit = this.screen().height / 100;
    const unused = this.views;
    this.views = new Map();
    this.images = [];
    for (const placed of this.model.placed) {
      const { node } = placed;
      const view = unused.get(node) ?? new ElementView(this.scene);
      unused.delete(node);
      this.views.set(node, view);
      if (!placed.isVisible) continue;
      const look = lookOf(node.settings, node.kind === 'button' ? this.focus.statesOf(node, focused) : []);
      for (const image of [view.showBox(boxPicture(placed, look, unit)), this.showContent(view, placed, look, unit)]) {
        if (image) this.images.push(image.setAlpha(look.alpha));
      }
    }
    for (const view of unused.values()) view.destroy();
  }

  private showContent(view: ElementView, placed: PlacedElement, look: Look, unit: number): Image | undefined {
    const { node, font, content } = placed;
    if (node.settings.text) {
      const block = this.model.textOf(node, font, node.settings.wrap ? content.width : Infinity);
      return view.showContent(textPicture(placed, block, look));
    }
    if (node.kind === 'bar') return view.showContent(barPicture(placed, unit));
    const frame = this.frameOf(node);
    if (frame) return view.showFrame(frame, content);
    const image = this.imageOf(node);
    return view.showContent(image && filePicture(placed, unit, image, this.scene.sys.game.config.antialias));
  }

  private imageOf({ settings: { file, texture } }: WidgetElement): HTMLImageElement | undefined {
    return file && !texture ? this.file.image(file) : undefined;
  }

  /** The frame that an image element names, or Phaser's stand-in for a missing one. */
  private frameOf({ settings: { texture: key, frame }, node }: WidgetElement): Phaser.Textures.Frame | undefined {
    if (!key) return undefined;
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
