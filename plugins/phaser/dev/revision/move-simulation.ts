// Moves a running level into a new simulation, for a reload that no edit can stand for.
import { LevelKitError } from '../../../errors/levelkit-error.js';
import type { LevelFiles } from '../../../level/level-files.js';
import type { Level } from '../../../level/level.js';
import { Simulation } from '../../../level/simulation.js';
import { colliderSystem } from '../../../systems/colliders/collider-system.js';
import { keepLayers } from './tile-changes.js';

/** Makes the `level.paths` that game code may hold answer for the new map. */
function keepPaths(from: Simulation, { paths }: Simulation): void {
  const held = from.paths.parts?.paths;
  try {
    if (held) paths.parts = { ...paths.setUp(), paths: Object.assign(held, paths.paths) };
  } catch (error) {
    // The new map can have no routes, which `level.paths` will say.
    if (!(error instanceof LevelKitError)) throw error;
  }
}

/**
 * Gives a level other files, and a simulation of those. Timers and systems get the state that a save would hold, but
 * as the objects themselves, so closures and promises last. No hook is called until `revise` changes the cast.
 */
export function moveSimulation(level: Level, { map, geometry, cache }: LevelFiles, revise: () => void): void {
  const { simulation: old, map: before } = level;
  const saved = old.systems.save();
  level.setup = { ...level.setup, map, geometry, cache };
  const simulation = (level.simulation = new Simulation(level, level.setup));
  const { tiles, timers, dispatch, lifecycle, systems } = simulation;
  const revealed = keepLayers(old.tiles, before, tiles);
  keepPaths(old, simulation);
  simulation.ticks = old.ticks;
  simulation.ambient = old.ambient;
  timers.step = old.timers.step;
  timers.restore(old.timers.save(), level.setup.warn);
  old.dispatch.handOver(dispatch, []);
  ({ lastId: lifecycle.lastId, views: lifecycle.views } = old.lifecycle);
  for (const state of old.lifecycle.living()) {
    state.change({ body: -1 });
    lifecycle.enrol(state);
  }
  // The points in this state are where the level has them now, also if it began from a save of a smaller map.
  level.savedShift = { x: 0, y: 0 };
  systems.restore(saved);
  // A system that no actor brings was asked for by code that does not run again.
  for (const definition of old.systems.made.keys()) systems.get(definition);

  revise();
  for (const layer of revealed) tiles.reveal(layer);
}

/** Frees whoever a new wall has covered, also in a pause, by a step in which nobody wishes to move. */
export function freeCoveredBodies(level: Level): void {
  const { lifecycle, world } = level.simulation;
  const colliders = level.system(colliderSystem);
  colliders.sync();
  world.step();
  colliders.followBodies();
  for (const state of lifecycle.everyone) state.endInterpolation();
  colliders.reportOverlaps();
  lifecycle.stepError.rethrow();
}
