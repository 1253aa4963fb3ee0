import { Actor } from '../../actors/actor.js';
import { compose } from '../../actors/compose.js';
import { CircleCollider } from '../../systems/colliders/colliders.js';
import { Movement } from '../../systems/movement/movement.js';
import { STATE } from '../../actors/actor-state.js';
import { PropertyAssigner, type AssignmentContext } from '../../actors/properties/property-assigner.js';
import { Registry } from '../../actors/registry.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import { makeActor } from '../../level/make-actors.js';
import { isCollisionLayer, type MapObject, type TiledMap } from '../../tiled/model.js';
import type { Findings } from './findings.js';
import { checkPatrol } from './patrols.js';
import type { KnownTypes } from './stand-ins.js';

/** An object with a class, and an actor that is set up as the game's would be. */
export interface MapActor {
  readonly object: MapObject;
  readonly actor: Actor;
  /** Its class is not known, so it is taken for something solid that moves. */
  readonly isGuessed: boolean;
}

const Guess = compose(Actor, Movement, CircleCollider);

const ignore = (): void => undefined;

/** Binds an object's properties one by one, so that each that does not fit is reported. */
function bindProperties({ object, actor, isGuessed }: MapActor, map: TiledMap, findings: Findings): void {
  const context: AssignmentContext = {
    // A reference that leads nowhere has been reported already.
    objectOf: (id) => map.object(id) ?? object,
    actorOf: () => undefined,
    reportUnknown: isGuessed ? ignore : findings.error,
  };
  const owner = `The class "${actor.className}"`;
  const attempt = (properties: MapObject['typedProperties'], bindingContext: AssignmentContext): boolean => {
    try {
      new PropertyAssigner(bindingContext, object.place).bind(actor, properties, owner);
      return true;
    } catch (error) {
      if (!isGuessed || !(error instanceof LevelKitError)) findings.caught(error);
      return false;
    }
  };
  const properties = [...object.typedProperties];
  const fitting = properties.filter((property) => attempt(new Map([property]), context));
  // Together, for two spellings of one field.
  attempt(new Map(fitting), { ...context, reportUnknown: ignore });
}

/** Makes the actors of a map, and reports the classes, properties and values that the types do not allow. */
export function checkActors(map: TiledMap, types: KnownTypes | undefined, findings: Findings): MapActor[] {
  const registry = types?.registry ?? new Registry();
  const actors: MapActor[] = [];
  for (const layer of map.layers.filter((each) => each.kind === 'objects')) {
    for (const object of layer.objects) {
      const name = object.className.trim();
      if (name === '') continue;
      const kind = registry.find(name);
      if (!kind && types) {
        const advice = `Correct it, or export it and run "levelkit types" again.${suggestName(name, types.names)}`;
        findings.error(`The class "${name}" is not in ${types.file}. ${advice}`, object.place);
      }
      const made = { object, actor: makeActor(name, kind ?? { Class: Guess, defaults: {} }), isGuessed: !kind };
      const { actor } = made;
      actor[STATE].teleport(object.pose.x, object.pose.y);
      actor.width = object.pose.width || map.tileWidth;
      actor.height = object.pose.height || map.tileHeight;
      bindProperties(made, map, findings);
      checkPatrol(map, object, kind && actor, findings);
      // What is hidden and of no known class is mostly a spawner or a rule, left wherever there was room.
      if (!isCollisionLayer(layer) && (kind || (object.visible && layer.visible))) actors.push(made);
    }
  }
  return actors;
}
