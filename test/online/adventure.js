// The adventure on its largest map, as a game of a real size for the benchmark. All players steer its one hero.
import { createJiti } from 'jiti';

const jiti = createJiti(import.meta.url, { nativeModules: ['phaser-levelkit'] });
const { actors } = await jiti.import('../../example-game/adventure/actors/index.ts');
const { CONTROLS, Quest } = await jiti.import('../../example-game/adventure/actors/quest.ts');
const maps = new URL('../../example-game/adventure/assets/maps/', import.meta.url);

export const adventure = {
  worlds: { overworld: new URL('overworld.world', maps) },
  levels: { cave: new URL('cave.tmx', maps) },
  firstLevel: 'village',
  actors,
};

export class HeightsQuest extends Quest {
  onLevelEnter(level) {
    super.onLevelEnter();
    if (level.localPlayers.length > 0) level.input.bindings.load(CONTROLS);
  }
  update() {
    const { level } = this;
    if (level.key === 'heights') return;
    level.rooms.travel('heights');
  }
  /** A talk would pause the level, which would then cost nothing. */
  say() {}
}
