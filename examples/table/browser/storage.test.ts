import { engine as duel } from 'age-of-sail/captains-sea';
import { importMatch } from 'age-of-sail/core';
import { engine as fleets } from 'age-of-sail/flying-colors';
import { expect, test } from 'vitest';
import { Driver, fileOf, type Visit, withBrowser } from './driver.js';
import { offersIn, openWater, stateWhere } from './positions.js';

const BATTLE = fileOf(fleets, openWater(), 'french');
const DUEL = fileOf(duel, duel.createGame({ scenario: 'president-v-belvidera', seed: 'a duel' }), 'british');

async function atBattle(visit?: Visit) {
  const table = await Driver.visit(visit);
  await table.settle(() => table.upload(BATTLE));
  return table;
}

const press = (table, type = 'ahead') => table.page.locator(`.offers [data-type=${type}]`).first().press('Enter');
const ahead = (table) => table.settle(() => press(table));
const row = (table, title) => table.games.filter({ hasText: title });

withBrowser();

test('games that are started or opened are kept side by side, and each tab comes back to its own', async () => {
  const first = await atBattle();
  await ahead(first);
  const battle = await first.reading();
  const second = await first.newTab();
  await second.start({ title: 'Sovereign of the Seas' });
  await first.page.reload();
  expect(await first.reading()).toBe(battle);

  await first.settle(() => first.upload(DUEL));
  await first.button('New game').click();
  await expect
    .poll(() => first.games.locator('strong').allInnerTexts())
    .toEqual(["Captain's Sea", expect.stringMatching(/^Sovereign of the Seas · ./), 'Flying Colors']);
  const file = await first.saved(row(first, 'Flying Colors').getByRole('button', { name: 'Save' }));
  expect(importMatch(fleets, file).actions()).toMatchObject([{ type: 'ahead' }]);
  await row(first, 'Flying Colors').getByRole('button', { name: 'Resume' }).click();
  expect(await first.reading()).toBe(battle);
});

test('a reload keeps a pause, and whose screen it was in a sealed choice', async () => {
  const table = await atBattle();
  await table.settle(() => table.button('Pause').click());
  await table.page.reload();
  await table.button('Go on').waitFor();

  // The second seat has the screen when a sealed choice begins, though the first seat is first in its list.
  const second = (at) =>
    duel
      .pendingDecisions(at)
      .map(({ player }) => player)
      .join() === at.players[1];
  const beginsOne = (at) =>
    offersIn(duel, at).every((it) => duel.pendingDecisions(duel.applyAction(at, it)).length === 2);
  await table.open(
    fileOf(
      duel,
      stateWhere(duel, { scenario: 'president-v-belvidera' }, (at) => second(at) && beginsOne(at)),
    ),
  );
  await table.settle(() => table.button('Show my side').click());
  expect(await table.settle(() => table.page.locator('.offers [data-type]').first().press('Enter'))).toBe('asking');
  await table.page.reload();
  expect([await table.status(), await table.page.locator('.cover h2').textContent()]).toEqual(['covered', 'British']);
});

test('a game is deleted only once that is confirmed, and a tab that has it open is told and keeps it', async () => {
  const playing = await atBattle();
  const listing = await playing.newTab();
  await listing.button('Delete').press('Enter');
  await listing.button('Cancel').click();
  await listing.page.reload();
  await listing.button('Delete').click();
  await listing.button('Delete the game').click();
  await listing.games.waitFor({ state: 'detached' });
  await playing.told(/deleted in another tab/);
  await ahead(playing);
  await expect.poll(() => listing.games.count()).toBe(1);
});

test('an idle tab follows the play, and rolls nothing back when the pace changes', async () => {
  const first = await atBattle();
  const second = await first.newTab(first.page.url());
  await second.status();
  await ahead(first);
  await ahead(first);
  await first.settle(() => first.button('Undo').click());
  await first.settle(() => first.page.getByText('Steady').click());
  const played = await first.reading();
  await expect.poll(() => second.reading()).toBe(played);
  await first.page.reload();
  expect(await first.reading()).toBe(played);
  expect(await first.button('Redo').isEnabled()).toBe(true);
  await ahead(second);
  expect(importMatch(fleets, await second.saved()).step).toBe(2);
});

test('a tab that has missed the news overwrites nothing: it is told, and catches up', async () => {
  const first = await atBattle({ fault: 'delete globalThis.BroadcastChannel' });
  const second = await first.newTab(first.page.url());
  await second.status();
  await ahead(first);
  await ahead(first);
  await ahead(second);
  await second.told(/moved on in another tab, so that move was not made/);
  expect(await second.reading()).toBe(await first.reading());
  await first.page.reload();
  expect(importMatch(fleets, await first.saved()).step).toBe(2);
});

test('only one tab moves for the computer, so a pause in it holds', async () => {
  const first = await Driver.visit({ pace: 'steady' });
  await first.start({ title: "Captain's Sea", sides: 'Watch the computer play both' });
  const second = await first.newTab(first.page.url());
  const follower = await Promise.any(
    [first, second].map((tab) =>
      tab.page
        .getByText('being played in another tab')
        .waitFor()
        .then(() => tab),
    ),
  );
  const leader = follower === first ? second : first;
  await leader.button('Pause').click();
  await leader.status();
  const logOf = (tab) => tab.page.locator('.log').innerText();
  const log = await logOf(leader);
  await expect.poll(() => logOf(follower)).toBe(log);
  await follower.button('Go on').click();
  await expect.poll(() => logOf(leader)).not.toBe(log);
});

test('moves that a full disk refused are not lost when another tab has played the game on', async () => {
  const first = await atBattle();
  const second = await first.newTab(first.page.url());
  await second.status();
  const [worker] = second.page.workers();
  await worker.evaluate(() => {
    globalThis.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await ahead(second);
  await second.told(/does not store this game/);
  await ahead(first);
  await worker.evaluate(() => {
    IDBObjectStore.prototype.put = globalThis.put;
  });
  await ahead(second);
  await second.told(/Both are kept/);
  await Promise.all([first.page.reload(), second.page.reload()]);
  expect(importMatch(fleets, await first.saved()).step).toBe(1);
  expect(importMatch(fleets, await second.saved()).step).toBe(2);
});

test('a stored game that no longer opens is still listed, and can be saved to a file', async () => {
  const table = await atBattle();
  await table.store(['record', new URL(table.page.url()).hash.slice(1)], '{"record":1,"cut sho');
  await table.page.reload();
  await table.told(/stored game could not be opened.*JSON/);
  expect(await table.saved()).toContain('"record":1,"cut sho');
});
