import { Actor } from '../../actors/actor.js';
import { DATA_TYPES, membersOf, prototypeOf, stepOfKey, type Step } from '../../actors/blueprint.js';
import type { SavedGraph, SavedValue } from '../../actors/saved-level.js';
import { isObject } from '../../state/is-object.js';
import { indexIn } from './save-format.js';

/** A save holds no Phaser objects. Those that the game instance or a new actor has stay where they are, at any depth. */
export class KeptPhaserObjects {
  /** By the `[]` that the save has in its place. */
  readonly byPlace: Map<SavedValue, unknown> = new Map();
  /** Those in fields that an entry does not have. A record or a list of nothing else counts as one. */
  readonly extras: [entry: number, key: string, value: unknown][] = [];

  constructor(
    private readonly graph: SavedGraph,
    private readonly isRendered: ((value: object) => boolean) | undefined,
  ) {}

  includes(value: unknown): boolean {
    return isObject(value) && this.isRendered?.(value) === true;
  }

  /** Walks an entry beside the object that it is about to fill. */
  find(root: number, object: object): void {
    if (!this.isRendered) return;
    const counterparts = new Map<number, unknown>([[root, object]]);
    for (const [index, counterpart] of counterparts) {
      const entry = this.graph.entries[index];
      const { type, keys, tie } = this.graph.shapes[entry[0] as number];
      const members = new Map(membersOf(counterpart));
      const values = entry.slice(keys ? entry.length - keys.length : tie ? 2 : 1);
      values.forEach((value, at) => {
        const step: Step = type === 'Map' && at % 2 === 1 ? stepOfKey(values[at - 1], at - 1) : (keys?.[at] ?? at);
        const [member, next] = [members.get(step), indexIn(value)];
        if (this.includes(member)) this.byPlace.set(value, member);
        else if (next !== undefined && isObject(member) && !(member instanceof Actor) && !counterparts.has(next)) {
          counterparts.set(next, member);
        }
        members.delete(step);
      });
      for (const [key, member] of keys ? members : []) {
        const inside = DATA_TYPES.has(prototypeOf(member)) ? membersOf(member).map(([, each]) => each) : [member];
        const isKept = inside.length > 0 && inside.every((each) => this.includes(each));
        if (isKept && typeof key === 'string') this.extras.push([index, key, member]);
      }
    }
  }
}
