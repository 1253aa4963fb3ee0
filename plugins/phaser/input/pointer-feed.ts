import * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import { MOUSE_BUTTONS } from '../../input/control-names.js';
import type { LocalInput } from '../../input/local-input.js';
import { pushStick } from '../../input/sticks.js';
import type { PointerReader } from './pointer-reader.js';
import type { PointerPress } from './presses.js';

/** A drag of this share of the screen's shorter side is a stick pushed all the way. */
const DRAG_REACH = 0.1;

/** The controls of the first finger and the second. */
const FINGERS: readonly string[] = ['Pointer', 'SecondTouch'];

interface HeldPointer {
  readonly press: PointerPress;
  /** Where a finger's drag is measured from. It trails the finger, so that turning round takes effect at once. */
  readonly anchor: Point;
}

/** Turns the mouse and two fingers into a level's controls, and keeps its `pointer` in the world. */
export class PointerFeed {
  /** By control. */
  private readonly held: Map<string, HeldPointer> = new Map();
  /** Presses on the canvas wait here until Phaser brings them to the scene: an interactive object may stop them. */
  private readonly arriving: Set<PointerPress> = new Set();
  private readonly world: Phaser.Math.Vector2 = new Phaser.Math.Vector2();

  /** `wrapIntoMap` brings a point that lies past a seam back into the map. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly input: LocalInput,
    private readonly reader: PointerReader,
    private readonly wrapIntoMap: (point: Point) => void,
    signal: AbortSignal,
  ) {
    const { input: events } = scene;
    if (events.manager.pointersTotal < FINGERS.length) events.addPointer(1);
    const onDown = ({ wasTouch, identifier, button }: Phaser.Input.Pointer): void => {
      for (const press of this.arriving) {
        const isIt = press.device === 'touch' ? wasTouch && press.id === identifier : !wasTouch && press.id === button;
        if (isIt) this.hold(press);
      }
    };
    events.on(Phaser.Input.Events.POINTER_DOWN, onDown);
    signal.addEventListener('abort', (): void => void events.off(Phaser.Input.Events.POINTER_DOWN, onDown));
  }

  begin(press: PointerPress): void {
    if (press.beganOnCanvas) this.arriving.add(press);
    else if (this.scene.input.isActive()) this.hold(press);
  }

  end(press: PointerPress): void {
    this.arriving.delete(press);
    for (const [control, held] of this.held) {
      if (held.press !== press) continue;
      this.locate(press, press.device === 'touch');
      // A swipe may begin and end between two frames.
      if (this.scene.sys.isActive()) this.steer();
      this.held.delete(control);
      this.input.push(control, 0);
    }
  }

  /** Called in every frame, as the camera may have moved under a still pointer. */
  update(): void {
    const main = this.held.get('Pointer')?.press;
    const { latest } = this.reader;
    this.locate(main ?? latest, main ? main.device === 'touch' : latest.isTouch);
    this.steer();
  }

  /** The finger that is dragged furthest steers; of two at full tilt, the earlier. */
  private steer(): void {
    let tilt: Point = { x: 0, y: 0 };
    for (const held of this.held.values()) {
      if (held.press.device !== 'touch') continue;
      const drag = this.dragOf(held);
      if (Math.hypot(drag.x, drag.y) > Math.hypot(tilt.x, tilt.y) + 1e-6) tilt = drag;
    }
    pushStick(this.input, 'Drag.', tilt.x, tilt.y);
  }

  private hold(press: PointerPress): void {
    this.arriving.delete(press);
    const controls = press.device === 'touch' ? FINGERS : [MOUSE_BUTTONS[press.id]];
    const control = controls.find((name): boolean => !this.held.has(name));
    if (!control) return;
    this.held.set(control, { press, anchor: { x: press.x, y: press.y } });
    this.locate(press, press.device === 'touch');
    this.input.push(control, 1);
  }

  private locate(point: Point, isTouch: boolean): void {
    const { x, y } = this.cameraUnder(point).getWorldPoint(point.x, point.y, this.world);
    const owner = this.input.ownerOf('Pointer');
    owner.isTouch = isTouch;
    this.wrapIntoMap(Object.assign(owner.pointer, { x, y }));
  }

  /** The main camera wherever it reaches, as one on top of it is a minimap or shows no world at all. */
  private cameraUnder(point: Point): Phaser.Cameras.Scene2D.Camera {
    const { cameras } = this.scene;
    // Phaser reads only the pointer's x and y.
    const under = cameras.cameras.length > 1 ? cameras.getCamerasBelowPointer(point as Phaser.Input.Pointer) : [];
    return under.length === 0 || under.includes(cameras.main) ? cameras.main : under[0];
  }

  /** A finger's drag as a stick's tilt. Draws its anchor after it. */
  private dragOf({ press: { x, y }, anchor }: HeldPointer): Point {
    const reach = DRAG_REACH * Math.min(this.scene.scale.width, this.scene.scale.height);
    const excess = Math.max(0, 1 - reach / Math.hypot(x - anchor.x, y - anchor.y));
    anchor.x += (x - anchor.x) * excess;
    anchor.y += (y - anchor.y) * excess;
    return { x: (x - anchor.x) / reach, y: (y - anchor.y) / reach };
  }
}
