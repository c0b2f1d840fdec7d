import { playUntil } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { createGame, engine } from '../../index.js';
import { atSea, inPort } from '../../model/places.js';
import { defaultPack } from '../../pack/index.js';
import { campaign } from '../../pack/scenarios/campaign.js';
import { trafalgar } from '../../pack/scenarios/trafalgar.js';
import { Table, table, wind } from '../../testing/shortcuts.js';
import { loose, type Sketch } from '../../testing/sketch.js';

const start = (scenario: string) => new Table(createGame({ scenario, seed: 'set-up' }));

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
const list = (text: string) => text.split(', ').sort();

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
const late = (layout: Sketch): Sketch => ({ scenario: trafalgar, date: 21, ...layout });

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
  expect(
    table(late({}))
      .roll({ chit: ['weather-1'] })
      .roll({ weatherZone: [4] })
      .last('weatherRolled').weather,
  ).toBeNull();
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
  expect(table(late({})).roll({ chit: ['initiative-1'] }).prompt).toContain('activation chit');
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
