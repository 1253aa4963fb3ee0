// The game whose saves of version 1 lie in fixtures/. They were written by the release of that version, which is why
// the classes take the suite as an argument. They must open for ever, so only add to these classes.
export function storedGame({ Actor, CircleCollider, Component, compose, Controller, GameInstance, Movement }) {
  class Health extends Component {
    value = 10;
  }
  class Mana extends Component {
    value = 10;
  }
  class Weapon {
    uses = 0;
    describe = () => `used ${this.uses} times`;
  }
  class Potion {
    strength = 1;
  }
  class Bat extends Actor {
    mood = 'calm';
  }
  class Hero extends compose(Actor, Movement, CircleCollider, Controller) {
    radius = 6;
    pack = { weapons: [new Weapon(), new Weapon()], coins: 0 };
    foe = null;
    greet = () => `I am ${this.name}`;
    constructor() {
      super();
      for (const Class of [Health, Mana]) this.addComponent(new Class());
    }
    earn(coins) {
      this.pack.coins += coins;
    }
  }
  class Quest extends GameInstance {
    relic = new Weapon();
    flags = new Set();
  }
  const options = { actors: { Hero, Bat }, savable: { Potion }, instance: new Quest(), firstLevel: 'a' };

  /** Plays up to the moment of the saves. */
  function playToSave(game) {
    const hero = game.current.actors.first(Hero);
    [hero.getComponent(Health).value, hero.getComponent(Mana).value, hero.pack.weapons[1].uses] = [77, 1, 3];
    hero.pack.potion = Object.assign(new Potion(), { strength: 4 });
    hero.every(0.5, 'earn', 2);
    options.instance.relic.uses = 8;
    options.instance.flags.add('met');
    game.travel('b');
    for (let step = 0; step < 40; step++) game.current.step();
    game.current.actors.first(Bat).mood = 'angry';
  }

  /** What a level holds of that play. */
  function stateOf({ actors, stepCount }) {
    const hero = actors.first(Hero);
    const { weapons, potion, coins } = hero.pack;
    return {
      stepCount,
      mood: actors.first(Bat).mood,
      hero: [hero.greet(), hero.properties, hero.getComponent(Health).value, hero.getComponent(Mana).value],
      pack: [weapons.map((weapon) => weapon.describe()), potion instanceof Potion && potion.strength, coins],
    };
  }
  return { options, playToSave, stateOf };
}

/** The game of closures-1.json, in which closures lie in plain objects and use those. */
export function closureGame({ Actor, Component, GameInstance }) {
  const makeGun = () => {
    const gun = { shots: 0, isJammed: true, count: () => gun.shots };
    return gun;
  };
  class Turret extends Component {
    gun = makeGun();
  }
  class Hero extends Actor {
    gun = makeGun();
    pack = { spares: [makeGun()] };
    constructor() {
      super();
      this.addComponent(new Turret());
    }
  }
  class Quest extends GameInstance {
    prize = makeGun();
  }
  const options = { actors: { Hero, Bat: Actor }, instance: new Quest(), firstLevel: 'a' };
  const gunsOf = ({ current }) => {
    const hero = current.actors.first(Hero);
    return [hero.gun, hero.pack.spares[0], hero.getComponent(Turret).gun, options.instance.prize];
  };

  function playToSave(game) {
    const guns = gunsOf(game);
    guns.forEach((gun, index) => (gun.shots = index + 1));
    delete guns[0].isJammed;
    guns[0].scope = 2;
  }

  const stateOf = (game) => ({ shots: gunsOf(game).map((gun) => gun.count()), gun: Object.keys(gunsOf(game)[0]) });
  return { options, playToSave, stateOf };
}
