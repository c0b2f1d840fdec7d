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

async function storeAsReleased(kept) {
  const opening = indexedDB.open('keyval-store');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const writing = opening.result.transaction('keyval', 'readwrite');
  writing.objectStore('keyval').put(kept, 'age-of-sail-table');
  await new Promise((resolve) => writing.addEventListener('complete', resolve));
}

const ofPlayers = (actions) => actions.filter(({ player }) => player !== 'chance');

withBrowser();

test.each(readdirSync(FOLDER))('%s, stored and saved by version 0.1.0, opens whole and plays on', async (name) => {
  const { kept, file, shown } = JSON.parse(gunzipSync(readFileSync(new URL(name, FOLDER))).toString());
  const engine = [fleets, duel, wars, campaign].find(({ game }) => game === kept.game);
  const table = await Driver.visit();
  const expectWhole = async () => {
    expect([await table.status(), await table.turn()]).toEqual([shown.status, shown.turn]);
    const saved = await table.saved();
    const match = importMatch(engine, saved);
    expect(JSON.parse(saved).seating).toEqual(kept.seating);
    expect(ofPlayers(match.actions())).toEqual(ofPlayers(kept.actions));
    expect({ ...match.state, events: [] }).toEqual({ ...engine.loadGame(kept.latest), events: [] });
    expect(await table.page.locator('.log kbd').allInnerTexts()).toEqual(shown.dice);
    expect(await table.page.locator('.log li').count()).toBe(shown.log.length);
  };

  await table.button('Open a saved game').waitFor();
  await table.page.evaluate(storeAsReleased, kept);
  await table.page.reload();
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
