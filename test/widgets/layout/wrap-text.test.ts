import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { wrapText } from '../../../plugins/widgets/layout/wrap-text.js';

const segmenter = new Intl.Segmenter();
const count = (text) => [...segmenter.segment(text)].length;
const FAMILY = '👨‍👩‍👧';

test.each([
  ['one two three', 7, ['one two', 'three']],
  ['one   two', 4, ['one', 'two']],
  ['  indented text', 10, ['  indented', 'text']],
  ['a\n\nb c\r\nd', 1, ['a', '', 'b', 'c', 'd']],
  ['well-known', 7, ['well-', 'known']],
  ['hit -10', 5, ['hit', '-10']],
  ['go 10\u00a0km', 6, ['go', '10\u00a0km']],
  ['a abcdefg b', 3, ['a', 'abc', 'def', 'g b']],
  ['ab', 0, ['a', 'b']],
  ['今日は晴れです', 3, ['今日は', '晴れで', 'す']],
  ['晴れだ。行く', 3, ['晴れ', 'だ。行', 'く']],
  ['彼は「ゲーム」', 3, ['彼は', '「ゲー', 'ム」']],
  ['ちょっと', 3, ['ちょっ', 'と']],
  ['残りHP10です', 5, ['残り', 'HP10で', 'す']],
  [`${FAMILY}${FAMILY}🇯🇵👍🏽❤️`, 2, [FAMILY + FAMILY, '🇯🇵👍🏽', '❤️']],
  ['e\u0301e\u0301e\u0301', 2, ['e\u0301e\u0301', 'e\u0301']],
  ['ฉันจะไปโรงเรียน', 7, ['ฉันจะไป', 'โรงเรียน']],
  ['แมวและไก่', 4, ['แมว', 'และ', 'ไก่']],
  ['ຂ້ອຍໄປໂຮງຮຽນ', 6, ['ຂ້ອຍໄປ', 'ໂຮງຮຽນ']],
])('%j in %i columns', (text, columns, lines) => {
  expect(wrapText(text, columns, count)).toEqual(lines);
});

test.each([true, false])('Thai never breaks beside a vowel that needs its consonant; dictionary: %s', (hasOne) => {
  const { Segmenter } = Intl;
  onTestFinished(() => void Object.assign(Intl, { Segmenter }));
  if (!hasOne) Reflect.deleteProperty(Intl, 'Segmenter');
  const text = 'เจ้าจงไปหากุญแจแล้วเปิดประตูทางเหนือให้ได้';
  for (let columns = 3; columns < 20; columns++) {
    const lines = wrapText(text, columns, count);
    expect(lines.filter((line) => /[เแโใไ]$|^[ะา]/.test(line) || count(line) > columns)).toEqual([]);
    expect(lines.join('')).toBe(text);
  }
});

test('a long text never breaks inside an emoji', () => {
  for (let lead = 0; lead < FAMILY.length; lead++) {
    expect(wrapText('a'.repeat(lead) + FAMILY.repeat(150), 1, count).slice(lead)).toEqual(Array(150).fill(FAMILY));
  }
});

test('no line is too long, and nothing but spaces is lost', () => {
  const text = fc.array(fc.constantFrom('a', 'bb', ' ', '-', '字', '。', '「', FAMILY), { size: 'medium' });
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 40 }), (pieces, columns) => {
      const lines = wrapText(pieces.join(''), columns, count);
      expect(Math.max(...lines.map(count))).toBeLessThanOrEqual(columns);
      expect(lines.join('').replaceAll(' ', '')).toBe(pieces.join('').replaceAll(' ', ''));
    }),
  );
});
