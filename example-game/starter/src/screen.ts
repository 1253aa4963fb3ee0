import { runGame, type Hud } from 'phaser-levelkit';
import { Hero, MAX_HP } from './actors/hero.js';
import { actors, assets } from './game.js';
import { GOAL, type Rules } from './rules.js';

/** Loads the game, and shows it in the page. */
export function showGame(rules: Rules): void {
  const game = runGame({
    size: { width: 416, height: 240 },
    assets,
    actors,
    instance: rules,
    firstLevel: 'garden',
    hud: 'hud',
    fill: true,
    phaser: { pixelArt: true, backgroundColor: '#1a1528' },
  });
  game.events.on('poststep', () => {
    const level = game.scene.getScenes().at(0)?.levels.current;
    const hero = level?.actors.ofClass(Hero).find(({ player }) => level.localPlayers.includes(player));
    if (!hero) return;
    const hearts = Array.from({ length: MAX_HP }, (_, index) => (index < hero.hp ? 1 : 0));
    rules.hud.set({ hearts, gems: rules.gems, goal: GOAL, hasWon: rules.gems >= GOAL });
  });
}

/** Shows a line in the corner of the screen. */
export function tell(hud: Hud, notice: string): void {
  hud.set({ notice, hasNotice: true });
}
