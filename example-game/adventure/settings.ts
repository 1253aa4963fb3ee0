import type { BindingData, Bindings, Hud } from 'phaser-levelkit';
import { CONTROLS } from './actors/quest.js';
import { load, store } from './storage.js';

const REBINDABLE = ['up', 'down', 'left', 'right', 'sword', 'bomb', 'bag', 'drink'];
/** The game needs these controls for its menus and talks, so they cannot be bound. */
const BACKS_OUT = /^(Escape|Pad\.Start|Pointer|SecondTouch)/;
const ANSWERS = /^Digit[1-3]/;

export const deviceOf = (control: string): string => /^(Pad|Drag)/.exec(control)?.[1] ?? 'Keyboard';

const labelOf = (control: string): string => control.replace(/^(Key|Digit|Arrow|Pad\.)/, '');

/** What to call each action's first control on a device. */
export function labelsOn(device: string, bindings: Bindings): Record<string, string> {
  const first = (action: string): string => bindings.get(action)?.find((name) => deviceOf(name) === device) ?? '';
  return Object.fromEntries(REBINDABLE.map((action) => [action, labelOf(first(action))]));
}

/** Loads the stored bindings, and gives the stored volumes. What is damaged has its default. */
function loadSettings(bindings: Bindings): { music: number; sounds: number } {
  const kept = load('settings') as { volume?: Record<string, unknown>; bindings?: BindingData } | undefined;
  bindings.load(CONTROLS);
  try {
    for (const action of REBINDABLE) if (kept?.bindings?.[action].length) bindings.set(action, kept.bindings[action]);
  } catch {
    bindings.load(CONTROLS);
  }
  const volumeOf = (value: unknown, usual: number): number =>
    typeof value === 'number' && value >= 0 && value <= 1 ? value : usual;
  return { music: volumeOf(kept?.volume?.music, 0.4), sounds: volumeOf(kept?.volume?.sounds, 0.7) };
}

/** Works the settings screen, plays the music and the sounds, and keeps the player's choices between visits. */
export function runSettings(scene: Phaser.Scene, hud: Hud): void {
  const { bindings } = scene.levels;
  const volume = loadSettings(bindings);
  const music = scene.sound.add('music', { loop: true });

  const apply = (keyNote: string = '', waitingFor?: string): void => {
    const [keys, pad] = [labelsOn('Keyboard', bindings), labelsOn('Pad', bindings)];
    const actions = REBINDABLE.map((action) => ({
      action,
      controls: action === waitingFor ? 'press one...' : `${keys[action]}, pad ${pad[action]}`,
    }));
    hud.set({ volume, actions, keyNote });
    music.setVolume(volume.music);
    store('settings', { volume, bindings });
  };

  /** Replaces an action's controls on one device, and tells the player what came of it. */
  const rebind = (action: string, control: string): string => {
    if (BACKS_OUT.test(control)) return 'Nothing was changed.';
    if (ANSWERS.test(control)) return `${labelOf(control)} answers in talks. Choose another key.`;
    const before = bindings.get(action) ?? [];
    const old = before.filter((name) => deviceOf(name) === deviceOf(control));
    const other = REBINDABLE.find((each) => each !== action && bindings.get(each)?.includes(control));
    bindings.set(action, [control, ...before.filter((name) => !old.includes(name))]);
    if (!other) return `${labelOf(control)} is now for ${action}.`;
    bindings.set(other, bindings.get(other)?.flatMap((name) => (name === control ? old.slice(0, 1) : name)) ?? []);
    return `${labelOf(control)} was for ${other}, which gets ${labelOf(old.at(0) ?? 'nothing')} in exchange.`;
  };

  hud.get('Keys').on<{ action: string }>('press', ({ item: { action } }) => {
    apply('Escape backs out.', action);
    void scene.widgets.nextControl().then((control) => apply(rebind(action, control)));
  });
  hud.get('Reset').on('press', () => {
    bindings.load(CONTROLS);
    apply();
  });
  hud.get('FullScreen').on('press', () => scene.scale.toggleFullscreen());
  hud.get('Sounds').on('change', () => scene.sound.play('pickup', { volume: volume.sounds }));
  hud.root.on('change', () => apply());
  scene.events.on('sound', (key: string) => {
    // A browser is silent until the first press, and would then play all at once.
    if (scene.sound.locked) return;
    scene.sound.stopByKey(key);
    scene.sound.play(key, { volume: volume.sounds });
  });

  music.play();
  apply();
}
