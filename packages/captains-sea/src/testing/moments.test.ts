import { autoplay } from '@age-of-sail/core';
import { applyScripted } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import { position } from './index.js';
import { MOMENTS } from './schema.js';

const pair = (own = {}, hers = {}) => [
  { id: 'constitution', ...own },
  { id: 'java', ...hers },
];
const held = pair({ grappled: 'java' }, { x: 0 });
const battered = pair(
  { onFire: true, damage: { portAft: 4, rigging: 1 }, morale: 'unfit', tasks: { riggingRepair: 1, riggingChange: 1 } },
  { damage: { crew: 10 } },
);
const asked = (state) => engine.pendingDecisions(state).map(({ kind, roll }) => roll ?? kind)[0];

const CASES = {
  bidding: ['bid', {}],
  setup: ['setup', {}],
  crew: ['assignCrew', {}],
  initiative: ['initiative', {}],
  speed: ['hullBonus', {}],
  impulses: ['plot', { ships: pair({ speed: 4 }) }],
  maneuver: ['freeTurn', { impulse: 6, ships: pair({ speed: 2, plot: { maneuver: 'advance', paid: 1 } }) }],
  plot: ['plot', { impulse: 6, ships: pair({ speed: 2 }) }],
  reload: ['load', { impulse: 3, ships: pair({ loads: { portAft: { due: 3 } } }) }],
  fire: ['fire', { ships: pair() }],
  broadside: ['attack', { ships: pair() }],
  grapple: ['grapple', { ships: pair({}, { x: 0 }) }],
  melee: ['board', { ships: held }],
  boarding: ['splitCrew', { ships: held }],
  bonusMove: ['bonusMove', {}],
  housekeeping: ['rally', { ships: battered, hands: { american: ['three-cheers'] } }],
  fireFighting: ['fireFighting', { ships: battered }],
  repair: ['repair', { ships: battered }],
  ruinedSections: ['ruinedSections', { ships: battered }],
  strike: ['strike', { ships: battered }],
  sail: ['sailChange', { ships: battered }],
  disengage: ['disengage', { ships: held }],
  draw: ['bridgeCard', { ships: battered }],
};

test.each(MOMENTS)('§4.0 a layout at %s rests on that step, and plays to the end', (at) => {
  const [kind, layout] = CASES[at];
  let state = position({ at, dice: 'manual', turnLimit: 1, ...layout });
  expect(asked(state)).toBe(kind);
  expect(engine.loadGame(engine.saveGame(state))).toEqual(state);
  for (const step of autoplay(engine, state, { seed: at })) state = step.state;
  expect(state.outcome).not.toBeNull();
});

test('§8.0 §17.0 the agenda is the one that play comes to', () => {
  const ships = pair({ tasks: { starboardForeGuns: 1 }, chasersDue: { bow: 5 } }, { tasks: {}, damage: { crew: 10 } });
  const firing = position({ at: 'impulses', dice: 'manual', ships });
  expect(position({ at: 'fire', impulse: 5, dice: 'manual', ships }).agenda).toEqual(firing.agenda);
  const striking = applyScripted(engine, firing, [], { rest: 'ask' }, { until: 'roll' });
  expect(position({ at: 'strike', dice: 'manual', ships }).agenda).toEqual(striking.agenda);
});

test('§11.0 at fire, the orders so far stand and more may be given; at broadside, they are all', () => {
  const layout = {
    dice: 'manual',
    ships: pair(),
    orders: [{ ship: 'constitution', target: 'java', guns: 'starboardAft', aim: 'high' }],
  };
  const declaring = position({ ...layout, at: 'fire' });
  expect([engine.pendingDecisions(declaring), declaring.orders]).toMatchObject([
    [{ player: 'american', kind: 'fire' }],
    [{ guns: 'starboardAft' }],
  ]);
  expect(position({ ...layout, at: 'broadside' }).attacks).toMatchObject([
    { aim: 'high', sections: [{ section: 'starboardAft' }] },
  ]);
});

test('§15.0 either ship may be the boarder', () => {
  const attacker = (boarder) => position({ at: 'boarding', ships: held, boarder }).melee.attacker.ship;
  expect(['constitution', 'java'].map(attacker)).toEqual(['constitution', 'java']);
});

test('§19.0 a standing bid is the one that play comes to, and the other seat raises it or passes', () => {
  const standingBid = { side: 'american', points: 4, by: 'british' };
  const stated = position({ at: 'bidding', ships: pair(), standingBid });
  const opened = position({ at: 'bidding', ships: pair(), dice: 'manual', options: { bidding: { method: 'open' } } });
  const first = applyScripted(engine, opened, [], { bid: [1, 6] });
  const played = engine.applyAction(first, { type: 'bid', player: 'british', side: 'american', points: 4 });
  expect(stated.agenda).toEqual(played.agenda);
  expect(engine.applyAction(stated, { type: 'pass', player: 'american' }).sides).toMatchObject([
    { player: 'british' },
    { player: 'american', fromBid: 4 },
  ]);
  const own = position({ at: 'bidding', ships: pair(), standingBid: { side: 'american', points: 0 } });
  expect(engine.pendingDecisions(own)).toMatchObject([{ player: 'british', kind: 'openBid' }]);
});

test.each([
  [{ at: 'crew' }, /standingBid.*"at" to be bidding/],
  [{ options: { bidding: true } }, /standingBid.*to be open/],
  [{ standingBid: { side: 'french', points: 1 } }, /standingBid\.side.*not one of the sides/],
  [{ standingBid: { side: 'british', points: 1, by: 'french' } }, /standingBid\.by.*not one of the sides/],
])('a standing bid with %j is refused', (changes, message) => {
  const layout = { at: 'bidding', ships: pair(), standingBid: { side: 'british', points: 1 } };
  expect(() => position({ ...layout, ...changes })).toThrow(message);
});
