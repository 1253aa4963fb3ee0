// Plays the arena game by real input, with its loop stopped so that the test decides how many steps pass.
import { openExample } from '../open-example.js';
import { takeOver } from '../take-over.js';

/** Small, as the game fills it and drawing is slow. */
export const VIEWPORT = { width: 640, height: 360 };

/** Runs in the page. Enemies are given as offsets from the player, the nearest first. */
function look() {
  const level = window.scene.levels.current;
  const player = level.actors.named('Player').find((each) => each.active && level.localPlayers.includes(each.player));
  const texts = (element) => [element.isVisible && element.text, ...element.children.flatMap(texts)].filter(Boolean);
  const enemies = player ? level.actors.all().filter((actor) => actor.collisionLayer === 'enemies') : [];
  const net = level.actors.all().find((actor) => actor.image === 'net');
  return {
    map: level.map.file.split('/').at(-1),
    paths: level.paths.source,
    time: level.time,
    texts: texts(window.hud.root),
    player: player && { x: player.x, y: player.y, alpha: player.alpha, hitPoints: player.hitPoints },
    caught: player?.caster.caught,
    net: player && net && { ...level.offset(player, net), radius: net.radius, isHauled: net.isHauled },
    enemies: enemies
      .filter((enemy) => enemy.collides)
      .map((enemy) => ({ ...level.offset(player, enemy), distance: level.distance(player, enemy) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, 12),
  };
}

/** Opens the game at its title. */
export async function openArena(browser, options) {
  return driveArena(await openExample(browser, 'arena/', { viewport: VIEWPORT, ...options }));
}

/** Takes over a page of the game. */
export async function driveArena(opened) {
  const { page } = opened;
  await takeOver(page);
  await page.evaluate(() => void (window.hud = window.scene.levels.instance.hud));
  await page.evaluate(`window.look = ${look}`);
  const held = new Set();

  const arena = {
    ...opened,
    /** Lets steps pass without drawing, and tells how things stand. */
    step: (count = 2) => page.evaluate((count) => (window.step(count), window.look()), count),
    draw: () => page.evaluate(() => window.game.step((window.game.loop.time += 1000 / 60), 1000 / 60)),

    /** Steps until `isDone` holds, for at most a minute of play. */
    async until(isDone, stride = 30) {
      for (let steps = 0; steps < 3600; steps += stride) {
        const seen = await arena.step(stride);
        if (isDone(seen)) return seen;
      }
      throw new Error(`Never true: ${isDone}`);
    },

    /** Keeps just these keys down. */
    async hold(...keys) {
      for (const key of held) if (!keys.includes(key) && held.delete(key)) await page.keyboard.up(key);
      for (const key of keys) if (!held.has(key) && held.add(key)) await page.keyboard.down(key);
    },

    /** The middle of a button, on the page. */
    async button(name) {
      const { x, y, width, height } = await page.evaluate((name) => window.hud.get(name).bounds, name);
      return [x + width / 2, y + height / 2];
    },

    /** Clicks a stage on the title. Its seed follows from the title's, so that is made to repeat. */
    async start(stage) {
      await page.evaluate(() => (window.scene.levels.start('title', { seed: 1 }), window.step(2)));
      await page.mouse.click(...(await arena.button(stage)));
      return arena.step();
    },
  };
  return arena;
}
