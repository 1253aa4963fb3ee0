import * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import type { Input } from '../../input/input.js';
import { pushStick } from '../../input/sticks.js';

/** A drag of this share of the screen's shorter side is a stick pushed all the way. */
const DRAG_REACH = 0.1;

/** The mouse buttons by their number, and the bit of each in `Pointer.buttons`. */
const MOUSE_BUTTONS: readonly (readonly [string, number])[] = [
  ['Pointer', 1],
  ['PointerMiddle', 4],
  ['PointerRight', 2],
];

/** Reports the mouse and two fingers. Presses come through the scene, so one that a HUD takes never arrives. */
export class PointerFeed {
  private readonly pressed: Map<string, Phaser.Input.Pointer> = new Map();
  /** Where on screen the drag is measured from. It trails the finger, so that turning round takes effect at once. */
  private readonly anchor: Point = { x: 0, y: 0 };
  private readonly world: Phaser.Math.Vector2 = new Phaser.Math.Vector2();

  /** `settle` brings a point that lies past a seam back into the map. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly input: Input,
    private readonly settle: (point: Point) => void,
    signal: AbortSignal,
  ) {
    const { input: events } = scene;
    if (events.manager.pointersTotal < 2) events.addPointer(1);
    const onDown = (pointer: Phaser.Input.Pointer): void => this.onDown(pointer);
    const onUp = (): void => this.poll();
    events.on(Phaser.Input.Events.POINTER_DOWN, onDown).on(Phaser.Input.Events.POINTER_UP, onUp);
    signal.addEventListener('abort', () => {
      events.off(Phaser.Input.Events.POINTER_DOWN, onDown).off(Phaser.Input.Events.POINTER_UP, onUp);
    });
  }

  /** Called in every frame: the camera may have moved under a still pointer, and a release may have gone elsewhere. */
  poll(): void {
    const main = this.pressed.get('Pointer');
    this.locate(main ?? this.scene.input.activePointer);
    for (const [control, pointer] of this.pressed) {
      const bit = MOUSE_BUTTONS.find(([name]) => name === control)?.[1] ?? 0;
      if (pointer.wasTouch ? pointer.isDown : pointer.buttons & bit) continue;
      this.pressed.delete(control);
      this.input.release(control);
    }
    if (main?.wasTouch && main.isDown) this.drag(main);
    else pushStick(this.input, 'Drag.', 0, 0);
  }

  forget(): void {
    this.pressed.clear();
  }

  private onDown(pointer: Phaser.Input.Pointer): void {
    this.poll();
    const isSecond = this.pressed.has('Pointer') && this.pressed.get('Pointer') !== pointer;
    const control = pointer.wasTouch ? (isSecond ? 'SecondTouch' : 'Pointer') : MOUSE_BUTTONS.at(pointer.button)?.[0];
    if (!control) return;
    if (control === 'Pointer') Object.assign(this.anchor, { x: pointer.x, y: pointer.y });
    this.pressed.set(control, pointer);
    this.locate(pointer);
    // A press while it still counts as down means that its release went elsewhere.
    this.input.release(control);
    this.input.press(control);
  }

  private locate(pointer: Phaser.Input.Pointer): void {
    const { x, y } = pointer.positionToCamera(this.cameraUnder(pointer), this.world) as Point;
    this.input.isTouch = pointer.wasTouch;
    this.settle(Object.assign(this.input.pointer, { x, y }));
  }

  /** The main one wherever it reaches, as a camera on top of it is a minimap or shows no world at all. */
  private cameraUnder(pointer: Phaser.Input.Pointer): Phaser.Cameras.Scene2D.Camera {
    const { cameras } = this.scene;
    const under = cameras.cameras.length > 1 ? cameras.getCamerasBelowPointer(pointer) : [];
    return under.length === 0 || under.includes(cameras.main) ? cameras.main : under[0];
  }

  private drag({ x, y }: Phaser.Input.Pointer): void {
    const { anchor } = this;
    const reach = DRAG_REACH * Math.min(this.scene.scale.width, this.scene.scale.height);
    const excess = Math.max(0, 1 - reach / Math.hypot(x - anchor.x, y - anchor.y));
    anchor.x += (x - anchor.x) * excess;
    anchor.y += (y - anchor.y) * excess;
    pushStick(this.input, 'Drag.', (x - anchor.x) / reach, (y - anchor.y) / reach);
  }
}
