// Finds that a client has gone astray, and where.
import { STATE } from '../actors/actor-state.js';
import { describeProblem, type Place } from '../errors/levelkit-error.js';
import type { Level } from '../level/level.js';
import { hashOfData } from '../level/saves/exact/fingerprint.js';
import { Checksum } from '../level/replays/checksum.js';
import type { Simulation } from '../level/simulation.js';
import type { FileNames } from './file-names.js';
import { plainFieldsOf } from './identity.js';

/** What a checksum covers, by actor. */
export type Survey = Map<number | string, { readonly place: Place; readonly fields: ReadonlyMap<string, unknown> }>;

const MOST_NAMED = 3;

/** Takes the checksums of a match: a level's own, with the game instance's fields and without this machine's paths. */
export class Checksums {
  private readonly hashers: WeakMap<Simulation, Checksum> = new WeakMap();

  constructor(private readonly files: FileNames) {}

  of({ simulation, isPaused, timeScale, setup: { instance } }: Level): number {
    const { nameOf } = this.files;
    const hasher = this.hashers.get(simulation) ?? new Checksum(simulation, nameOf);
    this.hashers.set(simulation, hasher);
    const fields = plainFieldsOf(instance ?? {}).map(([name, value]) => [
      name,
      typeof value === 'string' ? nameOf(value) : value,
    ]);
    return hashOfData([hasher.take(), isPaused, timeScale, Object.fromEntries(fields)]) >>> 0;
  }
}

export function surveyOf(level: Level): Survey {
  const survey: Survey = new Map();
  const { key, isPaused, timeScale, setup } = level;
  const add = (id: number | string, place: Place, ...fields: [string, unknown][][]): unknown =>
    survey.set(id, { place, fields: new Map(fields.flat()) });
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
  return survey;
}

/** Names the first differences between a client's level and the server's, at one step. Empty if there are none. */
export function describeDifferences(own: Survey, server: Survey): string {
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
