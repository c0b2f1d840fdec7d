import { expect, test } from 'vitest';
import { defaultPack } from '../index.js';
import { campaign } from '../scenarios/campaign.js';
import { atSea, inPort, inshore, loose, maySortie, table, wind } from '../test-support/table.js';

const sea = atSea('0410');
const fleetIds = (side: string) =>
  defaultPack.blocks.list.filter((it) => it.side === side && it.kind === 'fleet').map(({ id }) => id);

test('§7.1 a fleet needs a ship and a free block, and frees its block on entering port', () => {
  const blocks = Object.fromEntries(fleetIds('british').map((id) => [id, [loose('plymouth'), { ships: 1 }] as const]));
  const at = wind('noreaster', 'british', { blocks, ports: { portsmouth: { ships: 1 } } });
  expect(at.refusal('sortie', { port: 'portsmouth' })).toBe('NO_FREE_BLOCK');
  expect(
    at.move('irish', 'port').act('sortie', { port: 'portsmouth' }).refusal('putToSea', { destination: null }),
  ).toBe('NO_SHIPS');
  expect(at.first('pickShip').first('putToSea').block('irish').place).toEqual(inPort('portsmouth'));
});

test('§7.2 an Expedition sails only with an escort, and goes back to Start if it loses it', () => {
  expect(
    wind('noreaster', 'british', { blocks: { craig: [inPort('plymouth')] } }).refusal('sortie', {
      port: 'plymouth',
      block: 'craig',
    }),
  ).toBe('NO_SHIPS');
  const at = table({ blocks: { craig: [sea, { wrecked: 1 }] } })
    .draw('weather-1')
    .roll(2, 6);
  expect([at.find('craig'), at.state.convoys.at(-1)]).toEqual([undefined, { id: 'craig', step: 0 }]);
});

test('§7.2 with no free block for it, the escort is removed and not scored', () => {
  const blocks = Object.fromEntries(fleetIds('british').map((id) => [id, [sea, { ships: 1 }] as const]));
  const at = table({
    blocks: { ...blocks, craig: [inshore('corfu'), { ships: 2 }] },
    orders: [{ id: 'russia', due: 12, shown: false, met: false }],
  });
  at.draw('british-2').first('claim');
  expect(at.state.blocks.british).toHaveLength(12);
  expect([at.last('shipsLost').fate, at.scores.allied]).toEqual(['removed', 0]);
});

test('§7.3 the Gold leaves Havana only with six Spanish ships, and only for Spain', () => {
  const layout = (spanish: number) =>
    ({ blocks: { gold: [inPort('havana')] }, ports: { havana: { ships: 3, spanish } } }) as const;
  expect(wind('trades-1', 'allied', layout(5)).refusal('sortie', { port: 'havana', block: 'gold' })).toBe(
    'GOLD_ESCORT',
  );
  const at = wind('trades-1', 'allied', layout(6))
    .act('sortie', { port: 'havana', block: 'gold' })
    .first('pickShip', 8);
  expect(at.refusal('putToSea', { destination: 'cadiz' })).toBe('GOLD_ESCORT');
  expect(
    at
      .first('pickShip')
      .offers('putToSea')
      .map(({ destination }) => destination),
  ).toEqual(['cadiz']);
});

test('§7.3 the Gold scores the Havana objective on entering the port', () => {
  const layout = { blocks: { gold: [atSea('0922'), { spanish: 6, bound: 'cadiz' }] } } as const;
  expect(wind('westerlies', 'allied', layout).move('gold', '1022', 'inshore').scores.allied).toBe(0);
  const at = wind('westerlies', 'allied', layout).move('gold', '1022', 'port');
  expect([at.scores.allied, at.find('gold'), at.harbour('cadiz').ships.length]).toEqual([5, undefined, 6]);
});

test('§7.4 a block may be set down among others, and either go on, with nothing to tell which', () => {
  const start = () =>
    wind('westerlies', 'british', { blocks: { channel: [atSea('0310'), { ships: 9 }], 'frigate-1': [sea] } }).move(
      'channel',
    );
  expect(start().refusal('shuffle')).toBe('NOTHING_TO_SHUFFLE');
  const [fleet, frigate] = ['channel', 'frigate-1'].map((id) => start().go('0410', 'shuffle').move(id, '0411'));
  expect(fleet?.view('allied')).toEqual(frigate?.view('allied'));
  expect(fleet?.block('channel').move?.left).toBe(7);
});

test('§7.5 fleets in one position merge after moving; frigates never, and a convoy only as the survivor', () => {
  const blocks = {
    channel: [sea, { ships: 2, admirals: ['calder'] }],
    irish: [sea, { ships: 3 }],
    craig: [sea, { ships: 1 }],
    'frigate-1': [sea],
    cape: [inshore('brest'), { ships: 1 }],
    downs: [loose('brest'), { ships: 1 }],
  } as const;
  const at = wind('westerlies', 'british', { blocks }).passTo('british:rendezvous');
  expect(at.refusal('merge', { block: 'frigate-1', into: 'irish' })).toBe('NOT_A_FLEET');
  expect(at.refusal('merge', { block: 'craig', into: 'irish' })).toBe('CONVOY_ABSORBED');
  expect(at.refusal('merge', { block: 'cape', into: 'downs' })).toBe('NOT_TOGETHER');
  at.act('merge', { block: 'channel', into: 'craig' });
  expect([at.tally('craig'), at.block('craig').admirals, at.find('channel')]).toEqual([
    [3, 0, 0],
    ['calder'],
    undefined,
  ]);
});

test('§7.5 Allied fleets merge only if they have the same destination', () => {
  const blocks = {
    brest: [sea, { ships: 1, bound: 'cadiz' }],
    toulon: [sea, { ships: 1, bound: 'cadiz' }],
    cadiz: [sea, { ships: 1, bound: 'naples' }],
  } as const;
  const at = table({ blocks: { ...blocks, magon: [atSea('0409'), { ships: 1, bound: 'cadiz' }] } })
    .draw('allied-3')
    .move('magon', '0410', 'halt')
    .act('done');
  expect(at.refusal('merge', { block: 'brest', into: 'toulon' })).toBeNull();
  expect(at.refusal('merge', { block: 'brest', into: 'cadiz' })).toBe('DIFFERENT_DESTINATIONS');
});

const splitting = (admirals: string[], ships = 5) =>
  wind('westerlies', 'british', { blocks: { channel: [sea, { ships, admirals }] } }).act('split', { block: 'channel' });

test('§7.6 the senior admiral goes with the larger part, and chooses only between equal ones', () => {
  const small = splitting(['nelson', 'calder']).first('pickShip', 2);
  expect(small.refusal('pickAdmiral', { admiral: 'nelson' })).toBe('SENIORITY');
  expect(
    small
      .first('pickAdmiral')
      .act('done')
      .state.blocks.british.map(({ admirals }) => admirals),
  ).toEqual([['nelson'], ['calder']]);
  expect(splitting(['nelson', 'calder']).first('pickShip', 3).act('done').block('channel').admirals).toEqual([
    'calder',
  ]);
  expect(splitting(['nelson'], 4).first('pickShip', 2).refusal('pickAdmiral', { admiral: 'nelson' })).toBeNull();
});

test('§7.6 a British fleet divides once, in two, before it moves, and on a wind chit; an Allied one never at sea', () => {
  const at = splitting([]).first('pickShip', 4);
  expect(at.refusal('pickShip', { ship: at.block('channel').ships[4]?.id })).toBe('LAST_SHIP');
  expect(at.act('done').offers('split')).toEqual([]);
  expect(at.offers('activate')).toHaveLength(2);
  const blocks = { channel: [sea, { ships: 2 }], brest: [atSea('0305'), { ships: 2, bound: 'cadiz' }] } as const;
  expect(wind('westerlies', 'british', { blocks }).move('channel', 'halt').refusal('split', { block: 'channel' })).toBe(
    'ALREADY_SPLIT',
  );
  expect(table({ blocks }).draw('british-2').refusal('split', { block: 'channel' })).toBe('BONUS_LIMIT');
  expect(wind('westerlies', 'allied', { blocks }).refusal('split', { block: 'brest' })).toBe('ALLIED_SPLIT');
});

test.each([10, 12])('§8.6 Cochrane may take five undamaged ships of %i', (ships) => {
  expect(
    splitting(['cochrane'], ships).first('pickShip', 5).refusal('pickAdmiral', { admiral: 'cochrane' }),
  ).toBeNull();
});

const flagsOf = (at) => at.act('done').state.blocks.british.map(({ admirals }) => admirals);
const eightUnderCalder = (junior, going) => splitting(['calder', junior], 8).first('pickShip', going);

test('§8.6 Cochrane may command five undamaged ships though his senior is left with fewer', () => {
  const taking = () => eightUnderCalder('cochrane', 5).act('pickAdmiral', { admiral: 'cochrane' });
  expect(flagsOf(taking())).toEqual([['calder'], ['cochrane']]);
  expect(flagsOf(taking().act('pickAdmiral', { admiral: 'calder' }))).toEqual([[], ['calder', 'cochrane']]);
  const keeping = eightUnderCalder('cochrane', 3).act('pickAdmiral', { admiral: 'calder' });
  expect(keeping.refusal('pickAdmiral', { admiral: 'cochrane' })).toBe('SENIORITY');
  expect(flagsOf(keeping)).toEqual([['cochrane'], ['calder']]);
});

test.each([
  ['cochrane', 6],
  ['strachan', 5],
])('§7.6 §8.6 seniority still binds when %s takes %i ships of eight', (admiral, going) => {
  expect(flagsOf(eightUnderCalder(admiral, going).act('pickAdmiral', { admiral }))).toEqual([[], ['calder', admiral]]);
});

test('§8.6 seniority still binds when one of the five ships is damaged', () => {
  const at = wind('westerlies', 'british', {
    blocks: { channel: [sea, { ships: 8, damaged: 1, admirals: ['calder', 'cochrane'] }] },
  }).act('split', { block: 'channel' });
  const sound = at.block('channel').ships.filter(({ condition }) => condition === 'sound');
  for (const { id } of sound.slice(4)) at.act('pickShip', { ship: id });
  expect(at.block('channel').ships.length - sound.slice(4).length).toBe(5);
  expect(at.refusal('pickAdmiral', { admiral: 'calder' })).toBe('SENIORITY');
});

test('§7.6 §8.4 a squadron commander may take the smaller part of a fleet that the generic admiral commands', () => {
  const refusalIn = (ships: number) =>
    splitting(['strachan'], ships).first('pickShip', 4).refusal('pickAdmiral', { admiral: 'strachan' });
  expect([10, 11, 18].map(refusalIn)).toEqual(['SENIORITY', null, null]);
  expect(splitting(['strachan'], 18).first('pickShip', 12).act('done').block('channel').admirals).toEqual(['strachan']);
});

test('§7.7 a frigate holds no ships or admirals, and finds a fleet without fighting it', () => {
  const port = wind('noreaster', 'british', {
    blocks: { 'frigate-1': [inPort('plymouth')] },
    ports: { plymouth: { ships: 2, admirals: ['calder'] } },
  });
  port.act('sortie', { port: 'plymouth', block: 'frigate-1' });
  expect([...port.offers('pickShip'), ...port.offers('pickAdmiral')]).toEqual([]);
  const at = wind('westerlies', 'british', {
    blocks: { 'frigate-1': [sea], brest: [sea, { ships: 7, bound: 'cadiz' }] },
  })
    .act('done')
    .roll(4, 4);
  expect([at.last('sighted').report.ships, at.all('engaged')]).toEqual([{ least: 6, most: 10 }, []]);
});

const sortie = (blocks = {}) =>
  wind('noreaster', 'allied', { blocks, ports: { brest: { ships: 5 } }, provisions: maySortie('brest') })
    .sortie('brest', 'cadiz')
    .go('sea');

test('§7.8 an unseen sortie may raise two fog blocks, each with the same 6 points, and any may move first', () => {
  const at = sortie({ 'frigate-1': [loose('brest')] })
    .roll(3, 3)
    .act('raiseFog', { count: 2 });
  expect(at.state.blocks.allied.map(({ kind, move }) => [kind, move?.left])).toEqual([
    ['fleet', 6],
    ['fog', 6],
    ['fog', 6],
  ]);
  expect(at.offers('activate')).toHaveLength(3);
  expect(at.move('fog-2', '0806', 'halt').refusal('done')).toBe('MUST_MOVE');
});

test('§7.8 a sortie that is seen raises none, and there are only eight', () => {
  expect(sortie({ 'frigate-1': [loose('brest')] }).roll(3, 4).asked).toBe('allied:move');
  const seven = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((number) => [`fog-${number}`, [sea]]));
  expect(sortie(seven).refusal('raiseFog', { count: 2 })).toBe('NO_FOG');
});

test('§7.8 §9.6 a bonus move may raise fog unless a British block is in the hex, and both may move', () => {
  const at = table({ blocks: { 'fog-1': [sea] } })
    .draw('allied-3')
    .act('decoy', { block: 'fog-1' });
  at.move('fog-2', '0411', 'halt').move('fog-1', '0409', 'halt');
  expect(at.view('british').contacts.map(({ place }) => place)).toEqual([atSea('0409'), atSea('0411')]);
  const watched = table({ blocks: { 'fog-1': [atSea('0807')], 'frigate-1': [loose('brest')] } }).draw('allied-3');
  expect(watched.refusal('decoy', { block: 'fog-1' })).toBe('NO_FOG');
});

test('§7.8 fog may be removed at any time, and is gone once it enters a port', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [sea], 'fog-2': [loose('brest')] } }).move('fog-2');
  expect(at.act('removeFog', { block: 'fog-1' }).go('port').state.blocks.allied).toEqual([]);
});

test('§2.6 a wreck goes into Ordinary in a major port, and stays a wreck in a minor one', () => {
  const at = wind('mistral', 'british', {
    blocks: { levant: [loose('malta'), { wrecked: 1 }], minorca: [loose('naples'), { wrecked: 1 }] },
  });
  at.move('levant', 'port').move('minorca', 'port');
  expect(at.harbour('malta')).toMatchObject({ ships: [], ordinary: [{ condition: 'damaged' }] });
  expect(at.harbour('naples')).toMatchObject({ ships: [{ condition: 'wrecked' }], ordinary: [] });
});

test('§7.8 §14.2.2 fog raised by a sortie that stops in the patrol zone may sail on', () => {
  const at = wind('noreaster', 'allied', { ports: { cadiz: { ships: 2 } }, provisions: maySortie('cadiz') })
    .sortie('cadiz', 'cadiz')
    .go('loose')
    .act('raiseFog', { count: 2 });
  expect(['cadiz', 'fog-1', 'fog-2'].map((block) => at.refusal('activate', { block }))).toEqual([
    'ALREADY_MOVED',
    null,
    null,
  ]);
});

test('§7.5 fleets that lie together may merge after any chit of their side, whichever block it moved', () => {
  const blocks = {
    channel: [sea, { ships: 1 }],
    irish: [sea, { ships: 1 }],
    cape: [atSea('0305'), { ships: 1 }],
  } as const;
  const afterBonus = table({ blocks }).draw('british-2').move('cape', '0306', 'halt').act('done');
  const afterWind = wind('mistral', 'british', { blocks }).act('done');
  expect([afterBonus, afterWind].map((at) => at.refusal('merge', { block: 'channel', into: 'irish' }))).toEqual([
    null,
    null,
  ]);
});

const cripples = { blocks: { channel: [loose('cadiz'), { ships: 3, damaged: 2 }] } } as const;

test('§6.9.3 §7.6 damaged ships go home before their fleet sails, and cannot sortie again at once', () => {
  const at = wind('westerlies', 'british', cripples).first('sendHome').first('pickShip', 2).act('done').act('done');
  expect([at.tally('channel'), at.tally(at.harbour('gibraltar')), at.asked]).toEqual([
    [3, 0, 0],
    [0, 2, 0],
    'british:windMove',
  ]);
  const bonus = table(cripples).draw('british-2').move('channel');
  expect(bonus.offers('sendHome')).toHaveLength(1);
  expect(bonus.act('done').asked).toBe('british:move');
});

test('§6.9.3 a fleet that has only just sailed into a patrol zone sends nobody home', () => {
  const at = wind('westerlies', 'british', { blocks: { channel: [atSea('0922'), { ships: 3, damaged: 2 }] } });
  expect(at.move('channel', '1022', 'loose').act('done').asked).toBe('allied:windMove');
});

const withRules = (rules) => ({ ...campaign, rules: { ...campaign.rules, ...rules } });

test('§24.2 §9.3 with no limits on splitting, both parts of an Allied fleet keep its destination', () => {
  const at = wind('westerlies', 'allied', {
    scenario: withRules({ splittingLimits: false }),
    blocks: { brest: [sea, { ships: 2, bound: 'cadiz' }] },
  });
  expect(
    at
      .first('split')
      .first('pickShip')
      .act('done')
      .state.blocks.allied.map(({ bound }) => bound),
  ).toEqual(['cadiz', 'cadiz']);
});

test('§24.2 with no limits on splitting, a fleet may divide on a bonus chit or after its move, but gains no move by it', () => {
  const layout = { scenario: withRules({ splittingLimits: false }), blocks: { channel: [sea, { ships: 2 }] } } as const;
  expect(table(layout).draw('british-2').refusal('split', { block: 'channel' })).toBeNull();
  const at = wind('westerlies', 'british', layout)
    .move('channel', '0411', 'halt')
    .first('split')
    .first('pickShip')
    .act('done');
  expect([at.state.blocks.british.length, at.offers('activate')]).toEqual([2, []]);
});

test('§7.3 with no Conseil the Gold still enters no port, and makes no landfall, but its own three', () => {
  const scenario = withRules({ conseil: false });
  const off = (port: string) =>
    wind('westerlies', 'allied', { scenario, blocks: { gold: [loose(port), { spanish: 6 }] } }).move('gold');
  expect(['brest', 'ferrol'].map((port) => off(port).refusal('declare', { to: 'port' }))).toEqual([
    'BAD_DESTINATION',
    null,
  ]);
  const at = wind('trades-1', 'allied', { scenario, blocks: { gold: [atSea('P02'), { spanish: 6 }] } }).move(
    'gold',
    'P01',
  );
  expect(at.offers('steer').map(({ destination }) => destination)).toEqual(['ferrol', 'cadiz', 'cartagena']);
});

test('§7.8 fog may be removed in the middle of its own move', () => {
  const at = wind('westerlies', 'allied', { blocks: { 'fog-1': [sea] } })
    .move('fog-1', '0411')
    .first('removeFog');
  expect([at.asked, at.state.blocks.allied]).toEqual(['allied:windMove', []]);
});

test('§7.2 §8.6 an escort that outlives its Expedition may take the Channel Fleet’s block', () => {
  const at = table({
    blocks: { craig: [inshore('corfu'), { ships: 2 }] },
    ports: { plymouth: { admirals: ['cornwallis'] } },
    orders: [{ id: 'russia', due: 12, shown: false, met: false }],
  });
  at.draw('british-2').move('craig').first('claim').act('nameFleet', { block: 'channel' });
  expect([at.tally('channel'), at.go('loose').block('channel').place]).toEqual([[2, 0, 0], loose('corfu')]);
});
