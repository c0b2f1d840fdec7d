import { engine as duel } from 'age-of-sail/captains-sea';
import { position } from 'age-of-sail/captains-sea/testing';
import { importMatch } from 'age-of-sail/core';
import { engine as fleets } from 'age-of-sail/flying-colors';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';
import { offersIn, openWater, stateWhere } from './positions.js';

const DUEL = { scenario: 'president-v-belvidera' };

async function openAt(engine, state, ...computers) {
  const table = await Driver.visit();
  await table.settle(() => table.upload(fileOf(engine, state, ...computers)));
  return table;
}

/** A hot-seat duel, uncovered, in which the first button's answer leads to a question for `next(seat)`. */
async function openBefore(next, setup = {}) {
  const isThere = (state) => {
    const [action, other] = offersIn(duel, state);
    if (!other || action.player === 'chance' || duel.viewFor(state, action.player).hand.length === 0) return false;
    return offersIn(duel, state).every((answer) => {
      const after = duel.applyAction(state, answer);
      return duel.pendingDecisions(after).some((decision) => next(decision, action.player, after));
    });
  };
  const state = stateWhere(duel, { ...DUEL, ...setup }, isThere);
  const table = await openAt(duel, state);
  await table.settle(() => table.button('Show my side').click());
  return { table, state, seat: offersIn(duel, state)[0].player };
}

const isOpponents = ({ player }, seat, state) => player !== seat && duel.pendingDecisions(state).length === 1;
const stepsIn = async (table, engine) => importMatch(engine, await table.saved()).step;

/** Clicks twice at one place, the second time once the first has had its effect. */
async function clickTwice(table, { x, y }, clickCount) {
  await table.page.mouse.move(x, y);
  await table.settle(() => table.page.mouse.click(x, y));
  await table.page.mouse.down({ clickCount });
  await table.page.mouse.up({ clickCount });
}

withBrowser();

test('a double click, a double tap or a held key answers one question', async () => {
  const table = await openAt(fleets, openWater(), 'french');
  const { page } = table;
  const ahead = '.offers [data-type=ahead]';
  const undo = () => table.settle(() => table.button('Undo').click());
  const [place] = await table.reachable(ahead);

  // A slow double click is known by its count, after its place is no longer covered.
  await table.settle(() => page.mouse.click(place.x, place.y));
  const [next] = await table.reachable(ahead);
  await page.mouse.move(next.x, next.y);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await stepsIn(table, fleets)).toBe(1);
  await undo();

  await page.locator(ahead).focus();
  await table.settle(() => page.keyboard.down('Enter'));
  await page.locator(ahead).focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await stepsIn(table, fleets)).toBe(1);
  await undo();

  // A press that began before the question changed.
  await page.locator(ahead).hover();
  await page.mouse.down();
  await table.settle(() => page.keyboard.press('Enter'));
  await page.locator(ahead).hover();
  await page.mouse.up();
  expect(await stepsIn(table, fleets)).toBe(1);
  await undo();

  // A double tap has no count. Its place stays covered for longer here, so that the test's speed does not matter.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (run, time) => wait(run, time === 300 ? 60_000 : time);
  });
  await table.settle(() => page.mouse.click(place.x, place.y));
  await page.mouse.click(place.x + 3, place.y);
  expect(await stepsIn(table, fleets)).toBe(1);
});

test('a double click on a face gives one die', async () => {
  const table = await openAt(
    duel,
    position({ at: 'broadside', dice: 'manual', ships: [{ id: 'constitution' }, { id: 'java', x: 1 }] }),
    'british',
  );
  await clickTwice(table, (await table.reachable('.faces button'))[3], 2);
  expect(importMatch(duel, await table.saved()).actions()).toMatchObject([{ value: 4 }]);
});

test("in hot-seat, the last player's Enter or double click does not lift the cover, but Tab and Enter do", async () => {
  const { table } = await openBefore(isOpponents);
  const { keyboard, mouse } = table.page;
  await table.page.locator('.offers [data-type]').first().focus();
  await table.settle(() => keyboard.down('Enter'));
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  await keyboard.press('Enter');
  await keyboard.press('Control+z');
  await table.button('Show my side').hover();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  // The host does things in order, so it has dealt with all that by the time that it saves.
  await table.saved();
  expect(await table.status()).toBe('covered');
  await table.page.locator('.cover').focus();
  await keyboard.press('Tab');
  expect(await table.settle(() => keyboard.press('Enter'))).toBe('asking');

  await table.button('New game').click();
  expect(await table.settle(() => table.button('Back to the game').click())).toBe('covered');
});

test("in hot-seat, Undo on the shared dice screen covers the last mover's side", async () => {
  const { table, state, seat } = await openBefore(({ kind }) => kind === 'roll', { dice: 'manual' });
  const hand = duel.viewFor(state, seat).hand.map(({ title }) => title);
  const cards = () => table.page.locator('.hand .card:not(.noted) b').allInnerTexts();
  expect(await cards()).toEqual(hand);
  await table.settle(() => table.page.locator('.offers [data-type]').first().click());
  expect(await cards()).toEqual([]);
  expect(await table.settle(() => table.button('Undo').click())).toBe('covered');
  expect(await cards()).toEqual([]);
  await table.settle(() => table.button('Show my side').click());
  expect(await cards()).toEqual(hand);
});

test('a concession is confirmed first, by the name of the side', async () => {
  const table = await openAt(fleets, openWater());
  const concede = async () => {
    await table.button('Concede').click();
    await table.page.getByRole('menuitem', { name: 'French' }).press('Enter');
    await table.page.getByRole('dialog', { name: 'Concede for French?' }).waitFor();
  };
  await concede();
  await table.page.locator('[data-autofocus]:focus').press('Enter');
  expect(await stepsIn(table, fleets)).toBe(0);
  await concede();
  expect(await table.settle(() => table.button('Concede the game').click())).toBe('over');
  expect(await table.page.locator('.question h2').textContent()).toContain('Victory: British');
});
