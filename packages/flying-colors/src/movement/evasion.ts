// Evading a crossing, a pass-along or a grapple (3.6.13, 3.6.14, 3.6.16).

import { endEffects, hasEffect, openWindow } from '../cards/effects.js';
import { activeShip, isDismasted, isEnemyShip, isHeld, shipOf } from '../fleet/ships.js';
import { seatOf, shipAudacity } from '../fleet/sides.js';
import { refusal } from '../refusals.js';
import { check, plus, seamanship } from '../rolls.js';
import { attitudeOf } from '../sea/wind.js';
import { decision, type Frame, type Position, procedure, type Ship } from '../types.js';
import { crossingOf } from './passing.js';

/** Whether she lies still: adrift, held or in irons (3.6.6). Oars need neither masts nor wind (3.6.3). */
export const isHelpless = (position: Position, ship: Ship): boolean =>
  isHeld(position, ship) ||
  (!ship.marks.includes('rowed') &&
    (isDismasted(ship) || attitudeOf(ship.heading, position.windTowards) === 'inIrons'));

/** Any enemy ship may dispute a passage, but only one with way on her can evade grapples. */
const canEvade = (position: Position, ship: Ship, against: Frame<'evasion'>['against']): boolean =>
  isEnemyShip(ship, activeShip(position).side) && (against === 'passage' || !isHelpless(position, ship));

const ruleEvaded = (position: Position, ship: string, against: Frame<'evasion'>['against']): string =>
  against === 'grapple' ? '3.6.16' : crossingOf(position, ship)?.along ? '3.6.14' : '3.6.13';

/** An enemy that is crossed, passed or grappled may try to evade. */
export const evasion = decision('evasion', {
  takes: ['evade', 'pass'],
  ask({ state }, { ship: id, against }) {
    const ship = shipOf(state, id);
    const rule = ruleEvaded(state, id, against);
    const prompt = `Does ${ship.name} try to evade ${activeShip(state).name}?`;
    return canEvade(state, ship, against) ? { player: seatOf(state, ship.side), kind: 'evade', rule, prompt } : null;
  },
  offers: (_context, { ship }, player) => [
    { type: 'evade', player, ship },
    { type: 'pass', player },
  ],
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_EVADE'),
  assumed: (_context, _frame, player) => ({ type: 'pass', player }),
  answer(game, frame, action) {
    if (action.type === 'pass') return;
    openWindow(game, 'evasion', [frame.ship]);
    game.next({ ...frame, kind: 'evasionRoll' });
  },
});

/** The evasion roll. */
export const evasionRoll = procedure('evasionRoll', (game, { ship: id, against }) => {
  const { state } = game;
  const ship = shipOf(state, id);
  const table = game.pack.evasion;
  const modifiers = [
    ...seamanship(state, ship, 1),
    plus("mover's audacity", -shipAudacity(state, activeShip(state))),
    plus('rigging damage', Math.floor(ship.riggingHits / 3) * table.perThreeRiggingHits),
  ];
  const evades =
    hasEffect(state, 'hardOver', id) ||
    check(game, 'evasion', ship, modifiers, (total) => total >= table.succeedsOn, ruleEvaded(state, id, against));
  endEffects(game, 'roll');
  if (!evades) return;
  if (against === 'grapple') game.amend('grappleRoll', { evaded: true });
  else game.next({ kind: 'passage', ship: id, evaded: true });
});
