import { expect, test } from 'vitest';
import type { Layout } from '../test-support/position.js';
import { atSea, inPort, inshore, loose, maySortie, newTurn, table, wind } from '../test-support/table.js';

const one = { ships: 1 };
const event = (total: number, layout: Layout = {}) =>
  table(layout)
    .draw('initiative-1')
    .roll(Math.floor(total / 2), Math.ceil(total / 2));
const order = (id: string, due = 12) => [{ id, due, shown: false, met: false }];

test.each([
  [2, 'dutchNavy', 'french', 4],
  [3, 'barham', 'british', 6],
  [12, 'seaFencibles', 'british', 5],
] as const)('§15.0 §5.2.1 a %i is %s, which raises %s manpower once', (total, happening, nation, level) => {
  expect(event(total).state.manpower.level[nation]).toBe(level);
  expect(event(total, { happened: [happening] }).all('manpowerChanged')).toEqual([]);
});

test('§15.0 a surge lasts for one administration phase', () => {
  const at = event(9, { ports: { brest: { ordinary: 5 } } })
    .draw('initiative-2')
    .act('done')
    .first('man', 2);
  expect(at.offers('man')).toEqual([]);
  expect(at.administer().state.manpower.surge.french).toBe(0);
  expect(event(6).state.manpower.surge.spanish).toBe(3);
});

test('§15.0 Yellow Jack starts the fever, and privateers take a frigate that is out of port', () => {
  expect(event(4).state.fever).toBe(true);
  const at = event(8, { blocks: { 'frigate-1': [inPort('plymouth')], 'frigate-2': [atSea('0410')] } });
  expect(at.refusal('loseFrigate', { block: 'frigate-1' })).toBe('WRONG_FRIGATE');
  expect(at.first('loseFrigate').state.frigatesAway).toEqual([{ id: 'frigate-2', returns: 13 }]);
});

test('§15.0 French spies name the ships of one British block, drawn by lot from a stack', () => {
  const at = event(7, { blocks: { channel: [loose('brest'), { ships: 2 }], 'frigate-1': [loose('brest')] } })
    .roll(3)
    .act('spy', { place: loose('brest') });
  expect(at.draw('channel').view('allied').intelligence.spied?.ships).toEqual(
    at
      .block('channel')
      .ships.map(({ id }) => id)
      .sort(),
  );
  expect(at.last('spied', 'british').ships).toBeNull();
});

test('§15.0 §22.2 British spies see into a port, or under a provisions chit or a raid marker', () => {
  const sites = table().state.sites.map((site) =>
    site.id === 'malta' ? { ...site, marker: 'hidden' as const } : site,
  );
  const spies = () =>
    event(7, {
      sites,
      provisions: maySortie('brest'),
      ports: { cadiz: { ships: 2, ordinary: 1 } },
      blocks: { 'fog-1': [atSea('0410')] },
    }).roll(4);
  expect(
    spies()
      .act('spy', { place: inPort('cadiz') })
      .last('spied'),
  ).toMatchObject({ ships: { length: 2 }, ordinary: { length: 1 } });
  expect(spies().first('spyProvisions').view('british').provisions[0]?.maySortie).toBe(true);
  expect(spies().first('spyRaid').last('raidShown').site).toBe('malta');
  expect(spies().refusal('spy', { place: atSea('0410') })).toBe('NOTHING_TO_SPY');
});

test('§15.0 St Cyr starts the Naples event in the open, but not after Oct III', () => {
  expect(event(11, { date: 30 }).view('allied').orders).toEqual([{ id: 'naples', due: 36, shown: true }]);
  expect(event(11, { date: 31 }).state.orders).toEqual([]);
});

test('§15.1 Barham comes on Apr III or with the first sortie from Brest, and the Spanish draft on Sep III', () => {
  expect([11, 12].map((date) => newTurn({ date }).state.manpower.level.british)).toEqual([4, 6]);
  expect(
    wind('noreaster', 'allied', { ports: { brest: one }, provisions: maySortie('brest') })
      .sortie('brest', 'cadiz')
      .go('sea').state.happened,
  ).toEqual(['barham']);
  expect([26, 27].map((date) => newTurn({ date }).state.manpower.level.spanish)).toEqual([3, 6]);
});

test('§5.11 every fourth turn the British draw one of seven events, due six turns on, whose date alone the Allies see', () => {
  const at = newTurn({ date: 4 }).passTo();
  expect(at.cup).toHaveLength(7);
  at.draw('russia').administer();
  expect([at.view('british').orders, at.view('allied').orders]).toEqual([
    [{ id: 'russia', due: 10, shown: false }],
    [{ id: null, due: 10, shown: false }],
  ]);
  expect(newTurn({ date: 5 }).administer().state.orders).toEqual([]);
});

test('§5.10 an event is shown in its due turn, and at the end of it scores for the Allies if unmet', () => {
  const at = newTurn({ orders: order('russia', 10) }).administer();
  expect([at.view('allied').orders[0]?.id, at.scores.allied]).toEqual(['russia', 0]);
  expect(at.draw('initiative-1').roll(3, 3).draw('initiative-2').scores).toEqual({ british: 60, allied: 4 });
});

test('§5.10 success may be claimed early, scores nothing, and sends the Expedition back to Start', () => {
  const at = wind('mistral', 'british', { orders: order('russia'), blocks: { craig: [loose('corfu'), one] } });
  expect(at.refusal('claim', { order: 'russia' })).toBe('ORDER_UNMET');
  at.move('craig', 'inshore').act('claim', { order: 'russia' });
  expect([at.state.settled, at.scores, at.find('craig')]).toEqual([
    [{ id: 'russia', success: true }],
    { british: 60, allied: 0 },
    undefined,
  ]);
  expect(at.offers('activate')).toEqual([]);
});

test('§5.10 the East India Convoy needs five undamaged ships in one fleet in 0123', () => {
  const claims = (ships: number) =>
    wind('mistral', 'british', {
      orders: order('east-india'),
      blocks: { cape: [atSea('0123'), { ships, damaged: 1 }] },
    }).offers('claim').length;
  expect([claims(4), claims(5)]).toEqual([0, 1]);
});

test('§5.10 the Leopard and a failure in Canada bring war, which costs a frigate for good and 3 points', () => {
  expect(newTurn({ orders: order('leopard', 10) }).administer().state).toMatchObject({ tension: 1, orders: [] });
  const at = newTurn({ tension: 1, orders: order('canada', 9), blocks: { 'frigate-1': [inPort('plymouth')] } }).first(
    'loseFrigate',
  );
  expect([at.state.frigatesAway, at.scores.allied]).toEqual([[{ id: 'frigate-1', returns: null }], 3 + 3]);
});

test('§5.10 §22.1 diplomacy or an invasion wins Algiers and brings the Spanish draft; neither gives it to the Allies', () => {
  const start = () =>
    table({
      initiative: 'british',
      orders: order('barbary'),
      blocks: { craig: [inshore('algiers'), { ships: 8, admirals: ['nelson'] }] },
    }).draw('initiative-1');
  const failed = start().first('negotiate').roll(3, 3);
  expect([
    failed.state.holders.algiers,
    failed.refusal('negotiate', { admiral: 'nelson' }),
    failed.view('allied').orders[0]?.id,
  ]).toEqual([null, 'ALREADY_TRIED', 'barbary']);
  for (const at of [start().first('negotiate').roll(3, 4), start().first('invade').roll(3, 3, 3)]) {
    expect([at.state.holders.algiers, at.state.manpower.level.spanish, at.scores.british]).toEqual(['british', 6, 63]);
  }
  expect(newTurn({ orders: order('barbary', 9) }).scores).toEqual({ british: 60, allied: 3 });
});

test('§5.10 the rockets cannot be claimed early, put ships into Ordinary damaged, and fail with no fleet Inshore', () => {
  const layout = { blocks: { channel: [inshore('brest'), one] }, ports: { brest: { ships: 3 } } } as const;
  expect(wind('westerlies', 'british', { ...layout, orders: order('rockets') }).offers('claim')).toEqual([]);
  const at = newTurn({ ...layout, orders: order('rockets', 9) })
    .first('bombard')
    .roll(6)
    .draw()
    .draw();
  expect([at.harbour('brest').ordinary.map(({ condition }) => condition), at.scores.allied]).toEqual([
    ['damaged', 'damaged'],
    0,
  ]);
  expect(
    newTurn({ blocks: { channel: [loose('brest'), one] }, orders: order('rockets', 9) }).act('done').scores.allied,
  ).toBe(2);
});
