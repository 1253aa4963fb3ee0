import * as Phaser from 'phaser';
import type { Warn } from '../../errors/warnings.js';
import type { Point } from '../../geometry/shapes.js';
import type { ButtonFocus } from '../../widgets/focus/button-focus.js';
import { elementAt } from '../../widgets/focus/find-buttons.js';
import type { HudModel, PlacedElement } from '../../widgets/hud-model.js';
import type { ElementOwner, WidgetElement } from '../../widgets/elements/widget-element.js';
import type { Strings } from '../../widgets/strings/strings.js';
import type { Devices, HudListener } from '../input/devices.js';
import type { Press } from '../input/presses.js';
import { DomMirror, type MirrorHost } from './dom-mirror.js';
import { HudLayer } from './drawing/hud-layer.js';
import { HudView } from './drawing/hud-view.js';
import { Follower, type FollowOptions } from './follower.js';
import { CameraScreen, GameScreen, isInUse } from './game-screen.js';
import { listensForMenuKeys, type HudInput } from './hud-input.js';
import { HudSeat, type SeatHost } from './hud-seat.js';
import type { WidgetFile } from './widget-file.js';
import type { ShowOptions } from './widgets-plugin.js';

/** All the HUDs that a game shows. It offers each press to those of the player who made it, and then to the shared ones. */
export class ShownHuds implements HudListener, MirrorHost, SeatHost {
  /** In the order in which they were shown. */
  readonly views: Set<HudView> = new Set();
  readonly mirror: DomMirror;
  private readonly layers: Map<Phaser.Scene, HudLayer> = new Map();
  private readonly gameScreen: GameScreen;
  private readonly shared: HudSeat;
  /** The shared seat, and then one for each player who has had a HUD of their own. */
  private readonly seats: HudSeat[];
  private readonly takers: WeakMap<Press, HudSeat> = new WeakMap();

  /** `warn` hears of each name in `hud.set` that no binding has. */
  constructor(
    private readonly game: Phaser.Game,
    private readonly devices: Devices,
    private readonly warn: Warn,
    private readonly strings: () => Strings,
  ) {
    this.gameScreen = new GameScreen(game);
    this.mirror = new DomMirror(game.canvas, this);
    this.seats = [(this.shared = new HudSeat(game, devices, this))];
    devices.setHud(this);
  }

  /** With a `target`, the HUD follows that. */
  show(scene: Phaser.Scene, file: WidgetFile, options: FollowOptions & ShowOptions, target?: Point): HudModel {
    const { player, camera } = options;
    let seat = this.seats.find((each): boolean => each.player === player);
    if (!seat) this.seats.push((seat = new HudSeat(this.game, this.devices, this, player)));
    const layer = this.layers.get(scene) ?? new HudLayer(scene);
    this.layers.set(scene, layer);
    const screen = camera && !target ? new CameraScreen(this.gameScreen, camera) : this.gameScreen;
    const view = new HudView(scene, file, screen, seat.focus, this.warn, this.strings, (): void => {
      this.views.delete(view);
      if (layer.views.delete(view)) this.mirror.hurry();
      layer.followers.delete(view);
    });
    if (target) layer.followers.set(view, new Follower(view, target, options));
    else {
      layer.views.set(view, camera);
      this.mirror.hurry();
    }
    this.views.add(view);
    return view.model;
  }

  take(press: Press): boolean {
    const player = this.devices.playerOf(press);
    const seats = this.shared.input.waiting.size > 0 ? [this.shared] : this.seatsOf(player);
    return seats.some((seat): boolean => {
      this.takers.set(press, seat);
      return this.inputOf(seat, player).take(press);
    });
  }

  change(press: Press): void {
    this.inputOf(this.takers.get(press) ?? this.shared, this.devices.playerOf(press)).change(press);
  }

  end(press: Press, isCancelled: boolean): void {
    this.inputOf(this.takers.get(press) ?? this.shared, this.devices.playerOf(press)).end(press, isCancelled);
  }

  onHover(): void {
    const player = this.devices.playerWith('Pointer');
    for (const seat of this.seatsOf(player)) this.inputOf(seat, player).onHover();
  }

  onWheel(point: Point, delta: Point): boolean {
    const player = this.devices.playerWith('Pointer');
    return this.seatsOf(player).some((seat): boolean => this.inputOf(seat, player).onWheel(point, delta));
  }

  update(ms: number): void {
    for (const { input } of this.seats) input.update(ms);
    this.mirror.update(ms);
  }

  nextControl(scene: Phaser.Scene): Promise<string> {
    for (const focus of this.focuses()) this.mirror.stopEditing(focus);
    this.devices.catchUp();
    return new Promise((resolve) => void this.shared.input.waiting.set(resolve, scene));
  }

  /** Removes the HUDs of a scene, and ends its waits for a control. */
  removeFrom(scene: Phaser.Scene): void {
    for (const view of this.views) if (view.scene === scene) view.destroy();
    this.layers.get(scene)?.destroy();
    this.layers.delete(scene);
    const { waiting } = this.shared.input;
    for (const [resolve, waiter] of waiting) if (waiter === scene) waiting.delete(resolve);
  }

  /** Without the followers that have no control, of which there may be hundreds. */
  inputHuds(): HudModel[] {
    return this.game.scene.scenes.flatMap((scene): HudModel[] => this.hudsOf(scene, true));
  }

  visibleHuds(): HudModel[] {
    return this.game.scene.scenes.flatMap((scene): HudModel[] => this.hudsOf(scene));
  }

  focuses(): ButtonFocus[] {
    return this.seats.map(({ focus }): ButtonFocus => focus);
  }

  tabStops(): WidgetElement[] {
    return this.seats.flatMap(({ input, focus }): WidgetElement[] => (input.takesTab() ? focus.tabStops : []));
  }

  activate(control: WidgetElement): void {
    this.seats.find(({ focus }): boolean => focus === control.owner.focus)?.input.activate(control);
  }

  fontOf({ node, font }: PlacedElement): string {
    return [...this.views].find(({ model }): boolean => model === node.owner)?.typeface(font).css ?? '';
  }

  /** Whether the pointer cannot reach an element at a point. */
  isCovered({ owner }: WidgetElement, point: Point): boolean {
    return !this.game.input.enabled || this.isUnderOtherSeat(owner, point) || this.isUnderGameObject(owner, point);
  }

  needsMenuKeys(seat: HudSeat): boolean {
    return listensForMenuKeys(this.game, this.devices) || (seat !== this.shared && this.shared.focus.hasMenu);
  }

  destroy(): void {
    for (const scene of this.layers.keys()) this.removeFrom(scene);
    for (const { pointers } of this.seats) pointers.setCursor(false);
    this.mirror.destroy();
  }

  /** The seats that a player works, the player's own first. */
  private seatsOf(player: number): HudSeat[] {
    return [...this.seats.filter((seat): boolean => seat.player === player), this.shared];
  }

  /** A seat's input, ready for what a player does. */
  private inputOf({ focus, input, player: own }: HudSeat, player: number): HudInput {
    focus.player = own ?? player;
    return input;
  }

  /** From the bottom to the top. `isForInput` leaves out the followers that take none. */
  private hudsOf(scene: Phaser.Scene, isForInput: boolean = false): HudModel[] {
    const layer = this.layers.get(scene);
    const huds: HudModel[] = [];
    if (!layer || !scene.sys.settings.visible) return huds;
    for (const { view, isShown } of layer.followers.values()) {
      if (isShown && (!isForInput || view.model.takesInput)) huds.push(view.model);
    }
    for (const [{ model }, camera] of layer.views) if (!camera || isInUse(camera)) huds.push(model);
    return huds;
  }

  /** Whether a HUD of another seat that the pointer works lies above a HUD at a point. */
  private isUnderOtherSeat(owner: ElementOwner, point: Point): boolean {
    const focuses = this.seatsOf(this.devices.playerWith('Pointer')).map(({ focus }): unknown => focus);
    if (focuses.length === 1) return false;
    const huds = this.inputHuds().filter(({ focus }): boolean => focuses.includes(focus));
    const above = huds.slice(huds.findIndex((hud): boolean => hud === owner) + 1);
    const ofOtherSeats = above.filter(({ focus }): boolean => focus !== owner.focus);
    return elementAt(ofOtherSeats, point) !== undefined;
  }

  /** Whether an interactive object of a scene above a HUD's own lies at a point. */
  private isUnderGameObject(owner: ElementOwner, point: Point): boolean {
    const { input, scene: manager } = this.game;
    const host = manager.scenes.findIndex((scene): boolean => this.hudsOf(scene).some((hud) => hud === owner));
    return manager.scenes.slice(host + 1).some(({ input: plugin }: { input?: Phaser.Input.InputPlugin }): boolean => {
      if (!plugin?.isActive() || !plugin.scene.sys.settings.visible) return false;
      const probe = new Phaser.Input.Pointer(input, 0);
      probe.position.set(point.x, point.y);
      return plugin.hitTestPointer(probe).length > 0;
    });
  }
}
