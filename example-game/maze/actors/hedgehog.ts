import { Actor, CircleCollider, SpriteAnimation, compose, type Point } from 'phaser-levelkit/core';
import type { Board } from '../rules/board.js';
import { cellsTouched, type Motion } from '../rules/motions.js';
import { Afterimage, Cursor } from './cursor.js';
import { Enemy } from './enemy.js';
import { Apple, Poison } from './food.js';
import { readBoard } from './read-board.js';

export type Mishap = 'poisoned' | 'caught';

/** The player. It has no `Movement`: as a cursor does, it gets where it goes at once. */
export class Hedgehog extends compose(Actor, SpriteAnimation, CircleCollider) {
  override image: string = 'hedgehog';
  override frameWidth: number = 16;
  override frameHeight: number = 16;
  override isSensor: boolean = true;
  override radius: number = 4;
  override collisionLayer: string = 'hedgehog';
  board: Board = [];
  mishap: Mishap | undefined = undefined;
  private cursor: Cursor | undefined = undefined;

  get cell(): Point {
    return this.level.paths.cellAt(this);
  }

  override onBeginPlay(): void {
    this.board = readBoard(this.level);
    this.cursor = this.level.actors.spawn(Cursor, { x: this.x, y: this.y });
    for (const enemy of this.level.actors.ofClass(Enemy)) enemy.target = this;
  }

  /** An enemy has come to where it stands. */
  override onEnter(other: Actor): void {
    this.touch(other);
  }

  /** Visits each cell that the motion touches, up to the first with poison or an enemy. */
  move(motion: Motion): void {
    for (const cell of cellsTouched(this.board, this.cell, motion)) {
      if (this.mishap) return;
      this.visit(this.level.paths.centerOf(cell));
    }
  }

  private visit({ x, y }: Point): void {
    this.level.actors.spawn(Afterimage, { x: this.x, y: this.y });
    if (x !== this.x) this.scaleX = Math.sign(x - this.x);
    this.teleport(x, y);
    this.cursor?.teleport(x, y);
    for (const other of this.level.collision.overlap({ x, y, radius: this.radius })) this.touch(other);
  }

  private touch(other: Actor): void {
    if (other instanceof Apple) other.eat();
    else if (other instanceof Poison) this.fall('poisoned');
    else if (other instanceof Enemy) this.fall('caught');
  }

  private fall(mishap: Mishap): void {
    this.mishap ??= mishap;
    this.scaleY = -1;
    this.cursor?.sprite?.setTint(0xff4060);
    this.level.scene?.cameras.main.shake(200, 0.002);
  }
}
