import { Actor, Movement, StillImage, compose, type Point } from 'phaser-levelkit/core';
import { Netted } from './netted.js';
import type { NetCaster } from './net-caster.js';
import { Enemy } from './enemy.js';

const GROW_SECONDS = 1.2;
const HAUL_SECONDS = 0.4;
/** The share of the way to its aim that the net covers in a step. */
const DRIFT = 0.35;
/** net.png has a frame for every 4 px of radius, so that the mesh keeps its size as the net grows. */
const RADIUS_PER_FRAME = 4;
const FRAME_COUNT = 20;

/** A net that grows until it is hauled in. */
export class Net extends compose(Actor, Movement, StillImage) {
  override image: string = 'net';
  override width: number = 168;
  override height: number = 168;
  override layerName: string = 'Floor';
  /** In pixels. */
  fullRadius: number = 52;
  private radius: number = RADIUS_PER_FRAME;
  /** In px/s; negative once it is hauled in. */
  private growth: number = 0;

  get isHauled(): boolean {
    return this.growth < 0;
  }

  override onBeginPlay(): void {
    this.growth = this.fullRadius / GROW_SECONDS;
  }

  override update(dt: number): void {
    this.radius = Math.min(this.radius + this.growth * dt, this.fullRadius);
    const size = Math.min(Math.max(1, Math.round(this.radius / RADIUS_PER_FRAME)), FRAME_COUNT);
    this.frame = size - 1;
    this.scale = Math.max(0, this.radius) / (size * RADIUS_PER_FRAME);
  }

  driftTo(aim: Point): void {
    if (this.isHauled) return;
    const { x, y } = this.level.offset(this, aim);
    this.moveBy(x * DRIFT, y * DRIFT);
  }

  /** Draws the enemies inside together, and tells the caster how many they were once it has closed on them. */
  haul(caster: NetCaster): void {
    if (this.isHauled) return;
    const { x, y, radius } = this;
    const enemies = this.level.collision.overlap({ x, y, radius }).filter((actor) => actor instanceof Enemy);
    for (const enemy of enemies) enemy.addComponent(new Netted({ x, y }, HAUL_SECONDS));
    this.layerName = 'Effects';
    this.growth = -radius / HAUL_SECONDS;
    this.after(HAUL_SECONDS, 'close', caster, enemies.length);
  }

  close(caster: NetCaster, count: number): void {
    caster.land(this, count);
    this.destroy();
  }
}
