import * as Phaser from 'phaser';
import { SURROUNDINGS, type GameInstance } from '../../actors/game-instance.js';
import type { ActorKinds } from '../../actors/registry.js';
import type { Checked } from '../../files/game-names.js';
import type { Strategies } from '../../systems/chase/strategies/strategy.js';
import { LevelKitError, messageOf } from '../../errors/levelkit-error.js';
import type { Hud } from '../../widgets/widget-types.js';
import { loadAseprite, type AsepriteUrls } from '../sprites/aseprite.js';
import { fillParent, keepInView } from './fill-parent.js';
import type { LevelKitOptions } from './levels-context.js';
import { LevelKitPlugin } from './levelkit-plugin.js';
import type { CameraMode } from './player-cameras.js';
import { showFailure } from './show-failure.js';

/** URLs by key. */
export type AssetUrls = Readonly<Record<string, string>>;

/** What `runGame` loads. */
export interface GameAssets {
  readonly levels?: AssetUrls;
  /** `.world` files. Each of their maps is a level, under its file's name without the extension. */
  readonly worlds?: AssetUrls;
  readonly widgets?: AssetUrls;
  readonly images?: AssetUrls;
  /** Images that are cut into numbered frames, for `StillImage`'s `frame` and Phaser's animations. */
  readonly spritesheets?: Readonly<Record<string, Phaser.Types.Loader.FileTypes.ImageFrameConfig & { url: string }>>;
  /** Sheets that Aseprite has exported, by the URL of their JSON. Frames are numbered, and each tag is an animation. */
  readonly aseprite?: Readonly<Record<string, AsepriteUrls>>;
  /** Of a list of URLs, the first in a format that the browser plays is loaded. */
  readonly audio?: Readonly<Record<string, string | string[]>>;
  /** The `.tiled-project` file whose class defaults apply to the levels. */
  readonly project?: string;
  /** Queues anything else in Phaser's loader. */
  readonly other?: (load: Phaser.Loader.LoaderPlugin) => void;
}

/** A whole game. `strict`, `debug`, `seed`, `gameVersion` and `syncTest` are the plugin's options. */
export interface GameDescription<
  Level extends string = string,
  Widget extends string = string,
> extends LevelKitOptions {
  /** The page's title. */
  readonly title?: string;
  /** The size of the view, in pixels. It is scaled to fit the page. */
  readonly size: { readonly width: number; readonly height: number };
  /** Fills the page in any shape, at the screen's own resolution. The main camera zooms to show at least `size`. Default false. */
  readonly fill?: boolean;
  /**
   * `'follow'` keeps the players in view within the map, `'split'` gives each a view, and `'none'` moves no camera. A
   * camera that the game moves itself is left to the game. Default `'follow'`.
   */
  readonly camera?: CameraMode;
  readonly assets: GameAssets;
  /** The actor classes and variants, by their name in Tiled. */
  readonly actors?: ActorKinds;
  /** The classes and constants that saves refer to, by a name of your choice. */
  readonly savable?: Readonly<Record<string, unknown>>;
  /** Your own strategies for `Chase`, by their name in Tiled. */
  readonly strategies?: Strategies;
  readonly instance?: GameInstance;
  /** The key of a level. It is not started if `onGameStart` has started or restored one. */
  readonly firstLevel: Checked<'level', Level>;
  /** A key of `assets.widgets`. */
  readonly hud?: Checked<'widget', Widget>;
  /** More for Phaser's game config, such as `parent` or `pixelArt`. */
  readonly phaser?: Phaser.Types.Core.GameConfig;
}

class GameScene extends Phaser.Scene {
  /** The cause of the first load that failed. */
  private loadError?: Error;
  /** What is left to do for some assets once their files are there. */
  private finishers: (() => void)[] = [];

  constructor(private readonly description: GameDescription) {
    super('game');
  }

  preload(): void {
    const { load } = this;
    const {
      levels = {},
      worlds = {},
      widgets = {},
      images = {},
      spritesheets = {},
      aseprite = {},
      audio = {},
      project,
      other,
    } = this.description.assets;
    for (const [key, url] of Object.entries(levels)) load.level(key, url, { project });
    for (const [key, url] of Object.entries(worlds)) load.world(key, url, { project });
    for (const [key, url] of Object.entries(widgets)) load.widget(key, url);
    for (const [key, url] of Object.entries(images)) load.image(key, url);
    for (const [key, sheet] of Object.entries(spritesheets)) load.spritesheet(key, sheet.url, sheet);
    this.finishers = Object.entries(aseprite).map(([key, urls]) => loadAseprite(this, key, urls));
    for (const [key, url] of Object.entries(audio)) load.audio(key, url);
    other?.(load);
    const fail = (file: Phaser.Loader.File & { error?: Error }): void => {
      // Phaser itself names only the key of an image that fails.
      const problem = `${file.src}: The ${file.type} "${file.key}" did not load. Check its URL in assets.`;
      if (!file.error) console.warn(`LevelKit: ${problem}`);
      this.loadError ??= file.error ?? new LevelKitError(problem);
    };
    const { FILE_LOAD, FILE_LOAD_ERROR, POST_PROCESS } = Phaser.Loader.Events;
    // No event tells of a file that arrives but cannot be decoded, such as a server's error page.
    load.on(FILE_LOAD_ERROR, fail).on(FILE_LOAD, (file: Phaser.Loader.File): void => {
      load.once(POST_PROCESS, (): void => {
        if (file.state === Phaser.Loader.FILE_ERRORED) fail(file);
      });
    });
    if (load.list.size > 0) this.showLoadingBar();
  }

  create(): void {
    const { actors = {}, strategies = {}, instance, firstLevel, hud, fill, size } = this.description;
    if (fill) keepInView(this, size);
    let shown: Hud | undefined;
    const fail = (error: unknown): void => {
      shown?.destroy();
      // A throw from `create` would stop Phaser's loop and leave the screen blank.
      showFailure(this.game, messageOf(error));
      reportError(error);
    };
    let hasStopped = false;
    for (const event of ['shutdown', 'destroy']) this.events.once(event, () => (hasStopped = true));
    const startFirstLevel = (): void => {
      if (!hasStopped && !this.levels.current) this.levels.start(firstLevel);
    };
    try {
      if (this.description.strict && this.loadError) throw this.loadError;
      for (const finish of this.finishers) finish();
      this.actors.registerAll(actors);
      this.actors.registerSavable(this.description.savable ?? {});
      for (const [name, strategy] of Object.entries(strategies)) this.actors.registerStrategy(name, strategy);
      this.levels.instance = instance;
      this.levels.setCamera(this.description.camera ?? 'follow');
      shown = hud === undefined ? undefined : this.widgets.show(hud);
      if (instance) Object.assign(instance[SURROUNDINGS], { rooms: this.levels.rooms, scene: this, hud: shown });
      const starting = instance?.onGameStart?.();
      if (starting instanceof Promise) starting.then(startFirstLevel).catch(fail);
      else startFirstLevel();
    } catch (error) {
      fail(error);
    }
  }

  private showLoadingBar(): void {
    const { width, height } = this.scale;
    const thickness = Math.max(4, Math.round(height / 60));
    const track = this.add.rectangle(width / 4, height / 2, width / 2, thickness, 0x808080, 0.4).setOrigin(0, 0.5);
    const bar = this.add.rectangle(width / 4, height / 2, width / 2, thickness, 0xffffff).setOrigin(0, 0.5);
    const advance = (progress: number): void => void bar.setScale(progress, 1);
    advance(0);
    this.load.on(Phaser.Loader.Events.PROGRESS, advance).once(Phaser.Loader.Events.COMPLETE, () => {
      this.load.off(Phaser.Loader.Events.PROGRESS, advance);
      track.destroy();
      bar.destroy();
    });
  }
}

/** Starts a whole game: it loads the assets behind a loading bar, shows the HUD and starts the first level. */
export function runGame<Level extends string, Widget extends string>(
  description: GameDescription<Level, Widget>,
): Phaser.Game {
  const { title, size, fill, strict, debug, seed, gameVersion, syncTest, phaser = {} } = description;
  if (title !== undefined) document.title = title;
  const levelKit = {
    key: 'LevelKit',
    plugin: LevelKitPlugin,
    start: true,
    data: { strict, debug, seed, gameVersion, syncTest },
  };
  const plugins = Array.isArray(phaser.plugins) ? { default: phaser.plugins } : phaser.plugins;
  const others = (plugins as Phaser.Types.Core.PluginObject | undefined)?.global ?? [];
  return new Phaser.Game({
    title,
    ...phaser,
    callbacks: {
      ...phaser.callbacks,
      preBoot(game: Phaser.Game): void {
        // Phaser throws next, before it has a canvas.
        if (phaser.type === Phaser.WEBGL && !game.device.features.webGL)
          showFailure(game, 'This game needs WebGL. Turn on graphics acceleration, or try another browser.');
        // That is after the Scale Manager has booted, and before any scene starts.
        if (fill) game.textures.once(Phaser.Textures.Events.READY, (): void => fillParent(game));
        phaser.callbacks?.preBoot?.(game);
      },
    },
    scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, ...size, ...phaser.scale },
    plugins: { ...plugins, global: [levelKit, ...others] } as Phaser.Types.Core.PluginObject,
    scene: [new GameScene(description), ...[phaser.scene ?? []].flat()],
  });
}
