import { expect, test } from 'vitest';
import { projectFolder } from './project-folder.js';

test('check finds the strings that a table lacks or that cannot be shown', async () => {
  const folder = projectFolder({
    'hud.xml': '<widget>\n<text string="hi"/>\n<bar tooltipstring="cats"/>\n<text string="item.{id}"/></widget>',
    'en.json': '\ufeff{ "hi": "Hi", "cats": { "one": "cat", "other": "cats" }, "item": { "axe": "Axe" } }',
    'ru.json': '{ "hi": "<b>Привет</b>", "cats": { "few": "кота" } }',
    'bad.json': '{ "hi": 3 }',
  });
  const check = (...tables) => folder.levelkit('check', 'hud.xml', ...tables.flatMap((table) => ['--strings', table]));
  expect(await check()).toMatchObject({ code: 0, stderr: expect.stringContaining('Give --strings') });
  expect(await check('en.json')).toMatchObject({ code: 0, stdout: '' });
  const { code, stdout } = await check('en.json', 'ru.json', 'bad.json');
  expect(code).toBe(1);
  expect(stdout).toMatch(/hud.xml:2: error: .*"hi" of ru.json: It cannot stand inside a text/);
  expect(stdout).toMatch(/hud.xml:3: error: .*no string "cats" in ru.json. Give it the plural form "other"/);
  expect(stdout).toMatch(/ru.json:1: warning: .*no string "item.axe".*en.json has it/);
  expect(stdout).toMatch(/bad.json:1: error: "hi" in the string table/);
  expect(stdout).not.toMatch(/^en.json/m);
});
