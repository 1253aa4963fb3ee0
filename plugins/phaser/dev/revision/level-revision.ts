import type { Actor } from '../../../actors/actor.js';
import { Chase } from '../../../systems/chase/chase.js';
import { hasCollider } from '../../../systems/colliders/body-traits.js';
import { STATE } from '../../../actors/actor-state.js';
import { fieldFor, fieldsOf } from '../../../actors/properties/fields.js';
import { refuse } from '../../../errors/warnings.js';
import type { MapObject } from '../../../tiled/model.js';
import type { LevelFiles } from '../../../level/level-files.js';
import type { Level } from '../../../level/level.js';
import { createLevel } from '../../../systems/game-registry.js';
import { assignmentContext, assignProperties, makeMapActors } from '../../../level/make-actors.js';
import { freeCoveredBodies, moveSimulation } from './move-simulation.js';
import { objectChanges, referencesIn, type ObjectChange } from './object-changes.js';
import { differOnlyInCells, editCells } from './tile-changes.js';

/** Makes the actors of a rehearsal, where they get no hooks. Throws what a start would. */
function rehearse(level: Level, { setup, simulation }: Level): Map<MapObject, Actor> {
  const { lifecycle, paths } = simulation;
  const actors = makeMapActors(setup.map, setup.registry, lifecycle, setup.strict ? refuse : setup.warn);
  for (const actor of actors) lifecycle.enrol(actor[STATE]);
  if (level.actors.withMixin(Chase).length > 0) paths.setUp();
  return byObject(actors);
}

function byObject(actors: readonly Actor[]): Map<MapObject, Actor> {
  return new Map(actors.flatMap((actor) => (actor.object ? [[actor.object, actor] as const] : [])));
}

const COLLIDER_FIELDS = ['radius', 'colliderWidth', 'colliderHeight', 'colliderOffsetX', 'colliderOffsetY'];

function copyTraits(actor: Actor, model: Actor, traits: ObjectChange['traits']): void {
  for (const trait of traits) Reflect.set(actor, trait, model[trait]);
  if (traits.includes('x') || traits.includes('y')) actor.teleport(model.x, model.y);
  const isResized = traits.includes('width') || traits.includes('height');
  // A collider may have taken its size and offset from the object or its tile.
  for (const field of isResized && hasCollider(model) ? COLLIDER_FIELDS : []) {
    if (field in model) Reflect.set(actor, field, Reflect.get(model, field));
  }
}

/** Brings a newly saved map into a running level. The level and its actors stay the objects that they were. */
export class LevelRevision {
  /** A level of the new map that never runs. */
  readonly rehearsal: Level;
  /** By object of the new map, the actor that a fresh start would give it. */
  private readonly models: Map<MapObject, Actor>;
  private readonly changes: Map<MapObject, ObjectChange>;

  /** Throws if the level could not start from these files. It changes nothing. */
  constructor(
    private readonly level: Level,
    private readonly files: LevelFiles,
  ) {
    this.rehearsal = createLevel({ ...level.setup, ...files, tape: undefined });
    this.models = rehearse(level, this.rehearsal);
    this.changes = objectChanges(level.map, files.map);
  }

  /**
   * A reload that changes only cells becomes edits. For any other, or if the map's art has changed, the level gets a new
   * simulation, and `redraw` is called once it has that and before new actors come.
   */
  apply(redraw: () => void, isArtKept: boolean = true): void {
    const { level, files } = this;
    const { tiles, lifecycle } = level.simulation;
    if (!isArtKept || !differOnlyInCells(level.map, files.map)) this.rebuild(redraw);
    else level.setup = { ...level.setup, map: editCells(tiles, level.map, files.map) };
    // A rewind cannot cross a reload, so the actors that were kept for one can go.
    lifecycle.removeUnrevivable();
    if (!level.isEnded) freeCoveredBodies(level);
  }

  private rebuild(redraw: () => void): void {
    const { level, files, changes, models } = this;
    // An actor that was carried in from another map is none of this one's.
    const own = new Set<unknown>(level.map.objects);
    // An actor of this map may have been sent to another level, and is still its object's actor.
    const levels = new Set([level, ...(level.setup.rooms?.moment.kept.values() ?? [])]);
    const everyone = [...levels].flatMap(({ actors }) => actors.all());
    const living = byObject(everyone.filter((actor) => own.has(actor[STATE].object)));
    const staying = new Set([...changes.values()].map(({ earlier }) => earlier));
    for (const [object, actor] of living) if (!staying.has(object) && actor[STATE].level === level) actor.destroy();
    level.simulation.lifecycle.removeDestroyed();
    if (level.isEnded) return;

    const cast = new Map(models);
    const newcomers: Actor[] = [];
    for (const [object, model] of models) {
      const change = changes.get(object);
      const actor = change && living.get(change.earlier);
      if (actor) cast.set(object, actor);
      // What play has destroyed stays gone until its object is edited. Its model stands in where others refer to it.
      if (actor || (change && change.traits.length + change.properties.length === 0)) model.destroy();
      else newcomers.push(model);
    }

    moveSimulation(level, files, () => {
      for (const [object, actor] of cast) actor[STATE].object = object;
      redraw();
      for (const [object, model] of models) this.update(object, model, cast);
      // Their bodies were those of the rehearsal.
      for (const actor of newcomers) actor[STATE].change({ body: -1 });
      level.simulation.lifecycle.admit(newcomers);
    });
  }

  private update(object: MapObject, model: Actor, cast: ReadonlyMap<MapObject, Actor>): void {
    const { map } = this.files;
    const actor = cast.get(object);
    const change = this.changes.get(object);
    if (!actor || actor.isDestroyed) return;
    // A newcomer's references lead to other models so far.
    let names = [...object.typedProperties].flatMap(([name, value]) => (referencesIn(value).length > 0 ? name : []));
    if (change && actor !== model) {
      names = [...change.properties];
      const isAway = actor[STATE].level !== this.level;
      copyTraits(
        actor,
        model,
        change.traits.filter((trait) => !isAway || !['x', 'y'].includes(trait)),
      );
      if (actor[STATE].hiddenBy || change.traits.includes('visible'))
        actor[STATE].change({ hiddenBy: model[STATE].hiddenBy });
      // For a property that has been removed or emptied, the model has the default.
      for (const field of names.flatMap((name) => fieldFor(fieldsOf(model), name) ?? [])) {
        if (field.name in model) Reflect.set(actor, field.name, field.fallback);
      }
    }
    const properties = new Map([...object.typedProperties].filter(([name]) => names.includes(name)));
    assignProperties(actor, object, properties, assignmentContext(map, cast, this.level.setup.warn));
  }
}
