export { AnimatedActor, BlockingArea, ImageActor } from './built-ins.js';
export { Chase, type Journey, type MoveOptions, type MoveOutcome } from './chase/chase.js';
export { CircleCollider, RectCollider, type Collider } from './colliders/colliders.js';
export { Controller, controlsOf, type Controls, type ControlScheme } from './controller/controller.js';
export { SpriteAnimation, StillImage, type Drawn, type SpriteLayer } from './drawing/drawing.js';
export { Movement } from './movement/movement.js';
export { strategies } from './chase/strategies/built-in.js';
export type { Situation, Strategies, Strategy, StrategyNeed } from './chase/strategies/strategy.js';
export { ShaderActor, type UniformValue } from './drawing/shader-actor.js';
