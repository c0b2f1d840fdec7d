// Two people, each in a browser of his own, on the server that serves the table.
import { engine } from 'age-of-sail/captains-sea';
import { memoryStore } from 'age-of-sail/core/host';
import { expect, inject, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../../server/limits.js';
import { startServer } from '../../../server/server.js';
import { Driver, withBrowser } from './driver.js';

withBrowser();

const status = ({ page }) => page.locator('.question').getAttribute('data-status');
const answerFirst = (driver) => driver.settle(() => driver.page.locator('.offers [data-type]').first().press('Enter'));

async function serve(store = memoryStore(), port = 0) {
  const settings = { engines: [engine], store, limits: LIMITS, table: inject('folder'), report: console.error };
  const server = await startServer(settings, port, '127.0.0.1');
  onTestFinished(() => server.close());
  return { ...server, store };
}

test('a friend joins by link, leaves orders, and comes back to what happened while he was away', async () => {
  const server = await serve();
  const excused = /ERR_CONNECTION|ERR_INCOMPLETE|ERR_EMPTY/;
  const first = await Driver.visit({ url: server.url, excused });
  await first.start({ title: "Captain's Sea", sides: 'American, against a friend by link' });
  const link = await first.page.getByLabel('For your friend').inputValue();
  await first.button('Close').click();

  await answerFirst(first);
  expect(await first.button('Undo').isEnabled()).toBe(true);
  await first.settle(() => first.button('Undo').click());
  while ((await answerFirst(first)) === 'asking');
  expect(await status(first)).toBe('waiting');

  const friend = await Driver.visit({ url: link, excused });
  await friend.status();
  await friend.button('Orders').click();
  await friend.button('Tick all that are recommended').click();
  await friend.button('Add the order').click();
  await friend.settle(() => friend.button('Save the orders').click());
  await expect.poll(() => status(first)).toBe('asking');
  expect(await friend.page.locator('.log').innerText()).toContain('the computer answered for you');
  while ((await status(friend)) === 'asking') await answerFirst(friend);

  // It is not his turn, and he queues a maneuver, which the server keeps.
  await friend.button('Orders').click();
  await friend.page.getByLabel('Queue of moves').selectOption({ index: 0 });
  await friend.button('Add the move').click();
  await friend.page.locator('.queue li').waitFor();
  await friend.settle(() => friend.button('Save the orders').press('Enter'));
  await friend.page.reload();
  await friend.button('Orders').click();
  expect(await friend.page.locator('.queue li').innerText()).toMatch(/: advance/);
  await friend.page.goto('about:blank');

  await server.close();
  await first.page.getByText('Reconnecting').waitFor();
  await serve(server.store, Number(new URL(server.url).port));
  await first.page.getByText('Reconnecting').waitFor({ state: 'hidden' });
  while ((await status(first)) === 'asking') await answerFirst(first);
  expect(await first.page.locator('.log').innerText()).not.toContain('for you');

  await friend.page.goto(server.url);
  await friend.button('Resume').click();
  const away = friend.page.getByRole('region', { name: 'While you were away' });
  expect(await away.innerText()).toContain('answered for you');
  await friend.unfold();
  expect(await away.locator('li').count()).toBeLessThan(await friend.page.locator('.log li').count());
  await friend.button('Mark as read').click();
  await away.waitFor({ state: 'hidden' });

  await friend.button('Concede').click();
  await friend.page.getByRole('menuitem').click();
  await friend.button('Concede the game').press('Enter');
  await first.page.getByText('Victory: American').waitFor();
});

test('a wrong link says so, the server plays the stronger computer, and without a server no friend is offered', async () => {
  const lost = await Driver.visit({ url: `${(await serve()).url}/#play/0/wrong`, excused: /401/ });
  await lost.told(/not a link to a game on this server/);
  await lost.page.getByRole('button', { name: "Captain's Sea" }).click();
  await lost.page.getByLabel('Sides', { exact: true }).selectOption('American, against the computer on the server');
  await lost.page.getByLabel('Opponent').selectOption('search');
  const [request] = await Promise.all([
    lost.page.context().waitForEvent('request', (it) => it.method() === 'POST'),
    lost.button('Start').press('Enter'),
  ]);
  expect(request.postDataJSON()).toMatchObject({ computer: ['french'], opponent: 'search' });
  expect(await lost.status()).toBe('asking');
  const alone = await Driver.visit();
  await alone.page.getByRole('button', { name: "Captain's Sea" }).click();
  expect(
    await alone.page
      .getByRole('option', { name: /by link/ })
      .first()
      .isDisabled(),
  ).toBe(true);
});
