import { playSound, scatter } from './effects.js';
import { goalOf } from './goals.js';
import type { Hero } from './hero.js';
import { Quest, type Answers } from './quest.js';
import { Usable } from './usable.js';

const POTION_PRICE = 10;

export class Gran extends Usable {
  override image: string = 'villager';
  override frame: number = 1;
  override colliderWidth: number = 12;
  override colliderHeight: number = 10;
  override colliderOffsetY: number = 5;
  verb: string = 'Talk';

  use(hero: Hero): void {
    if (hero.hasMetGran) this.offerHelp(hero);
    else this.tellStory(hero);
  }

  private tellStory(hero: Hero): void {
    hero.hasMetGran = true;
    const sendOff = (): void => this.say("That's my girl. Take Grandpa's sword from the chest in our house.");
    this.say('Wren! A golem stole the Ember from our beacon, and every hearth is cold.', {
      "I'll bring it back!": sendOff,
      'Why me?': () => this.say('Because I am ninety, dear.', { 'Fair enough.': sendOff }),
    });
  }

  private offerHelp(hero: Hero): void {
    const sell = (): void => {
      hero.bag.coin -= POTION_PRICE;
      hero.find('potion');
    };
    const refuse = (): void => this.say('Berries cost money, dear. Try looking under the bushes.');
    this.say('Yes, dear?', {
      'Where do I go?': () => this.say(goalOf(hero)),
      [`A potion (${POTION_PRICE} coins)`]: hero.bag.coin < POTION_PRICE ? refuse : sell,
      'Goodbye!': () => undefined,
    });
  }

  private say(text: string, answers?: Answers): void {
    this.level.instance(Quest).say({ name: 'Gran', texture: 'portrait', frame: 0 }, text, answers);
  }
}

export class Beacon extends Usable {
  override frame: number = 0;
  override image: string = 'beacon';
  override colliderWidth: number = 26;
  override colliderHeight: number = 16;
  override colliderOffsetY: number = 15;
  verb: string = 'Light';

  use(hero: Hero): void {
    if (!hero.bag.ember) {
      this.level.instance(Quest).say({ name: 'Beacon' }, 'Only the Ember can light it.');
      return;
    }
    this.verb = '';
    playSound(this, 'win');
    this.every(0.15, 'burn');
    this.after(2.5, 'win', hero);
  }

  burn(): void {
    this.frame = (this.frame % 3) + 1;
    scatter(this, 'sparks', { x: this.x, y: this.y - 6 }, 4);
  }

  win(hero: Hero): void {
    hero.hasWon = true;
  }
}
