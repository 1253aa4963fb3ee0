import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { refuse } from '../../errors/warnings.js';
import type { Point, Rect, Size } from '../../geometry/shapes.js';
import type { Level } from '../../level/level.js';
import { controllerSystem, type ControllerSystem } from '../../systems/controller/controller-system.js';
import { PLAYER_VIEW, type Camera } from '../camera-transform.js';
import { followTargetOf, setFollowTarget } from '../internals.js';

/** `follow` keeps all players in one view, `split` gives each a view, and `none` moves no camera. */
export type CameraMode = 'follow' | 'split' | 'none';

const MODES: readonly CameraMode[] = ['follow', 'split', 'none'];

/** The share of a view's width and height in which several players are kept. */
const MIDDLE = 0.75;

/** The line between two views, as a share of the screen's shorter side. */
const DIVIDER = 1 / 200;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Cuts a screen into views, in rows that make them as nearly square as can be. */
function splitScreen({ width, height }: Size, count: number): Rect[] {
  const sideIn = (rows: number): number => Math.min(width / Math.ceil(count / rows), height / rows);
  let rows = 1;
  for (let more = 2; more <= count; more++) if (sideIn(more) > sideIn(rows)) rows = more;
  const columns = Math.ceil(count / rows);
  const gap = Math.ceil(Math.min(width, height) * DIVIDER);
  const share = (length: number, at: number, parts: number): [start: number, length: number] => {
    const [start, end] = [at, at + 1].map((edge) => Math.round(((length + gap) * edge) / parts));
    return [start, end - start - gap];
  };
  return Array.from({ length: count }, (_, index): Rect => {
    const row = Math.floor(index / columns);
    const [x, across] = share(width, index % columns, Math.min(columns, count - row * columns));
    const [y, down] = share(height, row, rows);
    return { x, y, width: across, height: down };
  });
}

/** A camera that follows some actors, until the game moves it or gives it another target. */
class PlayerView {
  /** What the camera follows, so that Phaser's lerp, dead zone and bounds apply. */
  private readonly target: Point;
  private actors: readonly Actor[] = [];
  /** The zoom is the game's own times this, which is below 1 while players are far apart. */
  private widening: number = 1;
  /** The camera as `note` last saw it. A difference is the game's doing. */
  private noted: { readonly place: string; readonly zoom: number } = { place: '', zoom: 1 };

  constructor(
    readonly camera: Camera,
    centre: Readonly<Point>,
  ) {
    setFollowTarget(camera, (this.target = { ...centre }));
    this.note();
  }

  private get place(): string {
    const { scrollX, scrollY, originX, originY } = this.camera;
    return [scrollX, scrollY, originX, originY].join();
  }

  note(): void {
    this.noted = { place: this.place, zoom: this.camera.zoomX };
  }

  /** Gives way to what the game has done with the camera since `note`. */
  giveWay(): void {
    const { camera, noted } = this;
    if (camera.zoomX !== noted.zoom) this.widening = 1;
    if (this.place !== noted.place || camera.panEffect.isRunning || followTargetOf(camera) !== this.target) this.stop();
  }

  stop(): void {
    if (followTargetOf(this.camera) === this.target) setFollowTarget(this.camera, null);
    this.widen(1);
  }

  /** `rest` is where the view would be if it stood still; without one, a small map is centred. */
  aim(level: Level, candidates: readonly (Actor & { controlsEnabled: boolean })[], rest?: Readonly<Point>): void {
    const { camera, target } = this;
    if (followTargetOf(camera) !== target) return;
    // While no controls are on, as in a cutscene, a parked boat is still no player.
    const choices = [
      candidates.filter((each) => each.controlsEnabled),
      candidates.filter((each) => this.actors.includes(each)),
    ];
    const actors = choices.find(({ length }) => length > 0) ?? candidates;
    if (actors.length === 0) {
      if (rest && !this.actors.some((actor) => actor.level === level)) Object.assign(target, rest);
      return;
    }
    this.actors = actors;
    const first = level.drawnPosition(actors[0]);
    const offsets = actors.map((actor) => level.offset(first, level.drawnPosition(actor)));
    const bounds = level.isLooping ? null : level.bounds;
    const axes = [['x', 'width', 'zoomX'] as const, ['y', 'height', 'zoomY'] as const].map(([axis, side, zoom]) => {
      const along = offsets.map((offset) => offset[axis]);
      const [low, high] = [Math.min(...along), Math.max(...along)];
      const seen = (camera[side] / camera[zoom]) * this.widening;
      const wanted = actors.length > 1 ? (high - low + Math.max(...actors.map((actor) => actor[side]))) / MIDDLE : 0;
      return {
        axis,
        side,
        seen,
        middle: first[axis] + (low + high) / 2,
        needed: Math.min(wanted, bounds?.[side] ?? wanted),
      };
    });
    this.widen(Math.min(1, ...axes.map(({ seen, needed }) => seen / needed)));
    for (const { axis, side, seen, middle } of axes) {
      const half = seen / this.widening / 2;
      const [low, high] = bounds ? [bounds[axis] + half, bounds[axis] + bounds[side] - half] : [-Infinity, Infinity];
      if (low <= high) target[axis] = clamp(middle, low, high);
      else target[axis] = rest && level.localPlayers.length === 1 ? clamp(rest[axis], high, low) : (low + high) / 2;
    }
  }

  private widen(widening: number): void {
    const { camera } = this;
    const change = widening / this.widening;
    if (change !== 1) camera.setZoom(camera.zoomX * change, camera.zoomY * change);
    this.widening = widening;
  }
}

/** Points a scene's cameras at the players on this machine. */
export class PlayerCameras {
  private readonly main: PlayerView;
  /** By player, the views of a split screen but the first. One that is out of use waits for its player's return. */
  private readonly others: Map<number, PlayerView> = new Map();
  /** The players and the screen's size that the views are laid out for. */
  private layout: string = '';
  private size: Size;
  private mainZoom: number;
  /** The centre of the main camera's view when it was taken over. */
  private readonly rest: Point;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly mode: CameraMode,
  ) {
    if (!MODES.includes(mode)) refuse(`The camera is 'follow', 'split' or 'none', not ${JSON.stringify(mode)}.`);
    const { main } = scene.cameras;
    this.size = { width: scene.scale.width, height: scene.scale.height };
    this.rest = { x: main.scrollX + main.width / 2, y: main.scrollY + main.height / 2 };
    this.main = new PlayerView(main, this.rest);
    this.mainZoom = main.zoomX;
  }

  private get views(): PlayerView[] {
    return [this.main, ...this.others.values()];
  }

  /** The camera that shows a player, who may be about to join. */
  cameraOf(level: Level, player: number): Camera {
    return this.viewOf(level, player).camera;
  }

  /** Call before the cameras move, and `note` after that. */
  aim(level: Level): void {
    const { main, scene } = this;
    const { width, height } = scene.scale;
    // `fill` moves and zooms the main camera when the screen changes.
    if (width === this.size.width && height === this.size.height) for (const view of this.views) view.giveWay();
    this.size = { width, height };
    // Asking for the system would make it, which only a step may do.
    const system = level.simulation.systems.made.get(controllerSystem) as ControllerSystem | undefined;
    const actorsOf = (players: readonly number[]): ControllerSystem['players'][number]['actor'][] =>
      (system?.players ?? []).flatMap(({ actor, state }) =>
        state.isActive && (actor.player === null || players.includes(actor.player)) ? actor : [],
      );
    const players = level.localPlayers;
    if (this.mode === 'split') this.layOut(level, players);
    // Online, a player who has no actor in play watches the others.
    const watched = actorsOf(players).length > 0 ? players : level.players;
    if (this.mode !== 'split' || players.length < 2) main.aim(level, actorsOf(watched), this.rest);
    else for (const player of players) this.viewOf(level, player).aim(level, actorsOf([player]));
    this.note();
  }

  note(): void {
    for (const view of this.views) view.note();
  }

  /** Leaves the main camera where it is, over the whole screen. */
  destroy(): void {
    const { cameras, scale } = this.scene;
    this.main.stop();
    for (const { camera } of this.others.values()) cameras.remove(camera);
    if (this.mode === 'split') this.main.camera.setViewport(0, 0, scale.width, scale.height);
  }

  private viewOf(level: Level, player: number): PlayerView {
    if (this.mode !== 'split' || player === (level.localPlayers.at(0) ?? player)) return this.main;
    let view = this.others.get(player);
    if (view) return view;
    const { cameras } = this.scene;
    const { zoomX, zoomY, backgroundColor, transparent } = this.main.camera;
    const camera = cameras.add().setZoom(zoomX, zoomY);
    cameras.remove(Object.assign(camera, { backgroundColor, transparent, [PLAYER_VIEW]: true }), false);
    this.others.set(player, (view = new PlayerView(camera, this.rest)));
    return view;
  }

  private layOut(level: Level, players: readonly number[]): void {
    const { cameras, scale } = this.scene;
    const { zoomX, zoomY } = this.main.camera;
    if (zoomX !== this.mainZoom) for (const { camera } of this.others.values()) camera.setZoom(zoomX, zoomY);
    this.mainZoom = zoomX;
    const layout = [scale.width, scale.height, ...players].join();
    if (layout === this.layout || players.length === 0) return;
    this.layout = layout;
    for (const { camera } of this.others.values()) cameras.remove(camera, false);
    splitScreen(scale, players.length).forEach(({ x, y, width, height }, index) => {
      const camera = this.cameraOf(level, players[index]).setViewport(x, y, width, height);
      if (index === 0) return;
      cameras.addExisting(camera)?.setRoundPixels(this.main.camera.roundPixels);
      // Under the game's own cameras, such as a minimap.
      cameras.cameras.splice(cameras.cameras.indexOf(this.main.camera) + index, 0, ...cameras.cameras.splice(-1));
    });
  }
}
