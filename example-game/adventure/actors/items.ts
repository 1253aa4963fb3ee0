/** What the hero can carry, in the order of the frames of items.png. */
export const ITEMS = {
  sword: { name: "Grandpa's sword", use: 'It cuts bushes, and throws foes back.' },
  bombs: { name: 'Bag of bombs', use: 'They open cracked walls, and never run out. Stand clear!' },
  key: { name: 'Key of the Watch', use: 'It fits the gate of Glimmer Cave.' },
  potion: { name: 'Berry potion', use: 'It fills every heart. Drink it from your bag.' },
  heart: { name: 'Heart stone', use: 'It gives you one more heart.' },
  ember: { name: 'The Ember', use: 'Still warm. It belongs in the village beacon.' },
  coin: { name: 'Coins', use: 'Gran brews a potion for ten.' },
};

export type Item = keyof typeof ITEMS;

export const ITEM_NAMES = Object.keys(ITEMS) as Item[];
