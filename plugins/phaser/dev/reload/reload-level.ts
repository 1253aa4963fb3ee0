// Brings a saved map into the scenes whose levels run it.
import type * as Phaser from 'phaser';
import { LevelRevision } from '../revision/level-revision.js';
import type { LevelsContext } from '../../plugin/levels-context.js';
import { assetsToStart, moveCameraBounds, type SceneLevel } from '../../plugin/scene-level.js';
import type { LevelAssets, LoadedLevel } from '../../loading/level-assets.js';
import { runningLevels } from '../running-levels.js';

/** Makes every sprite look up its layer again, and its texture if that came from the old map. */
function refreshSprites({ sprites, level }: SceneLevel): void {
  for (const actorSprite of sprites.byActor.values()) {
    actorSprite.forgetMap();
    actorSprite.place(actorSprite.actor, level.time);
  }
}

/** The textures of file properties are shared by path, so a saved image replaces its texture for every level. */
function replaceTextures({ propertyImages }: LevelAssets, game: Phaser.Game, context: LevelsContext): void {
  const { textures } = game;
  for (const [path, image] of propertyImages) {
    if (!context.textures.users.has(path) || textures.get(path).getSourceImage() === image) continue;
    textures.remove(path);
    textures.addImage(path, image);
  }
}

/** A load's image files and shaders. An embedded image is decoded anew at each save, and counts as part of its map. */
function artOf({ mapImages, propertyImages, shaders }: LevelAssets): Set<unknown> {
  const files = [...mapImages].flatMap(([{ bytes }, decoded]) => (bytes ? [] : decoded));
  return new Set([...files, ...propertyImages.values(), ...shaders.values()]);
}

function haveSameArt(earlier: LevelAssets, saved: LevelAssets): boolean {
  const [before, after] = [artOf(earlier), artOf(saved)];
  return before.size === after.size && [...before].every((each) => after.has(each));
}

/** Emits `levelreload`. A sleeping or paused scene gets it on resuming, lest a listener restart it under a menu. */
function announce({ scene: { sys }, level }: SceneLevel): void {
  const emit = (): void => {
    if (!level.isEnded) sys.events.emit('levelreload', level);
  };
  if (sys.isActive()) emit();
  else sys.events.once('preupdate', emit);
}

/**
 * Puts a new load in the place of a level's assets, for later starts and wherever the level runs now. If it could not
 * start from them, this throws the cause and changes nothing. An online match keeps its map, which is the server's.
 */
export function reloadLevel(loaded: LoadedLevel, saved: LevelAssets, game: Phaser.Game, context: LevelsContext): void {
  const revisions = runningLevels(game)
    .filter((sceneLevel) => sceneLevel.loaded === loaded && !sceneLevel.level.driver)
    .map((sceneLevel) => {
      const assets = assetsToStart(saved, sceneLevel.options);
      const revision = new LevelRevision(sceneLevel.level, assets);
      sceneLevel.viewOf(revision.rehearsal, assets).destroy();
      return { sceneLevel, assets, revision };
    });
  loaded.assets = saved;
  replaceTextures(saved, game, context);
  try {
    for (const { sceneLevel, assets, revision } of revisions) {
      const { level } = sceneLevel;
      const { bounds } = level;
      const isArtKept = haveSameArt(sceneLevel.assets, assets);
      sceneLevel.assets = assets;
      if (!level.isEnded) revision.apply(() => sceneLevel.redraw(assets), isArtKept);
      if (level.isEnded) continue;
      moveCameraBounds(sceneLevel, bounds);
      sceneLevel.scene.levels.arcade?.update();
      announce(sceneLevel);
    }
  } finally {
    runningLevels(game).forEach(refreshSprites);
  }
}
