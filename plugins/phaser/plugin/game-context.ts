import * as Phaser from 'phaser';
import { messageOf } from '../../errors/levelkit-error.js';
import { consoleWarnings, refuse, type Warn } from '../../errors/warnings.js';
import { SharedLoads } from '../../files/shared-loads.js';
import type { DevClient } from '../dev/reload/dev-client.js';
import type { LoadContext } from '../loading/asset-store.js';
import { WidgetStore } from '../hud/widget-store.js';
import { Devices } from '../input/devices.js';

/** The bundler plugin defines it: the path of its dev server's event stream, or false in a production build. */
declare const __LEVELKIT_STREAM__: string | false | undefined;

/**
 * What the scenes of one Game share, whether it has `HudPlugin`, `LevelKitPlugin` or both. The entry `/hud` bundles all
 * that this file imports, so whatever needs levels belongs in `LevelsContext`.
 */
export class GameContext implements LoadContext {
  readonly warn: Warn = consoleWarnings();
  /** Warns of a mistake in the game's code, or throws under `strict`. */
  readonly reportMistake: Warn = (problem, place) => (this.isStrict ? refuse : this.warn)(problem, place);
  readonly loads: SharedLoads = new SharedLoads();
  readonly queues: LoadContext['queues'] = new WeakMap();
  readonly widgets: WidgetStore = new WidgetStore(this, this.warn);
  readonly devices: Devices;
  /** Whether either plugin was given the option `strict`. */
  isStrict: boolean = false;
  isDestroyed: boolean = false;
  /** The connection to the bundler plugin's dev server, if there is one. */
  devClient: DevClient | undefined = undefined;
  private toolsStarted: Promise<void> = Promise.resolve();

  constructor(game: Phaser.Game) {
    this.devices = new Devices(game);
    game.events.once(Phaser.Core.Events.DESTROY, (): void => this.destroy());
    this.widgets.ready = this.startTools(async (): Promise<void> => {
      if (typeof __LEVELKIT_STREAM__ === 'string') {
        const { startDevClient } = await import('../dev/reload/dev-client.js');
        await startDevClient(game, this, __LEVELKIT_STREAM__);
      }
    });
  }

  /** Starts development tools from their own chunks, after those asked for earlier. A failure only warns. */
  startTools(start: () => Promise<void>): Promise<void> {
    return (this.toolsStarted = this.toolsStarted.then(start).catch((error: unknown): void => {
      this.warn(`The game runs without its development tools, which did not load: ${messageOf(error)}`);
    }));
  }

  private destroy(): void {
    this.isDestroyed = true;
    this.devices.destroy();
    this.widgets.destroy();
    this.loads.clear();
  }
}
