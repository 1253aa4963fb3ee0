// The entry `phaser-levelkit/core`: all that needs neither Phaser nor Node.
export * from './actors/index.js';
export type {
  ExactSection,
  LevelHeader,
  MapSurvey,
  SavedGraph,
  SavedLevel,
  SavedOutline,
  SavedPart,
  SavedShape,
  SavedValue,
} from './actors/saved-level.js';
export { LevelKitError, type Place } from './errors/levelkit-error.js';
export type { Name, NameKind } from './files/game-names.js';
export { portableMath, type PortableMath } from './geometry/portable-math.js';
export type { CircleShape, Point, PolygonShape, Rect, RectShape, Shape } from './geometry/shapes.js';
export type { BindingData, Bindings } from './input/bindings.js';
export type { ControlEvent, Input } from './input/input.js';
export type { Level } from './level/level.js';
export type { ReplayOptions } from './level/replays/tape.js';
export * from './pathfinding/index.js';
export * from './systems/index.js';
export * from './tiled/index.js';
export type { LevelLayer, TileChoice } from './tilemap/level-layer.js';
export * from './widgets/index.js';
