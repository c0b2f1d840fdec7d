import { defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { afterHits, canFight, inIdOrder, isSound } from '../../model/ships.js';
import { bySideSchema, countSchema, enemyOf, SIDES, type Side } from '../../model/terms.js';
import { faceOf } from '../../pack/components.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { damageShips } from '../blocks/losses.js';
import { type Action, type Cause, type Context, type Frame, sealed } from '../builders.js';
import { battleFleet, battleOf, checkInCombat, isAllWrecked, windwardOf } from './fleets.js';

const parts = defineRule({
  sections: ['18.3'],
  frames: {
    /** Both sides spend their damage points at once, for as long as any hit can be afforded (18.3). */
    hits: {
      /** What each side's volley gave. */
      fire: bySideSchema(
        z.strictObject({
          /** Its damage points. */
          points: wholeSchema(0, 500),
          /** Whether it may wreck a ship; with `last`, only once none is undamaged. */
          wreck: z.enum(['no', 'yes', 'last']),
        }),
      ),
    },
  },
  decisions: {
    /** Which enemy ship takes the next hit. */
    hits: {
      /** The damage points that are left. */
      points: countSchema,
    },
  },
  actions: {
    /** Spends damage points to damage or wreck an enemy ship. */
    hit: {
      /** The enemy ship. */
      ship: shipId,
    },
  },
  refusals: {
    /** No such ship is in the enemy line. */
    NOT_IN_LINE: { rule: '17.9' },
    /** This volley cannot wreck a ship. */
    CANNOT_WRECK: {},
    /** Too few damage points are left to match that ship's defence. */
    TOO_FEW_POINTS: {},
  },
});

/** The enemy's line and the points that are left, after the hits placed so far. */
function tally(context: Context, frame: Frame<'hits'>, side: Side, picks: readonly Action<'hit'>[]) {
  let { points, wreck } = frame.fire[side];
  let line = battleFleet(context, enemyOf(side)).ships;
  for (const { ship: id } of picks) {
    points -= faceOf(context.pack, must(line.find((ship) => ship.id === id))).defence;
    line = afterHits(line, [id]);
  }
  const mayWreck = wreck === 'yes' || (wreck === 'last' && !line.some(isSound));
  const whyNotHit = (ship: Ship | undefined): Cause | null => {
    if (!ship || !canFight(ship)) return 'NOT_IN_LINE';
    if (!isSound(ship) && !mayWreck) return 'CANNOT_WRECK';
    return faceOf(context.pack, ship).defence > points ? 'TOO_FEW_POINTS' : null;
  };
  return { line, points, whyNotHit, targets: line.filter((ship) => !whyNotHit(ship)).sort(inIdOrder) };
}

/** Damage points are spent on enemy ships. */
export const damage = parts.with(
  sealed('hits', {
    asks: ['hits'],
    takes: ['hit'],
    place: IN_ACTIVATION,
    validate: checkInCombat,
    ask(context, frame, player, picks) {
      const { points, targets } = tally(context, frame, player, picks);
      return targets.length > 0 ? { kind: 'hits', params: { points } } : null;
    },
    offers: (context, frame, player, picks) =>
      tally(context, frame, player, picks).targets.map(({ id }) => ({ type: 'hit', player, ship: id })),
    refuse(context, frame, action, picks) {
      const { line, whyNotHit } = tally(context, frame, action.player, picks);
      return whyNotHit(line.find(({ id }) => id === action.ship));
    },
    resolve(game, _frame, picksOf) {
      for (const side of SIDES) {
        const taken = picksOf(enemyOf(side)).map(({ ship }) => ship);
        if (taken.length === 0) continue;
        game.edit('battle').hit = [...new Set([...battleOf(game).hit, ...taken])];
        game.emit({ type: 'shipsHit', rule: '18.3', side, ships: damageShips(game, side, taken) });
      }
      const windward = windwardOf(game);
      if (SIDES.some((side) => isAllWrecked(battleFleet(game, side)))) game.next({ kind: 'fate' });
      else
        game.next(
          { kind: 'withdrawal', side: enemyOf(windward) },
          { kind: 'withdrawal', side: windward },
          { kind: 'roundEnd' },
        );
    },
  }),
);
