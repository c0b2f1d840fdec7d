import { expect, test } from 'vitest';
import { campaign } from '../scenarios/campaign.js';
import { atSea, inPort, inshore, loose, offStation, onTrack, type Table, table, wind } from '../test-support/table.js';

/** Draws random weather for a zone. In spring the severity is the bare die. */
const blow = (zone: number, die: number, layout = {}) => table(layout).draw('weather-1').roll(zone, die);
const suffer = (at: Table) => {
  while (at.asked.endsWith(':weatherDamage')) at.first(at.offers('suffer').length > 0 ? 'suffer' : 'done');
  return at;
};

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
  expect(table().draw('weather-zone-1').roll(1).last('weatherRolled').zones).toEqual(['western-approaches', 'biscay']);
  expect(table({ date: 25 }).draw('weather-zone-6').roll(1).last('weatherRolled')).toMatchObject({
    zones: ['west-indies'],
    roll: { total: 4 },
  });
  expect(table().draw('weather-zone-6').roll(3, 1).last('weatherRolled').zones).toEqual(['capes']);
});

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
    at.draw('british-2').move('channel', 'halt').passTo().roll(1, 1).last('searched').roll.modifiers,
  ).toContainEqual({ reason: 'squalls', value: -1 });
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

test('§6.8 a storm takes one frigate from each zone, never from a port, and leaves the North Sea Fleet alone', () => {
  const blocks = {
    'frigate-1': [atSea('0305')],
    'frigate-2': [atSea('0306')],
    'frigate-3': [atSea('0410')],
    'frigate-4': [inPort('plymouth')],
    'north-sea': [{ kind: 'northSea' }, { ships: 10 }],
  };
  const at = suffer(blow(1, 6, { blocks }));
  expect(at.offers('loseFrigate').map(({ block }) => block)).toEqual(['frigate-1', 'frigate-2']);
  expect(at.refusal('done')).toBe('WRONG_FRIGATE');
  expect(at.first('loseFrigate', 2).state.frigatesAway).toEqual([
    { id: 'frigate-1', returns: 16 },
    { id: 'frigate-3', returns: 16 },
  ]);
  expect(at.tally('north-sea')).toEqual([10, 0, 0]);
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

test('§12.2 a block on a track feels the weather of its box', () => {
  const blocks = {
    cape: [onTrack('toEurope', 4), { ships: 5, bound: '0107' }],
    irish: [onTrack('toEurope', 3), { ships: 5, bound: '0107' }],
    'frigate-1': [onTrack('toWestIndies', 2), { bound: 'antigua' }],
  };
  const at = suffer(blow(3, 6, { blocks })).first('loseFrigate');
  expect([at.tally('cape'), at.tally('irish'), at.find('frigate-1')]).toEqual([[4, 1, 0], [5, 0, 0], undefined]);
});

test('§6.8 §2.6 a ship that a hurricane wrecks in a major port goes into Ordinary', () => {
  const at = suffer(blow(6, 6, { date: 25, ports: { havana: { damaged: 1 } } }));
  expect(at.harbour('havana')).toMatchObject({ ships: [], ordinary: [{ condition: 'damaged' }] });
});

test('§6.9 §6.9.2 only a storm tallies wrecks apart: in a gale they count toward the hits on the rest', () => {
  // At severity 5 the grid gives 1 for six to ten ships, and 2 for eleven to fifteen.
  const at = suffer(blow(2, 5, { blocks: { channel: [atSea('0410'), { ships: 8, wrecked: 2, prizes: 1 }] } }));
  expect(at.tally('channel')).toEqual([6, 2, 2]);
});

test('§24.2 without manpower, a ship that is wrecked in port is lost like one that comes in wrecked', () => {
  const scenario = { ...campaign, rules: { ...campaign.rules, manpower: false } };
  const at = suffer(blow(6, 6, { scenario, date: 25, ports: { martinique: { damaged: 1 } } }));
  expect([at.harbour('martinique').ships, at.last('shipsLost').fate]).toEqual([[], 'removed']);
});
