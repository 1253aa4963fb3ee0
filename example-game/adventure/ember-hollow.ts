import type { ControlEvent, Recording, SlotError } from 'phaser-levelkit';
import { showLinkBack } from '../link-back.js';
import { playSound } from './actors/effects.js';
import { goalOf } from './actors/goals.js';
import { ITEMS, ITEM_NAMES, type Item } from './actors/items.js';
import { Quest } from './actors/quest.js';
import { SaveSlot, wordsFor } from './save-slot.js';
import { deviceOf, labelsOn, runSettings } from './settings.js';

/** hud.xml shows each screen by a binding of the same name. */
const SCREENS = ['title', 'asking', 'playing', 'talking', 'bag', 'paused', 'notSaved', 'settings', 'won'] as const;
/** While the game waits for its slot, no screen shows. */
type Screen = (typeof SCREENS)[number] | 'waiting';

const NOTICE_MS = 7000;
const SAVED_MS = 1800;
const TELLING_MS = 600;
/** The ending's button waits until nothing has been pressed for this long. */
const ENDING_MS = 2000;

/** The quest in a browser: screens, camera and the save slot. It watches the actors, which know nothing of it. */
export class EmberHollow extends Quest {
  static override unsaved: string[] = [
    'slot',
    'hasSave',
    'savedDeeds',
    'saveNoteEnd',
    'screen',
    'device',
    'told',
    'notice',
    'quietSince',
  ];
  private slot!: SaveSlot;
  private hasSave: boolean = false;
  /** What `deeds` was at the last save. */
  private savedDeeds: string = '';
  /** The time of the scene at which the note on saving is gone. */
  private saveNoteEnd: number = 0;
  private screen: Screen = 'waiting';
  /** The device whose controls the hints name. */
  private device: string = 'Keyboard';
  /** The talk that is shown, since what time of the scene, and which of its answers has the focus. */
  private told: { talk: Quest['talk']; since: number; answer: number } = { talk: undefined, since: 0, answer: 0 };
  /** The place and the goal that are shown, and since what time of the scene. */
  private notice: { text: string; since: number } = { text: '', since: 0 };
  /** The time of the last press or change of screen. */
  private quietSince: number = 0;

  /** Whether the level is the recording that plays behind the title. */
  private get isDemo(): boolean {
    return this.level.replay !== undefined;
  }

  /** All that is worth a save when it changes: the map, the story, and every item but coins. */
  private get deeds(): string {
    const { goalsDone, hasWon, bag } = this.hero;
    return JSON.stringify([this.level.key, goalsDone, hasWon, { ...bag, coin: 0 }]);
  }

  /** The share of the talk's line that shows. The answers wait for all of it, so that a late press for the sword chooses none. */
  private get reveal(): number {
    return Math.min(1, (this.scene.time.now - this.told.since) / TELLING_MS);
  }

  override onGameStart(): void {
    const { hud, scene } = this;
    this.slot = new SaveSlot(scene.levels);
    const buttons: Record<string, () => unknown> = {
      NewGame: () => (this.hasSave ? this.show('asking') : this.startAnew()),
      KeepSave: () => this.show('title'),
      StartAnew: () => this.startAnew(),
      Continue: () => this.continue(),
      TitleSettings: () => this.show('settings'),
      PauseSettings: () => this.show('settings'),
      Back: () => this.show(this.isDemo ? 'title' : 'paused'),
      Pause: () => this.pause(),
      Resume: () => this.show('playing'),
      Bag: () => this.show('bag'),
      CloseBag: () => this.show('playing'),
      Quit: () => this.quit(),
      PlayOn: () => this.show('playing'),
      Overwrite: () => this.quit(true),
      GiveUp: () => this.showTitle(),
      End: () => this.quit(),
    };
    for (const [name, action] of Object.entries(buttons)) hud.get(name).on('press', action);
    hud.get('Talk').on('press', ({ index }) => this.tap(`answer${index}`));
    hud.get('Talk').on('focus', ({ index }) => (this.told.answer = index));
    hud.get('Items').on<object>('focus', ({ item }) => hud.set({ chosen: item }));
    hud.get('Items').on<object>('press', ({ item, index }) => {
      hud.set({ chosen: item });
      if (ITEM_NAMES[index] === 'potion') this.tap('drink');
    });
    runSettings(scene, hud);
    addAnimations(scene.anims);
    void this.showTitle();
    scene.events.on('postupdate', () => this.refresh());
    scene.game.events.on('blur', () => this.pause());
    scene.game.events.on('hidden', () => this.autosave());
  }

  override onLevelEnter(): void {
    super.onLevelEnter();
    const { width, height } = this.level.bounds ?? { width: 0, height: 0 };
    const camera = this.scene.cameras.main.resetFX().setBounds(0, 0, width, height);
    camera.startFollow(this.hero, false, 0.15, 0.15).fadeIn(300, 26, 20, 38);
  }

  override onPress(event: ControlEvent): void {
    super.onPress(event);
    if (event.source && !this.isDemo) this.device = deviceOf(event.source);
    this.quietSince = this.scene.time.now;
    if (event.control === 'sword' && this.screen === 'talking' && this.reveal === 1)
      this.tap(`answer${this.told.answer}`);
    else if (event.control === 'bag' && this.screen === 'playing') this.show('bag');
    else if (event.control === 'bag' && this.screen === 'bag') this.show('playing');
  }

  private startAnew(): void {
    this.scene.levels.start('village');
    this.play();
    this.autosave(this.hasSave);
  }

  private async continue(): Promise<void> {
    this.show('waiting');
    try {
      const isDamaged = await this.slot.restore();
      this.play();
      if (isDamaged) this.showSaveNote('The last save was damaged. This is the one before.', NOTICE_MS);
    } catch (error) {
      console.warn(error);
      await this.showTitle(wordsFor(error));
    }
  }

  private play(): void {
    this.notice.text = '';
    this.savedDeeds = this.deeds;
    this.show('playing');
  }

  private pause(): void {
    if (this.screen !== 'playing') return;
    this.show('paused');
    this.autosave();
  }

  private autosave(overwrite: boolean = false): void {
    if (this.isDemo) return;
    this.savedDeeds = this.deeds;
    this.slot.save(overwrite).then(
      () => this.showSaveNote('Saved', SAVED_MS),
      (error: unknown) => this.showSaveNote(`Not saved. ${wordsFor(error)}`, NOTICE_MS),
    );
  }

  /** The run stays until it is saved, or the player gives it up. */
  private async quit(overwrite: boolean = false): Promise<void> {
    this.show('waiting');
    try {
      await this.slot.save(overwrite);
      await this.showTitle();
    } catch (error) {
      this.hud.set({ problem: wordsFor(error), isConflict: (error as SlotError).reason === 'conflict' });
      this.saveNoteEnd = 0;
      this.show('notSaved');
    }
  }

  private showSaveNote(saveNote: string, ms: number): void {
    this.hud.set({ saveNote });
    this.saveNoteEnd = this.scene.time.now + ms;
  }

  private async showTitle(problem: string = ''): Promise<void> {
    this.playDemo();
    this.show('waiting');
    this.hasSave = await this.slot.exists().catch((error: unknown) => {
      problem = wordsFor(error);
      return false;
    });
    this.hud.set({ problem, hasProblem: problem !== '', hasSave: this.hasSave });
    this.show('title');
  }

  private playDemo(): void {
    this.scene.levels.start('village', {
      replay: this.scene.cache.json.get('demo') as Recording,
      onReplayEnd: () => this.playDemo(),
    });
  }

  private show(screen: Screen): void {
    this.screen = screen;
    this.quietSince = this.scene.time.now;
    showLinkBack(screen === 'title');
    if (!this.isDemo) this.level.isPaused = screen !== 'won' && (screen !== 'playing' || this.talk !== undefined);
    this.hud.set(Object.fromEntries(SCREENS.map((name) => [name, name === screen])));
    this.hud.set({ hasStatus: ['playing', 'talking', 'bag'].includes(screen), hasPrompt: false, canEnd: false });
    this.hud.set({ hasButtons: screen === 'playing' || screen === 'talking' });
  }

  private tap(action: string): void {
    this.level.input.press(action);
    this.level.input.release(action);
  }

  /** Brings the HUD up to date in each frame. A value that has not changed costs nothing. */
  private refresh(): void {
    const { hero, hud, scene } = this;
    hud.set({ keys: labelsOn(this.device, scene.levels.bindings) });
    const { now } = scene.time;
    const fadeUntil = (end: number): number => Math.max(0, Math.min(1, (end - now) / 500));
    hud.set({ hasSaveNote: now < this.saveNoteEnd && !this.isDemo, saveNoteOpacity: fadeUntil(this.saveNoteEnd) });
    if (this.isDemo) return;
    if (this.deeds !== this.savedDeeds) this.autosave();
    if (this.talk !== this.told.talk) this.showTalk();
    if (hero.hasWon && this.screen === 'playing') this.show('won');
    if (this.screen === 'won' && now - this.quietSince > ENDING_MS) hud.set({ canEnd: true });
    if (this.screen === 'bag') hud.set({ items: ITEM_NAMES.map((item, frame) => slotOf(item, frame, hero.bag[item])) });

    const [place, goal] = [this.level.map.properties.Title as string, goalOf(hero)];
    if (this.screen !== 'playing' || this.notice.text !== place + goal)
      this.notice = { text: place + goal, since: now };
    const { reveal } = this;
    const verb = this.screen === 'playing' ? hero.usable?.verb : undefined;
    const seconds = Math.floor(hero.secondsPlayed);
    hud.set({
      ...{ place, goal, reveal, verb, isTold: reveal === 1, hasPrompt: verb !== undefined, coins: hero.bag.coin },
      noticeOpacity: fadeUntil(this.notice.since + NOTICE_MS),
      hearts: Array.from({ length: hero.maxHealth / 2 }, (_, index) =>
        Math.max(0, Math.min(2, 2 * index + 2 - hero.health)),
      ),
      has: { sword: hero.bag.sword > 0, bombs: hero.bag.bombs > 0, potion: hero.bag.potion > 0 },
      actIcon: verb || this.talk || !hero.bag.sword ? 2 : 0,
      time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
    });
  }

  private showTalk(): void {
    this.told = { talk: this.talk, since: this.scene.time.now, answer: 0 };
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
