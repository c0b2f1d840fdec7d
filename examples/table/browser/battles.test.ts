import { engine as glory } from 'age-of-sail/1805-sea-of-glory';
import { position as atSea } from 'age-of-sail/1805-sea-of-glory/testing';
import { engine as sovereign } from 'age-of-sail/sovereign-seas';
import { position as atWar } from 'age-of-sail/sovereign-seas/testing';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';

withBrowser();

const options = { battlesElsewhere: true };
const WAR = atWar({
  at: 'venue',
  options,
  ships: [{ id: 'england-namur', leader: 'england-hawke' }, { id: 'france-thesee' }],
});
const CAMPAIGN = atSea({ at: 'venue', options, ships: [{ id: 'gb-victory' }, { id: 'fr-bucentaure' }] });
const boardOf = ({ page }) => page.locator('.board').getAttribute('data-game');
const press = (table, name) => table.settle(() => table.button(name).press('Enter'));

async function concede(table) {
  await table.button('Concede').press('Enter');
  await table.page.getByRole('menuitem').first().click();
  await press(table, 'Concede the battle');
}

test.each([
  [sovereign.game, sovereign, WAR],
  [glory.game, glory, CAMPAIGN],
])(
  '%s: a person fights a battle in Flying Colors, keeps it in mid-battle, and goes back',
  async (id, engine, state) => {
    const table = await Driver.visit();
    await table.open(fileOf(engine, state, state.players[1]));
    await press(table, 'Fight the battle elsewhere.');
    expect(await boardOf(table)).toBe('flying-colors');
    for (let answers = 0; answers < 3; answers++) await table.answer();
    const reading = await table.reading();

    await table.page.reload();
    expect(await table.reading()).toBe(reading);
    await table.open(await table.saved());
    expect(await table.reading()).toBe(reading);

    await concede(table);
    await press(table, 'Back to the campaign');
    expect(await boardOf(table)).toBe(id);
    await table.unfold();
    expect(await table.reading()).toContain('The referee reports');
  },
);

test('at one screen, the campaign is covered again after a battle', async () => {
  const table = await Driver.visit();
  await table.settle(() => table.upload(fileOf(sovereign, WAR)));
  for (const _seat of [0, 1]) {
    await press(table, 'Show my side');
    await press(table, 'Fight the battle elsewhere.');
  }
  await concede(table);
  expect(await press(table, 'Back to the campaign')).toBe('covered');
});

test('with nobody at the table, a battle is fought and reported, and the campaign goes on to its end', async () => {
  const state = { ...WAR, turnLimit: WAR.turn };
  const fight = (player) => ({ type: 'fightElsewhere', player });
  const table = await Driver.visit();
  await table.upload(fileOf(sovereign, sovereign.applyActions(state, state.players.map(fight)), ...state.players));
  await table.page.locator(`.board[data-game="${sovereign.game}"] ~ * .question[data-status="over"]`).waitFor();
  const { actions } = JSON.parse(await table.saved());
  expect(actions.some(({ type }) => type === 'reportFleet')).toBe(true);
});
