import type * as Phaser from 'phaser';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { boundsOf, type Point, type PolygonShape, type Rect, type Shape } from '../../geometry/shapes.js';
import type { Level } from '../../level/level.js';

/** In pixels: the height of the rectangles that stand in for a slanted edge. */
const STRIP = 4;

type Edge = readonly [top: Readonly<Point>, bottom: Readonly<Point>];

function xAt([top, bottom]: Edge, y: number): number {
  return top.x + ((bottom.x - top.x) * (y - top.y)) / (bottom.y - top.y);
}

/** Arcade has no polygons, so one is covered by strips. A strip lies between two corners' heights, so no edge ends in it. */
function stripsOf({ points, isClosed }: PolygonShape): Rect[] {
  const edges = points
    .map((point, index): Edge => {
      const before = points[(index + points.length - 1) % points.length];
      return before.y <= point.y ? [before, point] : [point, before];
    })
    .slice(isClosed ? 0 : 1);
  const heights = [...new Set(points.map(({ y }) => y))].sort((a, b) => a - b);
  const strips: Rect[] = [];
  heights.slice(1).forEach((bottom, index) => {
    const top = heights[index];
    const crossing = edges.filter(([upper, lower]) => upper.y <= top && lower.y >= bottom);
    const isUpright = crossing.every(([upper, lower]) => upper.x === lower.x);
    const count = isUpright ? 1 : Math.ceil((bottom - top) / STRIP);
    const height = (bottom - top) / count;
    for (let strip = 0, y = top; strip < count; strip++, y += height) {
      const spans = crossing.map((edge) => [xAt(edge, y), xAt(edge, y + height)]);
      spans.sort((a, b) => a[0] + a[1] - b[0] - b[1]);
      while (spans.length > 0) {
        const xs = spans.splice(0, isClosed ? 2 : 1).flat();
        strips.push({ x: Math.min(...xs), y, width: Math.max(1, Math.max(...xs) - Math.min(...xs)), height });
      }
    }
  });
  const horizontal = isClosed ? [] : edges.filter(([a, b]) => a.y === b.y);
  return [
    ...strips,
    ...horizontal.map(([a, b]) => ({ x: Math.min(a.x, b.x), y: a.y, width: Math.abs(a.x - b.x), height: 1 })),
  ];
}

/** A level's walls as static Arcade Physics bodies. */
export class ArcadeWalls {
  readonly group: Phaser.Physics.Arcade.StaticGroup;
  /** The level whose walls the group follows. */
  private level: Level | undefined;
  /** The lists that the bodies were made from. A level makes new ones when its walls change. */
  private lists: readonly unknown[] = [];
  /** By the wall's shape, as text. */
  private zones: Map<string, Phaser.GameObjects.Zone[]> = new Map();

  constructor(scene: Phaser.Scene) {
    if (!('arcadePhysics' in scene.sys)) {
      throw new LevelKitError(
        "This scene has no Arcade Physics. Add physics: { default: 'arcade' } to the game config.",
      );
    }
    this.group = scene.physics.add.staticGroup();
  }

  /** Gives the group a level's walls from now on, or with no level empties it. */
  follow(level: Level | undefined): void {
    this.level = level;
    if (!level || this.group.getLength() === 0) {
      this.group.clear(true, true);
      this.zones.clear();
      this.lists = [];
    }
    this.update();
  }

  /** Replaces the bodies of the walls that have changed, and keeps the others. */
  update(): void {
    if (!this.level) return;
    const { walls, wallShapes } = this.level;
    if (walls === this.lists[0] && wallShapes === this.lists[1]) return;
    this.lists = [walls, wallShapes];
    const old = this.zones;
    this.zones = new Map();
    for (const shape of [...walls.map((wall): Shape => ({ ...wall, kind: 'rect' })), ...wallShapes]) {
      const key = JSON.stringify(shape);
      this.zones.set(key, this.zones.get(key) ?? old.get(key) ?? this.add(shape));
      old.delete(key);
    }
    for (const zone of [...old.values()].flat()) zone.destroy();
  }

  private add(shape: Shape): Phaser.GameObjects.Zone[] {
    return (shape.kind === 'polygon' ? stripsOf(shape) : [boundsOf(shape)]).map(({ x, y, width, height }) => {
      const zone = this.group.scene.make.zone({ x: x + width / 2, y: y + height / 2, width, height });
      this.group.add(zone);
      if (shape.kind === 'circle') (zone.body as Phaser.Physics.Arcade.StaticBody).setCircle(shape.radius);
      return zone;
    });
  }
}
