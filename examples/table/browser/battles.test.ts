import { engine as glory } from 'age-of-sail/1805-sea-of-glory';
import { engine as sovereign } from 'age-of-sail/sovereign-seas';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';
import { stateWhere } from './positions.js';

withBrowser();

const options = { battlesElsewhere: true };
const beforeBattle = (engine, scenario) =>
  stateWhere(engine, { scenario, options }, (state) => engine.pendingDecisions(state)[0]?.kind === 'venue');
const boardOf = ({ page }) => page.locator('.board').getAttribute('data-game');
const press = (table, name) => table.settle(() => table.button(name).press('Enter'));

async function concede(table) {
  await table.button('Concede').press('Enter');
  await table.page.getByRole('menuitem').first().click();
  await press(table, 'Concede the battle');
}

test.each([
  [sovereign.game, sovereign, 'seven-years-war'],
  [glory.game, glory, 'campaign'],
])(
  '%s: a person fights a battle in Flying Colors, keeps it in mid-battle, and goes back',
  async (id, engine, scenario) => {
    const state = beforeBattle(engine, scenario);
    const table = await Driver.visit();
    await table.settle(() => table.upload(fileOf(engine, state, state.players[1])));
    await press(table, 'Fight the battle elsewhere.');
    expect(await boardOf(table)).toBe('flying-colors');
    for (let answers = 0; answers < 6; answers++) await table.answer();
    const reading = await table.reading();

    await table.page.reload();
    expect(await table.reading()).toBe(reading);
    const other = await Driver.visit();
    const file = await table.saved();
    await other.settle(() => other.upload(file));
    expect(await other.reading()).toBe(reading);

    await concede(table);
    await press(table, 'Back to the campaign');
    expect(await boardOf(table)).toBe(id);
    expect(await table.reading()).toContain('The referee reports');
  },
);

test('at one screen, the campaign is covered again after a battle', async () => {
  const table = await Driver.visit();
  await table.settle(() => table.upload(fileOf(sovereign, beforeBattle(sovereign, 'seven-years-war'))));
  for (const _seat of [0, 1]) {
    await press(table, 'Show my side');
    await press(table, 'Fight the battle elsewhere.');
  }
  await concede(table);
  expect(await press(table, 'Back to the campaign')).toBe('covered');
});

test('the computer plays a campaign and its battles to the end', async () => {
  const table = await Driver.visit();
  const sides = 'Watch the computer play both';
  await table.start({ title: sovereign.title, sides, turnLimit: 1, ticks: ['Fight battles elsewhere'] });
  await table.page.locator(`.board[data-game="${sovereign.game}"] ~ * .question[data-status="over"]`).waitFor();
  const { actions } = JSON.parse(await table.saved());
  expect(actions.some(({ type }) => type === 'reportFleet')).toBe(true);
});
