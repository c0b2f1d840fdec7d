// The causes that no rule test meets on its way.
import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { atSea } from '../model/places.js';
import { battle, encounter, newTurn, signal, Table, wind } from '../testing/shortcuts.js';
import { inshore, loose, onTrack } from '../testing/sketch.js';

test('a muster refuses what is not in the port, or is picked twice', () => {
  const at = wind('noreaster', 'british', { ports: { plymouth: { ships: 2 } } })
    .first('sortie')
    .first('pickShip');
  expect(at.refusal('pickShip', { ship: 'gb-victory' })).toBe('UNKNOWN_SHIP');
  expect(at.refusal('pickAdmiral', { admiral: 'nelson' })).toBe('UNKNOWN_ADMIRAL');
  expect(at.refusal('pickShip', { ship: at.harbour('plymouth').ships[0]?.id })).toBe('ALREADY_PICKED');
});

const one = { ships: 1 };

test('a dockyard refuses work that a ship does not need', () => {
  const at = newTurn({ ports: { plymouth: one } });
  const ship = at.harbour('plymouth').ships[0]?.id;
  expect(at.refusal('man', { ship })).toBe('NOT_IN_ORDINARY');
  expect(at.refusal('repair', { ship, administrator: false })).toBe('NOT_DAMAGED');
  expect(at.refusal('repair', { ship, administrator: true })).toBe('NO_ADMINISTRATOR');
});

test('the tracks refuse a block that is not due, and a landfall that is not theirs', () => {
  const blocks = { cape: [onTrack('toEurope', 5), { ships: 1, bound: '0107' }], irish: [atSea('0123'), one] } as const;
  expect(newTurn({ blocks }).passTo('british:landing').refusal('land', { block: 'irish' })).toBe('NOT_ARRIVING');
  const at = wind('westerlies', 'british', { blocks }).move('irish', '0124');
  expect(at.refusal('steer', { block: 'irish', destination: 'havana' })).toBe('BAD_LANDFALL');
});

test('§12.1 a block on a track is refused a move, though it is free to change course', () => {
  const blocks = {
    brest: [onTrack('toEurope', 2), { damaged: 1, bound: '0107' }],
    ferrol: [atSea('0410'), one],
  } as const;
  expect(wind('westerlies', 'allied', { blocks }).refusal('activate', { block: 'brest' })).toBe('NOT_ACTIVATED');
});

test('what may be done at any time is refused for its own cause', () => {
  const at = wind('westerlies', 'allied', { blocks: { brest: [loose('brest'), one] } });
  expect(at.refusal('removeFog', { block: 'brest' })).toBe('NOT_FOG');
  expect(at.refusal('scuttle', { ship: 'gb-victory' })).toBe('NOT_A_PRIZE');
});

test('a battle refuses a hit that cannot be paid for, and an order for a fleet that was not in it', () => {
  const at = signal(battle({ ships: 5 }, { ships: 1, damaged: 1 }), 'general-chase', 'form-line').roll({
    fire: [4, 3, 3, 3, 1, 1, 1],
  });
  const [sound, damaged] = at.block('brest').ships.map(({ id }) => id);
  const lighter = signal(battle({ ships: 3 }, { ships: 1, damaged: 2 }), 'general-chase', 'form-line').roll({
    fire: [4, 3, 3, 3, 1, 1, 1],
  });
  expect(at.act('hit', { ship: damaged }).refusal('hit', { ship: sound })).toBeNull();
  expect(lighter.act('hit', { ship: damaged }).refusal('hit', { ship: sound })).toBe('TOO_FEW_POINTS');
  const blocks = {
    channel: [loose('lisbon'), one],
    brest: [loose('lisbon'), one],
    irish: [atSea('0123'), one],
  } as const;
  const after = encounter(one, one, { blocks })
    .roll({ weatherGauge: [1, 6] })
    .first('takeGauge')
    .act('deny');
  expect(after.refusal('standOut', { block: 'irish' })).toBe('NOT_IN_BATTLE');
});

test('the set-up refuses a station for a frigate', () => {
  const at = new Table(engine.createGame({ scenario: 'campaign', seed: 'station' }));
  expect(at.refusal('station', { player: 'british', block: 'frigate-1', station: 'loose' })).toBe('BAD_STATION');
});

test('§5.10 the rockets cannot be held back while a port is in range', () => {
  const orders = [{ id: 'rockets', due: 9, shown: true, met: false }];
  expect(newTurn({ orders, blocks: { channel: [inshore('brest'), one] } }).refusal('done')).toBe('MUST_BOMBARD');
});

test('a refusal gives its code, its rule and a sentence', () => {
  const orders = [{ id: 'rockets', due: 9, shown: true, met: false }];
  const { state } = newTurn({ orders, blocks: { channel: [inshore('brest'), one] } });
  expect(engine.checkAction(state, { type: 'bombard', player: 'british', port: 'toulon' })).toEqual({
    code: 'NOT_INSHORE',
    rule: '5.10',
    message: 'The rockets need a British fleet Inshore at an Allied European port.',
    id: 'refusal.NOT_INSHORE',
    params: {},
  });
});
