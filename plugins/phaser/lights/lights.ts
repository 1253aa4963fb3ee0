import * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { Laps, Topology } from '../../geometry/looping.js';
import type { Rect } from '../../geometry/shapes.js';
import type { Light } from '../../systems/drawing/light.js';
import { WHITE } from '../../tiled/colors.js';
import type { LevelTiles } from '../../tilemap/level-tiles.js';
import type { Camera } from '../camera-transform.js';
import type { ActorView, ViewSurroundings } from '../plugin/view-loader.js';
import { CanvasPainter } from './canvas-painter.js';
import { Lamp } from './lamp.js';
import { LightMap } from './light-map.js';
import type { LightPainter, Spot } from './light-painter.js';
import { ShadowCaster } from './shadow-caster.js';
import { WallEdges } from './wall-edges.js';
import { WebGLPainter } from './webgl-painter.js';

/** How far light reaches into a wall, in tile heights. */
const WALL_DEPTH = 1.75;
/** However far a camera zooms out from a looping level, a lamp is drawn at most this often. */
const MOST_COPIES = 1024;

const { RESTORE_WEBGL } = Phaser.Renderer.Events;

/** Draws a level's `ambient` and its `Light`s, as a light map for each camera. One is painted only when it changes. */
export class Lights implements ActorView {
  private readonly lamps: Map<Actor, Lamp> = new Map();
  private readonly maps: Map<Camera, LightMap> = new Map();
  private readonly tiles: LevelTiles;
  private readonly walls: WallEdges;
  private readonly caster: ShadowCaster;
  private readonly painter: LightPainter;
  private readonly laps: Laps;
  private readonly renderer: Phaser.Scenes.Systems['renderer'];
  /** The ambient colour and the version of the walls that the maps show; undefined if all must be painted again. */
  private painted: { readonly ambient: number; readonly walls: number } | undefined = undefined;

  constructor(private readonly surroundings: ViewSurroundings) {
    const { level, scene } = surroundings;
    const renderer = (this.renderer = scene.sys.renderer);
    this.tiles = level.simulation.tiles;
    this.walls = new WallEdges(this.tiles.geometry);
    this.tiles.listeners.add(this.walls);
    this.caster = new ShadowCaster(this.walls);
    this.painter = 'gl' in renderer ? new WebGLPainter(renderer) : new CanvasPainter();
    this.laps = new Laps(new Topology(level));
    renderer.on(RESTORE_WEBGL, this.onRestore);
  }

  add(actor: Actor & Light): void {
    this.lamps.set(actor, new Lamp(actor, this.surroundings));
  }

  remove(actor: Actor): void {
    this.lamps.delete(actor);
    this.painted = undefined;
  }

  draw(cameras: readonly Camera[]): void {
    const { maps, walls, painter } = this;
    const { scene, level, placement } = this.surroundings;
    const { ambient } = level;
    const darkened = ambient === WHITE ? [] : cameras.filter(({ id }) => !(placement.mapView.marker.cameraFilter & id));
    for (const [camera, map] of maps) if (!darkened.includes(camera) && maps.delete(camera)) map.destroy();
    if (darkened.length === 0) return;

    let hasChanged = ambient !== this.painted?.ambient || walls.version !== this.painted.walls;
    for (const lamp of this.lamps.values()) if (lamp.refresh()) hasChanged = true;
    this.painted = { ambient, walls: walls.version };
    const wallDepth = WALL_DEPTH * level.map.tileHeight;
    for (const camera of darkened) {
      let map = maps.get(camera);
      if (!map) maps.set(camera, (map = new LightMap(scene, camera)));
      if ((map.cover(painter.texelSize) || hasChanged) && map.texture)
        painter.paint(map.texture, { area: map.area, ambient, spots: this.spotsIn(map.area), wallDepth });
    }
  }

  destroy(): void {
    for (const map of this.maps.values()) map.destroy();
    this.painter.destroy?.();
    this.tiles.listeners.delete(this.walls);
    this.renderer.off(RESTORE_WEBGL, this.onRestore);
  }

  /** The lamps that shine into an area, with their shadows up to date. */
  private spotsIn({ x, y, width, height }: Readonly<Rect>): Spot[] {
    const { laps } = this;
    const centre = { x: x + width / 2, y: y + height / 2 };
    const spots: Spot[] = [];
    for (const lamp of this.lamps.values()) {
      if (lamp.intensity === 0) continue;
      laps.showing(lamp, centre, width / 2 + lamp.radius, height / 2 + lamp.radius);
      for (let copies = 0; copies < MOST_COPIES && laps.next(); copies++) {
        lamp.castShadows(this.caster, this.walls.version);
        spots.push({ x: lamp.x + laps.shiftX, y: lamp.y + laps.shiftY, lamp });
      }
    }
    return spots;
  }

  private readonly onRestore: () => void = (): void => {
    this.painter.destroy?.();
    this.painted = undefined;
  };
}
