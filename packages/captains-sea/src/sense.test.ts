import { expect, test } from 'vitest';
import { atTheGuns, BROADSIDE } from './test-support/table.js';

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
    'agenda[1]',
    (it) => {
      it.agenda.splice(1, 0, { kind: 'plot' }, { kind: 'plot' });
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
