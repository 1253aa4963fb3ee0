// The names that a game's module declares.
import { Actor } from '../../actors/actor.js';
import { GameInstance } from '../../actors/game-instance.js';
import { Component } from '../../actors/hooks.js';
import { WALL_LAYER_NAME } from '../../collision/collision-layers.js';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { suggestName } from '../../errors/nearest-name.js';
import type { NameKind } from '../../files/game-names.js';
import { isNameList } from '../../input/control-names.js';
import { makeActor } from '../../level/make-actors.js';
import { hasCollider } from '../../systems/colliders/body-traits.js';
import { isRecord } from '../../tiled/fields.js';
import type { GameExports } from '../types/import-actors.js';
import type { Names } from './file-names.js';

/** The kinds that a module's `names` can add to. */
const ADDABLE: readonly NameKind[] = [
  'level',
  'widget',
  'image',
  'layer',
  'tileClass',
  'terrain',
  'actor',
  'strategy',
  'collisionLayer',
  'action',
  'method',
];

/** The URLs in one list of the module's `assets`, by key. */
export function assetsOf({ assets }: GameExports, list: string): Map<string, unknown> {
  const urls = assets?.[list];
  return new Map(isRecord(urls) ? Object.entries(urls) : []);
}

/** The methods that a class adds to the engine's bases, private ones too. */
function methodsOf(prototype: unknown): string[] {
  const bases: unknown[] = [Actor, GameInstance, Component, Object].map((Base) => Base.prototype as unknown);
  if (!prototype || bases.includes(prototype)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
    .map(([name]) => name);
  return [...own, ...methodsOf(Object.getPrototypeOf(prototype))];
}

/** What the module's export `names` adds. Throws if that is no record of lists. */
export function addedNames({ names = {}, file }: GameExports): Names {
  for (const [kind, list] of Object.entries(names)) {
    if (!ADDABLE.some((known) => known === kind)) {
      const advice = `Write one of ${ADDABLE.join(', ')}.${suggestName(kind, ADDABLE)}`;
      throw new LevelKitError(`The export "names" has "${kind}", which is no kind of name. ${advice}`, { file });
    }
    if (!isNameList(list)) throw new LevelKitError(`names.${kind} is no list of texts. Write ['a', 'b'].`, { file });
  }
  return names;
}

export function namesInCode(game: GameExports): Names {
  const { kinds, strategies, assets, prototypes } = game;
  const keysOf = (...lists: string[]): string[] => lists.flatMap((list) => [...assetsOf(game, list).keys()]);
  const actors = [...kinds].map(([name, kind]) => makeActor(name, kind));
  const classes = [...prototypes, ...actors.map((actor): unknown => Object.getPrototypeOf(actor))];
  const instances = prototypes.filter((prototype) => prototype instanceof GameInstance);
  return {
    ...(instances.length > 0 && { instanceMethod: instances.flatMap(methodsOf) }),
    ...(assets && {
      level: keysOf('levels'),
      widget: keysOf('widgets'),
      image: keysOf('images', 'spritesheets', 'aseprite'),
    }),
    actor: [...kinds.keys()],
    strategy: strategies.names,
    collisionLayer: [WALL_LAYER_NAME, 'actors', ...actors.filter(hasCollider).map((actor) => actor.collisionLayer)],
    method: classes.flatMap(methodsOf),
  };
}
