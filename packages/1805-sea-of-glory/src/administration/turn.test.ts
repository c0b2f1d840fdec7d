import { expect, test } from 'vitest';
import { campaign } from '../scenarios/campaign.js';
import { atSea, inPort, maySortie, newTurn, onTrack, table, wind } from '../test-support/table.js';

test('§4.0 the administration phase takes its steps in order, and then a chit is drawn', () => {
  const at = newTurn({
    date: 8,
    scenario: { ...campaign },
    fever: true,
    frigatesAway: [{ id: 'frigate-1', returns: 8 }],
    blocks: { 'frigate-2': [onTrack('toEurope', 2), { bound: '0107' }] },
    orders: [{ id: 'canada', due: 8, shown: false, met: false }],
  });
  at.passTo('british:frigateReturn').first('post').roll(1).administer();
  const steps = [...new Set(at.events.map(({ type }) => type))];
  expect(steps).toEqual(
    'chitDrawn turnBegan frigateReturned reinforced tracksAdvanced feverRolled orderShown orderDrawn provisionsDrawn provisionsPlaced'.split(
      ' ',
    ),
  );
});

test('§5.1 the marker advances one space a turn', () => {
  const at = table({ date: 3, drawn: ['initiative-2'] }).draw('initiative-1');
  expect(at.view(null)).toMatchObject({ turn: 2, date: 4 });
});

test('§5.3 a frigate returns on her date to Portsmouth, Plymouth or Gibraltar', () => {
  const at = newTurn({
    frigatesAway: [
      { id: 'frigate-1', returns: 10 },
      { id: 'frigate-2', returns: 11 },
    ],
  }).passTo('british:frigateReturn');
  expect(at.offers('post').map(({ place }) => place)).toEqual(['portsmouth', 'plymouth', 'gibraltar'].map(inPort));
  expect(at.refusal('post', { block: 'frigate-1', place: inPort('malta') })).toBe('NOT_A_YARD');
  at.first('post');
  expect(at.state.blocks.british.map(({ id }) => id)).toEqual(['frigate-1']);
  expect(at.last('frigateReturned', 'allied').port).toBeNull();
});

test('§5.4 a new ship appears in her port on her date', () => {
  const at = newTurn({ date: 17, scenario: { ...campaign } }).passTo();
  expect(at.harbour('portsmouth').ships).toEqual([{ id: 'gb-revenge', condition: 'sound' }]);
  expect(
    newTurn({ date: 16, scenario: { ...campaign } })
      .passTo()
      .harbour('portsmouth').ships,
  ).toEqual([]);
});

test('§5.6 the last wind of each area holds into the next turn', () => {
  const at = wind('scirocco', 'british', { blocks: { cape: [atSea('1123'), { ships: 1 }] }, drawn: ['initiative-1'] });
  at.passTo().draw('sowester').passTo().draw('initiative-2').administer();
  expect(at.state.winds).toMatchObject({ atlantic: 'sowester', mediterranean: 'scirocco' });
  // Beyond the strait the Atlantic wind counts: 3 to leave it, and 2 to head south into a south-wester.
  expect(at.draw('mistral').move('cape', '1023', '1024').block('cape').move?.spent).toBe(5);
});

test('§5.7 every chit goes back in the cup, and the weather clears', () => {
  const at = newTurn({ drawn: ['mistral', 'weather-1'], weather: [{ zone: 'capes', kind: 'gale' }] }).administer();
  expect(at.cup).toHaveLength(19);
  expect(at.state.weather).toEqual([]);
});

test('§5.8 the provisions cup is refilled with two May Sortie and three May Not', () => {
  const at = newTurn({ provisions: maySortie('brest', 'cadiz') }).passTo();
  expect(at.cup).toEqual(['May Sortie', 'May Sortie', 'May Not Sortie', 'May Not Sortie', 'May Not Sortie']);
  expect(at.draw().draw().draw().state.provisions).toEqual([]);
});

test.each([
  [4, true],
  [5, false],
  [6, false],
])('§5.9 on a %i the fever goes on: %s', (die, fever) => {
  expect(newTurn({ fever: true }).passTo().roll(die).administer().state.fever).toBe(fever);
});

test('§5.9 in the fever no ship in the West Indies sorties, or is manned or repaired', () => {
  const layout = { fever: true, ports: { jamaica: { ships: 1, damaged: 1, ordinary: 1 } } };
  expect([...newTurn(layout).offers('man'), ...newTurn(layout).offers('repair')]).toEqual([]);
  expect(wind('trades-1', 'british', layout).refusal('sortie', { port: 'jamaica' })).toBe('FEVER');
});

test('§5.12 each chit goes face down on any Allied port in Europe', () => {
  const at = newTurn({ date: 2 }).passTo().draw('May Sortie').draw('May Not Sortie');
  expect(new Set(at.offers('provision').map(({ port }) => port))).toEqual(
    new Set(['brest', 'rochefort', 'ferrol', 'cadiz', 'cartagena', 'toulon']),
  );
  at.act('provision', { port: 'toulon', maySortie: true });
  expect(at.refusal('provision', { port: 'brest', maySortie: true })).toBe('NO_SUCH_CHIT');
  expect(at.refusal('provision', { port: 'havana', maySortie: false })).toBe('BAD_PROVISIONS_PORT');
  at.act('provision', { port: 'brest', maySortie: false });
  expect(at.view('british').provisions.map(({ port, maySortie }) => [port, maySortie])).toEqual([
    ['brest', null],
    ['toulon', null],
  ]);
});

test('§5.12 an Allied fleet needs May Sortie in Europe, and shows it; no one else needs a chit', () => {
  const ports = { brest: { ships: 1 }, rochefort: { ships: 1 }, havana: { ships: 1 }, plymouth: { ships: 1 } };
  const at = wind('noreaster', 'allied', {
    ports,
    provisions: [...maySortie('brest'), { port: 'rochefort', maySortie: false, shown: false }],
  });
  expect(at.refusal('sortie', { port: 'rochefort' })).toBe('NO_PROVISIONS');
  expect(at.sortie('brest', 'cadiz').go('sea').view('british').provisions[0]).toEqual({
    port: 'brest',
    maySortie: true,
    shown: true,
  });
  expect(wind('trades-1', 'allied', { ports }).refusal('sortie', { port: 'havana' })).toBeNull();
  expect(wind('noreaster', 'british', { ports }).refusal('sortie', { port: 'plymouth' })).toBeNull();
});

const toConseil = (layout = {}) =>
  newTurn({ date: 2, ...layout })
    .passTo()
    .draw()
    .draw()
    .first('provision', 2);

test('§5.13 a box is locked while a fleet is bound for it, but not by fog', () => {
  const at = toConseil({
    blocks: {
      brest: [atSea('0410'), { ships: 1, bound: 'cadiz' }],
      'fog-1': [onTrack('toWestIndies', 1), { bound: 'martinique' }],
    },
  });
  expect(new Set(at.offers('setConseil').map(({ box }) => box))).toEqual(new Set([0, 1, 3]));
  expect(at.refusal('setConseil', { box: 2, marker: 'malta' })).toBe('CONSEIL_LOCKED');
});

test('§10.2 all four boxes are filled from 23 markers, each of which exists once, unseen by the British', () => {
  const at = toConseil({ conseil: [null, null, null, null] });
  expect(at.offers('setConseil')).toHaveLength(4 * 23);
  expect(at.act('setConseil', { box: 0, marker: 'malta' }).refusal('setConseil', { box: 1, marker: 'malta' })).toBe(
    'MARKER_UNAVAILABLE',
  );
  expect(at.refusal('done')).toBe('CONSEIL_UNFILLED');
  at.first('setConseil', 3).act('done');
  expect([at.view('allied').conseil?.[0], at.view('british').conseil]).toEqual(['malta', null]);
});

test('§5.12 §11.1 several chits may go on one port, and a sortie shows only a May Sortie', () => {
  const at = newTurn({ date: 2, ports: { cadiz: { ships: 1 } } })
    .passTo()
    .draw('May Sortie')
    .draw('May Not Sortie');
  at.act('provision', { port: 'cadiz', maySortie: false }).act('provision', { port: 'cadiz', maySortie: true });
  at.administer().draw('noreaster').sortie('cadiz', 'naples').go('sea');
  expect(at.view('british').provisions.map(({ maySortie }) => maySortie)).toEqual([true, null]);
});
