// A game of two rooms with slots, for the browser tests.
/* global outcome, quest, slots */
import { makeMap } from '../../maps/make-map.js';
import { FIELD } from '../sample-files.js';

export const FILES = {
  'yard.tmx': makeMap(FIELD, { objects: [{ class: 'Hero', cell: [1, 1] }] }),
  'cave.tmx': makeMap(FIELD),
};

/** Runs in the page. With `autosave`, the game is the manual's: it goes on from the slot "auto", and saves in each room. */
export function playGame({ autosave = false, waits = true } = {}) {
  const { Actor, Controller, GameInstance, Movement, SaveSlots, compose } = LevelKit;
  /** Why a call was rejected, or "done". */
  window.outcome = (promise) => promise.then(() => 'done').catch((error) => error.reason ?? Promise.reject(error));
  window.saveGold = (gold, options) => ((quest.gold = gold), outcome(slots.save('auto', options)));
  window.restoredGold = async (name = 'auto') => ((quest.gold = -1), await slots.restore(name), quest.gold);
  /** Text that the browser cannot compress. */
  window.noise = (length) =>
    Array.from({ length: length / 10 }, () => Math.random().toString(36).slice(2, 12)).join('');
  /** Replaces the stored records, oldest first, by what `change` makes of them. Gives their number. */
  window.editRecords = (change = (record) => record) =>
    new Promise((resolve) => {
      indexedDB.open('levelkit/test').onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction('saves', 'readwrite');
        let count = 0;
        transaction.objectStore('saves').openCursor().onsuccess = ({ target: { result: cursor } }) => {
          cursor?.update(change(cursor.value, count++));
          cursor?.continue();
        };
        transaction.oncomplete = () => (database.close(), resolve(count));
      };
    });

  return new Promise((resolve, reject) => {
    addEventListener('error', ({ error }) => reject(error));
    class Quest extends GameInstance {
      gold = 0;
      cargo = '';
      onGameStart() {
        window.slots = this.slots = new SaveSlots(this.scene.levels, 'test');
        window.levels = this.scene.levels;
        window.started = autosave && outcome(this.slots.restore('auto'));
        return waits ? window.started : undefined;
      }
      onLevelEnter() {
        if (autosave) window.saved = outcome(this.slots.save('auto'));
        resolve();
      }
    }
    window.game = LevelKit.runGame({
      size: { width: 64, height: 64 },
      assets: { levels: { yard: 'yard.tmx', cave: 'cave.tmx' } },
      actors: { Hero: compose(Actor, Movement, Controller) },
      instance: (window.quest = new Quest()),
      firstLevel: 'yard',
      phaser: { type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scale: { mode: Phaser.Scale.NONE } },
    });
  }).then(() => window.runFrames(1));
}
