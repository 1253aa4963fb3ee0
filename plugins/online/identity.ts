// All that must be the same on a client and the server, as hashes that each have a name for the refusal.
import { blankInstance, prototypeOf, unsavedOf } from '../actors/blueprint.js';
import type { Variant } from '../actors/registry.js';
import { systemsOf } from '../actors/system.js';
import { hashOfData, hashOfMap, SUITE_VERSION } from '../level/saves/exact/fingerprint.js';
import type { RoomKeeper } from '../rooms/room-keeper.js';
import type { TiledMap } from '../tiled/model.js';

/** An object's own numbers, texts and booleans, but those that its class lists as `unsaved`. */
export function plainFieldsOf(object: object): [name: string, value: unknown][] {
  const unsaved = unsavedOf(prototypeOf(object));
  return Object.entries(object).filter(
    ([name, value]) => ['number', 'string', 'boolean'].includes(typeof value) && !unsaved.includes(name),
  );
}

/** A class is told by its mixins and its fields' defaults. A minifier changes neither. */
function describeClass({ Class, defaults }: Variant): unknown {
  const sample = blankInstance(Class);
  return [systemsOf(sample).map(({ name }) => name), plainFieldsOf(sample), plainFieldsOf(defaults)];
}

/** A property that is a file is a path, which differs between a server and a disk, so `hashOfData` passes over it. */
function describeMap(map: TiledMap): unknown {
  const objects = map.objects.map(({ id, name, points, typedProperties }) => [id, name, points, typedProperties]);
  return [hashOfMap(map), objects];
}

/** By hash, what it is the hash of. */
export function identityOf({ host }: RoomKeeper): Map<number, string> {
  const { keys, registry, gameVersion = 0 } = host.contents();
  const parts: [what: string, content: unknown][] = [
    [`version ${SUITE_VERSION} of phaser-levelkit`, 0],
    [`gameVersion ${gameVersion}`, 0],
  ];
  for (const key of keys) {
    const files = host.filesOf(key);
    if (files) parts.push([`the level "${key}"`, describeMap(files.map)]);
    if (files?.cache) parts.push([`the path cache of the level "${key}"`, 0]);
  }
  for (const [name, variant] of registry.variants) parts.push([`the class "${name}"`, describeClass(variant)]);
  return new Map(parts.map((part) => [hashOfData(part) >>> 0, part[0]]));
}
