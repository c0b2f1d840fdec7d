import { playUntil } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../engine.js';
import { atSea, inPort, loose, newTurn, onTrack, Table } from '../test-support/table.js';

const manpower = (british: number, french: number, spanish = 0) => ({
  level: { british, french, spanish },
  surge: { british: 0, french: 0, spanish: 0 },
});

test('§5.2 both sides work at once, and a ship may be repaired and manned in either order', () => {
  for (const order of [
    ['man', 'repair'],
    ['repair', 'man'],
  ] as const) {
    const at = newTurn({ ports: { brest: { ordinary: 1 } } });
    const ship = at.harbour('brest').ordinary[0]?.id ?? '';
    at.state = {
      ...at.state,
      harbours: {
        ...at.state.harbours,
        brest: { ...at.harbour('brest'), ordinary: [{ id: ship, condition: 'damaged' }] },
      },
    };
    expect(engine.pendingDecisions(at.state).map(({ player, secret }) => [player, secret])).toEqual([
      ['british', true],
      ['allied', true],
    ]);
    at.act('done').first(order[0]).first(order[1]).act('done');
    expect(at.harbour('brest')).toMatchObject({ ships: [{ id: ship, condition: 'sound' }], ordinary: [] });
  }
});

test('§5.2.1 a ship costs her front defence, the marker stays, and nothing is carried over', () => {
  const at = newTurn({
    manpower: manpower(8, 0),
    ports: { portsmouth: { ordinary: 2 }, malta: { ordinary: 1 } },
  }).first('man', 2);
  expect(at.refusal('man', { ship: at.harbour('malta').ordinary[0]?.id })).toBe('NO_MANPOWER');
  at.act('done').act('done');
  expect(at.tally(at.harbour('portsmouth'))).toEqual([2, 0, 0]);
  expect(at.state.manpower).toEqual(manpower(8, 0));
});

test('§5.2.1 Spanish points do not man French ships', () => {
  expect(newTurn({ manpower: manpower(0, 2, 6), ports: { cadiz: { ordinary: 1 } } }).offers('man', 'allied')).toEqual(
    [],
  );
});

test('§5.2.1 Jamaica and Havana each man one ship a turn for nothing', () => {
  const at = newTurn({ manpower: manpower(0, 0), ports: { jamaica: { ordinary: 2 }, havana: { ordinary: 2 } } });
  expect(at.first('man').offers('man')).toEqual([]);
  expect(at.act('done').first('man').offers('man')).toEqual([]);
  at.act('done');
  expect([at.harbour('jamaica').ships.length, at.harbour('havana').ships.length]).toEqual([1, 1]);
});

test('§5.2.1 a convoy advances for manpower, and once ready is placed in one of its ports', () => {
  const at = newTurn({
    manpower: manpower(4, 4),
    convoys: [
      { id: 'craig', step: 3 },
      { id: 'transport', step: 4 },
    ],
  }).first('prepare');
  expect(at.offers('prepare').map(({ port }) => port)).toEqual(['portsmouth', 'plymouth']);
  expect(at.offers('prepare', 'allied').map(({ port }) => port)).toEqual(['brest', 'rochefort', 'toulon']);
  expect(at.refusal('prepare', { block: 'craig', port: 'gibraltar' })).toBe('WRONG_ASSEMBLY_PORT');
  expect(at.refusal('prepare', { block: 'transport', port: null })).toBe('NOT_PREPARING');
  at.act('prepare', { block: 'craig', port: 'plymouth' }).act('done').act('done');
  expect(at.block('craig').place).toEqual(inPort('plymouth'));
  expect(at.state.convoys).toEqual([{ id: 'transport', step: 4 }]);
});

test('§5.2.2 no Z3 or C3 ship is manned until every Z2 ship has been', () => {
  const { state } = playUntil(
    engine,
    engine.createGame({ scenario: 'campaign', seed: '1' }),
    (now) => now.agenda.at(-1)?.kind === 'outfit',
  );
  const at = new Table({ ...state, manpower: manpower(0, 0, 30) }).act('done');
  for (const ship of ['es-bahama', 'es-glorioso', 'es-san-justo', 'es-san-leandro']) {
    expect([at.refusal('man', { ship: 'es-rayo' }), at.refusal('man', { ship: 'es-san-pablo' })]).toEqual([
      'MANNING_ORDER',
      'MANNING_ORDER',
    ]);
    at.act('man', { ship });
  }
  expect(at.refusal('man', { ship: 'es-rayo' })).toBeNull();
  expect(at.act('done').state.firstToMan).toEqual([]);
});

test('§5.2.3 Portsmouth repairs three ships a turn, and Brest one', () => {
  const at = newTurn({ ports: { portsmouth: { damaged: 4 }, brest: { damaged: 2 } } }).first('repair', 3);
  expect(at.refusal('repair', { ship: at.harbour('portsmouth').ships[3]?.id, administrator: false })).toBe('NO_DOCK');
  expect(at.act('done').first('repair').offers('repair')).toEqual([]);
  at.act('done');
  expect([at.tally(at.harbour('portsmouth')), at.tally(at.harbour('brest'))]).toEqual([
    [3, 1, 0],
    [1, 1, 0],
  ]);
});

test('§5.2.3 a wreck is not repaired, nor anything at Gibraltar once Algiers is Allied', () => {
  const ports = { madalenas: { wrecked: 1 }, gibraltar: { damaged: 1 } };
  expect(newTurn({ ports }).offers('repair')).toHaveLength(1);
  expect(newTurn({ ports, holders: { algiers: 'allied' } }).offers('repair')).toEqual([]);
});

test('§8.6 Cornwallis repairs one ship of the Channel Fleet in the Western Approaches', () => {
  const fleet = { damaged: 2, wrecked: 1, admirals: ['cornwallis'] };
  const at = newTurn({ blocks: { channel: [loose('brest'), fleet] } });
  expect(at.offers('repair')).toHaveLength(2);
  expect(at.first('repair').offers('repair')).toEqual([]);
  expect(at.act('done').act('done').tally('channel')).toEqual([1, 1, 1]);
  expect(newTurn({ blocks: { channel: [atSea('0410'), fleet] } }).offers('repair')).toEqual([]);
  expect(newTurn({ blocks: { irish: [loose('brest'), fleet] } }).offers('repair')).toEqual([]);
});

test('§8.6 in port his repair is in addition to the dockyard’s', () => {
  const at = newTurn({ ports: { portsmouth: { damaged: 5, admirals: ['cornwallis'] } } }).first('repair', 4);
  expect(at.offers('repair')).toEqual([]);
  expect(at.act('done').act('done').tally(at.harbour('portsmouth'))).toEqual([4, 1, 0]);
});

test('§8.6 §2.6 Cornwallis repairs in the box of a track that belongs to the Western Approaches', () => {
  const repairsIn = (box: number) =>
    newTurn({
      blocks: { channel: [onTrack('toEurope', box), { damaged: 1, admirals: ['cornwallis'], bound: '0107' }] },
    }).offers('repair', 'british').length;
  expect([4, 5].map(repairsIn)).toEqual([0, 1]);
});

test('§8.6 §5.2 Cornwallis may repair a ship that has just been manned in his port', () => {
  const harbours = newTurn({ ports: { plymouth: { admirals: ['cornwallis'] } } }).state.harbours;
  const at = newTurn();
  at.state = {
    ...at.state,
    harbours: { ...harbours, plymouth: { ...harbours.plymouth, ordinary: [{ id: 'gb-mars', condition: 'damaged' }] } },
  };
  const repair = { player: 'british', ship: 'gb-mars', administrator: true } as const;
  expect(at.refusal('repair', repair)).toBe('NO_ADMINISTRATOR');
  at.act('man', { player: 'british', ship: 'gb-mars' }).act('repair', repair).passTo();
  expect(at.tally(at.harbour('plymouth'))).toEqual([1, 0, 0]);
});
