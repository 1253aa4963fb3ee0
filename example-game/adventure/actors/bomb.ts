import { Actor, StillImage, compose, type Point } from 'phaser-levelkit/core';
import { Creature } from './creature.js';
import { animate, playSound, scatter, shake } from './effects.js';

/** Takes a layer's tiles out of a circle. The stumps and stairs lie beneath, and walls and routes follow by themselves. */
export function clearTiles(actor: Actor, name: 'Bushes' | 'Cracks', circle: Point & { radius: number }): void {
  const { level } = actor;
  if (!level.map.layer(name)) return;
  const middle = level.paths.cellAt(circle);
  const reach = Math.ceil(circle.radius / level.map.tileWidth);
  for (let y = middle.y - reach; y <= middle.y + reach; y++) {
    for (let x = middle.x - reach; x <= middle.x + reach; x++) {
      const place = level.map.cellCenter(x, y);
      if (!level.layer(name).tileAt(x, y) || level.distance(place, circle) > circle.radius) continue;
      level.layer(name).setTile(x, y, null);
      scatter(actor, name === 'Bushes' ? 'leaves' : 'rubble', place, 8);
      playSound(actor, 'cut');
      if (name === 'Bushes' && level.random.next() < 0.2)
        level.actors.spawn(level.random.pick(['Coin', 'Heart']), place);
    }
  }
}

export class Bomb extends compose(Actor, StillImage) {
  override image: string = 'bomb';
  /** In seconds. */
  fuse: number = 1.5;

  override update(dt: number): void {
    this.fuse -= dt;
    this.frame = Math.floor(this.fuse * (this.fuse < 0.6 ? 16 : 6)) & 1;
    if (this.fuse > 0) return;
    const { x, y } = this;
    clearTiles(this, 'Cracks', { x, y, radius: 44 });
    clearTiles(this, 'Bushes', { x, y, radius: 30 });
    for (const actor of this.level.collision.overlap({ x, y, radius: 26 })) {
      if (actor instanceof Creature) actor.hurt(actor.collisionLayer === 'enemies' ? 3 : 1, this);
    }
    animate(this, 'blast', this);
    playSound(this, 'bomb');
    shake(this, 3);
    this.destroy();
  }
}
