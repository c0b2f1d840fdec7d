import { type BareModifier, defineRule, type Report, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { sideHasEffect } from '../../model/card-events.js';
import { nationId, sideId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isBattery, isInAction } from '../../model/ships.js';
import { audacityOf, enemyOf, fleetOf, sideOf } from '../../model/sides.js';
import { endEffects, openWindow } from '../basics/card-moments.js';
import { editSide } from '../basics/sides.js';
import { type Context, type Frame, type Game, modifier, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['3.9.3', '6.2.2'],
  options: {
    /** Each ship that is Damaged, sinks, strikes or is taken brings a break check at once. */
    suddenBreakChecks: { rule: '6.2.2' },
  },
  frames: {
    /** A side that has lost a ship of any nation makes its break checks. */
    breakChecks: {},
    /** The break check, which fails on 0 or less. */
    breakRoll: { side: sideId, nation: nationId },
    /** The nation breaks, unless its side turns a blind eye and is the bolder for it next turn. */
    breaking: { side: sideId, nation: nationId },
  },
  events: {
    /** A nation made a break check. */
    breakChecked: {
      side: sideId,
      nation: nationId,
      roll: rollSchema,
      /** Whether it breaks, unless a card saves it. */
      failed: z.boolean(),
    },
    /** A nation's fleet broke. */
    broke: { side: sideId, nation: nationId },
  },
  rolls: {
    /** A nation's roll to stay in the battle. */
    breakCheck: { side: sideId, nation: nationId },
  },
  modifiers: {
    /** The enemy has more sound ships, or twice as many. */
    outnumbered: {},
    /** The quality of a fleet admiral who has been lost. */
    admiralLost: {},
    /** What the other seat bid for its side (6.2.2). */
    bid: {},
  },
});

const isGunboat = (ship: Ship): boolean => ship.counter.front.rate === 'T';

/** Prizes, batteries and gunboats are not missed, unless the fleet is all gunboats. */
export const isMissed = (position: Position, ship: Ship): boolean =>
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

function breakModifiers(position: Position, side: string, nation: string): BareModifier[] {
  const sound = (id: string): number =>
    fleetOf(position, id).filter((ship) => isInAction(ship) && !ship.damaged && !ship.captured).length;
  const [own, theirs] = [sound(side), sound(enemyOf(position, side))];
  const lostAdmiral = position.commanders.find((it) => it.side === side && it.admiral && it.lost);
  return [
    modifier('outnumbered', theirs <= own ? 0 : theirs >= 2 * own ? -2 : -1),
    modifier('audacity', audacityOf(position, side, nation)),
    modifier('admiralLost', -(lostAdmiral?.values.fit.quality ?? 0)),
    modifier('bid', sideOf(position, side).breakBonus),
  ];
}

function checkNation({ state }: Context, { nation }: Frame<'breakRoll' | 'breaking'>, report: Report): void {
  if (!state.ships.some((ship) => ship.nation === nation)) report([], 'names a nation that has no ship');
}

/** A fleet that has lost a ship may break off the battle. */
export const breakChecks = parts.with(
  procedure('breakChecks', {
    run(game) {
      for (const { id, shaken } of game.state.sides) if (shaken.length > 0) rollByNation(game, id);
    },
  }),
  procedure('breakRoll', {
    validate: checkNation,
    run(game, { side, nation }) {
      if (sideOf(game.state, side).broken.includes(nation)) return;
      const modifiers = breakModifiers(game.state, side, nation);
      const roll = game.roll({ id: 'breakCheck', params: { side, nation }, die: 'd10', modifiers, atLeast: 1 });
      const failed = !succeeds(roll);
      game.emit({ type: 'breakChecked', rule: '3.9.3', side, nation, roll, failed });
      if (!failed) return;
      openWindow(game, 'break', [], null, side);
      game.next({ kind: 'breaking', side, nation });
    },
  }),
  procedure('breaking', {
    validate: checkNation,
    run(game, { side: id, nation }) {
      const fightsOn = sideHasEffect(game.state, 'blindEye', id);
      endEffects(game, 'roll');
      const side = editSide(game, id);
      if (fightsOn)
        side.boldTurns = [
          ...side.boldTurns.filter((turn) => turn === game.state.turn).slice(0, 1),
          game.state.turn + 1,
        ];
      else {
        side.broken = [...new Set([...side.broken, nation])];
        game.emit({ type: 'broke', rule: '3.9.3', side: id, nation });
      }
    },
  }),
);
