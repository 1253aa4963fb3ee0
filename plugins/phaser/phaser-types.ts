// Adds the plugin's members to Phaser's types.
/* eslint-disable @typescript-eslint/no-namespace -- Phaser declares its types as global namespaces. */
import type { WidgetsPlugin } from './widgets/widgets-plugin.js';

declare global {
  namespace Phaser {
    interface Scene {
      /** Shows HUDs and menus. */
      widgets: WidgetsPlugin;
    }

    namespace Loader {
      interface LoaderPlugin {
        /** Loads a widget file with its fonts and images. */
        widget(key: string, url: string): LoaderPlugin;
      }
    }
  }
}
