// §15.0 Beginning a melee, and carrying it on.
import { must } from '@age-of-sail/core/authoring';
import { meleePoints } from '../crew/tasks.js';
import { nameOf, refuseOtherShip } from '../refusals.js';
import { isGrappled } from '../ship.js';
import { captainOf, shipOf, shipsOf } from '../sides.js';
import { LONGEST_RUN, type Player } from '../terms.js';
import type { Context, Frame, Game, Order } from '../types.js';
import { decision } from '../types.js';
import { loseShips } from '../victory/ending.js';
import { enemyAlongside } from './grapple.js';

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

const boardOrPass = (player: Player, ship: string): Order<'board' | 'pass'>[] => [
  { type: 'board', player, ship },
  { type: 'pass', player },
];

function leaveToEnemy(game: Game, { ship, enemyMayBoard }: Frame<'board'>): void {
  const enemy = enemyAlongside(game.state, shipOf(game.state, ship));
  if (enemy && enemyMayBoard) game.next({ kind: 'board', ship: enemy.id, enemyMayBoard: false });
}

/** A grappled ship with a melee point may board. If the initiative player's does not, the other may. */
export const board = decision('board', {
  takes: ['board', 'pass'],
  ask(context, { ship: id }) {
    const ship = shipOf(context.state, id);
    if (!isGrappled(ship) || meleePoints(ship) === 0) return null;
    return {
      player: captainOf(context.state, id),
      kind: 'board',
      rule: '15.0',
      prompt: `Will ${nameOf(context, id)} board?`,
    };
  },
  offers: (_context, { ship }, player) => boardOrPass(player, ship),
  refuse: (context, { ship }, action) => refuseOtherShip(context, ship, action, '15.0'),
  answer(game, frame, action) {
    const enemy = enemyAlongside(game.state, shipOf(game.state, frame.ship));
    if (action.type === 'board' && enemy) beginRound(game, frame.ship, enemy.id, 0);
    else leaveToEnemy(game, frame);
  },
  otherwise: leaveToEnemy,
});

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

/** Step 8: while both have melee points, the attacker chooses whether to go on. */
export const pressAttack = decision('pressAttack', {
  takes: ['board', 'pass'],
  ask(context) {
    const { melee } = context.state;
    if (!melee || ending(context)) return null;
    const player = captainOf(context.state, melee.attacker.ship);
    return { player, kind: 'pressAttack', rule: '15.0', prompt: 'Fight another round of melee?' };
  },
  offers: ({ state }, _frame, player) => boardOrPass(player, must(state.melee).attacker.ship),
  refuse: (context, _frame, action) =>
    refuseOtherShip(context, must(context.state.melee).attacker.ship, action, '15.0'),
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
});
