import { expect, test } from 'vitest';
import { alongside, atTheGuns, BROADSIDE, begin, type Table, times } from '../testing/shortcuts.js';

const { engine, state } = atTheGuns({ hands: { american: ['smart-helm'] } }).act('fire', BROADSIDE);

test.each([
  [
    'ships[1].id',
    (it) => {
      it.ships[1].id = 'victory';
    },
  ],
  [
    'ships[1].rigging',
    (it) => {
      it.ships[1].rigging = 11;
    },
  ],
  [
    'ships[1].hull.portAft',
    (it) => {
      it.ships[1].hull.portAft = 4;
    },
  ],
  [
    'ships[1].loads.portAft',
    (it) => {
      it.ships[1].loads.portAft.shot = null;
    },
  ],
  [
    'ships[1].x',
    (it) => {
      it.ships[1].x = 9;
    },
  ],
  [
    'ships[1].irons',
    (it) => {
      it.ships[1].heading = 5;
    },
  ],
  [
    'ships[1].plot.maneuver',
    (it) => {
      it.ships[1].plot = { maneuver: 'tack', cost: 2, paid: 0 };
    },
  ],
  [
    'ships[1].closeAction.enemy',
    (it) => {
      it.ships[1].closeAction = { enemy: 'alert', battery: 'port', rake: null };
    },
  ],
  [
    'ships[1].grapple',
    (it) => {
      it.ships[1].grapple = 'grappled';
    },
  ],
  [
    'ships',
    (it) => {
      it.ships[1].fate = 'struck';
    },
  ],
  [
    'sides',
    (it) => {
      it.sides[1].hand = ['squall'];
    },
  ],
  [
    'sides[1].player',
    (it) => {
      it.sides[1].player = 'american';
    },
  ],
  [
    'discards',
    (it) => {
      it.discards = ['smart-helm', 'smart-helm'];
    },
  ],
  [
    'attacks[0].target',
    (it) => {
      it.attacks[0].target = 'dash';
    },
  ],
  [
    'agenda[3]',
    (it) => {
      it.agenda.splice(2, 0, { kind: 'plot' }, { kind: 'plot' });
    },
  ],
  [
    'agenda[0]',
    (it) => {
      it.agenda.shift();
    },
  ],
])('an impossible state is refused at %s', (path, spoil) => {
  const spoilt = JSON.parse(JSON.stringify(state));
  spoil(spoilt);
  const problems = expect.arrayContaining([expect.objectContaining({ path: `state.${path}` })]);
  expect(() => engine.pendingDecisions(spoilt)).toThrow(
    expect.objectContaining({ name: 'InvalidDataError', problems }),
  );
});

const grappled = (phase) => begin(phase, alongside({}, 'grappled'));
const MOMENTS = {
  crew: () => begin('crew'),
  speed: () => begin('speed'),
  orders: () => atTheGuns().act('fire', { ...BROADSIDE, sections: 'fore' }),
  attack: () => atTheGuns().act('fire', BROADSIDE),
  close: () => atTheGuns(alongside()),
  melee: () => grappled('melee').act('board', { ship: 'alert' }),
  disengage: () => grappled('housekeeping'),
};
const edited = ({ state }: Table, edit) => {
  const copy = JSON.parse(JSON.stringify(state));
  edit(copy);
  return copy;
};
const bold = (changes) => (it) => Object.assign(it.ships[1], changes);
const without = (kind: string) => (it) =>
  Object.assign(it, { agenda: it.agenda.filter((frame) => frame.kind !== kind) });
const thrown = (changes) => (it) => Object.assign(it.agenda.at(-1).throws[0], changes);

test.each([
  ['two enemies share a square unawares', 'crew', bold({ x: 0 }), 'ships[1].closeAction'],
  ['both may fire in a crossing', 'close', bold({ heading: 3 }), 'ships[1].closeAction'],
  ['a ship has no maneuver for her activations', 'orders', bold({ activations: [6] }), 'ships[1].plot'],
  [
    'a maneuver is paid for and not made',
    'orders',
    bold({ plot: { maneuver: 'advance', cost: 2, paid: 2 } }),
    'ships[1].plot',
  ],
  ['more crew have tasks than she has', 'orders', (it) => Object.assign(it.ships[0], { crew: 5 }), 'ships[0].tasks'],
  [
    'a section has no marker',
    'crew',
    (it) => Object.assign(it.ships[1].loads.portAft, { stage: 'empty', shot: null }),
    'ships[1].loads',
  ],
  [
    'a hand is over its limit',
    'crew',
    (it) =>
      Object.assign(it.sides[0], {
        hand: [...Array(3).fill('as-you-bear'), ...Array(3).fill('wet-the-sails'), 'smart-helm'],
      }),
    'sides[0].hand',
  ],
  [
    'an order is for guns that do not bear',
    'orders',
    (it) => Object.assign(it.orders[0], { guns: 'portFore' }),
    'orders[0]',
  ],
  ['orders are never fired', 'orders', without('openFire'), 'orders'],
  ['attacks are never finished', 'attack', without('ceaseFire'), 'attacks'],
  ['the cycle stops short', 'orders', without('impulse'), 'impulse'],
  ['an impulse is played twice', 'orders', (it) => Object.assign(it.agenda[1], { after: 0 }), 'agenda[1].after'],
  ['a melee has no end', 'melee', without('pressAttack'), 'melee'],
  ['a ship boards herself', 'melee', (it) => Object.assign(it.melee.defender, { ship: 'alert' }), 'melee'],
  ['housekeeping draws no card', 'disengage', without('drawCard'), 'agenda[1]'],
  ['fire begins again amid an attack', 'attack', (it) => it.agenda.splice(-1, 0, { kind: 'engage' }), 'agenda[5]'],
  ['a step is in the wrong phase', 'crew', (it) => it.agenda.splice(1, 0, { kind: 'drawCard' }), 'agenda[1]'],
  ["a ship rolls her enemy's attack", 'attack', thrown({ ship: 'bold' }), 'agenda[5].throws[0]'],
  ['a roll has more discards than dice', 'speed', thrown({ bonuses: 2 }), 'agenda[1].throws[0].bonuses'],
])('a save is refused in which %s', (_, moment, spoil, path) => {
  const table = MOMENTS[moment]();
  const problems = expect.arrayContaining([expect.objectContaining({ path: `state.${path}` })]);
  expect(() => table.engine.pendingDecisions(edited(table, spoil))).toThrow(expect.objectContaining({ problems }));
});

test('counters that start at their limits stay within them, so that the game can be saved again', () => {
  const reloads = ({ engine, state }: Table) => expect(engine.loadGame(engine.saveGame(state))).toEqual(state);
  const smoke = [
    { x: 0, y: 0, smoke2: 1000, smoke1: 1000 },
    { x: 1000, y: 1000, smoke2: 1, smoke1: 0 },
  ];
  const fired = atTheGuns({ smoke }).act('fire', BROADSIDE);
  reloads(fired);
  reloads(fired.roll({ attack: times(6, 1) }));
  reloads(begin('housekeeping', { smoke }));
  const melee = grappled('melee').act('board', { ship: 'alert' });
  melee.state = edited(melee, (it) => Object.assign(it.melee, { quietRounds: 100 }));
  reloads(melee.act('splitCrew', { ship: 'alert', fighting: 0 }).act('splitCrew', { ship: 'bold', fighting: 0 }));
  const initiative = begin('initiative', { initiative: { side: 'american', turns: 100 } });
  initiative.state = edited(initiative, thrown({ modifiers: [] }));
  reloads(initiative.roll({ initiative: [6, 1] }));
});
