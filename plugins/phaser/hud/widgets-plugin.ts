import * as Phaser from 'phaser';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Hud, HudValues } from '../../widgets/widget-types.js';
import type { LoadConfig, LoadOptions } from '../loading/asset-store.js';
import { ContextScenePlugin } from '../plugin/context-scene-plugin.js';
import type { GameContext } from '../plugin/game-context.js';
import { ShownHuds } from './shown-huds.js';

/* eslint-disable @typescript-eslint/no-namespace -- Phaser declares its types as global namespaces. */
declare global {
  namespace Phaser {
    interface Scene {
      /** Shows HUDs and menus. */
      widgets: WidgetsPlugin;
    }

    namespace Loader {
      interface LoaderPlugin {
        /** Loads a widget file with its fonts and images. */
        widget(key: string, url: string, options?: LoadOptions): LoaderPlugin;
        widget(configs: LoadConfig | readonly LoadConfig[]): LoaderPlugin;
      }
    }
  }
}
/* eslint-enable @typescript-eslint/no-namespace */

/** `this.widgets` in a scene. */
export class WidgetsPlugin extends ContextScenePlugin<GameContext> {
  /** @internal */
  constructor(host: Phaser.Scene, context: GameContext) {
    super(host, context);
    // A scene may be configured without a loader.
    const loader = host.load as Phaser.Loader.LoaderPlugin | undefined;
    if (loader) loader.widget = context.widgets.methodFor(loader, (request) => context.widgets.read(request));
  }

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
    context.widgets.shown ??= new ShownHuds(host.sys.game, context.devices, context.reportMistake);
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
