import * as Phaser from 'phaser';
import { suggestName } from '../../../errors/nearest-name.js';
import type { Warn } from '../../../errors/warnings.js';
import type { Point, Rect, Size } from '../../../geometry/shapes.js';
import type { ButtonFocus } from '../../../widgets/focus/button-focus.js';
import { haveSameItems } from '../../../state/layouts.js';
import { HudModel, type HudDisplay, type PlacedElement } from '../../../widgets/hud-model.js';
import type { Font } from '../../../widgets/layout/layout.js';
import type { Typeface } from '../../../widgets/layout/text-block.js';
import { ancestry, type WidgetElement } from '../../../widgets/elements/widget-element.js';
import type { Bitmap } from '../../../widgets/painting/bitmap.js';
import { boxPicture, plainLook, type Look } from '../../../widgets/painting/box-picture.js';
import type { Strings } from '../../../widgets/strings/strings.js';
import type { GameScreen } from '../game-screen.js';
import type { WidgetFile } from '../widget-file.js';
import { ElementView } from './element-view.js';
import { fileBitmap, frameBitmap } from './image-bitmap.js';

type Image = Phaser.GameObjects.Image;

const TEXTURE_EVENTS = [Phaser.Textures.Events.ADD, Phaser.Textures.Events.REMOVE];

/** How many views that have left the screen are kept for the rows that scroll in, so that those need no new textures. */
const MAX_SPARE_VIEWS = 64;

/** The opacity of an element while its copy is dragged. */
const LEFT_BEHIND_ALPHA = 0.35;

/** Images that follow each other in the order of drawing, and are clipped alike. */
export interface ImageRun {
  readonly clip?: Rect;
  /** Whether they are drawn over all the scene's HUDs. */
  readonly isFloating: boolean;
  readonly images: Image[];
}

/** Whether nothing of an element shows in its scroll. Glyphs and the focus ring reach a little past its bounds. */
function isClippedAway({ bounds: { x, y, width, height }, font: { size }, node }: PlacedElement, clip: Rect): boolean {
  // A text may be larger than its box.
  const block = node.textBlocks.latest;
  const across = size + Math.max(0, (block?.width ?? 0) - width);
  const down = size + Math.max(0, (block?.height ?? 0) - height);
  const isAside = clip.width === 0 || x - across > clip.x + clip.width || x + width + across < clip.x;
  return isAside || clip.height === 0 || y - down > clip.y + clip.height || y + height + down < clip.y;
}

/** Paints a HUD into Phaser images, which its scene's `HudLayer` draws. */
export class HudView implements HudDisplay {
  readonly model: HudModel;
  /** How far from its layout it is drawn, in whole pixels. `shiftTo` changes it. */
  readonly shift: Point = { x: 0, y: 0 };
  private readonly textures: Phaser.Textures.TextureManager;
  private readonly views: Map<WidgetElement, ElementView> = new Map();
  private readonly spare: ElementView[] = [];
  private readonly bitmaps: WeakMap<object, Bitmap> = new WeakMap();
  private runs: ImageRun[] = [];
  private pass: number = 0;
  private paintedRevision: number = -1;
  private floats: readonly (readonly PlacedElement[])[] = [];
  /** The focus's `stateInputs` at the last painting; undefined if that showed nothing that has states. */
  private paintedStates?: readonly unknown[];
  private readonly invalidate: () => void = (): void => this.model.invalidate();
  private readonly onTextureChange: (key: string) => void = (key: string): void => {
    if (this.textureKeys.has(key)) this.invalidate();
  };
  /** The textures that its images have asked for. */
  private readonly textureKeys: Set<string> = new Set();

  constructor(
    readonly scene: Phaser.Scene,
    public file: WidgetFile,
    private readonly gameScreen: Pick<GameScreen, 'rect'>,
    readonly focus: ButtonFocus,
    readonly warn: Warn,
    readonly strings: () => Strings,
    private readonly onDestroy: () => void,
  ) {
    this.model = new HudModel(file.document, this);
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

  bitmap(element: WidgetElement, file: string, texture: string, frameName: string): Bitmap | undefined {
    const found = texture ? this.frameOf(texture, frameName, element) : file && this.image(file);
    if (!found) return undefined;
    const bitmap =
      this.bitmaps.get(found) ?? (found instanceof HTMLImageElement ? fileBitmap(found, file) : frameBitmap(found));
    if (bitmap) this.bitmaps.set(found, bitmap);
    return bitmap;
  }

  /** Moves the whole HUD on the screen, with no layout and no painting. */
  shiftTo(x: number, y: number): void {
    const { shift } = this;
    const across = Math.round(x) - shift.x;
    const down = Math.round(y) - shift.y;
    shift.x += across;
    shift.y += down;
    for (const { images } of this.runs) for (const image of images) image.setPosition(image.x + across, image.y + down);
  }

  /** Paints what has changed, and gives all that is to be drawn. */
  update(): readonly ImageRun[] {
    const { paintedStates } = this;
    const hasNewStates = !!paintedStates && !haveSameItems(this.focus.stateInputs, paintedStates);
    const hasChanged = this.model.revision !== this.paintedRevision;
    const { floats } = this;
    this.floats = this.model.overlay.place();
    if (hasNewStates || hasChanged || !haveSameItems(floats, this.floats)) this.paint(hasNewStates);
    return this.runs;
  }

  destroy(): void {
    if (!this.file.onArrival.delete(this.invalidate)) return;
    for (const event of TEXTURE_EVENTS) this.textures.off(event, this.onTextureChange);
    for (const view of [...this.views.values(), ...this.spare.splice(0)]) view.destroy();
    this.views.clear();
    this.model.overlay.clear();
    this.runs = [];
    this.onDestroy();
  }

  private paint(hasNewStates: boolean): void {
    const { views } = this;
    const pass = ++this.pass;
    let run: ImageRun | undefined;
    let states: { readonly focused?: WidgetElement } | undefined;
    let needed = 0;
    this.runs = [];
    const dragged = this.model.overlay.drag?.source;
    for (const placed of this.model.placed.concat(...this.floats)) {
      const { node, clip } = placed;
      const isFloating = node.owner !== this.model;
      if (clip && isClippedAway(placed, clip)) continue;
      let view = views.get(node);
      if (!view) views.set(node, (view = this.spare.pop() ?? new ElementView(this.scene)));
      view.pass = pass;
      needed++;
      if (!placed.isVisible) continue;
      const { behaviour } = node.definition;
      if (behaviour) states ??= { focused: this.focus.focused };
      if (view.placed !== placed || view.revision !== placed.revision || (behaviour && hasNewStates)) {
        this.show(
          view,
          placed,
          behaviour?.look(node.attributes, this.focus.statesOf(node, states?.focused)) ?? plainLook(node.attributes),
        );
      }
      const alpha = view.alpha * placed.opacity * (dragged && ancestry(node).includes(dragged) ? LEFT_BEHIND_ALPHA : 1);
      for (const image of view.images) {
        if (!run || run.clip !== clip || run.isFloating !== isFloating)
          this.runs.push((run = { clip, isFloating, images: [] }));
        run.images.push(image.alpha === alpha ? image : image.setAlpha(alpha));
      }
    }
    if (views.size > needed) this.dropUnneededViews();
    this.paintedRevision = this.model.revision;
    this.paintedStates = states && this.focus.stateInputs;
  }

  private dropUnneededViews(): void {
    for (const [node, view] of this.views) {
      if (view.pass === this.pass) continue;
      this.views.delete(node);
      view.placed = undefined;
      // The next rows ask for their views in the order in which these left.
      if (this.spare.length < MAX_SPARE_VIEWS) this.spare.unshift(view);
      else view.destroy();
    }
  }

  private show(view: ElementView, placed: PlacedElement, look: Look): void {
    const images = [view.showBox(boxPicture(placed, look, this)), this.showContent(view, placed, look)];
    view.images = images.filter((image) => image !== undefined);
    for (const image of view.images) image.setPosition(image.x + this.shift.x, image.y + this.shift.y);
    view.placed = placed;
    view.revision = placed.revision;
    view.alpha = look.alpha;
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
