import type * as Phaser from 'phaser';
import { LevelKitError } from '../../../errors/levelkit-error.js';
import { cachePathOf } from '../../../files/paths.js';
import type { Level } from '../../../level/level.js';
import type { Simulation } from '../../../level/simulation.js';
import type { Match } from '../../../online/match.js';
import type { NavGrid } from '../../../pathfinding/grid/nav-grid.js';
import type { LevelsContext } from '../../plugin/levels-context.js';
import type { SceneLevel } from '../../plugin/scene-level.js';
import { runningLevels, takeUpCache } from '../running-levels.js';
import { DebugScreen } from './debug-screen.js';
import { DEBUG_OVERLAYS } from '../../plugin/debug-switches.js';
import { OVERLAYS, type Subject } from './overlays.js';
import { PageBuilds } from './page-builds.js';
import { StepProbe } from './step-probe.js';

const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const row = (name: string, value: string | number): string => name.padEnd(10) + String(value).padStart(15);

/** The milliseconds of added ping that Alt+Shift+L goes through. */
const ADDED_PINGS = [0, 75, 150, 300];

const matchOf = ({ driver }: Level): Match | undefined =>
  driver && 'ping' in driver ? (driver as unknown as Match) : undefined;

function describeMatch({ ping, rewinds, inputDelay, desyncs, addedPing }: Match): string[] {
  const rows = { ping: `${ping} ms`, rewinds, delay: `${inputDelay} steps`, desyncs, 'L add ping': `${addedPing} ms` };
  return Object.entries(rows).map(([name, value]) => row(name, value));
}

function navGridOf({ paths }: Simulation): NavGrid | undefined {
  try {
    return paths.setUp().navGrid;
  } catch (error) {
    if (error instanceof LevelKitError) return undefined;
    throw error;
  }
}

/** The cameras that show a level's map. */
function camerasOn({ scene, mapView }: SceneLevel): Phaser.Cameras.Scene2D.Camera[] {
  const { cameraFilter } = mapView.marker;
  return scene.sys.cameras.cameras.filter(({ id, visible, alpha }) => visible && alpha > 0 && !(cameraFilter & id));
}

/** Looks at a game's levels from outside, so that the game has no code for it in its loop. */
class DebugMode {
  private readonly screen: DebugScreen;
  private readonly builds: PageBuilds;
  private readonly runLink: HTMLElement;
  /** The topmost level that records. */
  private recorded: Level | undefined;
  /** By simulation and not by level, as a reload gives a level a new simulation. */
  private readonly subjects: WeakMap<Simulation, Subject> = new WeakMap();

  constructor(
    private readonly game: Phaser.Game,
    private readonly context: LevelsContext,
  ) {
    this.screen = new DebugScreen(game);
    this.runLink = this.screen.offer(
      'the run',
      () => new File([JSON.stringify(this.recorded?.recording())], 'run.json'),
    );
    this.builds = new PageBuilds((cache, assets) => {
      takeUpCache(cache, assets);
      const name = fileName(cachePathOf(assets.map.file));
      this.screen.offer(name, () => new File([cache as Uint8Array<ArrayBuffer>], name));
    });
  }

  afterFrame(): void {
    const { screen, game } = this;
    const { debug } = this.context;
    const sceneLevels = runningLevels(game).filter(({ scene }) => scene.sys.settings.visible);
    screen.clear();
    for (const sceneLevel of sceneLevels) {
      const subject = this.subjectOf(sceneLevel);
      for (const camera of camerasOn(sceneLevel)) {
        screen.drawThrough(camera, sceneLevel.level, (pen) => {
          for (const [overlay, draw] of OVERLAYS) if (debug.isShown(overlay)) draw(pen, subject);
        });
      }
    }
    this.builds.work();
    this.recorded = sceneLevels.findLast(({ level }) => level.setup.tape)?.level;
    this.runLink.style.display = this.recorded ? 'block' : 'none';
    const keys = DEBUG_OVERLAYS.map((name, digit) => `${digit} [${debug.isShown(name) ? 'x' : ' '}] ${name}`);
    const lines = [...sceneLevels.flatMap((sceneLevel) => this.describe(sceneLevel)), 'Alt+Shift+', ...keys];
    screen.showPanel(debug.isShown('panel') ? lines : []);
  }

  /** Toggles an overlay on Alt+Shift+digit, or adds ping on Alt+Shift+L, and keeps that key press from the game. */
  onKeyDown(event: KeyboardEvent): void {
    const digit = /^Digit(\d)$/.exec(event.code);
    const overlay = digit && DEBUG_OVERLAYS.at(Number(digit[1]));
    const matches = event.code === 'KeyL' ? runningLevels(this.game).flatMap(({ level }) => matchOf(level) ?? []) : [];
    if (!(overlay || matches.length > 0) || !event.altKey || !event.shiftKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (overlay) this.context.debug.toggle(overlay);
    for (const match of matches) match.addedPing = ADDED_PINGS.find((ms) => ms > match.addedPing) ?? 0;
  }

  destroy(): void {
    this.screen.destroy();
  }

  private subjectOf({ level, assets }: SceneLevel): Subject {
    const { simulation } = level;
    let subject = this.subjects.get(simulation);
    if (subject) return subject;
    const probe = new StepProbe(simulation, () => this.context.debug.isShown('sweeps'));
    this.subjects.set(simulation, (subject = { level, probe, navGrid: navGridOf(simulation) }));
    const isOnDevServer = this.context.shared.devClient !== undefined && level.map.file.startsWith('/');
    if (subject.navGrid && assets.isFile && !isOnDevServer) this.builds.add(assets);
    return subject;
  }

  private describe(sceneLevel: SceneLevel): string[] {
    const { level, probe, navGrid } = this.subjectOf(sceneLevel);
    const seats = level.simulation.players.roster.present;
    const note = this.builds.notes.get(sceneLevel.assets);
    const match = matchOf(level);
    return [
      fileName(level.map.file),
      row('actors', level.actors.count),
      ...(seats.length > 1 ? seats.map(({ player, claims }) => row(`player ${player}`, claims?.join(' ') ?? '')) : []),
      row('routes by', navGrid ? level.paths.source : 'none'),
      ...(note && !(navGrid && level.paths.source === 'cache') ? [row('cache', note)] : []),
      ...[...probe.times].map(([phase, ms]) => row(phase, `${ms.toFixed(2)} ms`)),
      ...(match ? describeMatch(match) : []),
      '',
    ];
  }
}

/** Runs debug mode for as long as the game lives. */
export function startDebugMode(game: Phaser.Game, context: LevelsContext): void {
  if (context.shared.isDestroyed) return;
  const mode = new DebugMode(game, context);
  const listening = new AbortController();
  addEventListener('keydown', (event) => mode.onKeyDown(event), { capture: true, signal: listening.signal });
  game.events.on('postrender', () => mode.afterFrame());
  game.events.once('destroy', () => {
    listening.abort();
    mode.destroy();
  });
}
