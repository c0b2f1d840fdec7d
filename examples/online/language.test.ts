import { catalogue } from 'age-of-sail/captains-sea/text/ja';
import { previewMove } from 'age-of-sail/core/online';
import { hostCatalogue } from 'age-of-sail/core/text/ja';
import { expect, onTestFinished, test } from 'vitest';
import { seenBy } from './client.js';
import { host } from './server.js';
import { answerTo, engine, SEED, started } from './testing.js';

test("the adapter's own refusals come in the engine's language, with their ids", async () => {
  const server = await host([engine.withText(catalogue)], 0, () => SEED);
  onTestFinished(() => server.close());
  const [first] = (await started(server.url)).all;
  const [pick] = seenBy(first).legal;
  const said = (id) => ({ id, message: hostCatalogue[id] });

  expect(await answerTo(first, 'play', [pick])).toBe('UNFINISHED_RUN');
  expect(seenBy(first).refusal).toMatchObject(said('host.refusal.UNFINISHED_RUN'));
  const stranger = Object.create(first, { credentials: { value: 'wrong' } });
  expect((await previewMove(stranger, [pick])).refusal).toMatchObject({
    code: 'NOT_YOUR_SEAT',
    ...said('host.refusal.WRONG_CREDENTIALS'),
  });
});
