import * as Phaser from 'phaser';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Hud, HudValues } from '../../widgets/widget-types.js';
import { ContextScenePlugin } from '../plugin/context-scene-plugin.js';
import { ShownHuds } from './shown-huds.js';

/** `this.widgets` in a scene. */
export class WidgetsPlugin extends ContextScenePlugin {
  /**
   * Shows a widget file that `load.widget` has loaded, over the scene and the HUDs that it shows already, until the
   * scene stops. `values` are as for `hud.set`. Throws the cause if the file failed to load.
   */
  show(key: string, values: HudValues = {}): Hud {
    const { host, context } = this;
    const { file } = context.widgets.get(key);
    if (host.sys.settings.status >= Phaser.Scenes.SHUTDOWN) {
      throw new LevelKitError(`The scene has stopped, so it cannot show "${key}". Show it while the scene runs.`);
    }
    context.widgets.shown ??= new ShownHuds(host.sys.game, context.claimedPadButtons);
    const hud = context.widgets.shown.show(host, file);
    try {
      return hud.set(values);
    } catch (error) {
      hud.destroy();
      throw error;
    }
  }

  protected override onSceneStop(): void {
    this.context.widgets.shown?.removeFrom(this.host);
  }
}
