import type { BindingData, Bindings, Hud } from 'phaser-levelkit';
import { CONTROLS } from './actors/quest.js';
import { load, store } from './storage.js';

const REBINDABLE = ['up', 'down', 'left', 'right', 'sword', 'bomb', 'bag', 'drink'];
/** These back out of a rebinding. The game needs them for its menus. */
const RESERVED = /^(Escape|Pad\.Start|Pointer|SecondTouch|Digit[1-3])/;

export const deviceOf = (control: string): string => /^(Pad|Drag)/.exec(control)?.[1] ?? 'Keyboard';

/** What to call each action's first control on a device. */
export function labelsOn(device: string, bindings: Bindings): Record<string, string> {
  const first = (action: string): string => bindings.get(action)?.find((name) => deviceOf(name) === device) ?? '';
  return Object.fromEntries(
    REBINDABLE.map((action) => [action, first(action).replace(/^(Key|Digit|Arrow|Pad\.)/, '')]),
  );
}

/** Works the settings screen, plays the music and the sounds, and keeps the player's choices between visits. */
export function runSettings(scene: Phaser.Scene, hud: Hud): void {
  const { bindings } = scene.levels;
  const kept = load('settings') as { volume?: object; bindings?: BindingData } | undefined;
  const volume = { music: 0.4, sounds: 0.7, ...kept?.volume };
  const music = scene.sound.add('music', { loop: true });

  const apply = (waitingFor?: string): void => {
    const [keys, pad] = [labelsOn('Keyboard', bindings), labelsOn('Pad', bindings)];
    const actions = REBINDABLE.map((action) => ({
      action,
      controls: action === waitingFor ? 'press one...' : `${keys[action]}, pad ${pad[action]}`,
    }));
    hud.set({ volume, actions });
    music.setVolume(volume.music);
    store('settings', { volume, bindings });
  };

  /** Replaces an action's controls on one device. An action that had the new control gets an old one in exchange. */
  const rebind = (action: string, control: string): void => {
    const before = bindings.get(action) ?? [];
    const old = before.filter((name) => deviceOf(name) === deviceOf(control));
    for (const other of REBINDABLE)
      bindings.set(other, bindings.get(other)?.map((name) => (name === control ? old[0] : name)) ?? []);
    bindings.set(action, [control, ...before.filter((name) => !old.includes(name))]);
  };

  hud.get('Keys').on<{ action: string }>('press', ({ item: { action } }) => {
    apply(action);
    void scene.widgets.nextControl().then((control) => {
      if (!RESERVED.test(control)) rebind(action, control);
      apply();
    });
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

  bindings.load({ ...CONTROLS, ...kept?.bindings });
  music.play();
  apply();
}
