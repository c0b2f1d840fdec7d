import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position } from './index.js';
import { MOMENTS } from './schema.js';

const asked = (layout) => engine.pendingDecisions(position({ dice: 'manual', ...layout }))[0];
const pair = (victory = {}, redoutable = {}) => ({
  ships: [
    { id: 'victory', ...victory },
    { id: 'redoutable', ...redoutable },
  ],
});
const alongside = { at: { q: 1, r: 0 } };
const wreck = pair({ damaged: true, hullHits: 16 });
const led = {
  ships: [{ id: 'victory' }, { id: 'hero' }],
  commanders: [{ ship: 'victory' }],
  sides: [{ id: 'british', audacity: 1 }],
};
const FIRST = {
  setUp: [{}, 'openingSail'],
  bid: [{}, 'bidding'],
  deploy: [{}, 'deploy'],
  openingSail: [{}, 'openingSail'],
  turn: [{ turn: 2 }, 'wind'],
  commands: [led, 'formCommand'],
  initiative: [{}, 'initiative'],
  discard: [{}, 'card'],
  chooseCard: [{ sides: [{ id: 'british', hand: [1] }] }, 'chooseCard'],
  chooseOrder: [{ sides: [{ id: 'british', card: 1 }] }, 'chooseOrder'],
  activate: [{}, 'activate'],
  nextShip: [led, 'nextShip'],
  activation: [pair({ command: null }), 'command'],
  tack: [pair({ heading: 6 }), 'sail'],
  grapple: [pair({}, alongside), 'grappleFire'],
  defensiveFire: [{}, 'defensiveFire'],
  aim: [{}, 'aim'],
  melee: [{ ...pair({}, alongside), links: [{ ships: ['victory', 'redoutable'], kind: 'grappled' }] }, 'board'],
  fires: [pair({ onFire: true }), 'fire'],
  drift: [pair({ riggingHits: 15 }), 'strike'],
  strikes: [wreck, 'strike'],
  sinking: [wreck, 'sinking'],
  castOff: [{ ships: [{ id: 'victory' }, { id: 'brig', counter: 'gun-brig', towedBy: 'victory' }] }, 'castOff'],
  breakChecks: [{ ships: [{ id: 'victory' }, { id: 'hero', status: 'sunk' }] }, 'breakCheck'],
  turnEnd: [{}, 'wind'],
};

test.each(MOMENTS)('§3.1 the moment %s rests on its own decision or roll', (at) => {
  const [layout, first] = FIRST[at];
  const { roll, kind } = asked({ ...layout, at });
  expect(roll ?? kind).toBe(first);
});

test.each([[{}], [{ initiativeCards: true }]])(
  'the agenda of an activation is the one that play gives it (%j)',
  (options) => {
    const layout = { ...led, options };
    const played = position({
      ...layout,
      at: 'activate',
      since: [{ type: 'activateCommand' }, { type: 'activateShip', ship: 'hero' }],
    });
    expect({ ...position({ ...layout, ship: 'hero' }), events: [] }).toEqual({ ...played, events: [] });
  },
);

test('§3.6.2 a move can be part done, or over', () => {
  const open = (move) => engine.legalActions(position({ move }), 'british').map(({ type }) => type);
  expect(position({ move: { pointsLeft: 2 } }).activation).toMatchObject({
    allowance: 5,
    stage: 'sailing',
    way: { left: 2 },
  });
  expect([open({}).includes('fire'), open({ stopped: true })]).toEqual([
    false,
    ['endActivation', 'fire', 'setFullSail'],
  ]);
});

test.each([
  [{ move: { pointsLeft: 9 } }, 'layout.move.pointsLeft: is more than her 5 movement points'],
  [{ move: { failedCheck: true } }, 'layout.move.failedCheck: needs a ship that is out of command'],
  [{ ship: 'ghost' }, 'layout.ship: must name a ship of the battle that can act'],
  [{ at: 'melee', ship: 'british-ship' }, 'layout.ship: belongs only to the moments from nextShip to aim'],
  [
    { at: 'initiative', options: { initiativeCards: true } },
    'layout.at: does not come in a game with initiative cards',
  ],
  [
    { at: 'commands', ...pair({ activated: true }) },
    'layout.ships[0].activated: is not possible before the activations',
  ],
  [{ at: 'deploy', turn: 2 }, 'layout.turn: must be 1 during the set-up'],
])('what does not fit the moment is refused: %j', (layout, fault) => {
  expect(() => position(layout)).toThrow(fault);
});
