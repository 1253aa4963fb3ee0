// What installing a plugin has to know about Phaser's versions.
import * as Phaser from 'phaser';
import { LevelKitError } from '../../errors/levelkit-error.js';
import { showFailure } from './show-failure.js';

/** Throws on a Phaser before 3.80. The throw stops the game before it draws, so the page shows the message too. */
export function requireSupportedPhaser(game: Phaser.Game): void {
  const [major, minor] = Phaser.VERSION.split('.').map(Number);
  if (major > 3 || minor >= 80) return;
  const problem = `phaser-levelkit needs Phaser 3.80 or later, and this page has Phaser ${Phaser.VERSION}. Upgrade Phaser.`;
  showFailure(game, problem);
  throw new LevelKitError(problem);
}

/**
 * Under `HEADLESS`, Phaser 3 installs the config's plugins before the game has booted, and then forgets them. No code of
 * a plugin runs in between, so this wraps Phaser's `install`: for `Base` and its subclasses alone, it waits for the boot.
 */
export function keepHeadlessInstalls(Base: typeof Phaser.Plugins.BasePlugin): void {
  const { prototype } = Phaser.Plugins.PluginManager;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called on the manager below.
  const { install } = prototype;
  prototype.install = function (...given: Parameters<typeof install>): ReturnType<typeof install> {
    const { game } = this;
    const [, plugin] = given;
    const isOurs = plugin === Base || Object.prototype.isPrototypeOf.call(Base, plugin);
    if (!isOurs || game.isBooted || game.config.renderType !== Phaser.HEADLESS) return install.apply(this, given);
    game.events.once(Phaser.Core.Events.BOOT, (): unknown => install.apply(this, given));
    return null;
  };
}
