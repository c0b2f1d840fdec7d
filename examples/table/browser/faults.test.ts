import { importMatch } from 'age-of-sail/core';
import { engine as fleets } from 'age-of-sail/flying-colors';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';
import { openWater } from './positions.js';

const BATTLE = fileOf(fleets, openWater(), 'french');
const FAILED_FETCH = /Failed to load resource|dynamically imported module/;

const failing = (pattern) => (context) => context.route(pattern, (route) => route.abort());

withBrowser();

test.each([
  ['throws', 'IDBFactory.prototype.open = () => { throw new DOMException("Denied.", "SecurityError"); }'],
  ['never answers', 'IDBFactory.prototype.open = () => ({})'],
])('where the database %s, games are played, listed and saved, and the player is warned', async (_, fault) => {
  const table = await Driver.visit({ fault });
  await table.settle(() => table.upload(BATTLE));
  await table.told(/does not store this game/);
  await table.settle(() => table.page.locator('.offers [data-type=ahead]').click());
  await table.settle(() => table.upload(BATTLE));
  await table.button('New game').click();
  await expect.poll(() => table.games.getByText('Not stored').count()).toBe(2);
  expect(importMatch(fleets, await table.saved(table.button('Save').last())).step).toBe(1);

  const asked = table.page.waitForEvent('dialog');
  await table.page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).accept();
});

test('the table works without what a page on plain HTTP lacks, local storage, or its coasts', async () => {
  const table = await Driver.visit({
    fault: `delete Crypto.prototype.randomUUID;
      Object.defineProperty(navigator, 'storage', { value: undefined });
      Object.defineProperty(globalThis, 'localStorage', { get() { throw new Error('Denied.'); } })`,
    prepare: failing('**/land-*.json'),
    excused: FAILED_FETCH,
  });
  await table.page.getByRole('button', { name: 'Sovereign of the Seas' }).click();
  await table.button('Start').dblclick();
  expect(await table.status()).toBe('asking');
  await table.answer();
  expect(await table.page.getByRole('alert').count()).toBe(0);
  await table.button('New game').click();
  await table.page.getByText('Your games').waitFor();
  expect(await table.games.count()).toBe(1);
});

test('damaged preferences give the defaults', async () => {
  const table = await Driver.visit({ fault: `globalThis.localStorage?.setItem('age-of-sail-preferences', 'null')` });
  await table.settle(() => table.upload(BATTLE));
  expect(await table.page.getByRole('radio', { name: 'Steady' }).isChecked()).toBe(true);
});

test('a worker, a game or a script that fails to load is reported, and can be tried again', async () => {
  const table = await Driver.visit({ prepare: failing('**/worker-*.js'), excused: FAILED_FETCH });
  const context = table.page.context();
  await table.told(/worker could not be loaded/);

  await context.unrouteAll();
  await failing('**/hosted-*.js')(context);
  await table.button('Try again').click();
  await table.page.getByRole('button', { name: 'Flying Colors' }).click();
  await table.told(/could not be loaded. Reload/);
  expect(await table.page.getByLabel('Loading').count()).toBe(0);

  await failing('**/*.js')(context);
  await table.page.reload();
  expect(await table.page.locator('body').innerText()).toContain('its script has failed');
});

test('a worker that stops in mid-game is reported, and a reload brings the game back', async () => {
  // The page's patience is cut short, so that the test is quick.
  const fault = `const wait = setTimeout;
    globalThis.setTimeout = (run, time, ...rest) => wait(run, time === 10_000 ? 500 : time, ...rest)`;
  const table = await Driver.visit({ fault });
  await table.settle(() => table.upload(BATTLE));
  const before = await table.reading();
  await table.page.workers()[0].evaluate(() => void setTimeout(() => close()));
  await table.told(/stopped answering/);
  await table.page.reload();
  expect(await table.reading()).toBe(before);
});

test.each(['Worker', 'ResizeObserver'])('a browser with no %s is told so', async (facility) => {
  const table = await Driver.visit({ fault: `delete globalThis.${facility}`, excused: new RegExp(facility) });
  if (facility === 'ResizeObserver') await table.upload(BATTLE);
  await table.told(new RegExp(`cannot run.*${facility}`));
  expect(await table.button('Try again').isEnabled()).toBe(true);
});
