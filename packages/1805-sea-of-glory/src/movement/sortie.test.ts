import { expect, test } from 'vitest';
import { atSea, inPort, loose, maySortie, table, wind } from '../test-support/table.js';

const one = { ships: 1 };
const plymouth = { ships: 2, damaged: 1, admirals: ['calder', 'strachan'] };
const muster = () => wind('westerlies', 'british', { ports: { plymouth } }).act('sortie', { port: 'plymouth' });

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

test('§10.1 §7.3 the Gold stays in port while the Conseil names none of its destinations', () => {
  const at = wind('trades-1', 'allied', {
    blocks: { gold: [inPort('havana')] },
    ports: { havana: { spanish: 6 } },
    conseil: ['brest', 'martinique', 'lisbon', 'naples'],
  });
  expect(at.refusal('sortie', { port: 'havana', block: 'gold' })).toBe('BAD_DESTINATION');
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
    { port: 'plymouth', admirals: ['calder'] },
    [],
  ]);
  for (const other of [wind('mistral', 'british', { ports }), wind('sowester', 'allied', { ports })]) {
    expect(other.refusal('transfer', { port: 'portsmouth' })).toBe('NOT_SOUTH_COAST');
  }
});

test('§14.2 §11.1 §13.4 each way through a patrol zone is declared and made under its own rule', () => {
  const rules = (at: ReturnType<typeof table>) => [at.last('declared').rule, at.last('moved').rule];
  const from = (place = loose('lisbon')) =>
    wind('westerlies', 'british', { blocks: { channel: [place, one] } }).move('channel');
  expect(
    [
      muster().first('pickShip').first('putToSea').go('sea'),
      from().go('sea'),
      from().go('inshore'),
      from(atSea('0620')).go('loose'),
    ].map(rules),
  ).toEqual([
    ['14.2.2', '11.1'],
    ['14.3', '13.4'],
    ['14.3', '11.4'],
    ['14.2.1', '11.4'],
  ]);
});

test('§15.1 §5.12 only an Allied sortie shows a chit, and only one from Brest brings Barham', () => {
  const at = table({
    provisions: maySortie('brest', 'cadiz'),
    ports: { cadiz: one },
    blocks: { 'fog-1': [loose('brest')] },
  }).draw('noreaster');
  at.move('fog-1', 'sea', 'halt').sortie('cadiz', 'naples').go('sea');
  expect([at.state.provisions.map(({ shown }) => shown), at.state.happened]).toEqual([[false, true], []]);
});
