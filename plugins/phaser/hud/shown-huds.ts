import * as Phaser from 'phaser';
import type { Point, Rect } from '../../geometry/shapes.js';
import { ButtonControl, type ButtonHost } from '../../widgets/focus/button-control.js';
import { elementAt } from '../../widgets/focus/find-buttons.js';
import type { HudModel } from '../../widgets/hud-model.js';
import type { WidgetElement } from '../../widgets/elements/widget-element.js';
import { HudView } from './drawing/hud-view.js';
import { GameScreen } from './game-screen.js';
import { isPlaying } from './input/is-playing.js';
import { KeyPresses } from './input/key-presses.js';
import { PadPresses } from './input/pad-presses.js';
import { PointerPresses } from './input/pointer-presses.js';
import type { WidgetFile } from './widget-file.js';

/** All the HUDs that a game shows, and the input that they share. It listens only while there is a need. */
export class ShownHuds implements ButtonHost {
  /** In the order in which they were shown. */
  readonly views: Set<HudView> = new Set();
  private readonly gameScreen: GameScreen;
  private readonly control: ButtonControl = new ButtonControl(this);
  private listening?: AbortController;

  constructor(
    private readonly game: Phaser.Game,
    private readonly claimedPadButtons: Set<string>,
  ) {
    this.gameScreen = new GameScreen(game);
  }

  show(scene: Phaser.Scene, file: WidgetFile): HudModel {
    const { events } = scene.sys;
    const render = (): void => view.render();
    const view = new HudView(scene, file, this.gameScreen, this.control, (): void => {
      this.views.delete(view);
      events.off(Phaser.Scenes.Events.RENDER, render);
    });
    events.on(Phaser.Scenes.Events.RENDER, render);
    this.views.add(view);
    this.listening ??= this.listen();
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

  isPlaying(): boolean {
    return isPlaying(this.game);
  }

  destroy(): void {
    for (const view of this.views) view.destroy();
    this.listening?.abort();
  }

  private hudsOf(scene: Phaser.Scene): HudModel[] {
    if (!scene.sys.settings.visible) return [];
    return [...this.views].flatMap((view): HudModel | [] => (view.scene === scene ? view.model : []));
  }

  /** The button at a point, unless an interactive object of a scene above its own lies over it. */
  private buttonAt(point: Point): WidgetElement | undefined {
    const { input, scene: manager } = this.game;
    const button = input.enabled ? elementAt(this.huds(), point)?.node : undefined;
    if (button?.kind !== 'button') return undefined;
    const host = manager.scenes.findIndex((scene): boolean => this.hudsOf(scene).some((hud) => hud === button.owner));
    const isOver = ({ input: above }: { input?: Phaser.Input.InputPlugin }): boolean => {
      if (!above?.isActive() || !above.scene.sys.settings.visible) return false;
      const probe = new Phaser.Input.Pointer(input, 0);
      probe.position.set(point.x, point.y);
      return above.hitTestPointer(probe).length > 0;
    };
    return manager.scenes.slice(host + 1).some(isOver) ? undefined : button;
  }

  private listen(): AbortController {
    const { game, control } = this;
    const listening = new AbortController();
    const { signal } = listening;
    const keys = new KeyPresses(game, control, signal);
    const pointers = new PointerPresses(game, control, this.gameScreen, (point) => this.buttonAt(point), signal);
    const pads = new PadPresses(control, this.claimedPadButtons);
    const step = (): void => {
      control.forgetHidden();
      pointers.update();
      pads.poll(game.input.enabled);
      // A press that removed the last HUD is still kept from the game until it ends.
      if (this.views.size === 0 && keys.isIdle && pointers.isIdle && pads.isIdle) listening.abort();
    };
    game.events.on(Phaser.Core.Events.PRE_STEP, step);
    signal.addEventListener('abort', (): void => {
      game.events.off(Phaser.Core.Events.PRE_STEP, step);
      this.listening = undefined;
    });
    return listening;
  }
}
