import type { Hero } from './hero.js';
import type { Gate } from './things.js';
import type { Usable } from './usable.js';

const isOpen = ({ level }: Hero, gate: string): boolean =>
  level.actors.named(gate).some((each) => !(each as Gate).collides);

/** The story, in order: what the player is asked to do, and what shows that it is done. */
const GOALS: [text: string, isDone: (hero: Hero) => boolean][] = [
  ['Talk to Gran, by the beacon.', ({ hasMetGran }): boolean => hasMetGran],
  ['Fetch the sword from the house with the red roof.', ({ bag }): boolean => bag.sword > 0],
  ['Go east to the marsh. The sword cuts bushes.', ({ level }): boolean => level.key === 'marsh'],
  [
    'Open the powder store, in the east of the marsh. A stone must rest on its plate.',
    (hero): boolean => isOpen(hero, 'StoreGate'),
  ],
  ['Open the chest in the powder store.', ({ bag }): boolean => bag.bombs > 0],
  ['Leave the marsh to the north. Bombs open cracked walls.', ({ level }): boolean => level.key === 'heights'],
  ['Find the key in the ruins, in the north-east of the Heights.', ({ bag }): boolean => bag.key > 0],
  [
    'Unlock Glimmer Cave, west of the river on the Heights.',
    (hero): boolean => isOpen(hero, 'CaveGate') || hero.level.key === 'cave',
  ],
  [
    'Beat the golem in Glimmer Cave. Keep out of its red ring!',
    ({ level }): boolean => level.actors.named('Ember').length > 0,
  ],
  ['Take the Ember, where the golem fell.', ({ bag }): boolean => bag.ember > 0],
  [
    'Go home, by the ledges in the south-west of the Heights.',
    ({ bag, level }): boolean => bag.ember > 0 && level.key === 'village',
  ],
  [
    'Light the beacon!',
    ({ level }): boolean => level.actors.named('Beacon').some((each) => (each as Usable).verb === ''),
  ],
  ['The Ember is home.', (): boolean => false],
];

/** How many goals are behind the hero. A goal shows only on its own map, so one that has been counted stays done. */
export function countGoalsDone(hero: Hero): number {
  return GOALS.reduce((count, [, isDone], at) => (at >= count && isDone(hero) ? at + 1 : count), hero.goalsDone);
}

/** What the player should do next. */
export const goalOf = (hero: Hero): string => GOALS[countGoalsDone(hero)][0];
