import { engine as duel } from 'age-of-sail/captains-sea';
import { playUntil } from 'age-of-sail/core/testing';
import { defaultPack, engine } from 'age-of-sail/flying-colors';
import { expect, test } from 'vitest';
import { Driver, fileOf, withBrowser } from './driver.js';
import { HOT_SEAT } from './positions.js';

const titleOf = (id) => engine.scenarios.find((scenario) => scenario.id === id)?.title;
const SMALL = { title: 'Flying Colors', scenario: titleOf('cape-ortugal') };

withBrowser();

test('real dice are chosen at the start, and typed in', async () => {
  const table = await Driver.visit();
  await table.start({ title: 'Sovereign of the Seas', ticks: ['Roll real dice'] });
  await table.settle(() => table.page.getByLabel('Type the die').fill('5'));
  expect(await table.page.locator('.log kbd').allInnerTexts()).toEqual(['5']);
});

test('a saved file opens where it left off, and a bad one leaves the game alone', async () => {
  const table = await Driver.visit();
  await table.start(SMALL);
  for (let answers = 0; answers < 4 && (await table.status()) === 'asking'; answers++) await table.answer();
  const saved = await table.reading();
  const text = await table.saved();
  await table.answer();
  const later = await table.reading();

  const record = JSON.parse(text);
  const badFiles = [
    [text.slice(0, 500), /JSON/],
    ['[1, 2]', /not a saved game/],
    [JSON.stringify({ ...record, latest: { ...record.latest, state: {} } }), /record\.latest/],
  ] as const;
  for (const [bad, cause] of badFiles) {
    await table.upload(bad);
    await expect.poll(() => table.page.getByRole('alert').innerText()).toMatch(cause);
    expect(await table.reading()).toBe(later);
  }

  await table.settle(() => table.upload(`\uFEFF${JSON.stringify(record, null, 4).replaceAll('\n', '\r\n')}`));
  expect(await table.reading()).toBe(saved);
  expect(later).not.toBe(saved);
});

test("markup in a ship's name stays text", async () => {
  const name = '<img src=x onerror=alert(1)>';
  const scenario = structuredClone(defaultPack.scenarios.find(({ id }) => id === 'bec-du-raz'));
  scenario.sides[0].lines[0].ships = [{ id: 'mars-gb', name }];
  const table = await Driver.visit();
  await table.button('Open a saved game').waitFor();
  await table.page.getByRole('button', { name: 'Flying Colors' }).click();
  await table.button('From a file').waitFor();
  await table.upload(JSON.stringify({ ...scenario, title: 'My own duel' }), 'last');
  await table.start({ title: 'Flying Colors', scenario: 'My own duel' });
  await table.status();
  for (const part of ['.chart', '.dock', '.offers'])
    expect(await table.page.locator(part).textContent()).toContain(name);
  expect(await table.page.locator('img').count()).toBe(0);
});

test('hot-seat has no cover without secrets', async () => {
  const table = await Driver.visit();
  await table.start({ ...SMALL, sides: HOT_SEAT });
  const asked = new Set();
  while (asked.size < 2) {
    expect(await table.status()).toBe('asking');
    asked.add(await table.page.locator('.question h2').evaluate((heading) => heading.firstChild?.textContent));
    await table.answer();
  }
});

test('a forced answer is skipped against the computer, but not where it would give a secret away', async () => {
  const forced = (state) => {
    const [{ player }, other] = duel.pendingDecisions(state);
    return (
      !other &&
      duel
        .legalActions(state, player)
        .map(({ type }) => type)
        .join() === 'pass' &&
      player
    );
  };
  const start = duel.createGame({ scenario: 'president-v-belvidera', seed: 'forced' });
  const { state } = playUntil(duel, start, forced, { players: 'random' });
  const table = await Driver.visit();
  const record = JSON.parse(fileOf(duel, state));

  expect(await table.settle(() => table.upload(JSON.stringify(record)))).toBe('covered');
  expect(await table.settle(() => table.button('Show my side').click())).toBe('asking');
  expect(await table.page.locator('.offers [data-type]').count()).toBe(1);

  const opponent = state.players.find((seat) => seat !== forced(state));
  await table.settle(() => table.upload(JSON.stringify({ ...record, seating: { [opponent]: 'computer' } })));
  expect(JSON.parse(await table.saved()).actions[0]).toMatchObject({ type: 'pass' });
  await table.settle(() => table.page.getByRole('switch', { name: 'Skip forced answers' }).uncheck());
  await table.settle(() => table.upload(JSON.stringify({ ...record, seating: { [opponent]: 'computer' } })));
  expect(await table.page.locator('.offers [data-type]').count()).toBe(1);
});

test('the board pans and zooms, and the page obeys, while the computer moves sixty ships', async () => {
  const table = await Driver.visit({ pace: 'slow' });
  const { page } = table;
  await table.start({ title: 'Flying Colors', scenario: titleOf('trafalgar'), sides: 'Watch the computer play both' });
  expect(await page.locator('.chart [data-ship]').count()).toBeGreaterThanOrEqual(55);

  const [, , scale] = await table.camera();
  await page.getByLabel('Zoom in').click();
  expect((await table.camera())[2]).toBeGreaterThan(scale);
  expect(await page.locator('.question').getAttribute('data-status')).toBe('busy');
  await table.button('Pause').click();
  expect(await table.status()).toBe('paused');

  const [x, y] = await table.camera();
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(660, 430);
  await page.mouse.up();
  expect((await table.camera()).slice(0, 2)).toEqual([expect.closeTo(x + 60), expect.closeTo(y + 30)]);
});
