import * as Phaser from 'phaser';
import { LevelKitError } from '../../errors/levelkit-error.js';
import type { Checked } from '../../files/game-names.js';
import type { Point } from '../../geometry/shapes.js';
import { MOST_PLAYERS } from '../../input/frames.js';
import type { Hud, HudValues, StringTable, ValuesOf } from '../../widgets/widget-types.js';
import type { LoadConfig, LoadOptions } from '../loading/asset-store.js';
import { ContextScenePlugin } from '../plugin/context-scene-plugin.js';
import type { GameContext } from '../plugin/game-context.js';
import type { FollowOptions } from './follower.js';
import type * as HudCode from './hud-code.js';
import type { ShownHuds } from './shown-huds.js';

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

/** The options of `widgets.show`. */
export interface ShowOptions {
  /** The only player who works the HUD, with a focus of their own. The others play on. Default: all share it. */
  readonly player?: number;
  /** The camera in whose view the HUD is laid out, such as `levels.cameraOf(2)`. Default: the whole screen. */
  readonly camera?: Phaser.Cameras.Scene2D.Camera;
}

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
  show<Key extends string>(
    key: Checked<'widget', Key>,
    values?: ValuesOf<NoInfer<Key>>,
    options: ShowOptions = {},
  ): Hud<Key> {
    const { player = 1 } = options;
    if (!Number.isInteger(player) || player < 1 || player > MOST_PLAYERS) {
      throw new LevelKitError(
        `There is no player ${JSON.stringify(player)}. Players are numbered from 1 to ${MOST_PLAYERS}.`,
      );
    }
    if (options.player) this.context.devices.requirePlayer(player);
    return this.open(key, values ?? {}, options);
  }

  /**
   * Shows a widget file whose root is a point that follows an actor, or anything with `x` and `y` in the world. It lies
   * under the HUDs of `show`, hides with its target, and ends when the actor or game object is destroyed.
   */
  follow<Key extends string>(
    key: Checked<'widget', Key>,
    target: Readonly<Point>,
    values?: ValuesOf<NoInfer<Key>>,
    options: FollowOptions = {},
  ): Hud<Key> {
    if (typeof (target as Partial<Point> | undefined)?.x !== 'number') {
      throw new LevelKitError(`"${key}" is given nothing to follow. Pass an actor, or an object with x and y.`);
    }
    return this.open(key, values ?? {}, options, target);
  }

  /**
   * Sets the language of all the game's HUDs, those that show already too. `locale`, such as `en` or `pt-BR`, chooses
   * the plural forms. The table replaces the last one.
   */
  setStrings(table: StringTable, locale: string): void {
    this.context.widgets.setStrings(table, locale);
  }

  /**
   * Waits for the next key, mouse button, tap, gamepad button or tilt of a stick, and gives its name as `input.bind`
   * takes it. Neither a widget nor a level gets that press. If the scene stops first, the promise never settles.
   */
  nextControl(): Promise<string> {
    const { context, stops } = this;
    if (context.widgets.code) return this.shownHuds().nextControl(this.host);
    return context.widgets
      .loadCode()
      .then(() => (stops === this.stops ? this.nextControl() : new Promise(() => undefined)));
  }

  protected override onSceneStop(): void {
    this.context.widgets.shown?.removeFrom(this.host);
  }

  private shownHuds(): ShownHuds {
    const { host, context } = this;
    const { ShownHuds } = context.widgets.code as typeof HudCode;
    return (context.widgets.shown ??= new ShownHuds(
      host.sys.game,
      context.devices,
      context.reportMistake,
      () => context.widgets.strings,
    ));
  }

  private open(key: string, values: HudValues, options: FollowOptions & ShowOptions, target?: Point): Hud {
    const { host, context } = this;
    const { file } = context.widgets.get(key);
    if (host.sys.settings.status >= Phaser.Scenes.SHUTDOWN) {
      throw new LevelKitError(`The scene has stopped, so it cannot show "${key}". Show it while the scene runs.`);
    }
    const hud = this.shownHuds().show(host, file, options, target);
    try {
      return hud.set(values);
    } catch (error) {
      hud.destroy();
      throw error;
    }
  }
}
