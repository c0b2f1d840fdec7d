// Who can play: in Japanese, on a phone, by keyboard alone, from any file, and against the stronger computer.
import { engine as duel } from 'age-of-sail/captains-sea';
import { position as inDuel } from 'age-of-sail/captains-sea/testing';
import { importMatch } from 'age-of-sail/core';
import { defaultPack, engine as fleets } from 'age-of-sail/flying-colors';
import { position } from 'age-of-sail/flying-colors/testing';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';
import { openWater } from './positions.js';

const FIRE = inDuel({ at: 'fire', ships: [{ id: 'constitution' }, { id: 'java', x: 2 }] });

withBrowser();

test('on a Japanese phone, the page is in Japanese, fits the screen, and is played by touch', async () => {
  const device = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, locale: 'ja-JP' };
  const table = await Driver.visit({ device });
  const { page } = table;
  const expectFit = async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await page.getByRole('button', { name: "Captain's Sea" }).tap();
  await table.button('開始').waitFor();
  await expectFit();

  for (const [file, names] of [
    [fileOf(duel, FIRE, 'british'), /Captain's Sea|Constitution|Java|English/g],
    [
      fileOf(
        fleets,
        position({ at: 'aim', options: { initiativeCards: true }, ships: [{ id: 'victory' }, { id: 'redoutable' }] }),
        'french',
      ),
      /Flying Colors|Open sea|Victory|Redoutable|English/g,
    ],
  ]) {
    await table.open(file);
    await expectFit();
    expect((await page.locator('.chart').boundingBox()).height).toBeGreaterThan(180);
    await page.locator('.odds').first().tap();
    await page.locator('.board .forecast .chance').first().waitFor();
    for (const pane of ['表示', '得点', '記録', '選択肢']) {
      await page.locator('.panes').getByText(pane).tap();
      expect((await page.locator('.table').innerText()).replace(names, '').match(/[a-z]{3,}/gi)).toBeNull();
    }
    await table.settle(() => page.locator('.offers [data-type=fire], .offers [data-type=shoot]').first().tap());
  }

  await table.button('メニュー').tap();
  await page.getByLabel('言語').selectOption('en');
  await expect.poll(() => page.locator('.log').textContent()).toContain('Victory fires');
});

test('a plain save asks who plays, and is then played by keyboard alone', async () => {
  const table = await Driver.visit();
  const { page } = table;
  await table.upload(fleets.saveGame(openWater()));
  await page.getByRole('dialog', { name: 'Who plays?' }).waitFor();
  await table.settle(() => table.button('Play on').press('Enter'));
  expect(JSON.parse(await table.saved()).seating).toEqual({ british: 'human', french: 'computer' });

  await page.locator('.question').focus();
  for (let hexes = 0; hexes < 2; hexes++) {
    do await page.keyboard.press('Tab');
    while (!(await page.locator('[data-type=ahead]:focus').count()));
    await table.settle(() => page.keyboard.press('Enter'));
    await page.locator('.question').focus();
  }
  await table.settle(() => page.keyboard.press('Control+z'));
  const [x] = await table.camera();
  await page.keyboard.press('Shift+Tab');
  while (!(await page.locator('.chart > svg:focus').count())) await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowLeft');
  expect((await table.camera())[0]).toBeGreaterThan(x);
  expect(importMatch(fleets, await table.saved()).step).toBe(1);
});

test('a wrong file or field on the start screen is named for what it is, until a good file comes', async () => {
  const table = await Driver.visit();
  const { page } = table;
  await page.getByRole('button', { name: 'Sovereign of the Seas' }).click();
  await page.getByLabel(/automatic/i).check();
  await table.button('Start').press('Enter');
  await table.told(/could not be started\. Automatic[^.]*: .*campaign/);
  await table.upload(fleets.saveGame(openWater()), 'last');
  await table.told(/a saved game, not a scenario/);
  const scenario = JSON.stringify(defaultPack.scenarios[0]);
  await table.upload(scenario, 'last');
  await table.told(/a scenario of Flying Colors/);

  await page.getByRole('button', { name: 'Flying Colors' }).click();
  await page.getByLabel('Chase guns').waitFor();
  await table.upload(scenario, 'last');
  await page.getByRole('alert').waitFor({ state: 'detached' });

  // A rule that is on by default can be switched off, and the table lists those in force.
  await page.getByLabel('Excess damage').uncheck();
  await page.getByLabel('Chase guns').check();
  await table.settle(() => table.button('Start').press('Enter'));
  await page.locator('.to-score').click();
  const score = await page.locator('.score').innerText();
  expect([score.includes('Chase guns'), score.includes('Excess damage')]).toEqual([true, false]);
});

test('while the stronger computer thinks, the game is paused, saved and left; and then it moves', async () => {
  const table = await Driver.visit();
  const { page } = table;
  await table.button('Open a saved game').waitFor();
  // The thinker is never told its problem, so it takes for ever.
  const [worker] = page.workers();
  await worker.evaluate(() => {
    globalThis.tell = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => {};
  });
  const [{ player }] = duel.pendingDecisions(FIRE);
  const seating = { [player]: 'search' };
  await table.upload(JSON.stringify({ ...JSON.parse(fileOf(duel, FIRE)), seating }));
  await page.locator('.question[data-status=busy]').waitFor();
  expect(JSON.parse(await table.saved())).toMatchObject({ seating, actions: [] });
  expect(await table.settle(() => table.button('Pause').click())).toBe('paused');
  await table.button('Go on').click();
  await table.button('New game').click();
  await table.button('Back to the game').waitFor();

  await worker.evaluate(() => {
    Worker.prototype.postMessage = globalThis.tell;
  });
  expect(await table.settle(() => table.button('Back to the game').click())).toBe('asking');
  expect(JSON.parse(await table.saved()).actions[0].player).toBe(player);
});
