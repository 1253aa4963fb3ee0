import type { Actor } from '../actors/actor.js';
import { STATE, type ActorHost, type ActorState } from '../actors/actor-state.js';
import { noteMade } from '../actors/blueprint.js';
import { PropertyAssigner, type AssignmentContext } from '../actors/properties/property-assigner.js';
import { declaredTypes, isPlainObject } from '../actors/properties/property-types.js';
import { kindOf, type Registry, type Variant } from '../actors/registry.js';
import { suggestName } from '../errors/nearest-name.js';
import type { Warn } from '../errors/warnings.js';
import type { Layer, MapObject, ObjectLayer, Property, TiledMap } from '../tiled/model.js';
import { turned } from '../tiled/object-shape.js';
import { leavesOf } from '../tiled/properties.js';
import { isWallObject } from '../tilemap/wall-rules.js';

/** Copies a variant's default if it is an array or a data object, so that actors do not share it. */
function ownCopy(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice();
  const isData = isPlainObject(value) && Object.values(value).every((member) => typeof member !== 'function');
  return isData ? { ...value } : value;
}

/** Applies one of a variant's or a spawn's settings. One that is undefined keeps the default. */
export function setField(actor: Actor, field: string, value: unknown): void {
  if (value === undefined || Reflect.set(actor, field, value)) return;
  throw actor[STATE].error(`Its ${field} is read only, and cannot be a setting.`);
}

/** Reports each setting that is no field of a new actor. */
export function checkSettings(actor: Actor, settings: object, reportUnknown: Warn): void {
  for (const name of Object.keys(settings)) {
    if (name in actor || declaredTypes(actor.constructor).has(name)) continue;
    const advice = `Correct the setting, or give the class that field with a default.${suggestName(name, ['x', 'y', ...Object.keys(actor)])}`;
    reportUnknown(`The class "${actor[STATE].className}" has no field "${name}". ${advice}`);
  }
}

/** Removes a class's own `x`, `y` or empty `sprite` field, which would hide the engine's accessor. Its value is kept. */
function uncoverAccessors(actor: Actor): void {
  for (const name of ['x', 'y', 'sprite']) {
    const field = Object.getOwnPropertyDescriptor(actor, name);
    if (!field?.writable || !(name in Object.getPrototypeOf(actor))) continue;
    const value: unknown = field.value ?? undefined;
    if (name === 'sprite' && value !== undefined) continue;
    Reflect.deleteProperty(actor, name);
    setField(actor, name, value);
  }
}

/** Makes an actor with the defaults of its class and of its variant. */
export function makeActor(className: string, variant: Variant, reportUnknown?: Warn): Actor {
  const { Class, defaults } = variant;
  const actor = new Class();
  actor[STATE].change({ className });
  actor.name ||= className;
  if (typeof actor.has !== 'function') throw actor[STATE].error('Its field "has" hides a method. Rename it.');
  uncoverAccessors(actor);
  if (reportUnknown) checkSettings(actor, defaults, reportUnknown);
  for (const [field, value] of Object.entries(defaults)) setField(actor, field, ownCopy(value));
  actor[STATE].blueprint = noteMade(actor, kindOf(variant));
  return actor;
}

/** Gives an actor its object's name, pose and visibility. What the object lacks, such as a point's size, keeps its default. */
export function takePose(actor: Actor, object: MapObject, layer?: ObjectLayer): void {
  const { x, y, width, height, rotation } = object.pose;
  actor[STATE].object = object;
  actor.name = object.name || actor.name;
  actor[STATE].teleport(x, y);
  actor.width = width || actor.width;
  actor.height = height || actor.height;
  actor.rotation = rotation || actor.rotation;
  actor.alpha *= object.opacity;
  actor.visible &&= object.visible;
  if (!layer) return;
  if (actor.visible && !layer.visible) actor[STATE].change({ hiddenBy: layer });
  actor.visible &&= layer.visible;
  actor.layerName ||= layer.name;
}

/** Makes visible the actors that started hidden only because their layer did. */
export function revealActors(layer: Layer, states: readonly ActorState[]): void {
  for (const state of states) {
    if (state.hiddenBy !== layer) continue;
    state.change({ hiddenBy: undefined });
    state.actor.visible = true;
  }
}

/** Moves an actor from its object's centre to its origin, so that its picture stays where Tiled shows it. */
export function moveToOrigin(actor: Actor, { pose }: MapObject): void {
  const { x, y } = turned(actor[STATE].originInObject(), pose.rotation);
  if (x !== 0 || y !== 0) actor[STATE].teleport(actor.x + x, actor.y + y);
}

/** Resolves a map's object properties to its objects, and to the actors that those have. */
export function assignmentContext(
  map: TiledMap,
  actors: ReadonlyMap<MapObject, Actor>,
  reportUnknown: Warn,
): AssignmentContext {
  return {
    objectOf: (id): MapObject | undefined => map.object(id),
    actorOf: (id): Actor | undefined => {
      const object = map.object(id);
      return object && actors.get(object);
    },
    reportUnknown,
  };
}

/** Sets an actor's fields from some of its object's properties. */
export function assignProperties(
  actor: Actor,
  { place }: MapObject,
  properties: MapObject['typedProperties'],
  context: AssignmentContext,
): void {
  new PropertyAssigner(context, place).assign(actor, properties, `The class "${actor[STATE].className}"`);
}

/** Sets again the properties of some actors that refer to objects whose actors are left out for stand-ins. */
export function pointAtStandIns(
  cast: readonly Actor[],
  replaced: ReadonlySet<MapObject | undefined>,
  context: AssignmentContext,
): void {
  const refersToReplaced = ([, property]: [string, Property]): boolean =>
    leavesOf(property).some(({ type, value }) => type === 'object' && replaced.has(context.objectOf(value)));
  for (const actor of replaced.size > 0 ? cast : []) {
    const object = actor[STATE].object as MapObject;
    assignProperties(actor, object, new Map([...object.typedProperties].filter(refersToReplaced)), context);
  }
}

/** Maps each of a map's actors that is to be left out to the actor that stands in for it. */
export type FindStandIns = (actors: Actor[]) => ReadonlyMap<Actor, Actor>;

/** Makes the actors of a map's objects, in document order. All exist before any gets its properties, which may refer to later ones. */
export function makeMapActors(
  map: TiledMap,
  registry: Registry,
  host: ActorHost,
  reportUnknown: Warn,
  findStandIns?: FindStandIns,
): Actor[] {
  const actors = new Map<MapObject, Actor>();
  for (const layer of map.layers) {
    if (layer.kind !== 'objects') continue;
    for (const object of layer.objects) {
      const className = object.className.trim();
      const kind = registry.find(className);
      if (kind) {
        const actor = makeActor(className, kind, reportUnknown);
        takePose(actor, object, layer);
        actor[STATE].host = host;
        actors.set(object, actor);
      } else if (className !== '' && !isWallObject(object, layer)) {
        reportUnknown(registry.describeUnknown(className), object.place);
      }
    }
  }
  const context = assignmentContext(map, actors, reportUnknown);
  for (const [object, actor] of actors) {
    assignProperties(actor, object, object.typedProperties, context);
    moveToOrigin(actor, object);
  }
  const standIns = findStandIns?.([...actors.values()]);
  if (!standIns?.size) return [...actors.values()];
  const cast = [...actors.values()].filter((actor) => !standIns.has(actor));
  for (const [object, actor] of actors) actors.set(object, standIns.get(actor) ?? actor);
  pointAtStandIns(cast, new Set([...standIns.keys()].map((actor) => actor[STATE].object)), context);
  return cast;
}
