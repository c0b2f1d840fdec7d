// Break checks (3.9.3, 6.2.2).
import type { Modifier } from '@age-of-sail/core';
import { endEffects, openWindow, sideHasEffect } from '../cards/effects.js';
import { isBattery, isInAction } from '../fleet/ships.js';
import { audacityOf, editSide, enemyOf, homeSideOf, sideOf } from '../fleet/sides.js';
import { plus } from '../rolls.js';
import { type Game, type Position, procedure, type Ship } from '../types.js';

/** The ships that a side began with. */
export const fleetOf = (position: Position, side: string): Ship[] =>
  position.ships.filter((ship) => homeSideOf(position, ship) === side && !isBattery(ship));

const isGunboat = (ship: Ship): boolean => ship.counter.front.rate === 'T';

/** Prizes, batteries and gunboats are not missed, unless the fleet is all gunboats. */
const isMissed = (position: Position, ship: Ship): boolean =>
  !ship.captured && !isBattery(ship) && (!isGunboat(ship) || fleetOf(position, ship.side).every(isGunboat));

/** Each nation of a side rolls for itself (3.9.3 b). */
function rollByNation(game: Game, side: string): void {
  for (const nation of new Set(fleetOf(game.state, side).map((ship) => ship.nation)))
    game.next({ kind: 'breakRoll', side, nation });
}

/** In a tournament, a ship that is Damaged or lost brings a break check at once (6.2.2). */
export function checkAtOnce(game: Game, ship: Ship): void {
  if (!game.state.options.suddenBreakChecks || !isMissed(game.state, ship)) return;
  rollByNation(game, ship.side);
  game.next({ kind: 'suddenEnd' });
}

/** From now on the lost ship's side makes a break check every turn. */
export function noteLoss(game: Game, ship: Ship, byEnemy = true): void {
  const { shaken } = sideOf(game.state, ship.side);
  if (isMissed(game.state, ship) && !shaken.includes(ship.nation))
    editSide(game, ship.side).shaken = [...shaken, ship.nation];
  if (byEnemy) checkAtOnce(game, ship);
}

/** A side that has lost a ship of any nation makes its break checks. */
export const breakChecks = procedure('breakChecks', (game) => {
  for (const { id, shaken } of game.state.sides) if (shaken.length > 0) rollByNation(game, id);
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
  if (fightsOn)
    side.boldTurns = [...side.boldTurns.filter((turn) => turn === game.state.turn).slice(0, 1), game.state.turn + 1];
  else {
    side.broken = [...new Set([...side.broken, nation])];
    game.emit({ type: 'broke', rule: '3.9.3', side: id, nation });
  }
});
