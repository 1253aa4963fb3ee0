import { Controller, GameInstance, type ActorLevel, type BindingData, type ControlEvent } from 'phaser-levelkit/core';
import { digCave } from './cave.js';
import type { Hero } from './hero.js';

/** The actions and their default controls. A menu that changes the game presses one too, so a recording has it. */
export const CONTROLS: BindingData = {
  up: ['ArrowUp', 'KeyW', 'Pad.Up', 'Pad.LeftStickUp', 'Drag.Up'],
  down: ['ArrowDown', 'KeyS', 'Pad.Down', 'Pad.LeftStickDown', 'Drag.Down'],
  left: ['ArrowLeft', 'KeyA', 'Pad.Left', 'Pad.LeftStickLeft', 'Drag.Left'],
  right: ['ArrowRight', 'KeyD', 'Pad.Right', 'Pad.LeftStickRight', 'Drag.Right'],
  sword: ['Space', 'Pad.A'],
  bomb: ['KeyB', 'Pad.B'],
  bag: ['KeyI', 'Pad.Y'],
  drink: ['KeyQ', 'Pad.X'],
  answer0: ['Digit1'],
  answer1: ['Digit2'],
  answer2: ['Digit3'],
};

/** Who speaks, with a picture if there is one. */
interface Speaker {
  name: string;
  texture?: string;
  frame?: number;
}

/** What the player can reply, and what each reply does. Tapping chooses the first, so that one must cost nothing. */
export type Answers = Record<string, () => void>;

/** The rules that no actor owns. They need no screen, so the whole game plays in Node. */
export class Quest extends GameInstance {
  static unsaved: string[] = ['talk'];
  /** The level is paused until the player has answered. */
  talk: { speaker: Speaker; text: string; answers: Answers } | undefined = undefined;

  get hero(): Hero {
    return this.level.actors.withMixin(Controller)[0] as Hero;
  }

  override onLevelStart(level: ActorLevel): void {
    if (level.key === 'cave') digCave(level);
  }

  override onLevelLeave(): void {
    this.hero.entrance = undefined;
  }

  /** A restore enters a level too. It keeps the saved entrance, and drops a talk with its pause. */
  override onLevelEnter(): void {
    this.talk = undefined;
    this.level.isPaused = false;
    this.hero.entrance ??= { x: this.hero.x, y: this.hero.y };
  }

  override onPress({ control }: ControlEvent): void {
    if (control === 'drink') this.hero.drink();
    if (!this.talk || !control.startsWith('answer')) return;
    const reply = Object.values(this.talk.answers).at(Number(control.at(-1)));
    if (!reply) return;
    this.talk = undefined;
    this.level.isPaused = false;
    reply();
  }

  say(speaker: Speaker, text: string, answers: Answers = { OK: (): void => undefined }): void {
    this.talk = { speaker, text, answers };
    this.level.isPaused = true;
  }
}
