import type { Actor } from '../../actors/actor.js';
import { foldName } from '../../tiled/fold-name.js';
import type { MapObject, TiledMap } from '../../tiled/model.js';
import { findSetting } from '../../tiled/properties.js';
import type { Findings } from './findings.js';

/** Reports an actor that is to patrol and has no line to walk. Without a `standIn`, only its object tells. */
export function checkPatrol(map: TiledMap, object: MapObject, standIn: Actor | undefined, findings: Findings): void {
  if (standIn && !('PatrolPath' in standIn)) return;
  const setting = ['Strategy', 'IdleStrategy'].find((name) => {
    const value: unknown = findSetting(object.properties, name)?.[1] || (standIn && Reflect.get(standIn, name));
    return typeof value === 'string' && foldName(value) === 'patrol';
  });
  if (!setting) return;
  const id = findSetting(object.properties, 'PatrolPath')?.[1];
  const path = typeof id === 'number' ? map.object(id) : undefined;
  // A reference that leads nowhere has been reported already.
  if (path ? path.points.length > 0 : typeof id === 'number' && id !== 0) return;
  const problem = `"${object.name || object.className}" has nothing to patrol, though its ${setting} is patrol.`;
  findings.error(`${problem} Give it the object property PatrolPath, which names a polyline or polygon.`, object.place);
}
