import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { signal, type Table, table, wind } from '../../testing/shortcuts.js';
import { loose } from '../../testing/sketch.js';

const one = { ships: 1 };

/** One round of Hot Action with the worst dice, which hurts nobody in fleets this small. */
const round = (at: Table, allied = 'form-line') => signal(at, 'form-line', allied).roll({ fire: [1, 1, 1, 1] });

test('§20.5 off a friendly port the cripples may go in unsearched, and the senior admiral stays with the larger part', () => {
  const blocks = {
    channel: [loose('cadiz'), one],
    cadiz: [loose('cadiz'), { ships: 1, damaged: 1, wrecked: 1, admirals: ['missiessy'] }],
  } as const;
  const at = wind('westerlies', 'british', { blocks })
    .act('done')
    .roll({ search: [6, 6], weatherGauge: [6, 1] })
    .first('takeGauge')
    .act('engage');
  round(at.act('adjustDay', { by: 0 }).act('adjustDay', { by: 0 }))
    .act('flee')
    .act('standOn');
  at.roll({ fate: [1, 1, 1, 1], admiralFate: [6, 6] })
    .passTo('allied:homeward')
    .first('sendHome');
  expect(at.refusal('pickShip', { ship: at.block('cadiz').ships[0]?.id })).toBe('NOT_CRIPPLED');
  at.first('pickShip', 2).act('done').act('done');
  expect(at.harbour('cadiz')).toMatchObject({
    ships: [{ condition: 'damaged' }],
    ordinary: [{ condition: 'damaged' }],
    admirals: ['missiessy'],
  });
  expect([at.tally('cadiz'), at.block('cadiz').place]).toEqual([[1, 0, 0], loose('cadiz')]);
});

const cripples = { blocks: { channel: [loose('cadiz'), { ships: 3, damaged: 2 }] } } as const;

test('§6.9.3 §7.6 damaged ships go home before their fleet sails, and cannot sortie again at once', () => {
  const at = wind('westerlies', 'british', cripples).first('sendHome').first('pickShip', 2).act('done').act('done');
  expect([at.tally('channel'), at.tally(at.harbour('gibraltar')), at.asked]).toEqual([
    [3, 0, 0],
    [0, 2, 0],
    'british:windMove',
  ]);
  const bonus = table(cripples)
    .roll({ chit: ['british-2'] })
    .move('channel');
  expect(bonus.offers('sendHome')).toHaveLength(1);
  expect(bonus.act('done').asked).toBe('british:move');
});

test('§6.9.3 a fleet that has only just sailed into a patrol zone sends nobody home', () => {
  const at = wind('westerlies', 'british', { blocks: { channel: [atSea('0922'), { ships: 3, damaged: 2 }] } });
  expect(at.move('channel', '1022', 'loose').act('done').asked).toBe('allied:windMove');
});

test.each([
  ['bantry-bay', 'noreaster', ['plymouth']],
  ['brest', 'noreaster', ['portsmouth', 'plymouth']],
  ['rochefort', 'noreaster', ['plymouth']],
  ['ferrol', 'noreaster', ['plymouth']],
  ['cadiz', 'noreaster', ['gibraltar']],
  ['cartagena', 'mistral', ['gibraltar']],
  ['toulon', 'mistral', ['madalenas']],
])('§6.9.3 as they are activated, damaged ships off %s may go home, but not wrecks', (port, chit, homes) => {
  const at = wind(chit, 'british', { blocks: { channel: [loose(port), { ships: 1, damaged: 1, wrecked: 1 }] } });
  expect(at.offers('sendHome').map((offer) => offer.port)).toEqual(homes);
  expect(at.refusal('sendHome', { block: 'channel', port: 'malta' })).toBe('NO_HOME_PORT');
  expect(
    at
      .first('sendHome')
      .offers('pickShip')
      .map(({ ship }) => ship),
  ).toEqual([at.block('channel').ships[1]?.id]);
});
