import type { ControlEvent, Recording, SavedGame } from 'phaser-levelkit';
import { showLinkBack } from '../link-back.js';
import { playSound } from './actors/effects.js';
import { ITEMS, ITEM_NAMES, type Item } from './actors/items.js';
import { Quest } from './actors/quest.js';
import { goalOf } from './actors/story.js';
import { deviceOf, labelsOn, runSettings } from './settings.js';
import { load, store } from './storage.js';

/** hud.xml shows each screen by a binding of the same name. */
const SCREENS = ['title', 'playing', 'talking', 'bag', 'paused', 'settings', 'won'] as const;
type Screen = (typeof SCREENS)[number];

const NOTICE_MS = 7000;
const TELLING_MS = 600;

/** The quest in a browser: screens, camera and the save slot. It watches the actors, which know nothing of it. */
export class EmberHollow extends Quest {
  static override unsaved: string[] = ['screen', 'isDemo', 'device', 'told', 'notice'];
  private screen: Screen = 'title';
  /** Whether the level is the recording that plays behind the title. */
  private isDemo: boolean = true;
  /** The device whose controls the hints name. */
  private device: string = 'Keyboard';
  /** The talk and the goal that are shown, and since what time of the scene. */
  private told: { talk: Quest['talk']; since: number } = { talk: undefined, since: 0 };
  private notice: { text: string; since: number } = { text: '', since: 0 };

  override onGameStart(): void {
    const { hud, scene } = this;
    const buttons: Record<string, () => void> = {
      NewGame: () => this.play(() => scene.levels.start('village')),
      Continue: () => this.play(() => scene.levels.restore(load('save') as SavedGame)),
      TitleSettings: () => this.show('settings'),
      PauseSettings: () => this.show('settings'),
      Back: () => this.show(this.isDemo ? 'title' : 'paused'),
      Pause: () => this.pause(),
      Resume: () => this.show('playing'),
      Bag: () => this.show('bag'),
      CloseBag: () => this.show('playing'),
      Quit: () => this.showTitle(this.save() ? '' : 'This browser keeps no saved game.'),
      End: () => this.showTitle(),
    };
    for (const [name, action] of Object.entries(buttons)) hud.get(name).on('press', action);
    hud.get('Talk').on('press', ({ index }) => this.tap(`answer${index}`));
    hud.get('Items').on<object>('focus', ({ item }) => hud.set({ chosen: item }));
    hud.get('Items').on<object>('press', ({ item, index }) => {
      hud.set({ chosen: item });
      if (ITEM_NAMES[index] === 'potion') this.tap('drink');
    });
    runSettings(scene, hud);
    addAnimations(scene.anims);
    this.showTitle();
    scene.events.on('postupdate', () => this.refresh());
    scene.game.events.on('blur', () => this.pause());
  }

  override onLevelEnter(): void {
    super.onLevelEnter();
    const { width, height } = this.level.bounds ?? { width: 0, height: 0 };
    const camera = this.scene.cameras.main.resetFX().setBounds(0, 0, width, height);
    camera.startFollow(this.hero, false, 0.15, 0.15).fadeIn(300, 26, 20, 38);
    this.autosave();
  }

  override onPress(event: ControlEvent): void {
    super.onPress(event);
    if (event.source && !this.isDemo) this.device = deviceOf(event.source);
    if (event.control === 'bag' && this.screen === 'playing') this.show('bag');
    else if (event.control === 'bag' && this.screen === 'bag') this.show('playing');
  }

  private play(start: () => void): void {
    try {
      this.isDemo = false;
      this.notice.text = '';
      start();
      this.show('playing');
    } catch (error) {
      this.showTitle(`The game did not start. ${(error as Error).message}`);
    }
  }

  private pause(): void {
    if (this.screen !== 'playing') return;
    this.show('paused');
    this.autosave();
  }

  /** A new game leaves the old save alone until the player has got somewhere. */
  private autosave(): void {
    if (!this.isDemo && this.hero.bag.sword) this.save();
  }

  private save(): boolean {
    return store('save', this.scene.levels.save());
  }

  private showTitle(problem: string = ''): void {
    this.isDemo = true;
    this.hud.set({ problem, hasProblem: problem !== '', hasSave: load('save') !== undefined });
    this.show('title');
    this.playDemo();
  }

  private playDemo(): void {
    this.scene.levels.start('village', {
      replay: this.scene.cache.json.get('demo') as Recording,
      onReplayEnd: () => this.playDemo(),
    });
  }

  private show(screen: Screen): void {
    this.screen = screen;
    showLinkBack(screen === 'title');
    if (!this.isDemo) this.level.isPaused = screen !== 'won' && (screen !== 'playing' || this.talk !== undefined);
    this.hud.set(Object.fromEntries(SCREENS.map((name) => [name, name === screen])));
    this.hud.set({ hasStatus: ['playing', 'talking', 'bag'].includes(screen), hasPrompt: false });
  }

  private tap(action: string): void {
    this.level.input.press(action);
    this.level.input.release(action);
  }

  /** Brings the HUD up to date in each frame. A value that has not changed costs nothing. */
  private refresh(): void {
    const { hero, hud, scene } = this;
    hud.set({ keys: labelsOn(this.device, scene.levels.bindings) });
    if (this.isDemo) return;
    if (this.talk !== this.told.talk) this.showTalk();
    if (hero.hasWon && this.screen !== 'won') this.show('won');
    if (this.screen === 'bag') hud.set({ items: ITEM_NAMES.map((item, frame) => slotOf(item, frame, hero.bag[item])) });

    const { now } = scene.time;
    const [place, goal] = [this.level.map.properties.Title as string, goalOf(hero)];
    if (this.screen !== 'playing' || this.notice.text !== place + goal)
      this.notice = { text: place + goal, since: now };
    // The answers wait for the last letter, so that a late press for the sword does not choose one.
    const reveal = Math.min(1, (now - this.told.since) / TELLING_MS);
    const verb = this.screen === 'playing' ? hero.usable?.verb : undefined;
    const seconds = Math.floor(hero.secondsPlayed);
    hud.set({
      ...{ place, goal, reveal, verb, isTold: reveal === 1, hasPrompt: verb !== undefined, coins: hero.bag.coin },
      noticeOpacity: Math.max(0, Math.min(1, (this.notice.since + NOTICE_MS - now) / 500)),
      hearts: Array.from({ length: hero.maxHealth / 2 }, (_, index) =>
        Math.max(0, Math.min(2, 2 * index + 2 - hero.health)),
      ),
      has: { sword: hero.bag.sword > 0, bombs: hero.bag.bombs > 0, potion: hero.bag.potion > 0 },
      actIcon: verb || !hero.bag.sword ? 2 : 0,
      time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    });
  }

  private showTalk(): void {
    this.told = { talk: this.talk, since: this.scene.time.now };
    this.show(this.talk ? 'talking' : 'playing');
    if (!this.talk) return;
    const { speaker, text, answers } = this.talk;
    this.hud.set({ speaker, line: text, hasPicture: 'texture' in speaker, answers: Object.keys(answers) });
    playSound(this.hero, 'talk');
  }
}

function slotOf(item: Item, frame: number, count: number): object {
  return count > 0 ? { ...ITEMS[item], frame, count: count > 1 ? count : '' } : { name: 'Empty', frame, opacity: 0.12 };
}

function addAnimations(anims: Phaser.Animations.AnimationManager): void {
  for (const key of ['slash', 'puff', 'blast']) anims.create({ key, frames: key, frameRate: 16 });
  ['down', 'left', 'right', 'up'].forEach((side, row) => {
    const frames = anims.generateFrameNumbers('hero-attack', { start: row * 3, end: row * 3 + 2 });
    anims.create({ key: `swing-${side}`, frames, frameRate: 14 });
  });
}
