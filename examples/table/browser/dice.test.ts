import { engine as duel } from 'age-of-sail/captains-sea';
import { position } from 'age-of-sail/captains-sea/testing';
import { importMatch } from 'age-of-sail/core';
import { engine as fleets } from 'age-of-sail/flying-colors';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';
import { stateWhere } from './positions.js';

const BATTLE = { scenario: 'cape-ortugal', dice: 'manual' };

async function openAt(engine, state, pace = 'fast', computers = state.players) {
  const table = await Driver.visit({ pace });
  await table.settle(() => table.upload(fileOf(engine, state, ...computers)));
  const box = table.page.getByLabel('Type the die');
  const rolled = async () =>
    importMatch(engine, await table.saved())
      .actions()
      .flatMap((action) => (action.type === 'rollDie' ? action.value : []));
  const used = () => expect.poll(async () => (await box.inputValue()).trim()).toBe('');
  return { table, box, rolled, used, keyboard: table.page.keyboard };
}

withBrowser();

test('typed dice are used once each and in order, at any speed, and a face that the die lacks is refused', async () => {
  const state = position({ at: 'broadside', dice: 'manual', ships: [{ id: 'constitution' }, { id: 'java', x: 1 }] });
  const { table, rolled, used, keyboard } = await openAt(duel, state);
  await keyboard.type('9');
  await table.page.getByText('This die has no 9.').waitFor();
  for (const delay of [80, 20, 0]) {
    await keyboard.type('12345', { delay });
    await used();
  }
  await keyboard.down('6');
  await keyboard.down('6');
  await keyboard.up('6');
  await keyboard.insertText('２, 4');
  await used();
  expect((await rolled()).join('')).toBe('123451234512345624');
});

test('dice that are typed while the computer moves wait for their rolls', async () => {
  const { table, box, rolled, used, keyboard } = await openAt(fleets, fleets.createGame({ ...BATTLE, seed: 'ahead' }));
  const typed: number[] = [];
  await table.button('Pause').click();
  while ((await table.status()) !== 'paused') {
    typed.push(2 + (typed.length % 8));
    await table.settle(() => keyboard.type(String(typed.at(-1))));
  }
  await keyboard.type('78');
  expect(await box.inputValue()).toBe('78');
  await table.button('Go on').click();
  await used();
  expect(await rolled()).toEqual([...typed, 7, 8]);
});

test('10 is one d10, and 1 is a die of its own before a pause, a space or another digit', async () => {
  const { rolled, used, keyboard } = await openAt(fleets, fleets.createGame({ ...BATTLE, seed: 'tens' }));
  for (const keys of ['10', '1', '1 0', '15']) {
    await keyboard.type(keys, { delay: 80 });
    await used();
  }
  expect(await rolled()).toEqual([0, 1, 1, 0, 1, 5]);
});

test('digits left over when a player is asked something stay in sight, and roll nothing until Enter', async () => {
  const start = fleets.createGame({ ...BATTLE, seed: 'left over' });
  const { table, box, rolled, keyboard } = await openAt(fleets, start, 'fast', []);
  await box.fill('23456789');
  await table.page.locator('.offers').waitFor();
  const left = await box.inputValue();
  while (!(await table.page.locator('.faces').count())) await table.answer();
  await keyboard.type('0');
  await table.page.getByText('Press Enter to use these').waitFor();
  expect((await rolled()).join('') + left).toBe('23456789');
  expect(await box.inputValue()).toBe(`${left}0`);
  await box.focus();
  await table.settle(() => keyboard.press('Enter'));
  expect((await rolled()).join('')).toContain('23456789'.slice(0, 9 - left.length));
});

test('the table makes the blank draws that pad a secret count', async () => {
  const setup = { ...BATTLE, options: { initiativeCards: true } };
  const state = stateWhere(fleets, setup, (at) => fleets.pendingDecisions(at)[0]?.kind === 'blank');
  const { table } = await openAt(fleets, state, 'fast', []);
  expect(await table.page.locator('.question').innerText()).not.toContain('Draw');
  expect(importMatch(fleets, await table.saved()).actions()[0]).toMatchObject({ type: 'drawPiece' });
});
