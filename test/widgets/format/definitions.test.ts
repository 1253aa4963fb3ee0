import { expect, test } from 'vitest';
import { hudOf, parse } from '../plain-hud.js';

test('the later style wins, own attributes win over styles, and a kind takes only what it has', () => {
  const xml = `<button name="A" style="Red, Wide" radius="3" padding=""/><hbox name="B" style="Red"/>
    <style name="Base" padding="1" radius="1" width="1" gap="2" hoverbgcolor="#000001"/>
    <style name="Red" style="Base" bgcolor="{red}"/><style name="Wide" width="9"/>`;
  const hud = hudOf(xml).set({ red: '#ff0000' });
  const { padding, radius, width, bgcolor, hoverbgcolor } = hud.get('A');
  expect([padding.top, radius, width, bgcolor, hoverbgcolor]).toEqual([1, 3, 9, '#ff0000', '#000001']);
  expect([hud.get('B').gap, parse(`<widget>${xml}</widget>`).warnings]).toEqual([2, []]);
});

test("a use's attributes and text replace the template's, and each use has its own elements", () => {
  const xml = `<template name="Key"><text name="Label" radius="1" width="2">?</text></template>
    <template name="Row"><hbox><use template="Key" width="3">{key}</use></hbox></template>
    <use template="Row" name="A"/><use template="Row" name="B" gap="4"/>`;
  const hud = hudOf(xml).set({ key: 'W' });
  const [a, b] = ['A', 'B'].map((name) => hud.get(name).get('Label'));
  a.text = 'mine';
  expect([b.text, b.radius, b.width, hud.get('A').gap, hud.get('B').gap]).toEqual(['W', 1, 3, 0, 4]);
  expect(parse(`<widget>${xml}</widget>`).warnings).toEqual([]);
});

const chain = (length, make) => Array.from({ length }, (_, at) => make(at, at + 1)).join('');
const doubling = chain(
  40,
  (at, next) => `<template name="T${at}"><hbox>${`<use template="T${next}"/>`.repeat(2)}</hbox></template>`,
);

test.each([
  [/:2: <use>: There is no template "Slt".*"Slot"/, '<template name="Slot"><bar/></template>\n<use template="Slt"/>'],
  [/:2: <bar>: There is no style "big".*"Big"/, '<style name="Big"/>\n<bar style="big"/>'],
  [
    /:2: <use>: The template "A" uses itself/,
    '<template name="A"><use template="B"/></template>\n<template name="B"><vbox><use template="A"/></vbox></template>',
  ],
  [/:2: <style name="B">: The style "A" uses itself/, '<style name="A" style="B"/>\n<style name="B" style="A"/>'],
  [/:2: <style name="A">: width="wide"/, '<bar style="A"/>\n<style name="A" width="wide"/>'],
  [/:2: <style name="A">: bgcolor="red"/, '\n<style name="A" bgcolor="red"/>'],
  [/:2: .*The style of line 1 has this name too/, '<style name="A"/>\n<style name="A"/>'],
  [/:1: <template>: It has no name/, '<template><bar/></template>'],
  [/:1: <template name="A">: It has 2 children/, '<template name="A"><bar/><bar/></template>'],
  [/:1: <list>: It has 0 children/, '<list each="{a}"/>'],
  [/:1: <list>: each="items" names no array/, '<list each="items"><bar/></list>'],
  [/without braces/, '<list each="{a}" key="{item.id}"><bar/></list>'],
  [/<style name="A">: It must be a child of the root/, '<vbox><style name="A"/></vbox>'],
  [/<span>: It must stand inside a <text>/, '<span/>'],
  [/limit of 10,000 elements/, `${doubling}<template name="T40"><bar/></template><use template="T0"/>`],
  [/limit of 64 levels/, chain(5000, (at, next) => `<style name="S${at}" style="S${next}, S${next}"/>`)],
  [/limit of 64 levels/, chain(5000, (at, next) => `<template name="T${at}"><use template="T${next}"/></template>`)],
])('error %#: %s', (message, xml) => {
  expect(() => parse(`<widget>${xml}</widget>`)).toThrow(message);
});

test('a mistake in a style or a template is told once, however often that is used', () => {
  const { warnings, references } = parse(`<widget><style name="S" colour="#000000" bgfile="a.png"/>
    <template name="T"><bar style="S" gap="1"/></template><use template="T"/><use template="T"/></widget>`);
  expect(warnings).toEqual([expect.stringMatching(/:2: .*"gap"/), expect.stringMatching(/:1: .*"colour"/)]);
  expect(references.map(({ path }) => path)).toEqual(['ui/a.png']);
});
