import { Component, portableMath, type Actor, type ControlEvent, type Point } from 'phaser-levelkit/core';
import { Net } from './net.js';
import { showPoints, sparkle } from './speck.js';

const CONTROLS = ['Pointer', 'SecondTouch', 'Space', 'Period', 'KeyH', 'Pad.A', 'Pad.RightTrigger'];
/** How far from its owner the mouse can lead the net, in pixels. */
const REACH = 64;

/** Each enemy is worth more in company: 10 points alone, and up to 100 in a haul of ten. */
function pointsFor(count: number): number {
  return count * 10 * Math.min(count, 10);
}

/** Grows a net while a control is held, hauls it in on the release, and keeps the tally. */
export class NetCaster extends Component<Actor & { netRadius: number; player: number }> {
  caught: number = 0;
  score: number = 0;
  private net: Net | undefined = undefined;

  override onHold({ control }: ControlEvent): void {
    if (this.net || !CONTROLS.includes(control)) return;
    const { level, netRadius } = this.owner;
    this.net = level.actors.spawn(Net, { ...this.aim(), fullRadius: netRadius });
  }

  override update(): void {
    this.net?.driftTo(this.aim());
  }

  override onRelease({ control }: ControlEvent): void {
    if (CONTROLS.includes(control)) this.net?.haul(this);
  }

  /** Gives up a net that still grows. One that is being hauled in closes, and counts. */
  drop(): void {
    if (!this.net || this.net.isHauled) return;
    this.net.destroy();
    this.net = undefined;
  }

  /** The mouse leads the net. A finger is busy steering, so then, as with keys, the net stays around its owner. */
  private aim(): Point {
    const { level, player, x, y } = this.owner;
    const input = level.inputOf(player);
    if (!input.isHeld('Pointer') || input.isTouch) return { x, y };
    const way = level.offset(this.owner, input.pointer);
    const share = Math.min(1, REACH / portableMath.hypot(way.x, way.y));
    return { x: x + way.x * share, y: y + way.y * share };
  }

  land(net: Net, count: number): void {
    this.net = undefined;
    if (count === 0) return;
    const points = pointsFor(count);
    this.caught += count;
    this.score += points;
    sparkle(net, Math.min(4 + count, 24), 'star');
    showPoints(net, points);
  }
}
