import { expect, test } from 'vitest';
import { revealedLength } from '../../../plugins/widgets/painting/rich-text.js';
import { hudOf } from '../plain-hud.js';

test('spans and icons flow as the words do, and a bound value is never markup', () => {
  const hud = hudOf(`<text name="A" wrap="true" width="20">
      Hi <span name="Who" fgcolor="#ff0000">{who}</span> <icon name="I" show="{has}"/> and
        more
    </text>`);
  const text = hud.set({ who: '<icon/>', has: true }).get('A');
  expect([text.text, text.bounds.height]).toEqual(['Hi <icon/> \ufffc and\n  more', 120]);
  hud.set({ who: '\ufffc' }).root.children[0].width = 'auto';
  expect(text.bounds.width).toBe(9 * 20 + 40);
  hud.get('I').show = false;
  hud.get('Who').text = 'you';
  expect([text.text, text.bounds.width]).toEqual(['Hi you  and\n  more', 220]);
  text.text = '';
  expect(text.bounds.width).toBe(0);
  text.text = undefined;
  expect(text.bounds.width).toBe(220);
});

test('reveal lays nothing out, and never cuts a character', () => {
  const hud = hudOf('<text name="A">abc</text>');
  const { placed } = hud;
  hud.get('A').reveal = 0.3;
  expect(hud.placed).toBe(placed);
  const characters = ['e\u0301', '👩‍🚀', 'a', '🇯🇵'];
  const text = characters.join('');
  for (const count of [0, 1, 2, 3, 4]) {
    expect(text.slice(0, revealedLength(text, count / 4))).toBe(characters.slice(0, count).join(''));
  }
});
