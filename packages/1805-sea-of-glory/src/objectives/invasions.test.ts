// Every Napoleon objective here is worth 5 and every Pitt objective 10, so an untouched map scores 60 to 0.
import { overridePack } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { checkAction, createEngine, defaultPack, legalActions, loadGame, saveGame, suggestAction } from '../index.js';
import type { Layout } from '../test-support/position.js';
import { atSea, inPort, inshore, loose, newTurn, offStation, onTrack, table, wind } from '../test-support/table.js';

const army = { ships: 20 };
const ashore = (layout: Layout) => table(layout).draw('initiative-1');
const invade = (site: string, layout: Layout = {}) =>
  ashore({ ...layout, blocks: { transport: [inshore(site), army], ...layout.blocks } })
    .first('invade')
    .roll(6, 6, 6);

test('§22.3 an invasion takes both objectives and the port, and leaves the escort Inshore as a fleet', () => {
  const at = invade('malta').act('done');
  expect([at.scores, at.state.holders.malta]).toEqual([{ british: 50, allied: 15 }, 'allied']);
  expect(at.state.blocks.allied).toMatchObject([{ kind: 'fleet', place: inshore('malta') }]);
  expect([at.state.convoys.at(-1), at.offers('raid')]).toEqual([{ id: 'transport', step: 0 }, []]);
});

test('§22.3 a captured port repairs Allied ships, and Bantry Bay never becomes a port', () => {
  expect(
    newTurn({ holders: { malta: 'allied' }, ports: { malta: { damaged: 1 } } }).offers('repair', 'allied'),
  ).toHaveLength(1);
  expect(invade('bantry-bay').state.holders['bantry-bay']).toBeNull();
});

test('§22.3 only the Transport invades, and only from Inshore; fog may pretend, and a failure leaves no marker', () => {
  const at = ashore({
    blocks: { transport: [loose('malta'), { ships: 1 }], brest: [inshore('malta'), army], 'fog-1': [inshore('malta')] },
  });
  expect([at.refusal('invade', { block: 'transport' }), at.refusal('invade', { block: 'brest' })]).toEqual([
    'NOT_A_SITE',
    'NOT_A_CONVOY',
  ]);
  at.act('invade', { block: 'fog-1' }).roll(6, 6, 6);
  expect([at.last('invasionRolled', 'british'), at.state.sites[2]]).toMatchObject([
    { success: false, roll: { modifiers: [] } },
    { marker: 'none', invaded: false },
  ]);
});

test('§22.3.1 in an invaded port wrecks and ships In Ordinary are prizes, and the rest sortie into the zone, to be searched', () => {
  const at = invade('malta', {
    blocks: { 'frigate-1': [inPort('malta')] },
    ports: { malta: { ships: 2, damaged: 1, ordinary: 2, admirals: ['calder'] } },
  }).passTo('british:move');
  expect([at.state.losses.prizes.length, at.block('frigate-1').place]).toEqual([2, offStation('malta')]);
  expect([at.offers('declare').map(({ to }) => to), at.refusal('halt')]).toEqual([['inshore', 'loose'], 'NOT_AT_SEA']);
  expect(at.go('loose').asked).toBe('allied:search');
  at.act('done');
  expect(at.state.blocks.british.at(-1)).toMatchObject({
    place: loose('malta'),
    admirals: ['calder'],
    ships: { length: 3 },
  });
  expect(at.all('searched')).toEqual([]);
});

test('§22.3.1 an Expedition in an invaded port leaves with the ships, or with none goes back to Start', () => {
  const blocks = { craig: [inPort('naples')] } as const;
  expect(
    invade('naples', { blocks, ports: { naples: { ships: 2 } } })
      .passTo('british:move')
      .go('loose')
      .tally('craig'),
  ).toEqual([2, 0, 0]);
  expect(invade('naples', { blocks }).state.convoys).toContainEqual({ id: 'craig', step: 0 });
});

test('§22.3.1 §7.2 the British divide the ships and admirals between two Expeditions, unseen, and each needs a ship', () => {
  const at = invade('malta', {
    blocks: { craig: [inPort('malta')], moore: [inPort('malta')] },
    ports: { malta: { ships: 4, admirals: ['calder'] } },
  }).act('done');
  expect([at.asked, at.refusal('done')]).toEqual(['british:escort', 'NO_ESCORT']);
  const before = at.view('allied');
  at.first('pickShip', 3).first('pickAdmiral');
  expect([at.offers('pickShip'), at.view('allied')]).toEqual([[], { ...before, events: [] }]);
  at.state = loadGame(saveGame(at.state));
  const left = at.block('craig').ships[3]?.id;
  expect(at.refusal('pickShip', { ship: left })).toBe('LAST_SHIP');
  expect(suggestAction(at.view('british'), legalActions(at.state, 'british'), 1).type).toBe('done');
  at.passTo('british:move').go('loose').act('done').go('inshore');
  expect([at.block('craig'), at.block('moore')]).toMatchObject([
    { place: loose('malta'), ships: [{ id: left }], admirals: [] },
    { place: inshore('malta'), ships: { length: 3 }, admirals: ['calder'] },
  ]);
});

test('§22.3.2 once Bantry Bay is invaded, a space on the Expedition track costs 4', () => {
  const { sites } = invade('bantry-bay').state;
  expect(newTurn().first('prepare').offers('prepare')).toHaveLength(2);
  expect(newTurn({ sites }).first('prepare').refusal('prepare', { block: 'craig', port: null })).toBe('NO_MANPOWER');
});

test('§22.3.2 the fall of Alexandria sends two dice of undamaged ships from European waters to India, unscored', () => {
  const blocks = {
    channel: [loose('brest'), { ships: 2, damaged: 1 }],
    cape: [onTrack('toEurope', 2), { ships: 1, bound: '0107' }],
    african: [atSea('P08'), { ships: 1 }],
    'north-sea': [{ kind: 'northSea' }, { ships: 1 }],
  } as const;
  const at = invade('alexandria', { blocks, ports: { plymouth: { ships: 2, ordinary: 1 }, jamaica: { ships: 1 } } })
    .roll(1, 2)
    .act('done');
  expect([at.offers('pickShip').length, at.refusal('done')]).toEqual([4, 'NOT_FOR_INDIA']);
  at.first('pickShip', 3);
  expect([at.tally('channel'), at.harbour('plymouth').ships.length, at.scores.allied]).toEqual([[0, 1, 0], 1, 15]);
});

test('§22.3.3 by the errata a fleet with Spanish ships may raid and invade Naples, unless a pack bars them', () => {
  const { state } = ashore({ blocks: { transport: [inshore('naples'), { ships: 9, spanish: 1 }] } });
  const strict = createEngine(
    overridePack(defaultPack, { id: 'strict', sites: { list: [{ id: 'naples', barred: ['spanish'] }] } }),
  );
  const { pack } = strict.createGame({ scenario: 'campaign', seed: '' });
  const attacks = ['raid', 'invade'].map((type) => ({ type, player: 'allied', block: 'transport' }));
  expect(attacks.map((attack) => checkAction(state, attack))).toEqual([null, null]);
  expect(attacks.map((attack) => strict.checkAction({ ...state, pack }, attack)?.code)).toEqual([
    'BARRED_NATION',
    'BARRED_NATION',
  ]);
});

test('§22.3.3 if the monarchy is not propped up in time, Naples falls as if invaded', () => {
  const orders = [{ id: 'naples', due: 9, shown: true, met: false }];
  const at = newTurn({ orders });
  expect([at.scores, at.state.holders.naples]).toEqual([{ british: 50, allied: 15 }, 'allied']);
  expect(newTurn({ orders, blocks: { craig: [inshore('naples'), { ships: 1 }] } }).state.holders.naples).toBe(
    'british',
  );
  expect(invade('naples', { orders: [{ id: 'naples', due: 12, shown: true, met: false }] }).state.orders).toEqual([]);
});

// 30 ships and 10 wrecks fire 90 + 34: the last column, +3, so 30 needs 15 with Ganteaume's Command of 3.
const armada = {
  brest: [atSea('1403'), { ships: 30, wrecked: 5, admirals: ['ganteaume'] }],
  cadiz: [atSea('1403'), { spanish: 17 }],
} as const;

test.each([
  [4, 4, 'boulogne'],
  [4, 5, 'channel'],
])('§22.4 all the fleets in 1403 roll as one: after %i and %i the barges are at %s', (a, b, barges) => {
  const at = ashore({ blocks: armada }).act('cross').roll(a, b);
  expect([at.state.barges, at.refusal('cross'), at.state.outcome]).toEqual([barges, 'ALREADY_TRIED', null]);
});

test('§22.4 §23.2 a second success wins the game at once, whatever the score', () => {
  const at = ashore({ blocks: armada, barges: 'channel' }).act('cross').roll(4, 5);
  expect(at.state.outcome).toMatchObject({ winner: 'allied', rule: '23.2', scores: { british: 60, allied: 0 } });
});

test('§22.4 §15.1 fog cannot cross, nor anyone after Aug II, Russian resolve or the loss of the barges', () => {
  expect(ashore({ blocks: { 'fog-1': [atSea('1403')] } }).refusal('cross')).toBe('CANNOT_CROSS');
  const isAsked = (at: ReturnType<typeof table>) => at.draw('initiative-1').asked === 'allied:raids';
  expect([23, 24].map((date) => isAsked(newTurn({ date, blocks: armada }).administer()))).toEqual([true, false]);
  expect(isAsked(table({ blocks: armada, settled: [{ id: 'russia', success: true }] }))).toBe(false);
  expect(isAsked(table({ blocks: armada, barges: 'destroyed' }))).toBe(false);
});

test('§22.4 the barges are destroyed when the last fleet leaves them, and never by weather', () => {
  const at = table({ barges: 'channel', blocks: { brest: [atSea('1403'), { ships: 1 }], 'fog-1': [atSea('1403')] } })
    .draw('weather-zone-1')
    .roll(4)
    .passTo();
  expect(at.state.barges).toBe('channel');
  expect(at.draw('westerlies').act('activate', { block: 'brest', course: 'cadiz' }).go('1304').state.barges).toBe(
    'destroyed',
  );
});

test('§23.1 after Dec III the markers are turned, and objectives, events, Algiers and ships are counted', () => {
  const sites = table().state.sites.map((site) =>
    site.id === 'malta' ? { ...site, raided: true, marker: 'hidden' as const } : site,
  );
  const at = newTurn({
    date: 37,
    sites,
    holders: { algiers: 'british' },
    settled: [
      { id: 'jamaica', success: false },
      { id: 'russia', success: true },
    ],
    orders: [{ id: 'canada', due: 38, shown: false, met: false }],
    losses: { sunk: ['gb-victory'], prizes: ['es-sma-trinidad'] },
    blocks: { channel: [atSea('0410'), { ships: 1, prizes: 1 }] },
  });
  expect(at.state.outcome).toMatchObject({
    winner: 'british',
    rule: '23.1',
    scores: { british: 50 + 3 + 5 + 1, allied: 5 + 4 + 3 },
  });
  expect([at.last('raidShown').site, at.view('allied').objectives[0]?.pitt]).toEqual(['malta', 10]);
});

test('§23.1 equal scores are a draw', () => {
  expect(newTurn({ date: 37, objectives: [] }).state.outcome?.winner).toBeNull();
});

test('§22.3.1 §7.6 the ships of an invaded port may leave as several fleets, and one may be the Channel Fleet', () => {
  const at = invade('malta', {
    ports: { malta: { ships: 4, admirals: ['calder'] }, plymouth: { admirals: ['cornwallis'] } },
  }).act('done');
  at.act('nameFleet', { block: 'channel' });
  expect([at.asked, at.refusal('pickAdmiral', { admiral: 'calder' })]).toEqual(['british:disperse', 'NO_SHIPS']);
  at.first('pickShip').first('pickAdmiral').act('done');
  at.state = loadGame(saveGame(at.state));
  at.passTo('british:move').go('loose').passTo('british:move').go('inshore');
  expect(at.state.blocks.british).toMatchObject([
    { id: 'channel', place: inshore('malta'), ships: { length: 3 }, admirals: [] },
    { place: loose('malta'), ships: { length: 1 }, admirals: ['calder'] },
  ]);
});

test('§22.2 §22.3 the Transport may raid and invade in one turn, each once', () => {
  const at = ashore({ blocks: { transport: [inshore('malta'), army] } })
    .first('raid')
    .roll(1, 1, 1)
    .act('done');
  expect(['raid', 'invade'].map((type) => at.refusal(type, { block: 'transport' }))).toEqual(['ALREADY_TRIED', null]);
});

test('§2.6 §22.3 Malta stays a major port in Allied hands', () => {
  const at = wind('mistral', 'allied', {
    holders: { malta: 'allied' },
    blocks: { toulon: [loose('malta'), { wrecked: 1, prizes: 1 }] },
  });
  at.move('toulon', 'port');
  expect([at.harbour('malta').ordinary.length, at.state.losses.prizes.length]).toEqual([1, 1]);
});

test('a save in which a convoy would be given an escort, and then never leave the invaded port, is refused', () => {
  const { state } = invade('malta', {
    blocks: { craig: [inPort('malta')], moore: [inPort('malta')] },
    ports: { malta: { ships: 2 } },
  }).act('done');
  const agenda = state.agenda.filter(({ kind, block }) => kind !== 'forcedSortie' || block !== 'moore');
  expect(() => legalActions({ ...state, agenda }, 'british')).toThrow('needs a block that must sortie');
});
