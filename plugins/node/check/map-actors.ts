import { Actor } from '../../actors/actor.js';
import { compose } from '../../actors/compose.js';
import { hasCollider } from '../../systems/colliders/body-traits.js';
import { colliderOffset, takeTileShape } from '../../systems/colliders/collider-shape.js';
import { CircleCollider } from '../../systems/colliders/colliders.js';
import { Movement } from '../../systems/movement/movement.js';
import { STATE } from '../../actors/actor-state.js';
import { PropertyAssigner, type AssignmentContext } from '../../actors/properties/property-assigner.js';
import { GameRegistry } from '../../systems/game-registry.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import { ignoreWarning } from '../../errors/warnings.js';
import { makeActor, moveToOrigin } from '../../level/make-actors.js';
import type { MapObject, TiledMap } from '../../tiled/model.js';
import { isWallLayer, isWallObject } from '../../tilemap/wall-rules.js';
import type { Findings } from './findings.js';
import type { KnownTypes } from './stand-ins.js';
import { checkStrategyNeeds, plainChaserFacts } from './strategy-needs.js';

/** An object with a class, and an actor that is set up as the game's would be. */
export interface MapActor {
  readonly object: MapObject;
  readonly actor: Actor;
  /** True if the class is unknown. The actor is then an `UnknownActor`. */
  readonly isGuessed: boolean;
}

/** What an object of an unknown class is checked as: something solid that moves. */
const UnknownActor = compose(Actor, Movement, CircleCollider);

/** Assigns an object's properties one at a time, so that every one that does not fit is reported. */
function checkAssignments({ object, actor, isGuessed }: MapActor, map: TiledMap, findings: Findings): void {
  const context: AssignmentContext = {
    // checkReferences reports an id that no object has, so let any object stand in for it here.
    objectOf: (id) => map.object(id) ?? object,
    actorOf: () => undefined,
    reportUnknown: isGuessed ? ignoreWarning : findings.error,
  };
  const owner = `The class "${actor.className}"`;
  const attempt = (properties: MapObject['typedProperties'], assignment: AssignmentContext): boolean => {
    try {
      new PropertyAssigner(assignment, object.place).assign(actor, properties, owner);
      return true;
    } catch (error) {
      if (!isGuessed || !(error instanceof LevelKitError)) findings.caught(error);
      return false;
    }
  };
  const properties = [...object.typedProperties];
  const fitting = properties.filter((property) => attempt(new Map([property]), context));
  // Assign them all at once too, to find two properties that set the same field.
  attempt(new Map(fitting), { ...context, reportUnknown: ignoreWarning });
}

/** Puts an actor at the centre that its collider has in the game, which is what the checks of its place go by. */
function moveToCollider(actor: Actor, object: MapObject): void {
  if (!hasCollider(actor)) return;
  actor[STATE].object = object;
  actor.rotation = object.pose.rotation;
  moveToOrigin(actor, object);
  takeTileShape(actor);
  const { x, y } = colliderOffset(actor);
  actor.teleport(actor.x + x, actor.y + y);
}

/** Makes the actors of a map, and reports the classes, properties and values that the types do not allow. */
export function checkActors(map: TiledMap, types: KnownTypes | undefined, findings: Findings): MapActor[] {
  const registry = types?.registry ?? new GameRegistry();
  const plainChaser = plainChaserFacts();
  const actors: MapActor[] = [];
  for (const layer of map.layers.filter((each) => each.kind === 'objects')) {
    for (const object of layer.objects) {
      const name = object.className.trim();
      if (name === '') continue;
      const kind = registry.find(name);
      if (!kind && isWallObject(object, layer)) continue;
      if (!kind && types) {
        const advice = `Correct it, or export it and run "levelkit types" again.${suggestName(name, types.names)}`;
        findings.error(`The class "${name}" is not in ${types.file}. ${advice}`, object.place);
      }
      const made = { object, actor: makeActor(name, kind ?? { Class: UnknownActor, defaults: {} }), isGuessed: !kind };
      const { actor } = made;
      actor[STATE].teleport(object.pose.x, object.pose.y);
      actor.width = object.pose.width || map.tileWidth;
      actor.height = object.pose.height || map.tileHeight;
      checkAssignments(made, map, findings);
      moveToCollider(actor, object);
      const strategies = kind ? types?.manifest.get(name)?.actor?.strategies : plainChaser;
      if (strategies) checkStrategyNeeds(map, object, strategies, findings);
      // Skip the position checks for a hidden object of an unknown class: it is mostly a spawner, placed anywhere.
      if (!isWallLayer(layer) && (kind || (object.visible && layer.visible))) actors.push(made);
    }
  }
  return actors;
}
