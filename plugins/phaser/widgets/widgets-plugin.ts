import { KitScenePlugin } from '../kit-scene-plugin.js';

/** `this.widgets` in a scene. */
export class WidgetsPlugin extends KitScenePlugin {}
