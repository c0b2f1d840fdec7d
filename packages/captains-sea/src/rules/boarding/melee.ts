import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { captainOf, enemyAlongside, shipOf, shipsOf } from '../../model/look-ups.js';
import { isGrappled } from '../../model/ship.js';
import { LONGEST_RUN, type Player, shipId } from '../../model/terms.js';
import { refuseOtherShip } from '../basics/command.js';
import { type Action, actionExtras, type Context, decision, type Frame, type Game, invariant } from '../builders.js';
import { meleePoints } from '../crew/tasks.js';
import { awaits, inPhase } from '../places.js';
import { loseShips } from '../victory/ending.js';

const parts = defineRule({
  sections: ['15.0'],
  frames: { board: { ship: shipId, enemyMayBoard: z.boolean() }, pressAttack: {} },
  decisions: {
    /** Whether a grappled ship boards. */
    board: { ship: shipId },
    /** Whether the boarders fight another round. */
    pressAttack: {},
  },
  actions: {
    /** Begins a melee, or fights another round. */
    board: {
      ship: shipId,
      extra: {
        /** Whether a round has been fought already. */
        again: z.boolean(),
      },
    },
  },
  events: {
    /** A round of melee began. */
    boarded: {
      ship: shipId,
      /** The ship that she boards. */
      enemy: shipId,
    },
    /** A ship's boarders gave up for this turn. */
    meleeEnded: {
      ship: shipId,
      /** They had no points left, chose to stop, or could get nowhere. */
      why: z.enum(['repulsed', 'brokeOff', 'stalemate']),
    },
  },
});

/**
 * Some crews can never score on each other, so this many rounds running without a casualty end the melee. Crews that
 * can score and try to never get so far.
 */
const STALEMATE = LONGEST_RUN;

/** The initiative player has the first chance to board. */
export function beginMelee(game: Game): void {
  for (const { id } of shipsOf(game.state, game.state.initiative.side).filter(isGrappled)) {
    game.next({ kind: 'board', ship: id, enemyMayBoard: true });
  }
}

function capture(game: Game, ship: string): void {
  game.edit().melee = null;
  loseShips(game, [ship], 'captured', '15.0');
}

/** Steps 1 to 7. */
function beginRound(game: Game, ship: string, enemy: string, quietRounds: number): void {
  game.emit({ type: 'boarded', rule: '15.0', ship, enemy });
  // Step 8: no bonus move follows a melee.
  game.amend('phase', { phase: 'housekeeping' });
  if (meleePoints(shipOf(game.state, enemy)) === 0) {
    capture(game, enemy);
    return;
  }
  const party = (id: string) => ({ ship: id, fighting: 0, support: 0, results: [] });
  game.edit().melee = { attacker: party(ship), defender: party(enemy), quietRounds };
  game.next(
    { kind: 'splitCrew', role: 'attacker' },
    { kind: 'splitCrew', role: 'defender' },
    { kind: 'meleeRoll' },
    { kind: 'support', role: 'attacker' },
    { kind: 'support', role: 'defender' },
    { kind: 'meleeHits' },
    { kind: 'pressAttack' },
  );
}

const boardOrPass = (player: Player, ship: string): Action<'board' | 'pass'>[] => [
  { type: 'board', player, ship },
  { type: 'pass', player },
];

function leaveToEnemy(game: Game, { ship, enemyMayBoard }: Frame<'board'>): void {
  const enemy = enemyAlongside(game.state, shipOf(game.state, ship));
  if (enemy && enemyMayBoard) game.next({ kind: 'board', ship: enemy.id, enemyMayBoard: false });
}

/** Step 8: what ends the melee after a round, if anything does. */
function ending({ state }: Context): 'captured' | 'repulsed' | 'stalemate' | null {
  if (!state.melee) return null;
  if (meleePoints(shipOf(state, state.melee.defender.ship)) === 0) return 'captured';
  if (meleePoints(shipOf(state, state.melee.attacker.ship)) === 0) return 'repulsed';
  return state.melee.quietRounds >= STALEMATE ? 'stalemate' : null;
}

function endMelee(game: Game, ship: string, why: 'repulsed' | 'brokeOff' | 'stalemate'): void {
  game.edit().melee = null;
  game.emit({ type: 'meleeEnded', rule: '15.0', ship, why });
}

/** Beginning a melee, and carrying it on. */
export const melee = parts.with(
  // A grappled ship with a melee point may board. If the initiative player's does not, the other may.
  decision('board', {
    asks: ['board'],
    takes: ['board', 'pass'],
    place: inPhase('melee', 'board', 'phase'),
    ask({ state }, { ship: id }) {
      const ship = shipOf(state, id);
      if (!isGrappled(ship) || meleePoints(ship) === 0) return null;
      return { player: captainOf(state, id), kind: 'board', params: { ship: id } };
    },
    offers: (_context, { ship }, player) => boardOrPass(player, ship),
    refuse: (_context, { ship }, action) => refuseOtherShip(ship, action, '15.0'),
    answer(game, frame, action) {
      const enemy = enemyAlongside(game.state, shipOf(game.state, frame.ship));
      if (action.type === 'board' && enemy) beginRound(game, frame.ship, enemy.id, 0);
      else leaveToEnemy(game, frame);
    },
    otherwise: leaveToEnemy,
  }),
  // Step 8: while both have melee points, the attacker chooses whether to go on.
  decision('pressAttack', {
    asks: ['pressAttack'],
    takes: ['board', 'pass'],
    place: inPhase('melee', 'board', 'phase'),
    ask(context) {
      const { melee } = context.state;
      return melee && !ending(context)
        ? { player: captainOf(context.state, melee.attacker.ship), kind: 'pressAttack' }
        : null;
    },
    offers: ({ state }, _frame, player) => boardOrPass(player, must(state.melee).attacker.ship),
    refuse: ({ state }, _frame, action) => refuseOtherShip(must(state.melee).attacker.ship, action, '15.0'),
    answer(game, _frame, action) {
      const { melee } = game.state;
      if (!melee) return;
      if (action.type === 'board') beginRound(game, melee.attacker.ship, melee.defender.ship, melee.quietRounds);
      else endMelee(game, melee.attacker.ship, 'brokeOff');
    },
    otherwise(game) {
      const { melee } = game.state;
      const why = ending(game);
      if (!melee || !why) return;
      if (why === 'captured') capture(game, melee.defender.ship);
      else endMelee(game, melee.attacker.ship, why);
    },
  }),
  actionExtras('board', (_action, view) => ({ again: view.melee !== null })),
  invariant(({ state }, report) => {
    if (state.outcome) return;
    if ((state.melee !== null) !== awaits(state, 'pressAttack'))
      report(['melee'], 'does not fit the steps that are left');
    if (!state.melee) return;
    const attacker = shipOf(state, state.melee.attacker.ship);
    if (!isGrappled(attacker) || attacker.closeAction?.enemy !== state.melee.defender.ship) {
      report(['melee'], 'is not between two ships that are grappled together');
    }
  }),
);
