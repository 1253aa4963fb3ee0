import * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import type { Input } from '../../input/input.js';
import type { LocalInput } from '../../input/local-input.js';
import { pushStick } from '../../input/sticks.js';
import { hasInputHooks } from '../../level/input-dispatch.js';
import type { Level } from '../../level/level.js';
import type { Devices, LevelListener } from './devices.js';
import { PointerFeed } from './pointer-feed.js';
import type { ButtonPress, PointerPress, Press } from './presses.js';

/** Turns the presses that the HUD leaves into the controls of a scene's levels. It lasts from level to level. */
export class InputFeed implements LevelListener {
  private readonly stop: AbortController = new AbortController();
  private readonly local: LocalInput;
  private readonly pointers: PointerFeed | undefined;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly currentLevel: () => Level | undefined,
    devices: Devices,
    readonly input: Input,
  ) {
    this.local = input.source.local;
    const { signal } = this.stop;
    // A scene may be configured without input.
    if (!('input' in scene.sys)) return;
    this.pointers = new PointerFeed(scene, this.local, devices.pointers, (point) => this.wrapIntoMap(point), signal);
    devices.addLevel(this, signal);
    // The gamepad button that resumed the scene is no new press.
    const catchUp = (): void => devices.catchUp();
    const { events } = scene.sys;
    const { RESUME, WAKE } = Phaser.Scenes.Events;
    events.on(RESUME, catchUp).on(WAKE, catchUp);
    signal.addEventListener('abort', () => events.off(RESUME, catchUp).off(WAKE, catchUp));
  }

  /** Called before each frame's steps. */
  poll(): void {
    this.local.fromDevice(() => this.pointers?.update());
  }

  begin(press: Press, isNew: boolean): void {
    this.local.fromDevice(() => {
      if (!('id' in press)) this.hold(press, isNew);
      else if (isNew) this.pointers?.begin(press);
    });
  }

  change(press: Press): void {
    if (!('id' in press)) this.local.fromDevice(() => this.hold(press, press.device !== 'key'));
  }

  end(press: Press): void {
    this.local.fromDevice(() => this.letGo(press));
  }

  releaseAll(): void {
    this.local.fromDevice(() => this.local.releaseAll());
  }

  hearsKeys(): boolean {
    const level = this.currentLevel();
    if (!level || !this.scene.sys.settings.active) return false;
    // In a pause, only the game instance hears input.
    const { instance } = level.setup;
    return !level.isPaused || (instance !== undefined && hasInputHooks(instance));
  }

  polls(code: string): boolean {
    return this.local.isPolled(code) && this.scene.sys.settings.active && this.hasKeyboard();
  }

  playerWith(control: string): number | undefined {
    const source = this.currentLevel()?.input.source;
    return source && (source.onlinePlayer ?? this.local.ownerOf(control).seat.player);
  }

  requirePlayer(player: number): void {
    this.currentLevel()?.simulation.players.require(player);
  }

  destroy(): void {
    this.stop.abort();
  }

  /** What goes down while the scene is paused or asleep is held when it runs again, but is no press. */
  private hold(press: Exclude<Press, PointerPress>, isNew: boolean): void {
    if (isNew && this.scene.sys.isActive()) this.report(press);
    else this.local.catchUp(() => this.report(press));
  }

  private letGo(press: Press): void {
    if (press.device === 'key') {
      this.local.acceptName(press.code);
      this.local.push(press.code, 0);
    } else if (press.device === 'padButton') this.report({ ...press, value: 0 });
    else if (press.device === 'stick') this.report({ ...press, x: 0, y: 0 });
    else if (press.device === 'button') this.pressButton(press, 0);
    else this.pointers?.end(press);
  }

  private report(press: Exclude<Press, PointerPress>): void {
    const { local } = this;
    if (press.device === 'padButton') local.push(`Pad${press.pad}.${press.name}`, press.value);
    else if (press.device === 'stick') pushStick(local, `Pad${press.pad}.${press.name}`, press.x, press.y);
    else if (press.device === 'button') this.pressButton(press, 1);
    else if (this.hasKeyboard()) {
      local.acceptName(press.code);
      local.push(press.code, 1, press.key);
    }
  }

  /** Online, the only player on this machine works every HUD. */
  private pressButton({ control, player }: ButtonPress, value: number): void {
    const isOnline = this.currentLevel()?.input.source.onlinePlayer !== undefined;
    this.local.push(control, value, '', isOnline ? undefined : player);
  }

  private hasKeyboard(): boolean {
    return this.scene.input.keyboard?.enabled === true;
  }

  private wrapIntoMap(point: Point): void {
    this.currentLevel()?.simulation.world.topology.wrap(point);
  }
}
