import * as Phaser from 'phaser';
import type { Point } from '../../geometry/shapes.js';
import { KeyReader } from './key-reader.js';
import { PadReader } from './pad-reader.js';
import { PointerReader, type PointerSink } from './pointer-reader.js';
import type { Press } from './presses.js';

/** The HUD's side of the devices. */
export interface HudListener {
  /** Returns whether the HUD takes a new press. It then hears the rest of that press, and no level does. */
  take(press: Press): boolean;
  change(press: Press): void;
  end(press: Press, isCancelled: boolean): void;
  /** The mouse has moved. */
  onHover(): void;
  /** Returns whether the HUD takes a turn of the wheel. Both arguments are in the canvas's pixels. */
  onWheel(point: Point, delta: Point): boolean;
  /** Called once a frame, before the scenes update. */
  update(ms: number): void;
}

/** A scene's side of the devices, on behalf of its level. */
export interface LevelListener {
  /** `isNew` is false for what went down earlier. */
  begin(press: Press, isNew: boolean): void;
  change(press: Press): void;
  end(press: Press): void;
  /** Also lets go of the controls that the game's code has put down. */
  releaseAll(): void;
  /** Whether a key that went down now would reach the game's code. */
  hearsKeys(): boolean;
  /** Whether the game's code reads this key by its name. */
  polls(code: string): boolean;
  /** The player who has a control; undefined while no level runs. */
  playerWith(control: string): number | undefined;
  /** Throws if a level runs without this player. */
  requirePlayer(player: number): void;
}

/**
 * The one reader of a game's keyboard, pointers and gamepads. It offers each new press to the HUD, and gives the
 * levels those that the HUD leaves. It outlives scenes, so that a key stays held through a restart.
 */
export class Devices implements PointerSink {
  readonly pointers: PointerReader;
  private readonly keys: KeyReader;
  private readonly pads: PadReader = new PadReader(this);
  private readonly stop: AbortController = new AbortController();
  private hud?: HudListener;
  private readonly levels: Set<LevelListener> = new Set();
  private readonly hudPresses: Set<Press> = new Set();
  private readonly levelPresses: Set<Press> = new Set();
  /** A request for a context menu since the last frame. Whether the page refused it shows only after its dispatch. */
  private menuRequest?: Event;

  constructor(private readonly game: Phaser.Game) {
    const { signal } = this.stop;
    this.keys = new KeyReader(game, this, (code): boolean => this.isPolledByLevel(code), signal);
    this.pointers = new PointerReader(game, this, signal);
    const releaseAll = (): void => this.releaseAll();
    addEventListener('blur', releaseAll, { signal });
    document.addEventListener('visibilitychange', releaseAll, { signal });
    addEventListener('contextmenu', (event): void => void (this.menuRequest = event), { signal, capture: true });
    game.events.on(Phaser.Core.Events.PRE_STEP, this.update);
  }

  get hasLevel(): boolean {
    return this.levels.size > 0;
  }

  /** Offers the HUD every press that begins from now on. */
  setHud(hud: HudListener): void {
    this.catchUp();
    this.hud = hud;
  }

  /** Tells a level of all that is down and not the HUD's, and then of each change until `signal` aborts. */
  addLevel(level: LevelListener, signal: AbortSignal): void {
    this.catchUp();
    for (const press of this.levelPresses) level.begin(press, false);
    this.levels.add(level);
    signal.addEventListener('abort', (): void => void this.levels.delete(level));
  }

  /** Reads the gamepads between two frames. What has gone down since the last counts as held, and not as new. */
  catchUp(): void {
    this.pads.poll(false);
  }

  /** Passes a press that the HUD has no more use for to the levels, as held. */
  giveBack(press: Press): void {
    if (this.hudPresses.delete(press)) this.giveToLevels(press, false);
  }

  /** Whether a key that went down now would reach the code of a level. */
  isHeardByLevel(): boolean {
    return [...this.levels].some((level): boolean => level.hearsKeys());
  }

  /** Whether the code of a level reads this key by its name. */
  isPolledByLevel(code: string): boolean {
    return [...this.levels].some((level): boolean => level.polls(code));
  }

  /** The player who has a control, such as `KeyW` or `Pad2.A`. */
  playerWith(control: string): number {
    return Math.max(1, ...[...this.levels].map((level): number => level.playerWith(control) ?? 1));
  }

  playerOf(press: Press): number {
    if (press.device === 'key') return this.playerWith(press.code);
    if (press.device === 'button') return press.player;
    if ('id' in press) return this.playerWith('Pointer');
    return this.playerWith(`Pad${press.pad}.${press.name}${press.device === 'stick' ? 'Up' : ''}`);
  }

  /** Throws if levels run, and the last of them lacks a player. */
  requirePlayer(player: number): void {
    [...this.levels].at(-1)?.requirePlayer(player);
  }

  begin(press: Press, isNew: boolean): boolean {
    // The press is the HUD's while the HUD acts on it, which may start a level or throw.
    this.hudPresses.add(press);
    if (isNew && this.hud?.take(press)) return true;
    this.hudPresses.delete(press);
    this.giveToLevels(press, isNew);
    return false;
  }

  change(press: Press): boolean {
    const isHuds = this.hudPresses.has(press);
    if (isHuds) this.hud?.change(press);
    else for (const level of this.levels) level.change(press);
    return isHuds;
  }

  end(press: Press, isCancelled: boolean): boolean {
    const isHuds = this.hudPresses.delete(press);
    if (isHuds) this.hud?.end(press, isCancelled);
    else if (this.levelPresses.delete(press)) for (const level of this.levels) level.end(press);
    return isHuds;
  }

  onHover(): void {
    this.hud?.onHover();
  }

  onWheel(point: Point, delta: Point): boolean {
    return this.hud?.onWheel(point, delta) ?? false;
  }

  destroy(): void {
    this.stop.abort();
    this.game.events.off(Phaser.Core.Events.PRE_STEP, this.update);
  }

  private giveToLevels(press: Press, isNew: boolean): void {
    this.levelPresses.add(press);
    for (const level of this.levels) level.begin(press, isNew);
  }

  /** The page hears of no release while another window or a context menu has the focus. */
  private releaseAll(): void {
    for (const reader of [this.keys, this.pointers, this.pads]) reader.cancelAll();
    for (const level of this.levels) level.releaseAll();
    this.catchUp();
  }

  private readonly update: (time: number, ms: number) => void = (_time: number, ms: number): void => {
    if (this.menuRequest?.defaultPrevented === false) this.releaseAll();
    this.menuRequest = undefined;
    if (this.hud ?? this.hasLevel) this.pads.poll(true);
    this.hud?.update(ms);
  };
}
