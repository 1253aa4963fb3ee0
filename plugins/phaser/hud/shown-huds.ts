import * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import type { Point, Rect } from '../../geometry/shapes.js';
import { ButtonFocus, type ButtonHost } from '../../widgets/focus/button-focus.js';
import { elementAt } from '../../widgets/focus/find-buttons.js';
import type { HudModel } from '../../widgets/hud-model.js';
import type { WidgetElement } from '../../widgets/elements/widget-element.js';
import type { Devices } from '../input/devices.js';
import { HudLayer } from './drawing/hud-layer.js';
import { HudView } from './drawing/hud-view.js';
import { GameScreen } from './game-screen.js';
import { HudInput, listensForMenuKeys } from './hud-input.js';
import { HudPointers } from './hud-pointers.js';
import type { WidgetFile } from './widget-file.js';

/** All the HUDs that a game shows, and the input that they share. */
export class ShownHuds implements ButtonHost {
  /** In the order in which they were shown. */
  readonly views: Set<HudView> = new Set();
  private readonly layers: Map<Phaser.Scene, HudLayer> = new Map();
  private readonly gameScreen: GameScreen;
  private readonly focus: ButtonFocus = new ButtonFocus(this);
  private readonly pointers: HudPointers;

  /** `warn` hears of each name in `hud.set` that no binding has. */
  constructor(
    private readonly game: Phaser.Game,
    private readonly devices: Devices,
    private readonly warn: Warn,
  ) {
    this.gameScreen = new GameScreen(game);
    this.pointers = new HudPointers(game, devices.pointers, this.focus, (point) => this.buttonAt(point));
    devices.setHud(new HudInput(game, devices, this.focus, this.pointers));
  }

  show(scene: Phaser.Scene, file: WidgetFile): HudModel {
    const layer = this.layers.get(scene) ?? new HudLayer(scene);
    this.layers.set(scene, layer);
    const view = new HudView(scene, file, this.gameScreen, this.focus, this.warn, (): void => {
      this.views.delete(view);
      layer.views.delete(view);
      if (layer.views.size > 0) return;
      this.layers.delete(scene);
      layer.destroy();
    });
    layer.views.add(view);
    this.views.add(view);
    return view.model;
  }

  /** Removes the HUDs of a scene. */
  removeFrom(scene: Phaser.Scene): void {
    for (const view of this.views) if (view.scene === scene) view.destroy();
  }

  huds(): HudModel[] {
    return this.game.scene.scenes.flatMap((scene): HudModel[] => this.hudsOf(scene));
  }

  screen(): Readonly<Rect> {
    return this.gameScreen.rect;
  }

  listensForMenuKeys(): boolean {
    return listensForMenuKeys(this.game, this.devices);
  }

  destroy(): void {
    for (const view of this.views) view.destroy();
    this.pointers.setCursor(false);
  }

  private hudsOf(scene: Phaser.Scene): HudModel[] {
    if (!scene.sys.settings.visible) return [];
    return [...(this.layers.get(scene)?.views ?? [])].map(({ model }): HudModel => model);
  }

  /** The button at a point, unless an interactive object of a scene above its own lies over it. */
  private buttonAt(point: Point): WidgetElement | undefined {
    const { input, scene: manager } = this.game;
    const button = input.enabled ? elementAt(this.huds(), point)?.node : undefined;
    if (!button?.definition.behaviour) return undefined;
    const host = manager.scenes.findIndex((scene): boolean => this.hudsOf(scene).some((hud) => hud === button.owner));
    const isOver = ({ input: above }: { input?: Phaser.Input.InputPlugin }): boolean => {
      if (!above?.isActive() || !above.scene.sys.settings.visible) return false;
      const probe = new Phaser.Input.Pointer(input, 0);
      probe.position.set(point.x, point.y);
      return above.hitTestPointer(probe).length > 0;
    };
    return manager.scenes.slice(host + 1).some(isOver) ? undefined : button;
  }
}
