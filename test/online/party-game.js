// A game for several players, and its maps. It is given the suite, so that the source, the build and a page all run it.
export function partyGame({ Actor, Chase, CircleCollider, compose, Controller, GameInstance, Movement }) {
  class Hero extends compose(Actor, Movement, CircleCollider, Controller) {
    radius = 8;
    shots = 0;
    aim = 0;
    onPress({ control }) {
      const { level } = this;
      if (control === 'Space') {
        const shot = `shot ${this.player}.${++this.shots}`;
        level.actors.spawn('Shot', { x: this.x, y: this.y, velocityX: level.random.between(-200, 200) });
        level.effect((scene) => scene.heard?.push(shot));
      } else if (control === 'KeyB') level.layer('Ground').setTile(level.random.integer(0, 9), 0, 2);
      else if (control === 'KeyT') level.rooms.travel(level.key === 'field' ? 'cave' : 'field');
    }
    update() {
      if (this.level.instance(Quest).aims) this.aim = this.level.inputOf(this.player).pointer.x;
    }
  }

  class Shot extends compose(Actor, Movement) {
    onBeginPlay() {
      this.after(0.5, 'destroy');
    }
  }

  class Monster extends compose(Actor, Movement, CircleCollider, Chase) {
    radius = 6;
    maxSpeed = 60;
  }

  class Quest extends GameInstance {
    /** By player, the presses and releases of Space. */
    presses = Array(9).fill(0);
    releases = Array(9).fill(0);
    comings = [];
    score = 0;
    aims = false;
    monsters = 3;
    onLevelStart(level) {
      const { width, height } = level.bounds;
      for (let count = 0; count < this.monsters; count++) {
        const [x, y] = [width, height].map((side) => level.random.between(40, side - 40));
        level.actors.spawn('Monster', { x, y });
      }
    }
    onPlayerJoin(player) {
      this.comings.push(player);
      this.level.actors.spawn('Hero', { player, x: 40 + 30 * player, y: 80 });
    }
    onPlayerLeave(player) {
      this.comings.push(-player);
      for (const hero of this.level.actors.ofClass(Hero)) if (hero.player === player) hero.destroy();
    }
    onPress({ control, player }) {
      if (control !== 'Space') return;
      this.presses[player]++;
      this.score++;
    }
    onRelease({ control, player }) {
      if (control === 'Space') this.releases[player]++;
    }
  }

  return { actors: { Hero, Shot, Monster }, Quest };
}

/** The rows of a walled field with pillars. */
export function fieldRows(side) {
  const isWall = (x, y) => x % (side - 1) === 0 || y % (side - 1) === 0 || (x % 7 === 5 && y % 7 === 5);
  return Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isWall(x, y) ? '#' : '.')).join(''),
  );
}

/** A seeded source of numbers from 0 to 1. */
export function randomOf(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Plays with the keys: turns about twice a second, and taps Space about once. `presses` counts those taps. */
export class KeyboardBot {
  presses = 0;
  down = new Set();
  constructor(seed, keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
    this.random = randomOf(seed * 7919);
    this.keys = keys;
  }
  play(input) {
    const { random, down, keys } = this;
    if (random() < 3 / 60) this.toggle(input, keys[Math.floor(random() * keys.length)]);
    if (random() < (down.has('Space') ? 0.2 : 1 / 60)) this.toggle(input, 'Space');
  }
  toggle(input, key) {
    if (this.down.delete(key)) return input.release(key);
    this.down.add(key);
    input.press(key);
    if (key === 'Space') this.presses++;
  }
}

/** When messages arrive that keep their order, on one way of a connection. All times are in milliseconds. */
export function lagOf({ ping = 0, jitter = 0, stalls = 0, stallTime = 300 }, random) {
  let last = 0;
  return (now) => {
    const delay = (ping + jitter * (2 * random() - 1)) / 2 + (random() < stalls ? stallTime : 0);
    return (last = Math.max(last, now + delay));
  };
}

export const BAD_LINE = { ping: 150, jitter: 30, stalls: 0.02 };
