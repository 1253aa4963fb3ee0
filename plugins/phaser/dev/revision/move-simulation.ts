// Moves a running level into a new simulation, for a reload that no edit can stand for.
import { DRIVER } from '../../../systems/chase/chase-system.js';
import { colliderSystem } from '../../../systems/colliders/collider-system.js';
import { Chase } from '../../../systems/chase/chase.js';
import type { ActorState } from '../../../actors/actor-state.js';
import { LevelKitError } from '../../../errors/levelkit-error.js';
import type { Contacts } from '../../../collision/contacts.js';
import type { Chaser } from '../../../systems/chase/chaser.js';
import type { LevelFiles } from '../../../level/level-files.js';
import type { Level } from '../../../level/level.js';
import { Simulation } from '../../../level/simulation.js';
import { LayerHandover } from './tile-changes.js';

/** A sensor and a body that overlap. */
type Overlap = readonly [ActorState, ActorState];

const ABSENT = { isEnabled: false, isStatic: false, isSensor: false, layer: 0, mask: 0, reportsHits: false };

function pairsIn({ count, a, b }: Contacts, { systems }: Simulation): Overlap[] {
  const bodies = systems.get(colliderSystem);
  return Array.from({ length: count }, (_, index) => [bodies.at(a[index]).state, bodies.at(b[index]).state]);
}

/** Empties a world. That ends every overlap, and so lists them. */
function takeOverlaps(simulation: Simulation): Overlap[] {
  const { world, lifecycle } = simulation;
  for (const { body } of lifecycle.everyone) if (body >= 0) world.configure(body, ABSENT);
  world.step();
  return pairsIn(world.exited, simulation);
}

/** Calls a hook on both sides of each overlap that is not among the others. */
function tellOf(overlaps: readonly Overlap[], others: readonly Overlap[], hook: 'onEnter' | 'onExit'): void {
  for (const [a, b] of overlaps) {
    if (others.some((other) => other.includes(a) && other.includes(b))) continue;
    if (a.isActive) a.tell((listener) => listener[hook]?.(b.actor), undefined);
    if (b.isActive) b.tell((listener) => listener[hook]?.(a.actor), undefined);
  }
}

/** A `moveTo` that is under way goes on. */
function enrolAgain(state: ActorState, { lifecycle }: Simulation): void {
  const { actor } = state;
  const driverOf = (): Chaser => Reflect.get(actor, DRIVER) as Chaser;
  const chaser = actor.has(Chase) ? driverOf() : undefined;
  state.body = -1;
  lifecycle.enrol(state);
  if (chaser) driverOf().takeOver(chaser);
}

/** Makes the `level.paths` that game code may hold answer for the new map. */
function handOverPaths(from: Simulation, to: Simulation): void {
  try {
    if (from.paths.parts) to.paths.adopt(from.paths.parts.paths);
  } catch (error) {
    // The new map can have no routes, which `level.paths` will say.
    if (!(error instanceof LevelKitError)) throw error;
  }
}

/**
 * Gives a level other files, and moves its actors and timers into a simulation of those. No hook is called for that.
 * `revise` then changes the cast, and in the end sensors hear of what is different for them.
 */
export function moveSimulation(level: Level, { map, geometry, cache }: LevelFiles, revise: () => void): void {
  const old = level.simulation;
  const overlapped = takeOverlaps(old);
  const layers = new LayerHandover(old.tiles, level.map);
  level.setup = { ...level.setup, map, geometry, cache };
  const simulation = new Simulation(level, level.setup, {
    timers: old.timers,
    dispatch: old.dispatch,
    layerOf: layers.claim,
  });
  level.simulation = simulation;
  layers.restoreEdits(simulation.tiles);
  handOverPaths(old, simulation);
  simulation.lifecycle.lastId = old.lifecycle.lastId;
  simulation.lifecycle.views = old.lifecycle.views;
  for (const state of old.lifecycle.everyone) if (!state.isDestroyed) enrolAgain(state, simulation);

  revise();
  if (level.isEnded) return;
  layers.restoreRevealed(simulation.tiles);
  freeCoveredBodies(level, overlapped);
}

/**
 * Frees whoever a new wall has covered, also in a pause, by a step in which nobody wishes to move. Sensors hear of what
 * that changes. `earlier` are the overlaps of a world that has been replaced.
 */
export function freeCoveredBodies(level: Level, earlier: readonly Overlap[] = []): void {
  const { simulation } = level;
  const { lifecycle, world } = simulation;
  level.system(colliderSystem).sync();
  world.step();
  level.system(colliderSystem).followBodies();
  for (const state of lifecycle.everyone) state.endInterpolation();
  const overlapped = [...earlier, ...pairsIn(world.exited, simulation)];
  const overlapping = pairsIn(world.entered, simulation);
  tellOf(overlapped, overlapping, 'onExit');
  tellOf(overlapping, overlapped, 'onEnter');
  lifecycle.stepError.rethrow();
}
