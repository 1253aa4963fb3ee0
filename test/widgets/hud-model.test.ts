import { describe, expect, test, vi } from 'vitest';
import { refuse } from '../../plugins/errors/warnings.js';
import { hudOf, plainStage } from './plain-hud.js';

describe('get', () => {
  const hud = hudOf('<text name="HPText">1</text><button name="Retry"/><text name="HPText">2</text><hbox name="Row"/>');

  test('finds the first of a name, and checks its kind if asked', () => {
    expect(hud.get('HPText', 'text').text).toBe('1');
    expect(() => hud.get('Retry', 'bar')).toThrow(/hud.xml:1: <button name="Retry">: The game asks for a <bar>/);
  });

  test('lists the known names', () => {
    expect(() => hud.get('retry')).toThrow('The names are: HPText, Retry, Row. The nearest known name is "Retry".');
  });

  test('an element refuses what its kind lacks', () => {
    expect(() => (hud.get('Row').text = 'a')).toThrow('It cannot have "text": only <text> or <button> or <span> can.');
    expect(() => hud.get('HPText').on('press', () => {})).toThrow(/It cannot hear events: only .*<button>/);
    expect(() => hud.get('Retry').on('click', () => {})).toThrow('Listen for "press"');
  });
});

describe('attributes from code', () => {
  test.each([
    ['origin', { x: 1, y: 0.5 }, { x: 1, y: 0.5 }],
    ['offset', [1, 2], { x: 1, y: 2 }],
    ['padding', 2, { top: 2, right: 2, bottom: 2, left: 2 }],
    ['margin', { top: 2 }, { top: 2, right: 0, bottom: 0, left: 0 }],
    ['bgcolor', '#FF102030', '#102030'],
    ['text', 7, '7'],
    ['text', ' {hp} ', ' {hp} '],
    ['shortcut', 'escape, p, padstart', ['Escape', 'P', 'Pad.Start']],
    ['fontsize', 1e-7, 1e-7],
  ])('%s = %j', (name, given, read) => {
    const button = hudOf('<button name="A"/>').set({ hp: 1 }).get('A');
    button[name] = given;
    expect(button[name]).toEqual(read);
  });

  test.each([
    ['fontsize', NaN],
    ['origin', { x: 1 }],
    ['fgcolor', 0xff0000],
    ['text', null],
  ])('%s = %j is refused', (name, given) => {
    expect(() => (hudOf('<text name="A"/>').get('A')[name] = given)).toThrow(`<text name="A">: ${name}=`);
  });

  test('inherited fonts follow, and undefined goes back to the file', () => {
    const hud = hudOf('<vbox><text name="A">ab</text><text name="B" fontsize="2">ab</text></vbox>');
    hud.root.fontsize = 10;
    hud.root.fontfiles = 'a.ttf';
    expect([hud.get('A').fontsize, hud.get('A').fontfiles]).toEqual([10, ['a.ttf']]);
    expect([hud.get('A').bounds.width, hud.get('B').bounds.width]).toEqual([100, 20]);
    hud.root.fontsize = undefined;
    expect(hud.get('A').bounds.width).toBe(40);
  });

  test('an equal value is no change, a colour lays nothing out, and a text is measured alone', () => {
    const stage = plainStage();
    const hud = stage.show('<widget><text name="A" padding="1,2" fgcolor="#ff0000">{n}</text><text>b</text></widget>');
    const { placed, revision } = hud.set({ n: 3 });
    Object.assign(hud.set({ n: '3', unused: 1 }).get('A'), { text: 3, padding: [1, 2, 1, 2], fgcolor: '#FFFF0000' });
    expect(hud.revision).toBe(revision);
    hud.get('A').fgcolor = '#00ff00';
    expect(hud.revision).toBeGreaterThan(revision);
    expect(hud.placed).toBe(placed);
    stage.measured.length = 0;
    expect(hud.set({ n: 10 }).placed).not.toBe(placed);
    expect(stage.measured).toEqual(['10']);
  });
});

describe('bindings', () => {
  test('braces stay as typed until set names them', () => {
    const hud = hudOf('<text name="A">{hp}/{最大} {} { hp } {constructor} {!hp}</text>');
    expect(hud.set({ hp: 0 }).get('A').text).toBe('0/{最大} {} { hp } {constructor} {!hp}');
    expect(hud.set({ 最大: 5, hp: undefined }).get('A').text).toBe('{hp}/5 {} { hp } {constructor} {!hp}');
  });

  test.each(['<b>&amp;</b>', '{b}', '$& $1', '${1 + 1}', '007', '\n  a\n', ''])('the value %j is only text', (a) => {
    expect(hudOf('<text name="A">{a}</text>').set({ a, b: 'no' }).get('A').text).toBe(a);
  });

  test('attributes have their default until filled', () => {
    const hud = hudOf('<bar name="A" hide="{playing}" max="{max}" offset="{x},{y}"/><bar name="B" hide="{!paused}"/>');
    const read = () => [hud.get('A').hide, hud.get('A').max, hud.get('A').offset, hud.get('B').hide];
    hud.set({ x: 1 });
    expect(read()).toEqual([false, 100, { x: 0, y: 0 }, true]);
    hud.set({ playing: true, paused: true, max: 5, y: 2 });
    expect(read()).toEqual([true, 5, { x: 1, y: 2 }, false]);
  });

  test('a value that does not fit throws and changes nothing', () => {
    const hud = hudOf('<text name="A">{a}</text><bar value="{b}"/>');
    expect(() => hud.set({ a: 1, b: 'much' })).toThrow('ui/hud.xml:1: <bar>: value="much" cannot be read');
    expect(hud.get('A').text).toBe('{a}');
    expect(hud.set({ a: 1 }).get('A').text).toBe('1');
  });

  test('the later of an assignment and a changed value wins', () => {
    const hud = hudOf('<text name="A">{a}</text>').set({ a: 1 });
    hud.get('A').text = 'mine';
    expect(hud.set({ a: 1 }).get('A').text).toBe('mine');
    expect(hud.set({ a: 2 }).get('A').text).toBe('2');
  });
});

test('listeners: on, once, off, and no press while hidden or disabled', () => {
  const hud = hudOf('<button name="A"/>');
  const [always, once] = [vi.fn(), vi.fn()];
  const button = hud.get('A').on('press', always).once('press', once);
  button.press();
  button.press();
  hud.root.hide = true;
  button.press();
  hud.root.hide = false;
  button.disabled = true;
  button.press();
  button.disabled = false;
  button.off('press', always).press();
  expect([always.mock.calls.length, once.mock.calls.length]).toEqual([2, 1]);
});

test('a name in set that no binding has is reported once, and a refusal changes nothing', () => {
  const stage = plainStage();
  const xml = '<widget><text name="T" hide="{!shown}">{score}</text></widget>';
  stage.show(xml).set({ score: 1, shown: true, scor: 2 }).set({ scor: 3 });
  expect(stage.warnings).toEqual([expect.stringMatching(/^ui\/hud.xml: .*"scor".*"score"/)]);
  stage.warn = refuse;
  const hud = stage.show(xml);
  expect(() => hud.set({ score: 1, scor: 2 })).toThrow(/no binding/);
  expect(hud.get('T').text).toBe('{score}');
});
