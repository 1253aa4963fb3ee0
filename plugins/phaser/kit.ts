import { consoleWarnings, type Warn } from '../errors/warnings.js';
import { SharedLoads } from '../files/shared-loads.js';
import { WidgetStore } from './widgets/widget-store.js';

/** The plugin's options: the fifth argument of `install`, or `data` in the game config. */
export interface LevelKitOptions {
  /** Makes an unknown class or property in a map an error instead of a warning. Default false. */
  readonly strict?: boolean;
  /** Turns on debug mode. Default false. */
  readonly debug?: boolean;
  /** Seeds each level's random source. Default: a new seed for each start. */
  readonly seed?: number;
}

/** What all the scenes of one Game share. */
export class Kit {
  readonly warn: Warn = consoleWarnings();
  readonly loads: SharedLoads = new SharedLoads();
  readonly widgets: WidgetStore = new WidgetStore(this.loads, this.warn);
  /** The gamepad buttons, as `pad:button` indexes, whose current press a HUD took. Levels do not see those. */
  readonly claimedPadButtons: Set<string> = new Set();

  constructor(readonly options: LevelKitOptions) {}

  destroy(): void {
    this.widgets.destroy();
    this.loads.clear();
  }
}
