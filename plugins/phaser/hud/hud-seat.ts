import type * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import type { WidgetElement } from '../../widgets/elements/widget-element.js';
import { ButtonFocus, type ButtonHost } from '../../widgets/focus/button-focus.js';
import type { DragStep } from '../../widgets/focus/drag.js';
import type { HudModel } from '../../widgets/hud-model.js';
import type { Devices } from '../input/devices.js';
import type { DomMirror } from './dom-mirror.js';
import { HudInput } from './hud-input.js';
import { HudPointers } from './hud-pointers.js';

/** What a seat needs of the game's HUDs. */
export interface SeatHost {
  readonly mirror: DomMirror;
  /** The HUDs that may take input, of all seats, from the bottom to the top. */
  inputHuds(): HudModel[];
  isCovered(element: WidgetElement, point: Point): boolean;
  /** Whether the buttons at the edge of a seat's HUDs must leave the menu keys alone. */
  needsMenuKeys(seat: HudSeat): boolean;
}

/** The HUDs of one player, or those that all share, with a focus and an input of their own. */
export class HudSeat implements ButtonHost {
  readonly focus: ButtonFocus = new ButtonFocus(this);
  readonly pointers: HudPointers;
  readonly input: HudInput;

  constructor(
    game: Phaser.Game,
    devices: Devices,
    private readonly host: SeatHost,
    /** Undefined for the HUDs that all share. */
    readonly player?: number,
  ) {
    const { focus } = this;
    focus.player = player ?? 1;
    const isCovered = (element: WidgetElement, point: Point): boolean =>
      (player !== undefined && player !== devices.playerWith('Pointer')) || host.isCovered(element, point);
    this.pointers = new HudPointers(game, devices, focus, () => this.huds(), isCovered);
    this.input = new HudInput(game, devices, focus, this.pointers, host.mirror, player !== undefined);
  }

  huds(): HudModel[] {
    const huds = this.host.inputHuds().filter(({ focus }): boolean => focus === this.focus);
    // With nothing to press or scroll, a change need not start a search for buttons.
    return huds.some(({ takesInput }): boolean => takesInput) ? huds : [];
  }

  listensForMenuKeys(): boolean {
    return this.host.needsMenuKeys(this);
  }

  press(button: WidgetElement): void {
    this.input.press(button);
  }

  edit(input: WidgetElement): void {
    this.host.mirror.focus(input);
  }

  announce(step: DragStep, source: WidgetElement): void {
    this.host.mirror.announce(step, source);
  }
}
