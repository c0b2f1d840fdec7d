// What a player sees before and after he commits himself, and how much one click does.
import { engine as campaign, chartHexes } from 'age-of-sail/1805-sea-of-glory';
import { position as atSea } from 'age-of-sail/1805-sea-of-glory/testing';
import { engine as duel } from 'age-of-sail/captains-sea';
import { position as inDuel } from 'age-of-sail/captains-sea/testing';
import { importMatch, resumeMatch } from 'age-of-sail/core';
import { engine as fleets } from 'age-of-sail/flying-colors';
import { position } from 'age-of-sail/flying-colors/testing';
import { engine as wars } from 'age-of-sail/sovereign-seas';
import { position as atWar } from 'age-of-sail/sovereign-seas/testing';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';
import { HOT_SEAT, openWater } from './positions.js';

const press = (table, selector) => table.settle(() => table.page.locator(selector).first().press('Enter'));
const textOf = (table, selector) => table.page.locator(selector).innerText();
const recordOf = (match, seating) => JSON.stringify({ ...JSON.parse(match.export()), seating });

async function clickHex(table, hex) {
  const [{ x, y }] = await table.reachable(`.chart [data-hex="${hex}"]`);
  await table.page.mouse.click(x, y);
}

withBrowser();

test('two turns of Trafalgar take each side under 90 clicks', async () => {
  const table = await Driver.visit();
  const scenario = fleets.scenarios.find(({ id }) => id === 'trafalgar').title;
  await table.start({ title: 'Flying Colors', scenario, sides: HOT_SEAT, turnLimit: 2 });
  // Both fleets set full sail, form every command that they can, and stand on in line.
  // Each shot that is passed up takes a click.
  const wanted = [
    '.order',
    ...['addAllToCommand', 'activateCommand', 'activateShip'].map((type) => `[data-type=${type}]`),
    '[data-type=formCommand]',
    '.closer',
    '[data-type]',
  ];
  const clicks = { British: 0, Allied: 0 };
  while ((await table.status()) === 'asking') {
    const [side, selector] = await table.page.evaluate(
      (selectors) => [
        document.querySelector('.question h2').firstChild.textContent,
        selectors.find((it) => document.querySelector(`.offers ${it}`)),
      ],
      wanted,
    );
    clicks[side]++;
    await press(table, `.offers ${selector}`);
  }
  const moves = importMatch(fleets, await table.saved())
    .log(null)
    .filter(({ event }) => event.type === 'moved');
  expect(new Set(moves.filter(({ turn }) => turn === 2).map(({ event }) => event.ship)).size).toBe(60);
  console.log('Clicks in two turns of Trafalgar:', clicks);
  expect(Math.max(clicks.British, clicks.Allied)).toBeLessThan(90);
});

test('a move ends on the heading that is picked, can stop part-way, is undone at once, and asks before leaving the map', async () => {
  const table = await Driver.visit();
  const { page } = table;
  const victory = async () => importMatch(fleets, await table.saved()).state.ships[0];
  await table.open(fileOf(fleets, openWater(), 'french'));
  expect(await textOf(table, '.offers > .missing')).toMatch(/must finish her move first.*§3\.6/s);
  const start = await table.reading();

  await clickHex(table, '0 -3');
  await table.settle(() => page.getByRole('menuitem', { name: /^Heading 1, 2 points left/ }).press('Enter'));
  expect(await victory()).toMatchObject({ bow: { q: 0, r: -3 }, heading: 1 });
  await page.reload();
  await table.status();
  await table.settle(() => table.button('Undo').click());
  expect(await table.reading()).toBe(start);

  await clickHex(table, '0 -3');
  await table.settle(() =>
    page
      .getByRole('menuitem', { name: /^Heading 6/ })
      .first()
      .press('Enter'),
  );
  expect(await victory()).toMatchObject({ bow: { q: 0, r: -3 }, heading: 6 });
  const end = await table.reading();
  await table.settle(() => table.button('Undo').click());
  await table.settle(() => table.button('Redo').click());
  expect(await table.reading()).toBe(end);

  // He steps back on the board, where nothing can be answered, and comes back.
  const place = () => page.locator('.chart [data-ship=victory]').getAttribute('transform');
  const now = await place();
  expect(await table.settle(() => table.button('A step back').click())).toBe('past');
  expect(await place()).not.toBe(now);
  expect(await page.locator('[data-target]').count()).toBe(0);
  await table.settle(() => table.button('Back to the present').press('Enter'));
  expect(await place()).toBe(now);

  await table.open(fileOf(fleets, openWater({ q: 0, r: -30 }), 'french'));
  await page.locator('.offers [data-type=ahead]').press('Enter');
  await page.getByRole('dialog', { name: 'Leave the map?' }).waitFor();
  await table.button('Cancel').press('Enter');
  expect((await victory()).status).toBe('afloat');
  await page.locator('.offers [data-type=ahead]').press('Enter');
  await table.settle(() => table.button('Leave the map').press('Enter'));
  expect((await victory()).status).toBe('left');
});

test('targets are compared before a shot, whose line then opens into its working', async () => {
  const ships = [
    { id: 'victory', at: { q: 0, r: 0 }, heading: 1 },
    { id: 'redoutable', at: { q: 2, r: -1 }, heading: 1 },
    { id: 'bucentaure', at: { q: -6, r: 3 }, heading: 1 },
  ];
  const table = await Driver.visit();
  const { page } = table;
  await table.open(fileOf(fleets, position({ ships, move: { stopped: true } })));
  const hints = await page.locator('[data-type=fire] .hint').allInnerTexts();
  expect(new Set(hints.filter((hint) => /^At the hull: \d/.test(hint))).size).toBe(2);
  await page.getByRole('button', { name: /^Odds: .* at Redoutable/ }).click();
  const odds = page.locator('.board').getByRole('region', { name: 'Odds' });
  expect(await odds.innerText()).toMatch(/Firepower table, row \d, range 2/);
  const percents = await odds.locator('article').first().locator('.chance b').allInnerTexts();
  expect(percents.reduce((sum, text) => sum + Number.parseInt(text, 10), 0)).toBe(100);
  await page.getByText('Why can I not do more?').press('Enter');
  await page
    .locator('.why-not .missing')
    .filter({ hasText: /cannot move now.*§/ })
    .waitFor();

  await press(table, '[data-type=fire]:has-text("Redoutable")');
  while (!(await page.locator('[data-type=shoot]').count())) await press(table, '.offers [data-type=pass]');
  await press(table, '[data-type=shoot]');
  expect(await table.button('Undo').isDisabled()).toBe(true);
  await page.getByRole('button', { name: /Victory fires her/ }).press('Enter');
  expect(await textOf(table, '.workings')).toMatch(
    /Firepower table.*§3\.7\.7.*Total.*Dice of Victory: 1d10.*hull table: firepower \d+ and roll \d+ read/s,
  );
});

test("last turn's crew and the rest of a squadron take one click each, and a battle folds into its summary", async () => {
  const table = await Driver.visit();
  const { page } = table;
  const ships = [{ id: 'constitution', tasks: { portForeGuns: 3, sailing: 1 } }, { id: 'java' }];
  await table.open(fileOf(duel, inDuel({ turn: 2, ships }), 'british'));
  await page.getByLabel('Find an answer').fill('no such words');
  await page.getByText('No answer has those words.').waitFor();
  await press(table, '.order');
  expect(await page.getByLabel('Find an answer').inputValue()).toBe('');
  expect(await page.locator('.station').first().innerText()).toMatch(/Guns\s+3\/4/);

  const start = wars.createGame({ scenario: 'seven-years-war', seed: 'the rest' });
  await table.open(fileOf(wars, start, 'europe'));
  await press(table, '[data-type=formSquadron]');
  await press(table, '[data-order="message.addTheRest"]');
  expect(await page.locator('.panel:has(h3:has-text("1st")) .fact').count()).toBeGreaterThan(10);
  expect(await page.locator('.offers > .missing').allInnerTexts()).toContainEqual(expect.stringMatching(/leader.*§/s));
  await table.settle(() => table.button('Undo').click());
  expect(await page.locator('.panel:has(h3:has-text("1st")) .fact').count()).toBe(0);

  const lines = [{ id: 'england-namur', leader: 'england-hawke' }, { id: 'france-thesee' }];
  const battle = resumeMatch(wars, atWar({ at: 'engage', ships: lines })).play({ type: 'engage', player: 'england' });
  await table.open(recordOf(battle.concede('europe'), { europe: 'computer' }));
  const fold = page.locator('.fold:not(.turn-fold)').first();
  expect(await fold.innerText()).toMatch(/^Battle: English Channel.*England suffered: .*\d disabled.*Europe suffered/s);
  expect(await fold.innerText()).not.toContain('Namur fires');
  await table.settle(() => fold.getByRole('button').first().click());
  expect(await fold.innerText()).toContain('Namur fires');
});

test("1805's chart follows the other side's blocks, and Trafalgar's conditions show what has lapsed", async () => {
  const { id: hex, neighbours } = chartHexes(campaign.viewFor(atSea({}), null)).findLast(
    ({ area, port, exit, neighbours }) => area === 'westIndies' && !port && !exit && neighbours.length === 6,
  );
  const moving = atSea({ at: 'move', hex, ships: [{ id: 'gb-victory' }] });
  const step = campaign.legalActions(moving, 'british').find((action) => neighbours.includes(action.hex));
  const table = await Driver.visit();
  await table.open(recordOf(resumeMatch(campaign, moving).play(step).concede('british'), { british: 'computer' }));
  await table.settle(() => table.page.getByLabel("Show both sides' secrets").click());
  const inSight = async () =>
    table.page.locator('.chart g:has(> title:text("A hidden block"))').evaluate((block) => {
      const [{ top, bottom }, chart] = [block, block.closest('svg')].map((it) => it.getBoundingClientRect());
      return top > chart.top && bottom < chart.bottom;
    });
  await table.button('Atlantic').click();
  expect(await inSight()).toBe(false);
  await table.settle(() => table.button('A step back').click());
  expect(await inSight()).toBe(true);

  await table.open(
    fileOf(campaign, atSea({ scenario: 'trafalgar', date: 24, ships: [{ id: 'gb-victory' }] }), 'allied'),
  );
  expect(await textOf(table, '.dock [data-status=lapsed]')).toMatch(/Bring 30 ships to Brest, from Jul II to Aug II/);
});
