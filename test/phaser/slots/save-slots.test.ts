import { expect, onTestFinished, test } from 'vitest';
import { PHASER_VERSIONS, useBrowser } from '../../browser/use-browser.js';
import { FILES, playGame } from './slots-page.js';

const browser = useBrowser();

async function open(options = {}, phaser = 3) {
  const context = await browser.newContext();
  const { page, errors, warnings, server } = await browser.openGamePage({ phaser, files: FILES }, context);
  onTestFinished(() => expect(errors).toEqual([]));
  await page.evaluate(playGame, options);
  const reload = async (next = options) => (await page.reload(), page.evaluate(playGame, next));
  const openTab = async (next = options) => {
    const tab = await context.newPage();
    await tab.goto(server.url);
    await tab.evaluate(playGame, next);
    return tab;
  };
  return { page, errors, warnings, server, context, reload, openTab };
}

test.each(PHASER_VERSIONS)('on Phaser %i slots outlive the page, and are listed and removed', async (phaser) => {
  const { page, reload, warnings } = await open({}, phaser);
  const before = Date.now();
  await page.evaluate(async () => {
    await saveGold(1);
    levels.travel('cave');
    quest.gold = 2;
    const saving = slots.save('Zoë / 2', { label: '<b>Day 2' });
    quest.gold = 3;
    await saving;
  });
  await reload();
  const listed = await page.evaluate(() => slots.list());
  expect(listed).toMatchObject([
    { name: 'Zoë / 2', label: '<b>Day 2', isDamaged: false },
    { name: 'auto', label: 'yard', isDamaged: false },
  ]);
  expect(listed[1].savedAt.getTime()).toBeGreaterThanOrEqual(before);
  expect(await page.evaluate(async () => [await restoredGold('Zoë / 2'), quest.level.key])).toEqual([2, 'cave']);
  expect(await page.evaluate(() => quest.slots === slots)).toBe(true);
  expect(await page.evaluate(() => new LevelKit.SaveSlots(levels, 'another game').list())).toEqual([]);
  expect(await page.evaluate(() => (slots.remove('auto'), slots.restore('auto')))).toBeUndefined();
  expect(warnings).toEqual([]);
});

test('calls that nobody waits for take effect in order, and a slot keeps two saves', async () => {
  const { page } = await open();
  const run = () =>
    Promise.all([saveGold(1), outcome(slots.remove('auto')), ...[2, 3, 4].map((n) => saveGold(n)), restoredGold()]);
  expect(await page.evaluate(run)).toEqual([...Array(5).fill('done'), 4]);
  expect(await page.evaluate(() => editRecords())).toBe(2);
});

test.each([true, false])(
  'the first level does not replace the slot that is being read (waiting: %s)',
  async (waits) => {
    const { page, reload } = await open({ autosave: true, waits });
    await page.evaluate(() => ((quest.gold = 7), levels.travel('cave'), saved));
    for (let visit = 0; visit < 2; visit++) {
      await reload();
      if (waits) expect(await page.evaluate(() => quest.level.key)).toBe('cave');
      expect(await page.evaluate(async () => [await started, await saved, quest.gold])).toEqual(['done', 'done', 7]);
    }
  },
);

test('a full disk rejects the save, keeps the slot, and takes the next save once there is room', async () => {
  const { page, server, context, reload } = await open();
  const devTools = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(server.url).origin, quotaSize });
  await setQuota(1e6);
  // The browser goes on by the room that it last saw, so the quota is set before this database's first write.
  const results = await page.evaluate(async () => {
    const outcomes = [await saveGold(1)];
    quest.cargo = noise(3e6);
    outcomes.push(await saveGold(2), await saveGold(3));
    const { stepCount } = quest.level;
    runFrames(5);
    return [...outcomes, quest.gold, quest.level.stepCount > stepCount];
  });
  expect(results).toEqual(['done', 'full', 'full', 3, true]);
  await reload();
  expect(await page.evaluate(() => restoredGold())).toBe(1);
  await setQuota(1e8);
  expect(await page.evaluate(async () => [await saveGold(4), await restoredGold()])).toEqual(['done', 4]);
});

test('where the browser blocks storage, the game starts and every call says so', async () => {
  const { page, server } = await open();
  server.files['framed.html'] = '<iframe sandbox="allow-scripts" src="/"></iframe>';
  // A sandboxed frame has no origin, and so no storage. It can load only what is open to all origins.
  await page.route('**/*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { 'content-type': response.headers()['content-type'], 'access-control-allow-origin': '*' },
    });
  });
  await page.goto(`${server.url}framed.html`);
  const frame = page.frames()[1];
  await frame.evaluate(playGame, { autosave: true });
  const results = await frame.evaluate(async () => {
    const file = new Blob([JSON.stringify(levels.save())]);
    const calls = [slots.list(), slots.remove('auto'), slots.toFile('auto'), slots.fromFile('auto', file)];
    return Promise.all([started, saved, ...calls.map(outcome), quest.level.key]);
  });
  expect(results).toEqual([...Array(6).fill('blocked'), 'yard']);
});

test('a new game does not replace a slot that could not be read for a moment', async () => {
  const { page, reload } = await open();
  await page.evaluate(() => saveGold(7));
  await reload();
  const results = await page.evaluate(async () => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = () => {
      throw new DOMException('Connection lost', 'UnknownError');
    };
    const failure = await outcome(slots.restore('auto'));
    IDBObjectStore.prototype.get = get;
    return [failure, await saveGold(0), await restoredGold()];
  });
  expect(results).toEqual(['blocked', 'conflict', 7]);
});

test('saving goes on after the player has cleared the site data', async () => {
  const { page, server, context } = await open();
  await page.evaluate(() => saveGold(1));
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', { origin: new URL(server.url).origin, storageTypes: 'indexeddb' });
  await expect.poll(() => page.evaluate(() => slots.list().catch(String))).toEqual([]);
  expect(await page.evaluate(async () => [await saveGold(2), await restoredGold()])).toEqual(['done', 2]);
});

test("a replay does not overwrite the player's slot", async () => {
  const { page } = await open({ autosave: true });
  const results = await page.evaluate(async () => {
    levels.start('yard', { record: true });
    runFrames(5);
    const replay = quest.level.recording();
    await saveGold(7);
    quest.gold = 0;
    levels.start('yard', { replay });
    const during = await saved;
    runFrames(10);
    return [during, quest.level.replay.isOver, await saveGold(0), await restoredGold(), await saveGold(8)];
  });
  expect(results).toEqual(['replay', true, 'replay', 7, 'done']);
});

test('an older tab does not overwrite a newer one, until it restores or insists', async () => {
  const { page: older, openTab } = await open({ autosave: true });
  await older.evaluate(() => saveGold(1));
  const [newer, idle] = [await openTab(), await openTab({})];
  // To open a tab is not yet to play in it.
  expect(await older.evaluate(() => saveGold(2))).toBe('done');
  expect(await newer.evaluate(async () => [await restoredGold(), await saveGold(3)])).toEqual([2, 'done']);
  for (const tab of [older, idle]) {
    const tries = () => Promise.all([slots.list().then(() => saveGold(-2)), saveGold(-3), saveGold(-4)]);
    expect(await tab.evaluate(tries)).toEqual(Array(3).fill('conflict'));
  }
  expect(await older.evaluate(() => outcome(new LevelKit.SaveSlots(levels, 'test').save('auto')))).toBe('conflict');
  expect(await older.evaluate(() => outcome(slots.save('other')))).toBe('done');
  expect(await older.evaluate(async () => [await restoredGold(), await saveGold(4)])).toEqual([3, 'done']);
  expect(await idle.evaluate(async () => [await saveGold(5, { overwrite: true }), await saveGold(6)])).toEqual([
    'done',
    'done',
  ]);
  expect(await newer.evaluate(() => restoredGold())).toBe(6);
});

test('of two tabs that save at once, one wins and the other is told', async () => {
  const { page, openTab } = await open();
  const tabs = [page, await openTab()];
  for (let round = 0; round < 5; round++) {
    const outcomes = await Promise.all(tabs.map((tab, at) => tab.evaluate((gold) => saveGold(gold), 2 * round + at)));
    expect(outcomes.toSorted()).toEqual(['conflict', 'done']);
    for (const tab of tabs) expect(await tab.evaluate(() => restoredGold())).toBe(2 * round + outcomes.indexOf('done'));
  }
});

test('a damaged save gives way to the one before, which the next save keeps', async () => {
  const { page, reload } = await open();
  // The text is still a valid save, so only the checksum can tell.
  const damageNewest = () =>
    editRecords((each, at) => (at ? { ...each, text: each.text.replace(/777\d/, '1') } : each));
  await page.evaluate(async () => (await saveGold(7771), saveGold(7772)));
  for (const next of [7773, 7774]) {
    await page.evaluate(damageNewest);
    await reload();
    expect(await page.evaluate(() => slots.list())).toMatchObject([{ isDamaged: true }]);
    expect(await page.evaluate(async () => [(await slots.restore('auto')).isDamaged, quest.gold])).toEqual([
      true,
      7771,
    ]);
    expect(await page.evaluate((gold) => saveGold(gold), next)).toBe('done');
  }
  await page.evaluate(() => editRecords(({ slot }) => ({ slot, text: 5 })));
  const results = await page.evaluate(async () => {
    const { level } = quest;
    const refusals = [await outcome(slots.restore('auto')), await outcome(slots.toFile('auto'))];
    return [...refusals, quest.level === level && !level.isEnded, await saveGold(9), await restoredGold()];
  });
  expect(results).toEqual(['damaged', 'damaged', true, 'done', 9]);
});

test('saves that this version of the game refuses are set aside for the next', async () => {
  const { page, reload } = await open();
  await page.evaluate(async () => {
    class Bat extends LevelKit.Actor {}

    quest.scene.actors.register('Bat', Bat);
    await saveGold(1);
    quest.level.actors.spawn('Bat');
    await saveGold(2);
  });
  await reload();
  const play = async () => [
    await restoredGold(),
    await saveGold(3),
    await saveGold(4),
    await outcome(slots.restore('auto (refused)')),
  ];
  expect(await page.evaluate(play)).toEqual([1, 'done', 'done', 'damaged']);
  await page.evaluate(() => quest.scene.actors.register('Bat', class extends LevelKit.Actor {}));
  expect(await page.evaluate(() => restoredGold('auto (refused)'))).toBe(2);
});

test("an error in the game's own hook is reported, and is no reason to go back a save", async () => {
  const { page, errors } = await open();
  const results = await page.evaluate(async () => {
    await Promise.all([saveGold(1), saveGold(2)]);
    Object.getPrototypeOf(quest).onLevelEnter = () => JSON.parse('oops');
    return [(await slots.restore('auto')).isDamaged, quest.gold];
  });
  expect([...results, ...errors.splice(0)]).toEqual([false, 2, expect.stringContaining('oops')]);
});

test('a reload in mid-write leaves the old save or the new one, whole', async () => {
  const { page } = await open();
  await page.evaluate(() => ((quest.cargo = `0 ${noise(4e6)}`), saveGold(0)));
  let before = 0;
  for (const [gold, delay] of [0, 1, 4, 15, 50].entries()) {
    const loaded = page.waitForEvent('load');
    await page.evaluate(
      ([gold, delay]) => {
        quest.cargo = quest.cargo.replace(/^\d/, gold);
        saveGold(gold);
        setTimeout(() => location.reload(), delay);
      },
      [gold + 1, delay],
    );
    await loaded;
    await page.evaluate(playGame, {});
    const after = await page.evaluate(async () => ({
      ...(await slots.restore('auto')),
      gold: quest.gold,
      mark: quest.cargo[0],
    }));
    expect([before, gold + 1]).toContain(after.gold);
    expect(after).toMatchObject({ isDamaged: false, mark: String(after.gold) });
    before = after.gold;
  }
});

test('a save that begins as the page is left is kept', async () => {
  const { page, reload } = await open();
  for (const gold of [1, 2, 3]) {
    await page.evaluate(async (gold) => (await slots.list(), addEventListener('pagehide', () => saveGold(gold))), gold);
    await reload();
    expect(await page.evaluate(() => restoredGold())).toBe(gold);
  }
});

test('a file takes a slot elsewhere, and one that cannot be restored changes nothing', async () => {
  const { page } = await open();
  const results = await page.evaluate(async () => {
    await saveGold(5);
    const file = await slots.toFile('auto');
    const text = await file.text();
    await slots.fromFile('copy', new File([`\ufeff${text}\r\n`], 'mine.json'));
    quest.gold = 6;
    const wrong = ['', 'null', '<html>', text.slice(0, -9), text.replaceAll('yard', 'moon'), new Uint8Array(101e6)];
    const refusals = await Promise.all(wrong.map((each) => outcome(slots.fromFile('copy', new Blob([each])))));
    const [{ label }] = await slots.list();
    return [
      file.name,
      label,
      [...new Set(refusals)],
      quest.gold,
      await restoredGold('copy'),
      await outcome(slots.toFile('none')),
    ];
  });
  expect(results).toEqual(['test-auto.json', 'mine.json', ['damaged'], 6, 5, 'empty']);
});

test('a scene that stops is not restored into', async () => {
  const { page } = await open();
  const results = await page.evaluate(async () => {
    await saveGold(1);
    const restoring = outcome(slots.restore('auto'));
    game.scene.stop('game');
    return [await restoring, levels.current];
  });
  expect(results).toEqual(['stopped', undefined]);
});

test("a closure's timer and an unregistered actor warn once, when they appear, and cost no slot", async () => {
  const { page, warnings } = await open();
  await page.evaluate(async () => {
    await saveGold(1);
    const { level, scene } = quest;
    class Spark extends LevelKit.Actor {}
    scene.actors.registerSavable({ Spark });
    level.actors.spawn(Spark).after(9, 'destroy');
    level.actors.spawn('Hero');
  });
  expect(warnings).toEqual([]);
  await page.evaluate(() => {
    class Stray extends LevelKit.Actor {}
    for (let count = 0; count < 3; count++) quest.level.actors.spawn(Stray).every(9, () => 'tick');
  });
  expect(warnings).toEqual([expect.stringContaining('class Stray'), expect.stringMatching(/Stray.*tick/)]);
  expect(await page.evaluate(async () => [await saveGold(2), await restoredGold()])).toEqual(['unsavable', 1]);
});

test('a game without slots gets no such warning, until it makes some', async () => {
  const { page, warnings } = await browser.openGamePage({ files: FILES });
  await page.evaluate(async () => {
    await startGame({ config: { type: Phaser.CANVAS }, preload: ({ load }) => load.level('cave', 'cave.tmx') });
    scene.levels
      .start('cave')
      .actors.spawn(class Stray extends LevelKit.Actor {})
      .after(99, () => 'tick');
  });
  expect(warnings).toEqual([]);
  await page.evaluate(() => void new LevelKit.SaveSlots(scene.levels, 'test'));
  expect(warnings).toEqual([expect.stringContaining('class Stray'), expect.stringContaining('tick')]);
});

test('an onGameStart that rejects shows its cause, as one that throws does', async () => {
  const { page, errors } = await browser.openGamePage({ files: FILES });
  await page.evaluate(() => {
    class Quest extends LevelKit.GameInstance {
      onGameStart = () => new LevelKit.SaveSlots(this.scene.levels, 'test').toFile('none');
    }
    const game = { size: { width: 64, height: 64 }, assets: { levels: { cave: 'cave.tmx' } }, firstLevel: 'cave' };
    LevelKit.runGame({ ...game, instance: new Quest(), phaser: { type: Phaser.CANVAS, banner: false } });
  });
  await page.getByText('The slot is empty').waitFor();
  await expect.poll(() => errors).toEqual([expect.stringContaining('The slot is empty')]);
});
