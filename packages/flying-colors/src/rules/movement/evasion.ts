import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { hasEffect } from '../../model/card-events.js';
import { crossingOf } from '../../model/crossings.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { activeShip, isDismasted, isEnemyShip, isHeld, shipOf } from '../../model/ships.js';
import { seatOf, shipAudacity } from '../../model/sides.js';
import { attitudeOf } from '../../model/wind.js';
import { endEffects, openWindow } from '../basics/card-moments.js';
import { check } from '../basics/dice.js';
import { refusal } from '../basics/ships.js';
import { seamanship } from '../basics/sides.js';
import { decision, type Frame, modifier, procedure } from '../builders.js';

const against = z.enum(['passage', 'grapple']);

const parts = defineRule({
  sections: ['3.6.13', '3.6.14', '3.6.16'],
  frames: {
    /** An enemy that is crossed, passed or grappled may try to evade. */
    evasion: { ship: shipId, against },
    /** The evasion roll. */
    evasionRoll: { ship: shipId, against },
  },
  decisions: {
    /**
     * Whether a ship tries to evade the mover. If she evades a crossing or a pass-along, she names the end or the side
     * in the mover's place.
     */
    evade: { ship: shipId, other: shipId },
  },
  actions: {
    /** Rolls to evade a crossing, a pass-along or a grapple. */
    evade: { ship: shipId },
  },
  refusals: {
    /** Another ship is being asked. */
    CANNOT_EVADE: { ship: shipId },
  },
  rolls: {
    /** The roll to evade. */
    evasion: { ship: shipId },
  },
  modifiers: {
    /** The audacity of the ship that is evaded. */
    moversAudacity: {},
  },
});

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

/** A ship may try to evade a crossing, a pass-along or a grapple. */
export const evasion = parts.with(
  decision('evasion', {
    asks: ['evade'],
    takes: ['evade', 'pass'],
    place: { before: ['activation'] },
    ask({ state }, { ship: id, against }) {
      const ship = shipOf(state, id);
      const rule = ruleEvaded(state, id, against);
      return canEvade(state, ship, against)
        ? { player: seatOf(state, ship.side), kind: 'evade', rule, params: { ship: id, other: activeShip(state).id } }
        : null;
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
  }),
  procedure('evasionRoll', {
    place: { before: ['activation'] },
    run(game, { ship: id, against }) {
      const { state } = game;
      const ship = shipOf(state, id);
      const table = game.pack.evasion;
      const modifiers = [
        ...seamanship(state, ship, 1),
        modifier('moversAudacity', -shipAudacity(state, activeShip(state))),
        modifier('riggingDamage', Math.floor(ship.riggingHits / 3) * table.perThreeRiggingHits),
      ];
      const evades =
        hasEffect(state, 'hardOver', id) ||
        check(game, ship, {
          id: 'evasion',
          rule: ruleEvaded(state, id, against),
          modifiers,
          atLeast: table.succeedsOn,
        });
      endEffects(game, 'roll');
      if (!evades) return;
      if (against === 'grapple') game.amend('grappleRoll', { evaded: true });
      else game.next({ kind: 'passage', ship: id, evaded: true });
    },
  }),
);
