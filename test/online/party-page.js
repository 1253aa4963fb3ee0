// The party game in a page. The query has the server's URL and the room.
import { Client } from '@colyseus/sdk';
import * as LevelKit from 'phaser-levelkit';
import { joinMatch } from 'phaser-levelkit/online';
import { partyGame } from './party-game.js';

const { actors, Quest } = partyGame(LevelKit);
const query = new URLSearchParams(location.search);
const COLORS = { Hero: 0xffd166, Monster: 0xef476f, Shot: 0xffffff };

for (const [name, color] of Object.entries(COLORS)) {
  const Class = actors[name];
  const begin = Class.prototype.onBeginPlay;
  Class.prototype.onRestore = function () {
    this.attach(this.level.scene.add.circle(0, 0, this.radius ?? 3, color));
  };
  Class.prototype.onBeginPlay = function () {
    begin?.call(this);
    this.onRestore();
  };
}

class PageQuest extends Quest {
  async onGameStart() {
    const { scene, hud } = this;
    Object.assign(window, { scene, hud });
    scene.heard = [];
    window.match = await joinMatch(scene.levels, await new Client(query.get('server')).joinById(query.get('room')));
  }
  onPress(event) {
    super.onPress(event);
    if (event.control === 'Space') this.hud.set({ score: this.score });
  }
}

LevelKit.runGame({
  size: { width: 640, height: 640 },
  assets: { levels: { field: 'field.tmx', cave: 'cave.tmx' }, widgets: { hud: 'hud.xml' } },
  actors,
  instance: new PageQuest(),
  firstLevel: 'field',
  hud: 'hud',
  debug: query.has('debug'),
  phaser: { type: Phaser.CANVAS, audio: { noAudio: true }, fps: { limit: 30 } },
});
