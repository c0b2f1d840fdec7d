import { expect, test } from 'vitest';
import { routesOf } from '../../index.js';
import { inPort } from '../../model/places.js';
import { Table, table, wind } from '../../testing/shortcuts.js';
import { inshore, loose, maySortie } from '../../testing/sketch.js';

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

test('§9.7 manned ships go between Plymouth and Portsmouth on any Atlantic wind, and then cannot sortie', () => {
  const layout = { ports: { plymouth: { ships: 1, damaged: 1, ordinary: 1 } } };
  expect(wind('sowester', 'british', layout).act('transfer', { port: 'plymouth' }).offers('pickShip')).toHaveLength(2);
  const at = wind('noreaster', 'british', layout)
    .act('transfer', { port: 'plymouth' })
    .first('pickShip', 2)
    .act('done');
  expect([at.tally(at.harbour('portsmouth')), at.state.blocks.british]).toEqual([[1, 1, 0], []]);
  expect(at.refusal('sortie', { port: 'portsmouth' })).toBe('NO_SHIPS');
  expect(
    table(layout)
      .roll({ chit: ['british-2'] })
      .refusal('transfer', { port: 'plymouth' }),
  ).toBe('NOT_SOUTH_COAST');
});

const one = { ships: 1 };
const ends = (at: Table, side: 'british' | 'allied') => routesOf(at.view(side));

test.each([inPort('cadiz'), inshore('cadiz')])(
  '§11.1 §13.4 leaving Cadiz in a south-wester costs 3, and the other 6 reach 0724 or Lisbon',
  (place) => {
    const at = wind('sowester', 'allied', {
      ports: { cadiz: one },
      provisions: maySortie('cadiz'),
      conseil: ['lisbon', 'martinique', 'brest', 'naples'],
      blocks: place.kind === 'zone' ? { cadiz: [place, one] } : {},
    });
    const reach = (destination: string, hex: string) => {
      const now = new Table(at.state);
      if (place.kind === 'zone') now.act('activate', { block: 'cadiz', course: destination });
      else now.sortie('cadiz', destination);
      return ends(now, 'allied').find((route) => route.hex === hex)?.cost;
    };
    expect([reach('martinique', '0724'), reach('lisbon', '0620')]).toEqual([9, 9]);
  },
);

test('§11.1 Brest can be left only in a north-easter, by one fleet at a time, and again on the same chit later', () => {
  for (const chit of ['westerlies', 'sowester']) {
    expect(
      wind(chit, 'allied', { ports: { brest: one }, provisions: maySortie('brest') }).refusal('sortie', {
        port: 'brest',
      }),
    ).toBe('FOUL_WIND');
  }
  const at = wind('noreaster', 'allied', { ports: { cadiz: { ships: 2 } }, provisions: maySortie('cadiz') });
  at.act('sortie', { port: 'cadiz' })
    .first('pickShip')
    .act('putToSea', { destination: 'cadiz' })
    .go('loose')
    .act('raiseFog', { count: 0 });
  expect(at.refusal('sortie', { port: 'cadiz' })).toBe('ONE_SORTIE');
  expect(
    at
      .passTo()
      .roll({ chit: ['sowester'] })
      .refusal('sortie', { port: 'cadiz' }),
  ).toBeNull();
});

test('§11.1 a sortie needs a port of one’s own, in the area of the wind, with a ship in it', () => {
  const at = wind('westerlies', 'british', { ports: { brest: one, malta: one } });
  expect(['brest', 'lisbon', 'malta', 'plymouth'].map((port) => at.refusal('sortie', { port }))).toEqual([
    'NOT_YOUR_PORT',
    'NOT_YOUR_PORT',
    'NOT_ACTIVATED',
    'NO_SHIPS',
  ]);
});

test('§11.1 a frigate sorties only from the port that she is in, and not in the activation that she entered it', () => {
  const blocks = { 'frigate-1': [inPort('portsmouth')], 'frigate-2': [loose('plymouth')] } as const;
  const at = wind('westerlies', 'british', { blocks }).move('frigate-2', 'port');
  expect(
    ['frigate-1', 'frigate-2', 'frigate-3'].map((block) => at.refusal('sortie', { port: 'plymouth', block })),
  ).toEqual(['UNKNOWN_BLOCK', 'ALREADY_MOVED', 'UNKNOWN_BLOCK']);
  expect(at.offers('sortie')).toMatchObject([{ port: 'portsmouth', block: 'frigate-1' }]);
});
const plymouth = { ships: 2, damaged: 1, admirals: ['calder', 'strachan'] };
const muster = () => wind('westerlies', 'british', { ports: { plymouth } }).act('sortie', { port: 'plymouth' });

test('§11.1 only what is picked sails, and the rest stays in port', () => {
  const at = muster().act('pickSound').act('pickAdmiral', { admiral: 'calder' });
  expect([at.refusal('pickSound'), at.refusal('pickAdmiral', { admiral: 'calder' }), at.refusal('done')]).toEqual([
    'ALREADY_PICKED',
    'ALREADY_PICKED',
    'MUST_PUT_TO_SEA',
  ]);
  expect(at.view('british').forming).toEqual({ purpose: 'sortie', port: 'plymouth', block: null });
  const [fleet] = at.act('putToSea', { destination: null }).state.blocks.british;
  expect([
    fleet?.ships.length,
    fleet?.admirals,
    at.tally(at.harbour('plymouth')),
    at.harbour('plymouth').admirals,
  ]).toEqual([2, ['calder'], [0, 1, 0], ['strachan']]);
});

test('§11.1 §20.1 a prize may leave a minor port with a fleet, but not alone', () => {
  const at = wind('mistral', 'british', { ports: { madalenas: { ships: 1, prizes: 1 } } });
  const [ship] = at.harbour('madalenas').prizes;
  at.act('sortie', { port: 'madalenas' }).act('pickShip', { ship });
  expect([at.refusal('pickShip', { ship }), at.refusal('putToSea', { destination: null })]).toEqual([
    'ALREADY_PICKED',
    'NO_SHIPS',
  ]);
  at.act('pickSound').first('putToSea');
  expect([at.state.blocks.british[0]?.prizes, at.harbour('madalenas').prizes]).toEqual([[ship], []]);
});

test('§11.1 any number of British fleets may leave one port, and name no destination', () => {
  const at = muster().first('pickShip');
  expect(at.refusal('putToSea', { destination: 'cadiz' })).toBe('BAD_DESTINATION');
  expect(at.first('putToSea').go('loose').refusal('sortie', { port: 'plymouth' })).toBeNull();
});

test('§11.1 §5.12 the chit of another port, or May Not Sortie, lets no fleet out', () => {
  const provisions = [...maySortie('ferrol'), { port: 'cadiz', maySortie: false, shown: false }];
  const at = wind('noreaster', 'allied', { provisions, ports: { cadiz: one, ferrol: one, brest: one } });
  expect(at.offers('sortie').map(({ port }) => port)).toEqual(['ferrol']);
});

test('§9.7 the passage runs both ways, for the British on Atlantic winds, with admirals and at least one ship', () => {
  const ports = { portsmouth: { ships: 2, admirals: ['calder'] }, gibraltar: one };
  const at = wind('sowester', 'british', { ports });
  expect(['plymouth', 'gibraltar'].map((port) => at.refusal('transfer', { port }))).toEqual([
    'NO_SHIPS',
    'NOT_SOUTH_COAST',
  ]);
  at.act('transfer', { port: 'portsmouth' }).first('pickAdmiral');
  expect([at.asked, at.refusal('done'), at.refusal('putToSea', { destination: null })]).toEqual([
    'british:transfer',
    'NO_SHIPS',
    'NOT_A_SORTIE',
  ]);
  at.first('pickShip').act('done');
  expect([at.harbour('plymouth').admirals, at.harbour('portsmouth').ships.length]).toEqual([['calder'], 1]);
  expect([at.last('shipsSent'), at.all('shipsSent', 'allied')]).toMatchObject([
    { port: 'plymouth', from: { kind: 'port', port: 'portsmouth' }, admirals: ['calder'] },
    [],
  ]);
  for (const other of [wind('mistral', 'british', { ports }), wind('sowester', 'allied', { ports })]) {
    expect(other.refusal('transfer', { port: 'portsmouth' })).toBe('NOT_SOUTH_COAST');
  }
});
