import type { Roll } from '@age-of-sail/core';
import { defineRule, must, type Report, reportRepeats, succeeds, within } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { initiativeLast, playerOf, shipOf, sideOf } from '../../model/look-ups.js';
import { attackPlaceSchema } from '../../model/position.js';
import { inAction } from '../../model/ship.js';
import {
  endSchema,
  MAX_SHIPS_A_SIDE,
  type RollKind,
  rollKindSchema,
  type Side,
  shipId,
  sideSchema,
  trackSchema,
} from '../../model/terms.js';
import { MOST_ON_A_ROLL, type Throw, throwSchema } from '../../model/throw.js';
import type { HoldCard } from '../../pack/card-schema.js';
import { cardsAt } from '../../pack/look-ups.js';
import type { Thrown } from '../basics/dice.js';
import { type Action, type Context, decision, type Frame, type Game, type State } from '../builders.js';
import { mayPlay } from './conditions.js';
import { dieChanges, takesDiscard, withDiscard } from './discards.js';
import { cardsHeld, discardFromHand, notPlayable, playFromHand, refuseCard } from './hand.js';
import { ROLLS, rollsOf, throwDice } from './throwing.js';

const parts = defineRule({
  sections: ['1.7.4', '1.7.5'],
  frames: {
    roll: {
      roll: rollKindSchema,
      throws: z
        .array(throwSchema)
        .min(1)
        .max(2 * MAX_SHIPS_A_SIDE),
      /** The sides that may still play cards, in order. */
      asking: z.array(sideSchema).max(2),
      attack: attackPlaceSchema.nullable(),
      track: trackSchema.nullable(),
      /** Which chasers fire, and at whom. */
      chasers: z.strictObject({ end: endSchema, target: shipId }).optional(),
    },
  },
  decisions: {
    /**
     * Which cards a side plays before a roll or, if the deck has such cards, at another moment. `view.roll` describes
     * the roll.
     */
    cards: {
      /** When they are played. */
      moment: z.enum(['beforeRoll', 'afterRoll', 'turn', 'impulse']),
      /** The kind of roll, if it is for one. */
      purpose: rollKindSchema.optional(),
      /** The ships whose roll it is. */
      ships: z.array(shipId),
    },
  },
});

const momentOf = ({ throws }: Frame<'roll'>): 'beforeRoll' | 'afterRoll' =>
  throws[0]?.faces ? 'afterRoll' : 'beforeRoll';

const isOwn = (state: State, side: Side, planned: Throw): boolean => shipOf(state, planned.ship).side === side;

const applies = (state: State, side: Side, card: HoldCard, planned: Throw): boolean =>
  planned.cards.length < MOST_ON_A_ROLL && mayPlay(state, side, card, shipOf(state, planned.ship));

/** Goes by the size of the hand and by the whole deck, so that the pause says nothing of what is held. */
function isAsked({ state, pack }: Context, frame: Frame<'roll'>, side: Side): boolean {
  if (state.sides[side].hand.length === 0) return false;
  return frame.throws.some(
    (planned) =>
      takesDiscard(frame.roll, planned, isOwn(state, side, planned)) ||
      cardsAt(pack, momentOf(frame), frame.roll).some((card) => applies(state, side, card, planned)),
  );
}

function withCard(
  state: State,
  kind: RollKind,
  planned: Throw,
  side: Side,
  action: Action<'playCard' | 'discardForBonus'>,
): Throw {
  if (action.type === 'discardForBonus') return withDiscard(kind, planned, isOwn(state, side, planned), action);
  return { ...planned, cards: [...planned.cards, { card: action.card, side }] };
}

/** Hands the dice, as they finally lie, to the rule that wanted them. */
function finish(game: Game, frame: Frame<'roll'>, all: readonly (readonly Roll[])[]): void {
  const thrown = all.map((rolls, place): Thrown => {
    const { ship, needs } = must(frame.throws[place]);
    return {
      ship: shipOf(game.state, ship),
      rolls,
      total: must(rolls[0]).total,
      successes: needs === null ? 0 : rolls.filter(succeeds).length,
    };
  });
  ROLLS[frame.roll].result(game, thrown as [Thrown, ...Thrown[]], frame);
}

/** Throws the dice. They stay on the table if the deck has a card that is played after such a roll. */
function throwAll(game: Game, frame: Frame<'roll'>): void {
  const thrown = frame.throws.map((planned) => throwDice(game, frame, planned));
  if (cardsAt(game.pack, 'afterRoll', frame.roll).length === 0) {
    finish(
      game,
      frame,
      thrown.map(({ rolls }) => rolls),
    );
    return;
  }
  const throws = thrown.map(({ whole, rolls }, place) => ({
    ...must(frame.throws[place]),
    modifiers: whole.modifiers.map(({ reason: _reason, ...bare }) => bare),
    needs: whole.atLeast ?? null,
    faces: rolls.flatMap(({ dice }) => dice),
  }));
  game.next({ ...frame, throws, asking: initiativeLast(game.state) });
}

function checkRoll({ state }: Context, frame: Frame<'roll'>, report: Report): void {
  const { roll, throws } = frame;
  const { about, isShared, isOpenEnded = false, hasCause } = ROLLS[roll];

  if (about === 'attack' && !state.attacks[frame.attack ?? -1]) report(['attack'], 'is not one of the attacks');
  if (about === 'track' && frame.track === null) report(['track'], 'must name a track');
  if (about === 'chasers' && !frame.chasers) report(['chasers'], 'must name an end and a target');
  if (throws.length > 1 && !isShared) report(['throws'], "must be one ship's");
  if (roll === 'initiative' && new Set(throws.map(({ ship }) => shipOf(state, ship).side)).size < 2) {
    report(['throws'], 'must have a die for each side');
  }
  reportRepeats(frame.asking, within(report, 'asking'), 'side');
  reportRepeats(
    throws.map(({ ship }) => ship),
    within(report, 'throws'),
    'ship',
  );
  for (const [index, planned] of throws.entries()) {
    const { dice, bonuses, contrary, oddDie, needs, faces } = planned;
    const ship = shipOf(state, planned.ship);
    const inThrow = within(report, 'throws', index);
    if (!inAction(ship) || hasCause?.(state, ship, frame, planned) === false)
      inThrow([], 'is not a roll that she has cause to make');
    if ((needs === null) !== isOpenEnded) inThrow(['needs'], 'does not fit the kind of roll');
    if (bonuses > dice || contrary > bonuses || Math.abs(oddDie) > bonuses) inThrow(['bonuses'], 'do not fit the dice');
    if (faces?.length !== (throws[0]?.faces && dice)) inThrow(['faces'], 'do not fit the dice');
  }
}

/** Each side is asked for its cards, the dice are thrown, and they go to the rule that wanted them. */
export const onRolls = parts.with(
  decision('roll', {
    asks: ['cards'],
    takes: ['playCard', 'discardForBonus', 'pass'],
    place: (_context, { roll }) => ROLLS[roll].place,
    validate: checkRoll,
    ask(context, frame) {
      const side = frame.asking.find((next) => isAsked(context, frame, next));
      if (side === undefined) return null;
      const params = { moment: momentOf(frame), purpose: frame.roll, ships: frame.throws.map(({ ship }) => ship) };
      return { player: playerOf(context.state, side), kind: 'cards', params };
    },
    offers({ state, pack }, frame, player) {
      const side = sideOf(state, player);
      const offers: Action<'playCard' | 'discardForBonus' | 'pass'>[] = [{ type: 'pass', player }];
      const timely = cardsAt(pack, momentOf(frame), frame.roll);
      for (const card of cardsHeld(state, side)) {
        for (const planned of frame.throws) {
          const { ship } = planned;
          if (timely.some((it) => it.id === card && applies(state, side, it, planned)))
            offers.push({ type: 'playCard', player, card, ship });
          if (!takesDiscard(frame.roll, planned, isOwn(state, side, planned))) continue;
          for (const change of dieChanges(frame.roll, planned))
            offers.push({ type: 'discardForBonus', player, card, ship, ...change });
        }
      }
      return offers;
    },
    refuse({ state }, { throws }, action) {
      if (action.type === 'pass') return null;
      const unheld = refuseCard(state, action);
      if (unheld) return unheld;
      if (!throws.some(({ ship }) => ship === action.ship)) return { code: 'WRONG_SHIP', rule: '1.7.4' };
      if (action.type === 'playCard') return notPlayable(action.card);
      return { code: 'NO_DIE_FOR_BONUS', params: { namesDie: Boolean(action.die || action.by) } };
    },
    assumed: (_context, _frame, player) => ({ type: 'pass', player }),
    answer(game, frame, action) {
      const side = sideOf(game.state, action.player);
      const place = frame.asking.indexOf(side);
      if (action.type === 'pass') return game.next({ ...frame, asking: frame.asking.slice(place + 1) });
      if (action.type === 'playCard') playFromHand(game, action);
      else discardFromHand(game, action.player, action.card, 'bonus');
      const throws = frame.throws.map((planned) =>
        planned.ship === action.ship ? withCard(game.state, frame.roll, planned, side, action) : planned,
      );
      game.next({ ...frame, throws, asking: frame.asking.slice(place) });
    },
    otherwise(game, frame) {
      if (momentOf(frame) === 'beforeRoll') throwAll(game, frame);
      else
        finish(
          game,
          frame,
          frame.throws.map((lying) => rollsOf(game, frame.roll, lying)),
        );
    },
  }),
);
