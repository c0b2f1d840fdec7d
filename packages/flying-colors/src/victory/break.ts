// Break checks, and the end of the game (3.9, 3.9.3, 6.2.2).
import type { Modifier, Outcome } from '@age-of-sail/core';
import { endEffects, openWindow, sideHasEffect } from '../cards/effects.js';
import { capture, leaveMap } from '../damage/loss.js';
import { isAfloat, isBattery, isInAction, shipOf } from '../fleet/ships.js';
import { audacityOf, editSide, enemyOf, homeSideOf, sideOf } from '../fleet/sides.js';
import { plus } from '../rolls.js';
import { type Game, type Position, procedure, type Ship, type Side } from '../types.js';
import { onPoints, outcomeFor } from './score.js';

/** A duel with no limit is scored after this many turns, in case two hulks drift on for ever. */
const LAST_TURN = 999;

const fleetOf = (position: Position, side: string): Ship[] =>
  position.ships.filter((ship) => homeSideOf(position, ship) === side && !isBattery(ship));

const isGunboat = (ship: Ship): boolean => ship.counter.front.rate === 'T';

/** Prizes, batteries and gunboats are not missed, unless the fleet is all gunboats. */
const isMissed = (position: Position, ship: Ship): boolean =>
  !ship.captured && !isBattery(ship) && (!isGunboat(ship) || fleetOf(position, ship.side).every(isGunboat));

/** In a tournament, a ship that is Damaged or lost brings a break check at once (6.2.2). */
export function checkAtOnce(game: Game, ship: Ship): void {
  if (!game.state.options.suddenBreakChecks || !isMissed(game.state, ship)) return;
  game.next({ kind: 'breakRoll', side: ship.side, nation: ship.nation }, { kind: 'suddenEnd' });
}

/** From now on the lost ship's nation makes a break check every turn. */
export function noteLoss(game: Game, ship: Ship, byEnemy = true): void {
  const { shaken } = sideOf(game.state, ship.side);
  if (isMissed(game.state, ship) && !shaken.includes(ship.nation))
    editSide(game, ship.side).shaken = [...shaken, ship.nation];
  if (byEnemy) checkAtOnce(game, ship);
}

/** Each nation that has lost a ship rolls for itself (3.9.3 b). */
export const breakChecks = procedure('breakChecks', (game) => {
  for (const { id: side, shaken } of game.state.sides)
    for (const nation of shaken) game.next({ kind: 'breakRoll', side, nation });
});

function breakModifiers(position: Position, side: string, nation: string): Modifier[] {
  const sound = (id: string): number =>
    fleetOf(position, id).filter((ship) => isInAction(ship) && !ship.damaged && !ship.captured).length;
  const [own, theirs] = [sound(side), sound(enemyOf(position, side))];
  const lostAdmiral = position.commanders.find((it) => it.side === side && it.admiral && it.lost);
  return [
    plus('outnumbered', theirs <= own ? 0 : theirs >= 2 * own ? -2 : -1),
    plus('audacity', audacityOf(position, side, nation)),
    plus('admiral lost', -(lostAdmiral?.values.fit.quality ?? 0)),
    plus('bid', sideOf(position, side).breakBonus),
  ];
}

/** The break check, which fails on 0 or less. */
export const breakRoll = procedure('breakRoll', (game, { side, nation }) => {
  if (sideOf(game.state, side).broken.includes(nation)) return;
  const modifiers = breakModifiers(game.state, side, nation);
  const roll = game.roll({ die: 'd10', label: `the ${nation} break check`, rule: '3.9.3', modifiers });
  const failed = roll.total <= 0;
  game.emit({ type: 'breakChecked', rule: '3.9.3', side, nation, roll, failed });
  if (!failed) return;
  openWindow(game, 'break', [], null, side);
  game.next({ kind: 'breaking', side, nation });
});

/** The nation breaks, unless its side turns a blind eye and is the bolder for it next turn. */
export const breaking = procedure('breaking', (game, { side: id, nation }) => {
  const fightsOn = sideHasEffect(game.state, 'blindEye', id);
  endEffects(game, 'roll');
  const side = editSide(game, id);
  if (fightsOn) side.boldTurns = [...side.boldTurns, game.state.turn + 1];
  else {
    side.broken = [...side.broken, nation];
    game.emit({ type: 'broke', rule: '3.9.3', side: id, nation });
  }
});

/** Allies break together, unless the scenario says otherwise. */
const hasFailedCheck = (position: Position, { id, broken }: Side): boolean =>
  broken.length > 0 &&
  (!position.battle.special.alliesBreakSeparately ||
    fleetOf(position, id).every(({ nation }) => broken.includes(nation)));

function isLeaderless(position: Position, { id }: Side): boolean {
  const commanders = position.commanders.filter(({ side }) => side === id);
  return commanders.length > 0 && commanders.every(({ lost }) => lost);
}

/** A side that has lost all its commanders, or has no ship left to fight, breaks without a roll. */
function isSpent(position: Position, side: Side): boolean {
  const { id } = side;
  const canFight = (ship: Ship): boolean => ship.side === id && isInAction(ship) && !ship.captured;
  const fleet = fleetOf(position, id);
  return isLeaderless(position, side) || !(fleet.length > 0 ? fleet : position.ships).some(canFight);
}

function verdict(position: Position, isBroken: (side: Side) => boolean): Outcome | null {
  const { duel } = position.battle;
  const hasEscaped = (ship: Ship): boolean =>
    ship.status === 'left' && !ship.captured && !ship.struck && !sideOf(position, ship.side).attacker;
  const escaped = duel === 'chase' ? position.ships.find(hasEscaped) : undefined;
  if (escaped)
    return outcomeFor(position, escaped.side, '5.2.2', (name) => `The ${name} win: ${escaped.name} has escaped.`);
  const [first, second] = position.sides.filter(isBroken);
  if (!first) return null;
  if (duel) return onPoints(position, '5.2.1');
  if (second) return onPoints(position, '3.9.3', 'marginal victory as both fleets break');
  const cause = isLeaderless(position, first) ? 'has lost its last commander, and breaks' : 'has broken';
  const reason = (name: string): string => `The ${name} win a substantial victory: the ${first.name} fleet ${cause}.`;
  return outcomeFor(position, enemyOf(position, first.id), '3.9.3', reason);
}

/** Ends the game in the middle of a turn, after a tournament break check or an escape. */
export const suddenEnd = procedure('suddenEnd', (game) => {
  // Whatever happened at the same moment is settled first, and then leads here again.
  if (game.state.agenda.some(({ kind }) => kind === 'blow' || kind === 'breakRoll')) return;
  const result = verdict(game.state, (side) => hasFailedCheck(game.state, side));
  if (result) game.end(result);
});

/** Victory determination, and on to the next turn. */
export const turnEnd = procedure('turnEnd', (game) => {
  const { state } = game;
  const beaten = state.sides.filter((side) => hasFailedCheck(state, side) || isSpent(state, side)).map(({ id }) => id);
  if (state.battle.duel && beaten.length === 1) {
    // Points decide a duel (5.2.1), so the victor takes possession of any ship that has struck to her.
    const surrendered = state.ships.filter(
      (it) => beaten.includes(it.side) && isAfloat(it) && it.struck && !it.captured,
    );
    for (const { id, side } of surrendered) capture(game, id, enemyOf(state, side));
  }
  const result = verdict(game.state, ({ id }) => beaten.includes(id));
  if (result) return game.end(result);
  for (const { id, broken } of state.sides) {
    for (const ship of broken.length > 0 ? fleetOf(state, id) : []) {
      const isFree = isAfloat(shipOf(game.state, ship.id)) && !ship.captured && !ship.struck;
      if (isFree && broken.includes(ship.nation)) leaveMap(game, ship.id);
    }
  }
  if (state.turn >= (state.battle.turns ?? LAST_TURN)) game.end(onPoints(game.state));
  else if (game.nextTurn()) game.next({ kind: 'turn' });
});
