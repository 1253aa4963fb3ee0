import * as Phaser from 'phaser';
import { IS_OF_HUD } from '../../widgets/hud-mark.js';
import { ContextScenePlugin } from './context-scene-plugin.js';

/** The classes of what lives in a running Game, by namespace. A build of Phaser may lack some of them. */
const LIVE_CLASSES: Readonly<Record<string, readonly string[]>> = {
  '': ['Game', 'Scene'],
  Animations: ['Animation', 'AnimationManager', 'AnimationState'],
  'Cameras.Scene2D': ['BaseCamera', 'CameraManager'],
  Data: ['DataManager'],
  'Display.Masks': ['BitmapMask', 'GeometryMask'],
  Filters: ['Controller'],
  FX: ['Controller'],
  GameObjects: ['GameObject', 'Group', 'Layer', 'Light', 'LightsManager', 'GameObjectFactory', 'GameObjectCreator'],
  Input: ['InputPlugin', 'InputManager', 'Pointer'],
  'Input.Gamepad': ['Gamepad', 'GamepadPlugin'],
  'Input.Keyboard': ['Key', 'KeyCombo', 'KeyboardPlugin'],
  Loader: ['LoaderPlugin'],
  'Physics.Arcade': ['ArcadePhysics', 'World', 'Body', 'StaticBody', 'Collider'],
  'Physics.Matter': ['MatterPhysics', 'World'],
  Plugins: ['BasePlugin', 'PluginManager'],
  Scale: ['ScaleManager'],
  Scenes: ['ScenePlugin', 'SceneManager', 'Systems'],
  Sound: ['BaseSound', 'BaseSoundManager', 'NoAudioSound', 'NoAudioSoundManager'],
  Textures: ['Texture', 'Frame', 'TextureManager'],
  Tilemaps: ['Tilemap', 'Tileset', 'Tile'],
  Time: ['Clock', 'TimerEvent', 'Timeline'],
  Tweens: ['BaseTween', 'TweenManager'],
};

const LIVE_PROTOTYPES: ReadonlySet<unknown> = new Set([
  ContextScenePlugin.prototype,
  ...Object.entries(LIVE_CLASSES).flatMap(([namespace, names]) =>
    names.map((name) => {
      const path = [...namespace.split('.').filter(Boolean), name, 'prototype'];
      return path.reduce<unknown>((at, key) => (at as Record<string, unknown> | undefined)?.[key], Phaser);
    }),
  ),
]);

/** Whether a value is part of a Game, a scene or a HUD. Phaser's vectors, shapes and colours are not: they are data. */
export function isRendered(value: object): boolean {
  for (let link = Reflect.getPrototypeOf(value); link; link = Reflect.getPrototypeOf(link)) {
    if (LIVE_PROTOTYPES.has(link)) return true;
  }
  return IS_OF_HUD in value;
}
