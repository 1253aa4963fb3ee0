import { describe, expect, test, vi } from 'vitest';
import { plainStage } from '../plain-hud.js';

const buttons = (...names) => names.map((name) => `<button name="${name}">${name}</button>`).join('');
const PAUSE = '<button name="Pause" origin="100,0" shortcut="Escape">II</button>';
const MENU = `<vbox name="Menu" origin="50,50">${buttons('A', 'Bbbbb', 'C')}</vbox>`;

function show(children, playing = true) {
  const stage = Object.assign(plainStage(), { playing });
  const hud = stage.show(`<widget>${children}</widget>`);
  const { control } = stage;
  const walk = (commands) => commands.split(' ').map((it) => (control.take(it, 'key') ? control.focused.name : '-'));
  return { stage, hud, control, walk: (commands) => walk(commands).join(' ') };
}

describe('which buttons take the keys', () => {
  test.each([
    ['a corner button in play', PAUSE, true, undefined],
    ['a column at the edge in play', `<vbox origin="0,50">${buttons('A', 'B')}</vbox>`, true, undefined],
    ['a corner button beside a message', `${PAUSE}<text origin="50,50">Go!</text>`, true, undefined],
    ['a corner button in a full-screen box', `<vbox width="fill" height="fill">${PAUSE}</vbox>`, true, undefined],
    ['a central menu in play', PAUSE + MENU, true, 'A'],
    ['a central menu in a pause', PAUSE + MENU, false, 'A'],
    ['a corner menu on a title screen', `<vbox>${buttons('A', 'B')}</vbox>`, false, 'A'],
    [
      'a corner button on a backdrop',
      `<vbox width="fill" height="fill" bgcolor="#a0000000">${PAUSE}</vbox>`,
      true,
      'Pause',
    ],
    [
      'a low button under a heading',
      `<vbox origin="50,100" gap="40"><text>Over</text>${buttons('A')}</vbox>`,
      true,
      'A',
    ],
    ['menu="true"', `<vbox menu="true">${buttons('A')}</vbox>`, true, 'A'],
    ['menu="false"', MENU.replace('<vbox', '<vbox menu="false"'), false, undefined],
    ['a hidden menu', MENU.replace('<vbox', '<vbox hide="true"'), true, undefined],
    ['a menu off the screen', MENU.replace('<vbox', '<vbox menu="true" offset="0,99"'), true, undefined],
  ])('%s', (_, children, playing, focused) => {
    const { control } = show(children, playing);
    expect(control.focused?.name).toBe(focused);
    expect([control.take('down', 'key'), control.take('confirm', 'key')]).toEqual([!!focused, !!focused]);
  });

  test('Tab visits a corner button, which lets go when the player plays on', () => {
    const { walk, control } = show(PAUSE);
    expect(walk('next next next left confirm')).toBe('Pause - Pause - -');
    walk('next confirm');
    control.release('key')?.press();
    expect(control.focused).toBeUndefined();
  });
});

describe('moving the focus', () => {
  test('a column wraps round, skips what is disabled, and ignores left and right', () => {
    const { walk, hud } = show(PAUSE + MENU);
    expect(walk('down right left down down up next previous')).toBe('Bbbbb Bbbbb Bbbbb C A C A C');
    hud.get('Bbbbb').disabled = true;
    expect(walk('up down')).toBe('A C');
  });

  test('a grid is walked by position', () => {
    const rows = `<hbox>${buttons('A', 'B', 'C')}</hbox><hbox>${buttons('D', 'E', 'F')}</hbox>`;
    const { walk } = show(`<vbox origin="50,50">${rows}</vbox>`);
    expect(walk('right down right right up left up')).toBe('B E F D A C F');
  });

  test('a menu that comes back starts at its first button', () => {
    const { walk, hud, control } = show(MENU);
    walk('down');
    hud.get('Menu').hide = true;
    control.forgetHidden();
    hud.get('Menu').hide = false;
    expect(control.focused.name).toBe('A');
  });

  test('a dialog takes the focus and shields shortcuts, and then gives both back', () => {
    const { walk, stage, control } = show(PAUSE + MENU);
    walk('down');
    const dialog = stage.show(`<widget bgcolor="#80000000"><hbox>${buttons('Yes', 'No')}</hbox></widget>`);
    expect([walk('right right'), control.shortcutTarget('Escape')]).toEqual(['No Yes', undefined]);
    dialog.destroy();
    expect([control.focused.name, control.shortcutTarget('Escape').name]).toEqual(['Bbbbb', 'Pause']);
  });

  test('code can focus a button', () => {
    const { hud, walk } = show(MENU);
    hud.get('C').focus();
    expect([hud.get('C').isFocused, hud.get('A').isFocused, walk('up')]).toEqual([true, false, 'Bbbbb']);
  });
});

test('a release presses only the button that it went down on, if that still has the focus', () => {
  const { hud, control, walk } = show(MENU);
  const pressed = vi.fn();
  for (const name of ['A', 'Bbbbb']) hud.get(name).on('press', () => pressed(name));
  control.release('key')?.press();
  walk('confirm down');
  control.release('key')?.press();
  walk('confirm');
  control.release('key')?.press();
  expect(pressed.mock.calls).toEqual([['Bbbbb']]);
});
