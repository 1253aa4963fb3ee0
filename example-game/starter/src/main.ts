import { SaveSlots, type ActorLevel } from 'phaser-levelkit';
import { Rules } from './rules.js';
import { showGame, tell } from './screen.js';

/** Saves at each door and when the page is left, and goes on from there when the page is opened again. */
class SavedRules extends Rules {
  slots!: SaveSlots;

  override async onGameStart(): Promise<void> {
    this.slots = new SaveSlots(this.scene.levels, 'levelkit-starter');
    await this.slots.restore('auto').catch(console.warn); // with no save, the first level starts
    this.scene.game.events.on('hidden', () => this.save());
  }

  override onLevelEnter(level: ActorLevel): void {
    super.onLevelEnter(level);
    this.save();
  }

  save(): void {
    this.slots.save('auto').catch((error: unknown) => {
      console.warn(error);
      tell(this.hud, 'The game could not be saved.');
    });
  }
}

showGame(new SavedRules());
