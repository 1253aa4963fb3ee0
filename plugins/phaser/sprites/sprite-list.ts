import * as Phaser from 'phaser';
import type { Level } from '../../level/level.js';
import { filterUpdateList, removeAnimationListener, renderersOf, skipListRemoval } from '../internals.js';
import type { SpriteLayers } from './sprite-layers.js';

type Sprite = Phaser.GameObjects.Sprite;

/** Has the level that a scene shows. A travel changes it. */
export interface ShownLevel {
  readonly level: Level;
}

const { REMOVE_ANIMATION } = Phaser.Animations.Events;

/** `presort` gives up after moving objects by this many places on average: the list is then far from sorted. */
const MOST_SHIFTS = 32;

const PLAIN = renderersOf(Phaser.GameObjects.Sprite);

/** A sprite that draws its layers too, and whose Phaser animations slow down and stop with its level's `timeScale`. */
export class LevelSprite extends Phaser.GameObjects.Sprite {
  layers: SpriteLayers | undefined = undefined;
  private readonly shown: ShownLevel;

  constructor(scene: Phaser.Scene, shown: ShownLevel) {
    super(scene, 0, 0, '__DEFAULT');
    this.shown = shown;
  }

  /** Phaser 4 may call this unbound. */
  renderWebGL(renderer: unknown, sprite: LevelSprite, target: unknown, parentMatrix: unknown): void {
    if (!sprite.layers || sprite.layers.isEmpty) PLAIN.renderWebGL(renderer, sprite, target, parentMatrix);
    else sprite.layers.drawEach(() => PLAIN.renderWebGL(renderer, sprite, target, parentMatrix));
  }

  renderCanvas(renderer: unknown, sprite: LevelSprite, camera: unknown, parentMatrix: unknown): void {
    if (!sprite.layers || sprite.layers.isEmpty) PLAIN.renderCanvas(renderer, sprite, camera, parentMatrix);
    else sprite.layers.drawEach(() => PLAIN.renderCanvas(renderer, sprite, camera, parentMatrix));
  }

  protected override preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta * this.shown.level.speed);
  }
}

/**
 * Adds sprites to a scene and takes them out again in constant time. Phaser searches its display list, its update
 * list and the animation manager's listeners for each one, which takes seconds for a crowd.
 */
export class SpriteList {
  private readonly living: Set<Sprite> = new Set();
  /** The destroyed sprites, which are neither drawn nor updated, but stay in the scene's lists until `removeDestroyed`. */
  private readonly destroyed: Set<object> = new Set();
  private depths: Float64Array = new Float64Array(0);

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly shown: ShownLevel,
  ) {}

  add(): LevelSprite {
    const { scene, living } = this;
    const { displayList, updateList, anims, events } = scene.sys;
    const sprite = new LevelSprite(scene, this.shown);
    removeAnimationListener(sprite, REMOVE_ANIMATION);
    if (living.size === 0) anims.on(REMOVE_ANIMATION, this.onRemoveAnimation);
    living.add(sprite.once(Phaser.GameObjects.Events.DESTROY, this.onDestroy));
    sprite.displayList = displayList;
    displayList.list.push(sprite);
    displayList.queueDepthSort();
    updateList.getActive().push(sprite);
    events.emit(Phaser.Scenes.Events.ADDED_TO_SCENE, sprite, scene);
    return sprite;
  }

  /** Takes all the destroyed sprites out of the scene's lists in one pass. */
  removeDestroyed(): void {
    const { destroyed } = this;
    if (destroyed.size === 0) return;
    const { displayList, updateList } = this.scene.sys;
    const stays = (object: object): boolean => !destroyed.has(object);
    // New arrays, as Phaser may be walking the old ones.
    displayList.list = displayList.list.filter(stays);
    filterUpdateList(updateList, stays);
    destroyed.clear();
  }

  /**
   * Brings the display list into order of depth, so that Phaser's own sort has nothing to move. From frame to frame
   * the order changes little, which suits an insertion sort, and each depth is read only once.
   */
  presort(): void {
    const { list, sortChildrenFlag } = this.scene.sys.displayList;
    if (!sortChildrenFlag || this.living.size === 0) return;
    if (this.depths.length < list.length) this.depths = new Float64Array(2 * list.length);
    const { depths } = this;
    for (let index = 0, shifts = 0; index < list.length && shifts < MOST_SHIFTS * list.length; index++) {
      const object = list[index];
      const { depth } = object as Sprite;
      let place = index;
      for (; place > 0 && depths[place - 1] > depth; place--, shifts++) {
        depths[place] = depths[place - 1];
        list[place] = list[place - 1];
      }
      depths[place] = depth;
      list[place] = object;
    }
  }

  /** A sprite emits `destroy` before it searches the scene's lists, so that search can still be skipped. */
  private readonly onDestroy: (sprite: Sprite) => void = (sprite) => {
    const { displayList, anims, events } = this.scene.sys;
    this.living.delete(sprite);
    if (this.living.size === 0) anims.off(REMOVE_ANIMATION, this.onRemoveAnimation);
    if (sprite.displayList !== displayList) return;
    skipListRemoval(sprite);
    this.destroyed.add(sprite);
    events.emit(Phaser.Scenes.Events.REMOVED_FROM_SCENE, sprite, this.scene);
  };

  private readonly onRemoveAnimation: (key: string, animation: Phaser.Animations.Animation) => void = (...removed) => {
    for (const sprite of this.living) sprite.anims.globalRemove(...removed);
  };
}
