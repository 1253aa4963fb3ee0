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

/** An empty group of static Arcade Physics bodies. */
export function makeArcadeGroup(scene: Phaser.Scene): Phaser.Physics.Arcade.StaticGroup {
  if (!('arcadePhysics' in scene.sys)) {
    throw new LevelKitError("This scene has no Arcade Physics. Add physics: { default: 'arcade' } to the game config.");
  }
  return scene.physics.add.staticGroup();
}

/** Adds a body for each wall of a level. */
export function addArcadeWalls(group: Phaser.Physics.Arcade.StaticGroup, level: Level): void {
  const add = ({ x, y, width, height }: Rect): Phaser.Physics.Arcade.StaticBody => {
    const zone = group.scene.make.zone({ x: x + width / 2, y: y + height / 2, width, height });
    group.add(zone);
    return zone.body as Phaser.Physics.Arcade.StaticBody;
  };
  const addShape = (shape: Shape): void => {
    if (shape.kind === 'polygon') stripsOf(shape).forEach(add);
    else if (shape.kind === 'circle') add(boundsOf(shape)).setCircle(shape.radius);
    else add(shape);
  };
  level.walls.forEach(add);
  level.wallShapes.forEach(addShape);
}
