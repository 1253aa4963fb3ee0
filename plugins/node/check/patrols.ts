import type { Actor } from '../../actors/actor.js';
import { foldName } from '../../actors/properties/fields.js';
import type { MapObject, TiledMap } from '../../tiled/model.js';
import type { Findings } from './findings.js';

function propertyOf({ typedProperties }: MapObject, name: string): unknown {
  return [...typedProperties].find(([key]) => foldName(key) === foldName(name))?.[1].value;
}

/** Reports an actor that is to patrol and has no line to walk. Without a `standIn`, only its object tells. */
export function checkPatrol(map: TiledMap, object: MapObject, standIn: Actor | undefined, findings: Findings): void {
  if (standIn && !('PatrolPath' in standIn)) return;
  const setting = ['Strategy', 'IdleStrategy'].find((name) => {
    // An empty property keeps the class's default.
    const value: unknown = propertyOf(object, name) || (standIn && Reflect.get(standIn, name));
    return typeof value === 'string' && foldName(value) === 'patrol';
  });
  if (!setting) return;
  const id = propertyOf(object, 'PatrolPath');
  const path = typeof id === 'number' ? map.object(id) : undefined;
  // A reference that leads nowhere has been reported already.
  if (path ? path.points.length > 0 : typeof id === 'number' && id !== 0) return;
  const problem = `"${object.name || object.className}" has nothing to patrol, though its ${setting} is patrol.`;
  findings.error(`${problem} Give it the object property PatrolPath, which names a polyline or polygon.`, object.place);
}
