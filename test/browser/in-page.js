// Runs in the test page, after Phaser and the bundle.

/** Starts a game of one scene with the plugin installed, and resolves with that scene once `create` has run. */
window.startGame = ({ config, options, preload, create } = {}) =>
  new Promise((resolve, reject) => {
    addEventListener('error', (event) => reject(event.error), { once: true });
    class Stage extends Phaser.Scene {
      preload() {
        if (!this.plugins.isActive('LevelKit')) {
          this.plugins.install('LevelKit', LevelKit.LevelKitPlugin, true, undefined, options);
        }
        preload?.call(this, this);
      }

      create() {
        window.scene = this;
        try {
          create?.call(this, this);
          resolve(this);
        } catch (error) {
          reject(error);
        }
      }
    }
    const defaults = { type: Phaser.WEBGL, width: 320, height: 240, banner: false, audio: { noAudio: true } };
    window.game = new Phaser.Game({ ...defaults, scene: new Stage('stage'), ...config });
  });

/** Stops the game's own loop and runs `count` frames of `ms` each, so that a test does not depend on real time. */
window.runFrames = (count = 1, ms = 1000 / 60) => {
  const { loop } = window.game;
  loop.stop();
  for (let frame = 0; frame < count; frame++) window.game.step((loop.time += ms), ms);
};
