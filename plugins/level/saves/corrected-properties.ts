// A property that was corrected in Tiled reaches a restored actor, unless play has changed the field. A save holds the
// properties as they were; a restore makes the actor both ways, and merges the difference into the saved one.
import { STATE } from '../../actors/actor-state.js';
import { Actor } from '../../actors/actor.js';
import { DATA_TYPES, membersOf, prototypeOf } from '../../actors/blueprint.js';
import type { AssignmentContext } from '../../actors/properties/property-assigner.js';
import type { Variant } from '../../actors/registry.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Point } from '../../geometry/shapes.js';
import { isObject } from '../../state/is-object.js';
import type { MapObject } from '../../tiled/model.js';
import { assignProperties, makeActor, takePose } from '../make-actors.js';
import { setOwnField } from './contents.js';

type Properties = MapObject['typedProperties'];

/** Deeper than any value that Tiled's classes make. It ends the walk of a cycle. */
const DEEPEST = 12;

/** An object's typed properties as JSON; empty if it has none. */
export function propertiesText(object: MapObject | undefined): string {
  if (!object?.typedProperties.size) return '';
  return JSON.stringify(object.typedProperties, (_, value: unknown) =>
    value instanceof Map ? { map: [...value] } : value,
  );
}

function parseProperties(text: string): Properties {
  const revive = (_: string, value: unknown): unknown =>
    isObject(value) && Object.hasOwn(value, 'map') ? new Map(value.map as []) : value;
  return text === '' ? new Map() : (JSON.parse(text, revive) as Properties);
}

/** Whether two values are equal data. What is not data is equal only to itself. */
function isSame(a: unknown, b: unknown, depth: number = DEEPEST): boolean {
  if (Object.is(a, b)) return true;
  if (depth === 0 || prototypeOf(a) !== prototypeOf(b) || !DATA_TYPES.has(prototypeOf(a))) return false;
  const [left, right] = [membersOf(a), membersOf(b)];
  const isEqual = ([step, member]: [unknown, unknown], at: number): boolean =>
    step === right[at][0] && isSame(member, right[at][1], depth - 1);
  return left.length === right.length && left.every(isEqual);
}

/** Gives `played` what differs between `before` and `today`, wherever it is still as `before`. */
function merge(played: object, before: object, today: object, seen: Set<unknown>): void {
  if (seen.has(played)) return;
  seen.add(played);
  for (const key of new Set([...Object.keys(before), ...Object.keys(today)])) {
    const [own, old, now] = [played, before, today].map(
      (each): unknown => Object.getOwnPropertyDescriptor(each, key)?.value,
    );
    if (isSame(old, now) || typeof now === 'function') continue;
    const isAlike = [old, now].every((each) => prototypeOf(each) === prototypeOf(own));
    if (isSame(own, old)) setOwnField(played, key, now);
    else if (
      isAlike &&
      isObject(own) &&
      !Array.isArray(own) &&
      !(own instanceof Actor) &&
      !('typedProperties' in own)
    ) {
      merge(own, old as object, now as object, seen);
    }
  }
}

/** Brings a restored actor up to date with its object, which had the properties `saved` and has since moved by `shift`. */
export function correctProperties(
  actor: Actor,
  variant: Variant,
  saved: string,
  shift: Readonly<Point>,
  context: AssignmentContext,
): void {
  const { object, className, host } = actor[STATE];
  if (!object || (saved === propertiesText(object) && (saved === '' || (shift.x === 0 && shift.y === 0)))) return;
  const make = (properties: Properties, pointShift?: Point): Actor => {
    const made = makeActor(className, variant);
    takePose(made, object);
    made[STATE].host = host;
    assignProperties(made, object, properties, { ...context, pointShift, reportUnknown: (): void => undefined });
    return made;
  };
  const properties = new Map(parseProperties(saved));
  for (const [name, property] of properties) {
    try {
      make(new Map([[name, property]]));
    } catch (error) {
      // A value that today's class refuses tells nothing of what the field was.
      if (!(error instanceof LevelKitError)) throw error;
      properties.delete(name);
    }
  }
  merge(actor, make(properties, { x: -shift.x, y: -shift.y }), make(object.typedProperties), new Set());
}
