import { expect, test } from 'vitest';
import { inPort } from '../../model/places.js';
import { defaultPack } from '../../pack/index.js';
import { campaign } from '../../pack/scenarios/campaign.js';
import { trafalgar } from '../../pack/scenarios/trafalgar.js';
import { newTurn } from '../../testing/shortcuts.js';
import { inshore, type Sketch } from '../../testing/sketch.js';

test('§5.3 a frigate returns on her date to Portsmouth, Plymouth or Gibraltar', () => {
  const at = newTurn({
    frigatesAway: [
      { id: 'frigate-1', returns: 10 },
      { id: 'frigate-2', returns: 11 },
    ],
  }).passTo('british:frigateReturn');
  expect(at.offers('post').map(({ place }) => place)).toEqual(['portsmouth', 'plymouth', 'gibraltar'].map(inPort));
  expect(at.refusal('post', { block: 'frigate-1', place: inPort('malta') })).toBe('NOT_A_YARD');
  at.first('post');
  expect(at.state.blocks.british.map(({ id }) => id)).toEqual(['frigate-1']);
  expect(at.last('frigateReturned', 'allied').port).toBeNull();
});

test('§5.4 a new ship appears in her port on her date', () => {
  const at = newTurn({ date: 17, scenario: { ...campaign } }).passTo();
  expect(at.harbour('portsmouth').ships).toEqual([{ id: 'gb-revenge', condition: 'sound' }]);
  expect(
    newTurn({ date: 16, scenario: { ...campaign } })
      .passTo()
      .harbour('portsmouth').ships,
  ).toEqual([]);
});
const names = (ships: readonly { id: string }[]) =>
  ships.map(({ id }) => defaultPack.ships.list.find((ship) => ship.id === id)?.name).sort();
const list = (text: string) => text.split(', ').sort();
const late = (layout: Sketch): Sketch => ({ scenario: trafalgar, date: 21, ...layout });

test('§24.1.2 Strachan appears off Brest on Aug II, and Nelson at Portsmouth on Sep II', () => {
  const strachan = newTurn(late({ date: 23 }))
    .passTo('british:station')
    .first('station')
    .block('atlantic');
  expect([strachan.place, strachan.admirals, strachan.ships.length]).toEqual([inshore('brest'), ['strachan'], 18]);
  const { ships, admirals } = newTurn(late({ date: 26 }))
    .passTo()
    .harbour('portsmouth');
  expect([names(ships), admirals]).toEqual([list('Belleisle, Conqueror, Leviathan, Spartiate, Victory'), ['nelson']]);
});
