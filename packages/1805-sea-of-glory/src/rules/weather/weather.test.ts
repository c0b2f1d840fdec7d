import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { type Table, table } from '../../testing/shortcuts.js';
import { inshore, loose, offStation } from '../../testing/sketch.js';

/** Draws random weather for a zone. In spring the severity is the bare die. */
const blow = (zone: number, die: number, layout = {}) =>
  table(layout)
    .roll({ chit: ['weather-1'] })
    .roll({ weatherZone: [zone], severity: [die] });

test.each([
  [1, ['western-approaches', 'biscay']],
  [2, ['biscay']],
  [3, ['capes']],
  [4, ['western-med']],
  [5, ['eastern-med']],
  [6, ['west-indies']],
])('§6.6 §2.6 a zone die of %i strikes %j', (die, zones) => {
  expect(blow(die, 1).last('weatherRolled').zones).toEqual(zones);
});

test('§6.6 the zone 1 chit needs no zone die, and the zone 6 chit none in the hurricane season', () => {
  expect(
    table()
      .roll({ chit: ['weather-zone-1'] })
      .roll({ severity: [1] })
      .last('weatherRolled').zones,
  ).toEqual(['western-approaches', 'biscay']);
  expect(
    table({ date: 25 })
      .roll({ chit: ['weather-zone-6'] })
      .roll({ severity: [1] })
      .last('weatherRolled'),
  ).toMatchObject({
    zones: ['west-indies'],
    roll: { total: 4 },
  });
  expect(
    table()
      .roll({ chit: ['weather-zone-6'] })
      .roll({ weatherZone: [3], severity: [1] })
      .last('weatherRolled').zones,
  ).toEqual(['capes']);
});
const suffer = (at: Table) => {
  while (at.asked.endsWith(':weatherDamage')) at.first(at.offers('suffer').length > 0 ? 'suffer' : 'done');
  return at;
};

test('§6.7 §6.9 §6.9.2 §6.9.3 the worked example: a winter storm in the Western Mediterranean', () => {
  const at = blow(4, 5, {
    date: 5,
    blocks: {
      levant: [atSea('2117'), { ships: 13, wrecked: 4 }],
      mediterranean: [inshore('toulon'), { ships: 10 }],
      'frigate-1': [loose('cartagena')],
    },
  });
  expect(at.cup).toHaveLength(4);
  suffer(at.draw());
  expect(at.last('weatherRolled')).toMatchObject({ zones: ['western-med'], roll: { total: 6 }, weather: 'storm' });
  expect([at.tally('levant'), at.tally('mediterranean')]).toEqual([
    [11, 2, 3],
    [8, 2, 0],
  ]);
  expect(at.state.losses.sunk).toHaveLength(1);
  const party = { block: 'mediterranean', port: 'madalenas' };
  expect(at.refusal('pickAdmiral', { admiral: 'nelson' })).toBe('NO_PARTY');
  expect(at.act('sendHome', party).refusal('sendHome', party)).toBe('PARTY_UNFINISHED');
  at.first('pickShip', 2).act('done').act('done').first('loseFrigate');
  expect(at.tally(at.harbour('madalenas'))).toEqual([0, 2, 0]);
  expect(at.block('mediterranean').place).toEqual(offStation('toulon'));
  // Feb II is turn 5, and Apr II is turn 11.
  expect([at.find('frigate-1'), at.state.frigatesAway]).toEqual([undefined, [{ id: 'frigate-1', returns: 11 }]]);
});

test('§6.7 only the West Indies have hurricanes, and severity stays within 1 to 9', () => {
  expect(blow(2, 6, { date: 2 }).last('weatherRolled').weather).toBe('storm');
  expect(blow(2, 1, { date: 18 }).last('weatherRolled').weather).toBe('squalls');
  expect(blow(6, 6, { date: 25 }).last('weatherRolled').weather).toBe('hurricane');
});

test('§6.8 squalls do nothing but hinder searches', () => {
  const at = blow(1, 3, { blocks: { channel: [inshore('brest'), { ships: 21 }], 'fog-1': [loose('brest')] } });
  expect([at.tally('channel'), at.block('channel').place]).toEqual([[21, 0, 0], inshore('brest')]);
  expect(
    at
      .roll({ chit: ['british-2'] })
      .move('channel', 'halt')
      .passTo()
      .roll({ search: [1, 1] })
      .last('searched').roll.modifiers,
  ).toContainEqual({ id: 'modifier.squalls', reason: 'squalls', value: -1 });
});

test('§6.8 a gale blows every block in a patrol zone Off Station, and spares ports, wrecks and frigates', () => {
  const blocks = {
    channel: [loose('brest'), { ships: 10, wrecked: 5 }],
    'frigate-1': [inshore('brest')],
    'fog-1': [loose('rochefort')],
    irish: [atSea('0807'), { ships: 1 }],
  };
  const at = suffer(blow(1, 4, { blocks, ports: { brest: { ships: 20 } } })).passTo();
  expect(['channel', 'frigate-1', 'fog-1', 'irish'].map((id) => at.block(id).place)).toEqual([
    offStation('brest'),
    offStation('brest'),
    offStation('rochefort'),
    atSea('0807'),
  ]);
  expect([at.tally('channel'), at.tally(at.harbour('brest'))]).toEqual([
    [9, 1, 5],
    [20, 0, 0],
  ]);
});

test('§6.8 a hurricane sinks every wreck and ship In Ordinary, hits ports, scatters convoys and takes a frigate for nine turns', () => {
  const blocks = {
    craig: [atSea('P08'), { ships: 2, wrecked: 2 }],
    gold: [atSea('P02'), { spanish: 6, bound: 'cadiz' }],
    'frigate-1': [atSea('R08')],
  };
  const at = suffer(
    blow(6, 6, { date: 25, blocks, ports: { havana: { ships: 5, ordinary: 1 }, martinique: { wrecked: 1 } } }),
  )
    .passTo('british:frigateLoss')
    .first('loseFrigate');
  expect(at.state.losses.sunk).toHaveLength(4);
  expect(at.tally(at.harbour('havana'))).toEqual([4, 1, 0]);
  expect([at.find('craig'), at.find('gold')]).toEqual([undefined, undefined]);
  expect(at.state.convoys).toContainEqual({ id: 'craig', step: 0 });
  expect(at.state.blocks.allied).toMatchObject([{ kind: 'fleet', place: atSea('P02'), bound: 'cadiz' }]);
  expect(at.state.objectives.find(({ id }) => id === 'havana')?.napoleonLost).toBe(true);
  expect(at.state.frigatesAway).toEqual([{ id: 'frigate-1', returns: 34 }]);
});

test('§6.8 §2.6 a ship that a hurricane wrecks in a major port goes into Ordinary', () => {
  const at = suffer(blow(6, 6, { date: 25, ports: { havana: { damaged: 1 } } }));
  expect(at.harbour('havana')).toMatchObject({ ships: [], ordinary: [{ condition: 'damaged' }] });
});
