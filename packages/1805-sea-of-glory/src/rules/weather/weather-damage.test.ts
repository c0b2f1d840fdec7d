import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { type Table, table } from '../../testing/shortcuts.js';
import { inshore, onTrack } from '../../testing/sketch.js';

/** Draws random weather for a zone. In spring the severity is the bare die. */
const blow = (zone: number, die: number, layout = {}) =>
  table(layout)
    .roll({ chit: ['weather-1'] })
    .roll({ weatherZone: [zone], severity: [die] });
const suffer = (at: Table) => {
  while (at.asked.endsWith(':weatherDamage')) at.first(at.offers('suffer').length > 0 ? 'suffer' : 'done');
  return at;
};

test('§6.9.1 the owner may damage a ship or wreck a damaged one, but not both while another is undamaged', () => {
  const at = blow(1, 6, { blocks: { channel: [inshore('brest'), { ships: 2, damaged: 1 }] } });
  const [sound, , damaged] = at.block('channel').ships.map(({ id }) => id);
  expect(at.refusal('done')).toBe('HITS_REMAIN');
  expect(at.act('suffer', { ship: sound }).refusal('suffer', { ship: sound })).toBe('CANNOT_SUFFER');
  expect(at.act('suffer', { ship: damaged }).act('done').tally('channel')).toEqual([1, 1, 1]);
  expect(at.all('shipsHit', 'allied')).toEqual([]);
  expect(suffer(blow(1, 6, { blocks: { channel: [inshore('brest'), { ships: 1 }] } })).tally('channel')).toEqual([
    0, 0, 1,
  ]);
});

test('§6.9.2 §7.1 a fleet whose last wreck founders is removed with its admiral, and a lost prize scores for her captor', () => {
  const at = blow(2, 6, {
    blocks: {
      channel: [atSea('0410'), { wrecked: 1, admirals: ['calder'] }],
      irish: [atSea('0411'), { ships: 1, prizes: 1 }],
    },
  });
  expect(at.find('channel')).toBeUndefined();
  expect(at.last('admiralLost')).toMatchObject({ admiral: 'calder', fate: 'lost' });
  expect(at.scores).toEqual({ british: 61, allied: 1 });
});

test('§12.2 a block on a track feels the weather of its box', () => {
  const blocks = {
    cape: [onTrack('toEurope', 4), { ships: 5, bound: '0107' }],
    irish: [onTrack('toEurope', 3), { ships: 5, bound: '0107' }],
    'frigate-1': [onTrack('toWestIndies', 2), { bound: 'antigua' }],
  };
  const at = suffer(blow(3, 6, { blocks })).first('loseFrigate');
  expect([at.tally('cape'), at.tally('irish'), at.find('frigate-1')]).toEqual([[4, 1, 0], [5, 0, 0], undefined]);
});

test('§6.9 §6.9.2 only a storm tallies wrecks apart: in a gale they count toward the hits on the rest', () => {
  // At severity 5 the grid gives 1 for six to ten ships, and 2 for eleven to fifteen.
  const at = suffer(blow(2, 5, { blocks: { channel: [atSea('0410'), { ships: 8, wrecked: 2, prizes: 1 }] } }));
  expect(at.tally('channel')).toEqual([6, 2, 2]);
});
