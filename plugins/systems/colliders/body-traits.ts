// Marks that mixins put on their classes, so that a system need not import the mixins that bring it.
import type { Actor } from '../../actors/actor.js';
import type { Chase } from '../chase/chase.js';
import type { Movement } from '../movement/movement.js';
import type { CircleCollider, RectCollider } from './colliders.js';

/** An actor with either collider. */
export type ColliderActor = Actor & (CircleCollider | RectCollider);

export const CIRCLE: unique symbol = Symbol('circle');
export const RECT: unique symbol = Symbol('rect');
/** The body moves; without this mark it is static. */
export const MOVES: unique symbol = Symbol('moves');
/** A player steers the body. */
export const CONTROLLED: unique symbol = Symbol('controlled');
/** A strategy or a `moveTo` steers the body. */
export const CHASES: unique symbol = Symbol('chases');
/** The body has the outline of its Tiled object. */
export const OUTLINED: unique symbol = Symbol('outlined');

/** Gives a class a mark, and returns the class. */
export function withTrait<Class extends { prototype: unknown }>(trait: symbol, Marked: Class): Class {
  Object.defineProperty(Marked.prototype, trait, { value: true });
  return Marked;
}

export const isCircle = (actor: Actor): actor is Actor & CircleCollider => CIRCLE in actor;
export const isRect = (actor: Actor): actor is Actor & RectCollider => RECT in actor;
export const isMover = (actor: Actor): actor is Actor & Movement => MOVES in actor;
export const isChaser = (actor: Actor): actor is Actor & Chase => CHASES in actor;
export const hasCollider = (actor: Actor): actor is ColliderActor => isCircle(actor) || isRect(actor);
/** Whether an actor has a collider that is switched on and is no sensor. */
export const isSolid = (actor: Actor): actor is ColliderActor =>
  hasCollider(actor) && actor.collides && !actor.isSensor;
export const hasTrait = (actor: Actor, trait: symbol): boolean => trait in actor;
