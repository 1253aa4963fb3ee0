export type {
  ActorLevel,
  Actors,
  Area,
  CastHit,
  CollisionQueries,
  QueryOptions,
  Snapshot,
  SpawnOptions,
  Timer,
} from './actor-level.js';
export { Actor } from './actor.js';
export { compose } from './compose.js';
export { GameInstance } from './game-instance.js';
export { Component, type Hit, type Hooks, type InputHooks } from './hooks.js';
export type { AttachOptions } from './level-view.js';
export { defineMixin, type ActorClass, type ActorWith, type Mixin } from './mixin.js';
export type { PropertyType, PropertyTypes } from './properties/property-types.js';
export { Random } from './random.js';
export type {
  InputFrame,
  RecordedControl,
  RecordedInput,
  RecordedMap,
  RecordedPlayer,
  Recording,
  ReplayProgress,
} from './recording.js';
export { variant, type ActorKinds, type Settings, type Variant } from './registry.js';
export type { Rooms, SavedGame, SendOptions, TravelOptions } from './rooms.js';
export type { PhaseName, System, SystemDefinition, SystemTask } from './system.js';
