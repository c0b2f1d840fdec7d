import { playUntil } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { createGame, defaultPack, engine } from '../index.js';
import type { Layout } from '../test-support/position.js';
import { atSea, inPort, inshore, loose, newTurn, onTrack, Table, table, wind } from '../test-support/table.js';
import { campaign } from './campaign.js';
import { trafalgar } from './trafalgar.js';

const start = (scenario: string) => new Table(createGame({ scenario, seed: 'set-up' }));
const names = (ships: readonly { id: string }[]) =>
  ships.map(({ id }) => defaultPack.ships.list.find((ship) => ship.id === id)?.name).sort();
const list = (text: string) => text.split(', ').sort();
const late = (layout: Layout): Layout => ({ scenario: trafalgar, date: 21, ...layout });

test('§3.0 the campaign starts with its blocks and markers in place', () => {
  const at = start('campaign');
  expect(at.state.blocks.british.map(({ id, place }) => [id, 'port' in place ? place.port : place.kind])).toEqual([
    ['channel', 'brest'],
    ['cape', 'ferrol'],
    ['gibraltar', 'cadiz'],
    ['irish', 'bantry-bay'],
    ['north-sea', 'northSea'],
  ]);
  expect([at.block('irish').place, at.block('gold').place, at.harbour('madalenas').admirals]).toEqual([
    loose('bantry-bay'),
    inPort('havana'),
    ['nelson'],
  ]);
  expect(at.view(null)).toMatchObject({
    date: 1,
    initiative: 'allied',
    winds: { atlantic: 'westerlies', mediterranean: 'mistral' },
    tension: 0,
    barges: 'boulogne',
  });
  expect(at.state.flag).toMatchObject({ victorious: 'ganteaume', reserve: ['gardner', 'allemand', 'rosily'] });
  expect([defaultPack.blocks.list.length, defaultPack.ships.list.length]).toEqual([44, 170]);
});

test('§3.0 the British choose their stations and place nine frigates, only one in the Mediterranean', () => {
  const at = start('campaign').first('station', 3).act('chooseWaters', { zone: 'western-med' });
  expect(at.refusal('post', { block: 'frigate-1', place: inPort('toulon') })).toBe('BAD_POST');
  expect(
    at.act('post', { block: 'frigate-1', place: inPort('gibraltar') }).refusal('chooseWaters', { zone: 'eastern-med' }),
  ).toBe('MEDITERRANEAN_FULL');
  while (at.asked === 'british:frigateWaters') at.first('chooseWaters').first('post');
  expect([
    at.state.blocks.british.filter(({ kind }) => kind === 'frigate').length,
    at.block('channel').place,
    at.asked,
  ]).toEqual([9, inshore('brest'), 'british:outfit']);
});

test('§21.2 §21.3 §21.4.1 six objectives a side are dealt over seven areas, and one of five directives is drawn', () => {
  const { objectives, directives } = start('campaign').state;
  const areas = (chit: 'napoleon' | 'pitt') =>
    objectives
      .filter((area) => area[chit] !== null)
      .map(({ id }) => id)
      .sort();
  expect(areas('napoleon')).toEqual(list('bantry-bay, havana, west-indies, naples, malta, alexandria'));
  expect(areas('pitt')).toEqual(list('bantry-bay, north-sea, west-indies, naples, malta, alexandria'));
  expect(objectives.flatMap(({ pitt }) => pitt ?? []).sort((a, b) => a - b)).toEqual(defaultPack.objectives.pitt);
  expect([...directives.cup, directives.held].sort()).toEqual(
    list('bantry-bay, west-indies, naples, malta, alexandria'),
  );
  expect([start('campaign').view('allied').directives.held, start('campaign').view('british').directives.held]).toEqual(
    [directives.held, null],
  );
});

test('§24.0 Trafalgar lasts eleven turns', () => {
  const { state } = playUntil(engine, start('trafalgar').state, (now) => now.outcome, { players: 'last' });
  expect([state.turn, engine.viewFor(state, null).date, state.outcome?.winner]).toEqual([11, 30, 'british']);
});

test('§24.1 it uses twelve chits and five frigates, and its sea is the Atlantic with Gibraltar and 1222', () => {
  const { state } = playUntil(engine, start('trafalgar').state, (now) => now.agenda.at(-1)?.kind === 'outfit');
  expect([
    state.scenario.chits.length,
    state.blocks.british.filter(({ kind }) => kind === 'frigate').length,
    state.convoys,
  ]).toEqual([12, 5, []]);
  const at = (hex: string) =>
    wind('westerlies', 'british', late({ blocks: { cape: [atSea(hex), { ships: 1 }] } })).move('cape');
  expect([
    at('1222')
      .offers('sail')
      .map(({ hex }) => hex),
    at('0123').refusal('sail', { hex: '0124' }),
  ]).toEqual([['1123'], 'NOT_ADJACENT']);
  expect(table(late({})).draw('weather-1').roll(4).last('weatherRolled').weather).toBeNull();
});

test('§24.1.1 the starting forces are those listed, and Villeneuve secretly chooses Cadiz or Ferrol', () => {
  const at = start('trafalgar');
  expect(names(at.block('cape').ships)).toEqual(
    list(
      'Agamemnon, Ajax, Barfleur, Defiance, Dragon, Glory, Hero, Malta, Prince of Wales, Raisonnable, Repulse, Thunderer, Triumph, Warrior, Windsor Castle',
    ),
  );
  expect(names(at.block('gibraltar').ships)).toEqual(
    list('Achille, Africa, Bellerophon, Colossus, Dreadnought, Mars, Minotaur, Polyphemus, Royal Sovereign, Tonnant'),
  );
  expect(names(at.block('toulon').ships)).toEqual(
    list(
      'Achille, Aigle, Algésiras, Atlas, Berwick, Bucentaure, Formidable, Indomptable, Intrépide, Mont Blanc, Neptune, Pluton, Scipion, Swift-Sure, América, Argonauta, España, Firme, San Rafael, Terrible',
    ),
  );
  expect(names(at.harbour('cadiz').ships)).toEqual(
    list('Bahama, Rayo, San Justo, San Leandro, Santa Ana, Sma Trinidad'),
  );
  expect(names(at.harbour('ferrol').ships)).toEqual(
    list(
      'Argonaute, Duguay-Trouin, Fougueux, Héros, Redoutable, Monarca, Montañés, Neptuno, P de Asturias, San Agustin, San Ildefonso, SF de Asis, SJ Npmuceno',
    ),
  );
  expect(names(at.harbour('rochefort').ships)).toEqual(list('Jemappes, Lion, Magnanime, Majestueux, Régulus, Suffren'));
  expect([at.block('toulon').place, at.offers('steer', 'allied').map(({ destination }) => destination)]).toEqual([
    onTrack('toEurope', 4),
    ['cadiz', 'ferrol'],
  ]);
});

test('§24.1.2 Strachan appears off Brest on Aug II, and Nelson at Portsmouth on Sep II', () => {
  const strachan = newTurn(late({ date: 23 }))
    .passTo('british:station')
    .first('station')
    .block('atlantic');
  expect([strachan.place, strachan.admirals, strachan.ships.length]).toEqual([inshore('brest'), ['strachan'], 18]);
  const { ships, admirals } = newTurn(late({ date: 26 }))
    .passTo()
    .harbour('portsmouth');
  expect([names(ships), admirals]).toEqual([list('Belleisle, Conqueror, Leviathan, Spartiate, Victory'), ['nelson']]);
});

test('§24.2 there are no destinations, blockade duties, splitting limits or random events, and wrecks are removed in port', () => {
  const blocks = {
    toulon: [atSea('0410'), { ships: 3, admirals: ['villeneuve'] }],
    cadiz: [loose('cadiz'), { ships: 1, wrecked: 1 }],
    cape: [loose('ferrol'), { ships: 1 }],
  } as const;
  const at = wind('westerlies', 'allied', late({ blocks, ports: { ferrol: { ships: 9 } } }));
  at.act('split', { block: 'toulon' }).first('pickShip').first('pickAdmiral').act('done');
  expect([at.refusal('split', { block: 'toulon' }), at.refusal('done')]).toEqual([null, null]);
  expect(at.move('cadiz', 'port').harbour('cadiz')).toMatchObject({ ships: { length: 1 }, ordinary: [] });
  expect(at.passTo('british:windMove').move('cape').refusal('declare', { to: 'sea' })).toBeNull();
  expect(table(late({})).draw('initiative-1').prompt).toContain('activation chit');
});

test.each([
  ['0807', ['port'], 23, 30, ['brest']],
  ['0807', ['port'], 24, 30, []],
  ['0807', ['port'], 23, 29, []],
  ['0807', ['inshore'], 23, 30, []],
  ['1123', ['1222'], 24, 30, ['1222']],
  ['1123', ['1222'], 23, 30, []],
])('§24.3 from %s by %j on turn %i, %i ships achieve %j', (hex, steps, date, ships, mustered) => {
  expect(
    wind('westerlies', 'allied', late({ date, blocks: { toulon: [atSea(hex), { ships }] } })).move('toulon', ...steps)
      .state.mustered,
  ).toEqual(mustered);
});

test('§24.3 a second objective wins at once, and shows the raids', () => {
  const at = table(
    late({ blocks: { toulon: [atSea('1501'), { ships: 15 }], brest: [inshore('bantry-bay'), { ships: 15 }] } }),
  ).draw('initiative-1');
  expect(at.first('raid').roll(6, 6).state.outcome).toBeNull();
  expect(at.first('raid').roll(6, 6, 6).state.outcome).toMatchObject({ winner: 'allied', rule: '24.3' });
  expect(at.all('raidShown', 'british')).toHaveLength(2);
});

test('§5.0 §15.1 in a scenario that starts late, the events dated before it have happened', () => {
  const from = (firstTurn: number) => {
    const forces = campaign.forces.filter(({ turn }) => turn === null);
    const { manpower, happened, harbours } = createGame({ scenario: { ...campaign, firstTurn, forces }, seed: 'late' });
    return [happened, manpower.level.spanish, harbours.toulon?.admirals];
  };
  // Barham is Apr III, the draft Sep III and Rosily Nov I: turns 12, 27 and 31.
  expect([11, 13, 32].map(from)).toEqual([
    [[], 3, ['villeneuve']],
    [['barham'], 3, ['villeneuve']],
    [['barham'], 6, ['rosily']],
  ]);
});

test('§24.3 a fleet that lands from a track in the hex of a goal has entered it', () => {
  const goals = { needed: 1, list: [{ id: '0115', kind: 'muster', ships: 2, from: 20, until: 30 }] };
  const at = newTurn(
    late({
      scenario: { ...trafalgar, goals },
      blocks: { toulon: [onTrack('toEurope', 5), { ships: 2, bound: '0115' }] },
    }),
  );
  expect(at.passTo('allied:landing').first('land').state.outcome?.winner).toBe('allied');
});
