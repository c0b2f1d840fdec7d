import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { encounter, type Table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, offStation } from '../../testing/sketch.js';

test('§17.1 §17.2 each side shows its commander and its rough size, and no more', () => {
  const at = encounter({ ships: 12, admirals: ['nelson', 'calder'] }, { ships: 3, admirals: ['ganteaume'] }).roll({
    weatherGauge: [1, 1],
  });
  expect(at.view('allied').battle?.lines.british).toMatchObject({
    commander: { admiral: 'nelson', seamanship: 3, command: 5 },
    size: { least: 11, most: 15 },
    ships: [],
    blocks: [],
  });
  expect(JSON.stringify({ ...at.view('allied'), scenario: null })).not.toContain('calder');
});

test('§17.2 a fleet of wrecks rolls its fate at once, and two such fleets do nothing', () => {
  const at = encounter({ damaged: 1 }, { wrecked: 1 }).roll({ fate: [1, 1, 1, 1, 1] });
  expect([at.last('battleEnded').victor, at.all('fateRolled').length, at.find('brest')]).toEqual([
    'british',
    1,
    undefined,
  ]);
  const both = encounter({ wrecked: 1 }, { wrecked: 1 });
  expect([both.asked, both.last('battleEnded').victor, both.all('fateRolled')]).toEqual(['allied:newCourse', null, []]);
});
const one = { ships: 1 };

test.each([
  [2, 3, 'british'],
  [2, 4, 'allied'],
])('§17.3 with Seamanship 1 against 0, dice of %i and %i give the choice to the %s', (british, allied, winner) => {
  const at = encounter(one, one).roll({ weatherGauge: [british, allied] });
  expect(at.asked).toBe(`${winner}:gauge`);
  expect(at.act('takeGauge', { windward: false, catchAtAnchor: false }).state.battle?.windward).not.toBe(winner);
});

test('§17.3 a convoy gives its enemy +1', () => {
  const { british } = encounter(one, one, { blocks: { transport: [atSea('0410'), { ships: 1, bound: 'cadiz' }] } })
    .roll({ weatherGauge: [1, 1] })
    .last('gaugeRolled');
  expect(british.total).toBe(3);
});

test('§17.4 a denied battle has no fire and no fate, and sends an inactive fleet Off Station', () => {
  const blocks = {
    channel: [loose('cadiz'), { damaged: 2 }],
    brest: [atSea('1022'), { ships: 1, bound: 'cadiz' }],
  } as const;
  const meet = () =>
    wind('westerlies', 'allied', { blocks })
      .move('brest', 'port')
      .roll({ search: [6, 6] });
  const at = meet()
    .roll({ weatherGauge: [6, 1] })
    .first('takeGauge')
    .act('deny')
    .first('steer')
    .act('done')
    .go('port');
  expect([at.block('channel').place, at.all('fateRolled'), at.harbour('cadiz').ships.length]).toEqual([
    offStation('cadiz'),
    [],
    1,
  ]);
  expect(
    meet()
      .roll({ weatherGauge: [1, 6] })
      .first('takeGauge')
      .act('deny')
      .block('brest').place,
  ).toEqual(loose('cadiz'));
});

const five = { ships: 5 };

const raiders = (place = inshore('lisbon')) =>
  wind('westerlies', 'british', { blocks: { channel: [loose('lisbon'), five], transport: [place, five] } })
    .act('done')
    .roll({ search: [6, 6] });
const anchored = () =>
  raiders()
    .roll({ weatherGauge: [6, 1] })
    .act('takeGauge', { windward: true, catchAtAnchor: true })
    .act('engage')
    .act('adjustDay', { by: 0 });

test('§19.0 an inactive Transport Inshore is at anchor if its enemy so chooses from windward, or if it takes leeward itself', () => {
  const isAtAnchor = (at: Table, windward: boolean) =>
    at.act('takeGauge', { windward, catchAtAnchor: false }).last('gaugeTaken').atAnchor;
  expect(anchored().state.battle?.lines.allied.sail).toBe('anchor');
  expect([true, false].map((windward) => isAtAnchor(raiders().roll({ weatherGauge: [6, 1] }), windward))).toEqual([
    false,
    false,
  ]);
  expect([true, false].map((windward) => isAtAnchor(raiders().roll({ weatherGauge: [1, 6] }), windward))).toEqual([
    false,
    true,
  ]);
  expect(
    raiders(loose('lisbon'))
      .roll({ weatherGauge: [6, 1] })
      .refusal('takeGauge', { windward: true, catchAtAnchor: true }),
  ).toBe('NOT_AT_ANCHOR');
});

test('§17.3 only the barges’ own escort, off Boulogne, gives the British +1', () => {
  const { british, allied } = encounter(one, one, { barges: 'channel', blocks: { toulon: [atSea('1403'), one] } })
    .roll({ weatherGauge: [1, 1] })
    .last('gaugeRolled');
  expect([british.total, allied.total]).toEqual([2, 1]);
});

test('§19.0 an active Transport is never at anchor, nor a fleet with no troops', () => {
  const active = wind('westerlies', 'allied', {
    blocks: { channel: [loose('lisbon'), five], transport: [inshore('lisbon'), five] },
  });
  active
    .act('done')
    .first('search')
    .roll({ search: [6, 6], weatherGauge: [6, 1] });
  const plain = wind('westerlies', 'british', {
    blocks: { channel: [loose('lisbon'), five], brest: [inshore('lisbon'), five] },
  });
  plain.act('done').roll({ search: [6, 6], weatherGauge: [6, 1] });
  expect([active, plain].map((at) => at.offers('takeGauge').map(({ catchAtAnchor }) => catchAtAnchor))).toEqual([
    [false, false],
    [false, false],
  ]);
});
