import { LevelKitError } from '../errors/levelkit-error.js';
import { refuse, type Warn } from '../errors/warnings.js';
import { describeUnknownControl, isControl, isNameList } from './control-names.js';

/** The controls of each action, as plain data: `{ jump: ['Space', 'Pad.A'] }`. */
export type BindingData = Readonly<Record<string, readonly string[]>>;

/** A game's named actions, and the controls that work each. All the levels of a Game share them. */
export class Bindings {
  /** @internal */
  readonly byAction: Map<string, readonly string[]> = new Map();

  /** @internal `warn` hears of each name that is no control. */
  constructor(private readonly warn: Warn = refuse) {}

  /** Makes an action, or gives it other controls. With none, it is never down. */
  set(action: string, controls: string | readonly string[]): void {
    const names = typeof controls === 'string' ? [controls] : controls;
    const place = { part: `action "${action}"` };
    if (typeof action !== 'string' || action === '' || !isNameList(names)) {
      throw new LevelKitError("An action takes a name and a list of controls: bind('jump', ['Space']).", place);
    }
    if (isControl(action)) throw new LevelKitError('That is the name of a control. Give the action another.', place);
    for (const name of names) if (!isControl(name)) this.warn(describeUnknownControl(name), place);
    this.byAction.set(action, [...names]);
  }

  /** The controls of an action; undefined if there is no such action. */
  get(action: string): readonly string[] | undefined {
    return this.byAction.get(action);
  }

  /** Sets each action in the data, and leaves the others. Null, as from an empty store, sets none. */
  load(data: BindingData | null | undefined): void {
    for (const [action, controls] of Object.entries(data ?? {})) this.set(action, controls);
  }

  /** All actions as plain data, for `load`. `JSON.stringify` calls it. */
  toJSON(): BindingData {
    return Object.fromEntries(this.byAction);
  }
}
