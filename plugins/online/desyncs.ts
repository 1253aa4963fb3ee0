// Finds that a client has gone astray, and where.
import { STATE } from '../actors/actor-state.js';
import { describeProblem, type Place } from '../errors/levelkit-error.js';
import type { Level } from '../level/level.js';
import { withoutFolders } from '../level/replays/checksum.js';
import { hashOfData } from '../level/saves/exact/fingerprint.js';
import { plainFieldsOf } from './identity.js';

/** The fields that a checksum covers, by actor. */
export type StateDump = Map<number | string, { readonly place: Place; readonly fields: ReadonlyMap<string, unknown> }>;

const MOST_NAMED = 3;

/** A match's checksum: the level's own, with its pace and the game instance's fields. */
export function checksumOf(level: Level): number {
  const fields = plainFieldsOf(level.setup.instance ?? {}).map(([name, value]) => [
    name,
    typeof value === 'string' ? withoutFolders(value) : value,
  ]);
  return hashOfData([level.checksum(), level.isPaused, level.timeScale, Object.fromEntries(fields)]) >>> 0;
}

export function dumpState(level: Level): StateDump {
  const dump: StateDump = new Map();
  const { key, isPaused, timeScale, setup } = level;
  const add = (id: number | string, place: Place, ...fields: [string, unknown][][]): unknown =>
    dump.set(id, { place, fields: new Map(fields.flat()) });
  if (setup.instance) add('instance', { part: 'game instance' }, plainFieldsOf(setup.instance));
  for (const actor of level.actors.all()) {
    const { id, place, components, object, x, y } = actor[STATE];
    // A minifier changes the name that an actor has from its class.
    const own = plainFieldsOf(actor).filter(([name]) => object ?? name !== 'name');
    const ofComponents = components.flatMap((component, at) =>
      plainFieldsOf(component).map(([name, value]): [string, unknown] => [`components.${at}.${name}`, value]),
    );
    add(id, place, own, ofComponents, Object.entries({ x, y }));
  }
  add('level', { part: 'level' }, Object.entries({ key, isPaused, timeScale, random: level.random.state[0] }));
  return dump;
}

/** Names the first differences between a client's level and the server's, at one step. Empty if there are none. */
export function describeDifferences(own: StateDump, server: StateDump): string {
  const [values, places]: string[][] = [[], []];
  for (const [id, { place, fields }] of new Map([...own, ...server])) {
    const here = own.get(id)?.fields;
    if (!here || !server.has(id)) {
      values.push(describeProblem(`It is only ${here ? 'here' : 'on the server'}.`, place));
      continue;
    }
    const name = [...fields.keys(), ...here.keys()].find((each) => !Object.is(here.get(each), fields.get(each)));
    if (name === undefined) continue;
    const [mine, theirs] = [here, fields].map((each) => JSON.stringify(each.get(name)));
    // One fault soon moves many actors, so a field that is no position is the likelier cause.
    const list = /^(x|y|velocity[XY])$/.test(name) ? places : values;
    list.push(describeProblem(`The field "${name}" is ${mine} here, and ${theirs} on the server.`, place));
  }
  return [...values, ...places].slice(0, MOST_NAMED).join(' ');
}
