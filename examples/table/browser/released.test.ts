// Each fixture was taken from version 0.1.0's table after thirty answers: what it had stored in IndexedDB, the file
// that its Save button wrote, and what it showed. They are never made again.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { engine as campaign } from 'age-of-sail/1805-sea-of-glory';
import { engine as duel } from 'age-of-sail/captains-sea';
import { importMatch } from 'age-of-sail/core';
import { engine as fleets } from 'age-of-sail/flying-colors';
import { engine as wars } from 'age-of-sail/sovereign-seas';
import { expect, test } from 'vitest';
import { Driver, withBrowser } from './driver.js';

const FOLDER = new URL('fixtures/0.1.0/', import.meta.url);

/** Loads the table in a browser where version 0.1.0 has left a game. */
async function visitWith(kept) {
  const table = await Driver.visit();
  await table.button('Open a saved game').waitFor();
  await table.store('age-of-sail-table', kept);
  await table.page.reload();
  return table;
}

const fixture = (name) => JSON.parse(gunzipSync(readFileSync(new URL(name, FOLDER))).toString());
const ofPlayers = (actions) => actions.filter(({ player }) => player !== 'chance');

withBrowser();

test.each(readdirSync(FOLDER))('%s, stored and saved by version 0.1.0, opens whole and plays on', async (name) => {
  const { kept, file, shown } = fixture(name);
  const engine = [fleets, duel, wars, campaign].find(({ game }) => game === kept.game);
  const table = await visitWith(kept);
  const expectWhole = async () => {
    expect([await table.status(), await table.turn()]).toEqual([shown.status, shown.turn]);
    const saved = await table.saved();
    const match = importMatch(engine, saved);
    expect(JSON.parse(saved).seating).toEqual(kept.seating);
    expect(ofPlayers(match.actions())).toEqual(ofPlayers(kept.actions));
    expect({ ...match.state, events: [] }).toEqual({ ...engine.loadGame(kept.latest), events: [] });
    await table.unfold();
    // That table showed only the last 120 lines.
    const dice = await table.page.locator('.log kbd').allInnerTexts();
    expect(shown.log.length < 120 ? dice : dice.slice(-shown.dice.length)).toEqual(shown.dice);
    // A turn's first line is the title of its fold.
    const openings = await table.page.locator('.turn-fold > .opener').filter({ hasNotText: 'Set-up' }).count();
    expect(Math.min(120, openings + (await table.page.locator('.log .line').count()))).toBe(shown.log.length);
  };

  await expectWhole();
  await table.settle(() => table.upload(file));
  await expectWhole();

  if (shown.status === 'covered') await table.settle(() => table.button('Show my side').click());
  await table.answer();
  await table.button('New game').click();
  await table.page.getByText('Your games').waitFor();
  await table.page.reload();
  await expect.poll(() => table.games.count()).toBe(2);
});

test('a stored game that no longer replays opens at its latest position, with its actions and a marked gap', async () => {
  const { kept, shown } = fixture('flying-colors.json.gz');
  const actions = kept.actions.toSpliced(20, 30);
  const table = await visitWith({ ...kept, actions });
  expect([await table.status(), await table.turn()]).toEqual([shown.status, shown.turn]);
  await table.unfold();
  expect(await table.page.locator('.log .gap').innerText()).toMatch(/^Part of the log is missing[^§]*$/);
  expect(importMatch(fleets, await table.saved()).actions()).toEqual(actions);
});
