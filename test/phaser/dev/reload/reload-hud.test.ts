import { describe, expect, test, vi } from 'vitest';
import { reloadHuds } from '../../../../plugins/phaser/dev/reload/reload-hud.js';
import { hudOf, parse } from '../../../widgets/plain-hud.js';

describe('reload', () => {
  test('keeps values, what code has set, listeners and the objects that the game holds', () => {
    const hud = hudOf('<text name="A">{hp}</text><button name="B" bgcolor="#000001">Go</button>').set({ hp: 3 });
    const [a, b, pressed] = [hud.get('A'), hud.get('B'), vi.fn()];
    b.on('press', pressed).text = 'Went';
    reloadHuds(
      [hud],
      parse('<widget><hbox><button name="B" bgcolor="#000002"/><button name="A">HP {hp}</button></hbox></widget>'),
    );
    expect(hud.get('A')).toBe(a);
    expect(hud.get('B')).toBe(b);
    expect([a.kind, a.text, a.bounds.x, b.text, b.bgcolor]).toEqual(['button', 'HP 3', 80, 'Went', '#000002']);
    expect(hud.set({ hp: 4 }).get('A').text).toBe('HP 4');
    b.press();
    expect(pressed).toHaveBeenCalledOnce();
  });

  test('an element that is dropped stays harmless, and comes back with its name', () => {
    const hud = hudOf('<text name="A"/>');
    reloadHuds([hud], parse('<widget/>'));
    hud.get('A').text = 'ab';
    expect([hud.get('A').isVisible, hud.get('A').bounds.width, hud.placed.length]).toEqual([false, 0, 1]);
    reloadHuds([hud], parse('<widget><text name="A"/></widget>'));
    expect([hud.get('A').isVisible, hud.get('A').bounds.width]).toEqual([true, 40]);
  });

  test.each([
    ['fetched', (hud) => hud.get('A'), '<button name="B"/>'],
    ['fetched by kind', (hud) => hud.get('A', 'button'), '<text name="A"/>'],
    ['listened to', (hud) => hud.get('A').on('press', vi.fn()), '<text name="A"/>'],
    ['given a text', (hud) => (hud.get('A').text = 'Go'), '<bar name="A"/>'],
  ])('a file that takes away what the game has %s changes nothing', (_, use, saved) => {
    const hud = hudOf('<button name="A"/>');
    use(hud);
    expect(() => reloadHuds([hud], parse(`<widget>${saved}</widget>`))).toThrow('The game uses a <button> named "A"');
    expect([hud.get('A').kind, hud.get('A').isVisible]).toEqual(['button', true]);
  });

  test('a file that a value does not fit changes nothing', () => {
    const hud = hudOf('<text name="A">{hp}</text>').set({ hp: 'full' });
    expect(() => reloadHuds([hud], parse('<widget><text name="A">new</text><bar value="{hp}"/></widget>'))).toThrow(
      'value=',
    );
    expect([hud.get('A').text, hud.placed.length]).toEqual(['full', 2]);
  });

  test('a file that does not fit one of two HUDs changes neither', () => {
    const huds = ['5', 'full'].map((hp) => hudOf('<text name="A">{hp}</text>').set({ hp }));
    expect(() => reloadHuds(huds, parse('<widget><text name="A">new</text><bar value="{hp}"/></widget>'))).toThrow(
      'value=',
    );
    expect(huds.map((hud) => hud.get('A').text)).toEqual(['5', 'full']);
  });
});
