// The entry `phaser-levelkit/hud`: HUDs and menus, with no levels.
export { LevelKitError, type Place } from './errors/levelkit-error.js';
export type { Name, NameKind } from './files/game-names.js';
export type { Point, Rect } from './geometry/shapes.js';
export type { ShowOptions } from './phaser/hud/widgets-plugin.js';
export type { FollowOptions } from './phaser/hud/follower.js';
export type { WidgetsPlugin } from './phaser/hud/widgets-plugin.js';
export type { LoadConfig, LoadOptions } from './phaser/loading/asset-store.js';
export { HudPlugin, type HudOptions } from './phaser/plugin/hud-plugin.js';
export * from './widgets/index.js';
