// Compiled, not run, by compose.test.ts.
import { Actor, Component, compose, Controller, defineMixin, Movement, variant } from '../../plugins/core.js';
import { CircleCollider, type Actors, type ActorWith, type Mixin, type PropertyTypes } from '../../plugins/core.js';

const Health = defineMixin(
  'Health',
  [],
  (Base) =>
    class extends Base {
      hp = 3;
    },
);
type Health = ActorWith<typeof Health>;
const Dash = defineMixin(
  'Dash',
  [Movement, Health],
  (Base) =>
    class extends Base {
      dash(): number {
        this.moveBy(this.hp, this.y);
        return this.maxSpeed;
      }
    },
);

export class Hero extends compose(Actor, Dash, Health, Movement, CircleCollider) {
  static properties: PropertyTypes = { friend: 'actor' };
  maxSpeed = 300;
  collisionMask = ['actors'];
  update(dt: number): void {
    this.x += this.dash() * this.hp * this.radius * dt;
  }
  moveBy(dx: number, dy: number): void {
    super.moveBy(dx, dy);
  }
}

compose(Hero, Controller);
// @ts-expect-error Controller needs Movement.
compose(Actor, Controller);
// @ts-expect-error Dash needs Movement too, though its own class has those members.
compose(Actor, Health, Dash);
defineMixin(
  'Bad',
  [],
  (Base) =>
    class extends Base {
      // @ts-expect-error A mixin sees only what it says that it needs.
      speed = this.maxSpeed;
    },
);

variant(Hero, { hp: 5 });
// @ts-expect-error No such field.
variant(Hero, { mana: 5 });
// @ts-expect-error The wrong type.
variant(Hero, { hp: 'five' });

class Poison extends Component<Hero> {
  update(): void {
    this.owner.hp--;
  }
}
new Hero().addComponent(new Poison());
new Actor().addComponent({ update() {} });
// @ts-expect-error Poison is for heroes.
new Actor().addComponent(new Poison());

export function hurt(victim: Health): void {
  if (--victim.hp === 0) victim.destroy();
}
hurt(new Hero());
// @ts-expect-error A plain actor has no Health.
hurt(new Actor());
export class Regrowth extends Component<Health> {
  update(): void {
    this.owner.hp++;
  }
}

// A mixin whose members mention its own type declares an interface, as the built-in ones do.
interface Team {
  leader: Team | undefined;
}
const Team: Mixin<Team, 'Team', never> = defineMixin(
  'Team',
  [],
  (Base) =>
    class extends Base {
      leader: Team | undefined = undefined;
    },
);
export const leader: Team | undefined = new (compose(Actor, Team))().leader;

declare const actors: Actors;
export const numbers: number[] = [actors.spawn(Hero, { x: 1, hp: 2 }).hp, actors.withMixin(Health)[0].hp];
actors.spawn('Hero', { x: 1 });
