// The views that actor classes bring. Core cannot import Phaser, so a class names its view, and the code is fetched here.
import type * as Phaser from 'phaser';
import type { Actor } from '../../actors/actor.js';
import { viewsOf, type ViewName } from '../../actors/level-view.js';
import type { Registry } from '../../actors/registry.js';
import { messageOf } from '../../errors/levelkit-error.js';
import type { Warn } from '../../errors/warnings.js';
import { fetchCode } from '../../files/fetch-code.js';
import type { Level } from '../../level/level.js';
import { WHITE } from '../../tiled/colors.js';
import { PlainDarkness } from '../lights/plain-darkness.js';
import type { LevelAssets } from '../loading/level-assets.js';
import type { SpritePlacement } from '../sprites/actor-sprite.js';

/** Defined for the script-tag file. It holds the view of shaders, so every level has that from its first frame. */
declare const __LEVELKIT_SCRIPT_TAG__: boolean | undefined;

/** What a view has to work with. */
export interface ViewSurroundings {
  readonly scene: Phaser.Scene;
  readonly level: Level;
  readonly placement: SpritePlacement;
  readonly assets: LevelAssets;
  readonly warn: Warn;
}

/** Draws the actors of one level whose classes name this view. It is given no others. */
export interface ActorView {
  add(actor: Actor): void;
  remove(actor: Actor): void;
  /** Called in each frame, once the cameras have moved. */
  draw(cameras: readonly Phaser.Cameras.Scene2D.Camera[]): void;
  destroy(): void;
}

type ViewClass = new (surroundings: ViewSurroundings) => ActorView;

/** Draws what it can of a view whose code is on its way. */
export type StandIn = Pick<ActorView, 'draw' | 'destroy'>;

interface ViewSource {
  readonly load: () => Promise<ViewClass>;
  /** Whether a level will need the view, whatever classes are registered by its start. */
  readonly isNeededBy: (assets: LevelAssets) => boolean;
  /** Whether a running level needs the view, with or without an actor that names it. */
  readonly isShownBy?: (level: Level) => boolean;
  readonly StandIn?: new (surroundings: ViewSurroundings) => StandIn;
}

export const VIEW_SOURCES: Readonly<Record<ViewName, ViewSource>> = {
  shaders: {
    load: async () => (await import('../shaders/shader-sprites.js')).ShaderSprites,
    isNeededBy: ({ shaders }) => shaders.size > 0 || typeof __LEVELKIT_SCRIPT_TAG__ === 'boolean',
  },
  lights: {
    load: async () => (await import(/* webpackChunkName: "levelkit.lights" */ '../lights/lights.js')).Lights,
    isNeededBy: ({ map }) => map.ambient !== undefined,
    isShownBy: ({ ambient }) => ambient !== WHITE,
    StandIn: PlainDarkness,
  },
};

export const VIEW_NAMES = Object.keys(VIEW_SOURCES) as readonly ViewName[];

/** Fetches the code of each view once for a Game. */
export class ViewLoader {
  readonly loaded: Map<ViewName, ViewClass> = new Map();

  constructor(private readonly registry: Registry) {}

  /** Fetches the views that a level's map is known to need, so that its first frame has them. */
  async loadFor(assets: LevelAssets, report: Warn): Promise<void> {
    const classNames = new Set(assets.map.objects.map(({ className }) => className));
    const named = [...classNames].flatMap((name) => viewsOf(this.registry.find(name)?.Class ?? Object));
    const isNeeded = (name: ViewName): boolean => named.includes(name) || VIEW_SOURCES[name].isNeededBy(assets);
    await Promise.all(VIEW_NAMES.filter(isNeeded).map((name) => this.load(name, report)));
  }

  async load(name: ViewName, report: Warn): Promise<void> {
    try {
      if (!this.loaded.has(name)) this.loaded.set(name, await fetchCode(`draws ${name}`, VIEW_SOURCES[name].load()));
    } catch (error) {
      report(messageOf(error));
    }
  }
}
