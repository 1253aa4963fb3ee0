import * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import { ButtonFocus, type ButtonHost } from '../../widgets/focus/button-focus.js';
import type { DragStep } from '../../widgets/focus/drag.js';
import type { HudModel, PlacedElement } from '../../widgets/hud-model.js';
import type { WidgetElement } from '../../widgets/elements/widget-element.js';
import type { Screen } from '../../widgets/layout/layout.js';
import type { Strings } from '../../widgets/strings/strings.js';
import type { Devices } from '../input/devices.js';
import { DomMirror, type MirrorHost } from './dom-mirror.js';
import { HudLayer } from './drawing/hud-layer.js';
import { HudView } from './drawing/hud-view.js';
import { Follower, type FollowOptions } from './follower.js';
import { GameScreen } from './game-screen.js';
import { HudInput, listensForMenuKeys } from './hud-input.js';
import { HudPointers } from './hud-pointers.js';
import type { WidgetFile } from './widget-file.js';

/** All the HUDs that a game shows, and the input that they share. */
export class ShownHuds implements ButtonHost, MirrorHost {
  /** In the order in which they were shown. */
  readonly views: Set<HudView> = new Set();
  readonly focus: ButtonFocus = new ButtonFocus(this);
  private readonly layers: Map<Phaser.Scene, HudLayer> = new Map();
  private readonly gameScreen: GameScreen;
  private readonly pointers: HudPointers;
  private readonly mirror: DomMirror;
  private readonly input: HudInput;

  /** `warn` hears of each name in `hud.set` that no binding has. */
  constructor(
    private readonly game: Phaser.Game,
    private readonly devices: Devices,
    private readonly warn: Warn,
    private readonly strings: () => Strings,
  ) {
    this.gameScreen = new GameScreen(game);
    this.pointers = new HudPointers(
      game,
      devices,
      this.focus,
      () => this.huds(),
      (element, point) => this.isCovered(element, point),
    );
    this.mirror = new DomMirror(game.canvas, this);
    this.input = new HudInput(game, devices, this.focus, this.pointers, this.mirror);
    devices.setHud(this.input);
  }

  /** With a `target`, the HUD follows that. */
  show(scene: Phaser.Scene, file: WidgetFile, target?: Point, options: FollowOptions = {}): HudModel {
    const layer = this.layers.get(scene) ?? new HudLayer(scene);
    this.layers.set(scene, layer);
    const view = new HudView(scene, file, this.gameScreen, this.focus, this.warn, this.strings, (): void => {
      this.views.delete(view);
      if (layer.views.delete(view)) this.mirror.hurry();
      layer.followers.delete(view);
    });
    if (target) layer.followers.set(view, new Follower(view, target, options));
    else {
      layer.views.add(view);
      this.mirror.hurry();
    }
    this.views.add(view);
    return view.model;
  }

  nextControl(scene: Phaser.Scene): Promise<string> {
    this.mirror.stopEditing();
    this.devices.catchUp();
    return new Promise((resolve) => void this.input.waiting.set(resolve, scene));
  }

  /** Removes the HUDs of a scene, and ends its waits for a control. */
  removeFrom(scene: Phaser.Scene): void {
    for (const view of this.views) if (view.scene === scene) view.destroy();
    this.layers.get(scene)?.destroy();
    this.layers.delete(scene);
    const { waiting } = this.input;
    for (const [resolve, waiter] of waiting) if (waiter === scene) waiting.delete(resolve);
  }

  /** Without the followers that have no control, of which there may be hundreds. */
  huds(): HudModel[] {
    const huds = this.game.scene.scenes.flatMap((scene): HudModel[] => this.hudsOf(scene, true));
    // With nothing to press or scroll, a change need not start a search for buttons.
    return huds.some(({ takesInput }): boolean => takesInput) ? huds : [];
  }

  visibleHuds(): HudModel[] {
    return this.game.scene.scenes.flatMap((scene): HudModel[] => this.hudsOf(scene));
  }

  screen(): Screen {
    return this.gameScreen.rect;
  }

  edit(input: WidgetElement): void {
    this.mirror.focus(input);
  }

  activate(control: WidgetElement): void {
    this.input.activate(control);
  }

  announce(step: DragStep, source: WidgetElement): void {
    this.mirror.announce(step, source);
  }

  takesTab(): boolean {
    return this.input.takesTab();
  }

  fontOf({ node, font }: PlacedElement): string {
    return [...this.views].find(({ model }): boolean => model === node.owner)?.typeface(font).css ?? '';
  }

  listensForMenuKeys(): boolean {
    return listensForMenuKeys(this.game, this.devices);
  }

  destroy(): void {
    for (const scene of this.layers.keys()) this.removeFrom(scene);
    this.pointers.setCursor(false);
    this.mirror.destroy();
  }

  /** From the bottom to the top. `isForInput` leaves out the followers that take none. */
  private hudsOf(scene: Phaser.Scene, isForInput: boolean = false): HudModel[] {
    const layer = this.layers.get(scene);
    const huds: HudModel[] = [];
    if (!layer || !scene.sys.settings.visible) return huds;
    for (const { view, isShown } of layer.followers.values()) {
      if (isShown && (!isForInput || view.model.takesInput)) huds.push(view.model);
    }
    for (const { model } of layer.views) huds.push(model);
    return huds;
  }

  /** Whether the game has turned its input off, or an interactive object of a scene above an element's lies at a point. */
  private isCovered({ owner }: WidgetElement, point: Point): boolean {
    const { input, scene: manager } = this.game;
    const host = manager.scenes.findIndex((scene): boolean => this.hudsOf(scene).some((hud) => hud === owner));
    const isOver = ({ input: above }: { input?: Phaser.Input.InputPlugin }): boolean => {
      if (!above?.isActive() || !above.scene.sys.settings.visible) return false;
      const probe = new Phaser.Input.Pointer(input, 0);
      probe.position.set(point.x, point.y);
      return above.hitTestPointer(probe).length > 0;
    };
    return !input.enabled || manager.scenes.slice(host + 1).some(isOver);
  }
}
