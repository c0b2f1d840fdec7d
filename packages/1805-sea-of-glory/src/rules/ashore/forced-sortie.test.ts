import { expect, test } from 'vitest';
import { legalActions, loadGame, saveGame, suggestAction } from '../../index.js';
import { inPort } from '../../model/places.js';
import { table } from '../../testing/shortcuts.js';
import { inshore, loose, type Sketch } from '../../testing/sketch.js';

const army = { ships: 20 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
const invade = (site: string, layout: Sketch = {}) =>
  ashore({ ...layout, blocks: { transport: [inshore(site), army], ...layout.blocks } })
    .first('invade')
    .roll({ invasion: [6, 6, 6] });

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

test('a save in which a convoy would be given an escort, and then never leave the invaded port, is refused', () => {
  const { state } = invade('malta', {
    blocks: { craig: [inPort('malta')], moore: [inPort('malta')] },
    ports: { malta: { ships: 2 } },
  }).act('done');
  const agenda = state.agenda.filter(({ kind, block }) => kind !== 'forcedSortie' || block !== 'moore');
  expect(() => legalActions({ ...state, agenda }, 'british')).toThrow('needs a block that must sortie');
});
