import { engine as campaign } from 'age-of-sail/1805-sea-of-glory';
import { engine as duel } from 'age-of-sail/captains-sea';
import { engine as fleets } from 'age-of-sail/flying-colors';
import { engine as wars } from 'age-of-sail/sovereign-seas';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';
import { stateWhere } from './positions.js';

/** Opens a state against the computer, for the seat that must answer. */
async function openFor(engine, state) {
  const [{ player }] = engine.pendingDecisions(state);
  const table = await Driver.visit();
  await table.settle(() => table.upload(fileOf(engine, state, ...state.players.filter((seat) => seat !== player))));
  return table;
}

/** The first state that offers a choice among actions of a type. */
function stateOffering(engine, setup, type) {
  const isThere = (state) => {
    const [{ player }] = engine.pendingDecisions(state);
    return engine.legalActions(state, player).filter((action) => action.type === type).length > 1;
  };
  return stateWhere(engine, setup, isThere);
}

async function clickOn(table, selector) {
  const [{ x, y }] = await table.reachable(selector);
  await table.settle(() => table.page.mouse.click(x, y));
}

withBrowser();

test('a ship of Flying Colors is deployed, and given her heading, on the map', async () => {
  const setup = { scenario: 'bec-du-raz', options: { meetingDuel: true } };
  const table = await openFor(fleets, stateOffering(fleets, setup, 'deploy'));
  await clickOn(table, '.chart [data-target=deploy]');
  const headings = await table.page.locator('.offers [data-type=face]').count();
  expect(await table.reachable('.chart [data-target=face]')).toHaveLength(headings);
  await clickOn(table, '.chart [data-target=face]');
  await table.unfold();
  expect(await table.page.locator('.log').innerText()).toContain('is placed');
});

test("a seat that has bid for the other side of Captain's Sea is called by that side's name", async () => {
  const start = duel.createGame({ scenario: 'president-v-belvidera', options: { bidding: true }, seed: 'boards' });
  const bids = [
    { type: 'bid', player: 'american', side: 'british', points: 1 },
    { type: 'bid', player: 'british', side: 'american', points: 1 },
  ];
  const table = await openFor(duel, duel.applyActions(start, bids));
  expect(await table.page.locator('.question h2').textContent()).toMatch(
    /^(British \(American|American \(British) seat\)/,
  );
});

test('a squadron of Sovereign of the Seas is formed on the displays', async () => {
  const table = await openFor(wars, stateOffering(wars, { scenario: 'seven-years-war' }, 'formSquadron'));
  for (const type of ['formSquadron', 'addShip', 'addShip']) await clickOn(table, `.dock [data-target=${type}]`);
  const squadron = table.page.locator('.panel', { has: table.page.getByRole('heading', { name: /^1st/ }) });
  expect(await squadron.locator('.fact').count()).toBe(2);
});

test("in hot-seat, one player's view of the chart and the displays is not left for the next", async () => {
  const table = await Driver.visit();
  await table.start({ title: campaign.title, sides: 'Hot-seat: two players at this screen' });
  expect(await table.status()).toBe('covered');
  const opening = await table.camera();
  await table.settle(() => table.button('Show my side').click());
  await table.button('West Indies').click();
  await table.page.getByLabel('Zoom in').click();
  expect(await table.camera()).not.toEqual(opening);
  const scrolled = () => table.page.locator('.dock').evaluate(({ scrollTop }) => scrollTop);
  while ((await table.status()) === 'asking') {
    await table.page.locator('.dock').evaluate((dock) => dock.scrollBy(0, 40));
    expect(await scrolled()).toBeGreaterThan(0);
    await table.answer();
  }
  expect(await table.camera()).toEqual(opening);
  expect(await scrolled()).toBe(0);
});
