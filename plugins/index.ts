// The entry `phaser-levelkit`: both plugins and all of core.
export * from './core.js';
export * from './hud.js';
export type { ActorsPlugin } from './phaser/plugin/actors-plugin.js';
export type { Debug, DebugOverlay } from './phaser/plugin/debug-switches.js';
export type { StartLevelOptions } from './phaser/plugin/scene-level.js';
export type { LevelsPlugin } from './phaser/plugin/levels-plugin.js';
export type { LoadLevelOptions } from './phaser/loading/level-assets.js';
export type { LevelKitOptions } from './phaser/plugin/levels-context.js';
export { LevelKitPlugin } from './phaser/plugin/levelkit-plugin.js';
export { SaveSlots, type Slot, type SlotOptions } from './phaser/slots/save-slots.js';
export { SlotError, type SlotReason } from './phaser/slots/slot-error.js';
export type { AsepriteUrls } from './phaser/sprites/aseprite.js';
export type { Attachable } from './phaser/sprites/attachments.js';
export type { DrawingOptions } from './phaser/map/map-view.js';
export type * from './phaser/plugin/phaser-types.js';
export type { CameraMode } from './phaser/plugin/player-cameras.js';
export { runGame, type AssetUrls, type GameAssets, type GameDescription } from './phaser/plugin/run-game.js';
