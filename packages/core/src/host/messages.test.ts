import { expect, test } from 'vitest';
import { engine } from '../sample/engine.js';
import { hostCatalogue as english } from '../text/en.js';
import { catalogue as common, hostCatalogue as japanese } from '../text/ja.js';
import { createHost, memoryStore } from './index.js';
import { HOST_MESSAGES } from './messages.js';

const hostOf = (catalogue, options?) =>
  createHost({ engines: [engine.withText(catalogue, options)], store: memoryStore() });

async function refusalsOn(host) {
  const id = await host.create({ game: 'skirmish', scenario: 'patrol' });
  const attempts = [host.seat(id, null).concede(), host.seat(id, 'red').undo()];
  return Promise.all(attempts.map((attempt) => attempt.catch(({ message }) => message)));
}

test.each([english, japanese])(
  'a catalogue has just the messages of the host, and they are sound (%#)',
  (catalogue) => {
    expect(Object.keys(catalogue).sort()).toEqual([...HOST_MESSAGES.keys()].sort());
    expect(() => hostOf(catalogue)).not.toThrow();
  },
);

test("a game's Japanese brings the host's", async () => {
  expect(await refusalsOn(hostOf(common))).toEqual([
    japanese['host.refusal.SPECTATOR'],
    japanese['host.refusal.CANNOT_UNDO'],
  ]);
});

test("a user's catalogue may word the host's messages, and what it leaves out is English", async () => {
  const french = { 'host.refusal.SPECTATOR': 'Un spectateur ne fait que regarder.', 'host.refusal.CANNOT_UNDO': '' };
  expect(await refusalsOn(hostOf(french, { locale: 'fr' }))).toEqual([
    'Un spectateur ne fait que regarder.',
    english['host.refusal.CANNOT_UNDO'],
  ]);
});

test.each([
  ['host.refusal.SPECTATER', 'Regardez.', 'is not a message'],
  ['host.note.moveUndone', '{player} se ravise.', 'has {player}'],
  ['host.note.moveUndone', 7, 'must be text'],
])('a fault in %s is refused with its path when the host is made', (id, sentence, cause) => {
  expect(() => hostOf({ [id]: sentence })).toThrow(`catalogue["${id}"]: ${cause}`);
});
