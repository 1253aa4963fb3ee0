import { STATE } from '../../../actors/actor-state.js';
import type { Actor } from '../../../actors/actor.js';
import type { Point } from '../../../geometry/shapes.js';
import type { StrategyNeed } from './strategy.js';

/** A polyline or polygon object, or a list of points. */
export type Path = { readonly points: readonly Readonly<Point>[] } | readonly Readonly<Point>[];

/** The points of a path; none if it is missing, or is an object of another shape. */
export function pointsOf(path: Path | null | undefined): readonly Readonly<Point>[] {
  return (Array.isArray(path) ? path : (path as Exclude<Path, readonly unknown[]> | null | undefined)?.points) ?? [];
}

/** Whether a field's value, or the map object that its property names, is what a strategy needs. */
export function meetsNeed({ kind }: StrategyNeed, value: unknown): boolean {
  return kind === 'path' ? pointsOf(value as Path).length > 0 : value !== null && value !== undefined;
}

/** How to meet a need in Tiled: a sentence without its full stop. */
export function remedyFor({ field, kind }: StrategyNeed): string {
  const property = field.charAt(0).toUpperCase() + field.slice(1);
  return `Give it the object property ${property}${kind === 'path' ? ', which names a polyline or polygon' : ''}`;
}

/** Throws an error that names the actor, unless it has all that a strategy needs. */
export function checkNeeds(actor: Actor, needs: readonly StrategyNeed[]): void {
  for (const need of needs) {
    if (meetsNeed(need, Reflect.get(actor, need.field))) continue;
    throw actor[STATE].error(`It has nothing to ${need.purpose}. ${remedyFor(need)}, or set ${need.field}.`);
  }
}
