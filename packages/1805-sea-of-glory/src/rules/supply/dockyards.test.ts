import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { newTurn, table } from '../../testing/shortcuts.js';
import { loose, onTrack } from '../../testing/sketch.js';

const manpower = (british: number, french: number, spanish = 0) => ({
  level: { british, french, spanish },
  surge: { british: 0, french: 0, spanish: 0 },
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

test('§5.2.2 no Z3 or C3 ship is manned until every Z2 ship has been', () => {
  const ids = ['es-bahama', 'es-glorioso', 'es-san-justo', 'es-san-leandro', 'es-rayo', 'es-san-pablo'];
  const ships = ids.map((id) => ({ id, port: 'cadiz', status: 'ordinary' }));
  const at = table({ at: 'outfit', ships, manpower: manpower(0, 0, 30) }).act('done');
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
  const at = newTurn({
    ports: { plymouth: { admirals: ['cornwallis'] } },
    ships: [{ id: 'gb-mars', port: 'plymouth', status: 'ordinary', damage: 1 }],
  });
  const repair = { player: 'british', ship: 'gb-mars', administrator: true } as const;
  expect(at.refusal('repair', repair)).toBe('NO_ADMINISTRATOR');
  at.act('man', { player: 'british', ship: 'gb-mars' }).act('repair', repair).passTo();
  expect(at.tally(at.harbour('plymouth'))).toEqual([1, 0, 0]);
});
