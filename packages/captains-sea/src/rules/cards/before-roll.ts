import type { Roll } from '@age-of-sail/core';
import {
  type BareModifier,
  counted,
  defineRule,
  must,
  type Report,
  reportRepeats,
  succeeds,
  within,
} from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { flagshipOf, playerOf, shipOf, sideOf } from '../../model/look-ups.js';
import { attackPlaceSchema } from '../../model/position.js';
import { enemiesOf, inAction, type Ship } from '../../model/ship.js';
import {
  cardId,
  MAX_SHIPS_A_SIDE,
  type RollKind,
  rollKindSchema,
  type Side,
  shipId,
  sideSchema,
  trackSchema,
} from '../../model/terms.js';
import { type Throw, throwSchema } from '../../model/throw.js';
import { hasWeatherGauge } from '../../model/wind.js';
import type { BridgeCard } from '../../pack/schema.js';
import { eachDie, type RollRules, type Thrown } from '../basics/dice.js';
import { disengageRoll } from '../boarding/disengage.js';
import { grappleRoll } from '../boarding/grapple.js';
import { meleeRoll } from '../boarding/round.js';
import { type Action, type Context, decision, type Frame, type Game, modifier, type State } from '../builders.js';
import { fireAboardRoll } from '../damage/fire-aboard.js';
import { moraleRoll } from '../damage/morale.js';
import { attackRoll, defenseRoll } from '../gunnery/broadside.js';
import { doubleShotRoll } from '../gunnery/double-shot.js';
import { damageRoll } from '../gunnery/effects.js';
import { fireFightingRoll } from '../housekeeping/fire-fighting.js';
import { repairRoll } from '../housekeeping/repair.js';
import { ruinedSectionsRoll } from '../housekeeping/ruined-sections.js';
import { sailChangeRoll } from '../housekeeping/sail.js';
import { strikeRoll } from '../housekeeping/strike.js';
import { strainRoll } from '../maneuver/bonus-move.js';
import { tackRoll } from '../maneuver/irons.js';
import { initiativeRoll } from '../speed/initiative.js';
import { hullBonusRoll } from '../speed/speeds.js';
import { dieChanges, takesDiscard, withDiscard } from './discards.js';
import { cardsHeld, discardFromHand, holdCard, MOST_CARDS, notPlayable, playFromHand, refuseCard } from './hand.js';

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
    },
  },
  decisions: {
    /** Which cards a side declares before a roll. */
    cards: {
      purpose: rollKindSchema,
      /** The ships that are about to roll. */
      ships: z.array(shipId),
    },
  },
  modifiers: {
    /** A Hold card that was played on the roll. */
    card: { rule: '1.7.2', card: cardId },
  },
});

/** Each roll that cards can change, as its own rule has it. */
const ROLLS: Readonly<Record<RollKind, RollRules>> = {
  initiative: initiativeRoll,
  hullBonus: hullBonusRoll,
  tack: tackRoll,
  attack: attackRoll,
  defense: defenseRoll,
  damage: damageRoll,
  doubleShot: doubleShotRoll,
  morale: moraleRoll,
  fireAboard: fireAboardRoll,
  grapple: grappleRoll,
  melee: meleeRoll,
  strain: strainRoll,
  fireFighting: fireFightingRoll,
  repair: repairRoll,
  ruinedSections: ruinedSectionsRoll,
  strike: strikeRoll,
  sailChange: sailChangeRoll,
  disengage: disengageRoll,
};

/** The modifiers that the rules can give, and one for each card of two hands. */
const MOST_MODIFIERS = 6 + 2 * MOST_CARDS;

/** Whether a card's condition holds, when a side plays it on this ship. */
export function meetsNeeds(state: State, side: Side, card: BridgeCard, ship: Ship): boolean {
  if (card.type !== 'hold' || !card.needs) return true;
  if (ship.side !== side) return hasWeatherGauge(flagshipOf(state, side), ship, state.wind);
  return enemiesOf(state, ship).some((enemy) => hasWeatherGauge(ship, enemy, state.wind));
}

function applies(state: State, side: Side, card: BridgeCard, kind: RollKind, planned: Throw): boolean {
  const { effect } = card;
  if (effect.op !== 'modify' || effect.roll !== kind) return false;
  const ship = shipOf(state, planned.ship);
  return (ship.side === side) === (effect.who === 'self') && meetsNeeds(state, side, card, ship);
}

const isOwn = (state: State, side: Side, planned: Throw): boolean => shipOf(state, planned.ship).side === side;

/** Goes by the size of the hand and by the whole deck, so that the pause says nothing of what is held. */
function isAsked({ state, pack }: Context, frame: Frame<'roll'>, side: Side): boolean {
  if (state.sides[side].hand.length === 0) return false;
  return frame.throws.some(
    (planned) =>
      takesDiscard(frame.roll, planned, isOwn(state, side, planned)) ||
      pack.bridgeDeck.cards.some((card) => applies(state, side, card, frame.roll, planned)),
  );
}

type Declaration = Action<'playCard' | 'discardForBonus'>;

function withCard({ state, pack }: Context, kind: RollKind, planned: Throw, side: Side, action: Declaration): Throw {
  if (action.type === 'discardForBonus') return withDiscard(kind, planned, isOwn(state, side, planned), action);
  const { id, effect } = holdCard(pack, action.card);
  return {
    ...planned,
    modifiers: [
      ...planned.modifiers,
      ...counted([modifier('card', effect.op === 'modify' ? effect.by : 0, { card: id })]),
    ],
    cards: [...planned.cards, { card: action.card, side }],
  };
}

function rollsOf(game: Game, id: RollKind, planned: Throw): Roll[] {
  const { ship, dice: count, modifiers, needs, bonuses, bonusValue, contrary } = planned;
  const discarded = (cards: number): BareModifier => modifier('discard', cards * bonusValue);
  if (id === 'damage') {
    return [
      game.roll({
        id,
        params: { ship },
        die: 'd6',
        count,
        modifiers: [...modifiers, discarded(bonuses - 2 * contrary)],
      }),
    ];
  }
  const roll = game.roll({ id, params: { ship }, die: 'd6', count, modifiers, atLeast: needs ?? undefined });
  const faces = ROLLS[id].reroll?.(game, planned, roll) ?? roll.dice;
  if (bonuses === 0) return eachDie(roll, faces);
  const [usual, other] = game.explain([discarded(1), discarded(-1)]);
  return [
    ...eachDie(roll, faces.slice(0, bonuses - contrary), usual),
    ...eachDie(roll, faces.slice(bonuses - contrary, bonuses), other),
    ...eachDie(roll, faces.slice(bonuses)),
  ];
}

/** Throws one ship's dice, with the cards that were declared for them. */
function throwDice(game: Game, purpose: RollKind, planned: Throw): Thrown {
  const rolls = rollsOf(game, purpose, planned);
  const { total, atLeast: needs = null } = must(rolls[0]);
  game.emit({ type: 'rolled', rule: ROLLS[purpose].rule, purpose, ship: planned.ship, rolls, needs });
  return {
    ship: shipOf(game.state, planned.ship),
    rolls,
    total,
    successes: needs === null ? 0 : rolls.filter(succeeds).length,
  };
}

function checkRoll({ state }: Context, frame: Frame<'roll'>, report: Report): void {
  const { roll, throws } = frame;
  const { about, isShared, isOpenEnded = false, hasCause } = ROLLS[roll];
  const held = state.sides[0].hand.length + state.sides[1].hand.length;
  if (about === 'attack' && !state.attacks[frame.attack ?? -1]) report(['attack'], 'is not one of the attacks');
  if (about === 'track' && frame.track === null) report(['track'], 'must name a track');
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
    const { dice, bonuses, contrary, oddDie, needs, modifiers, cards } = planned;
    const ship = shipOf(state, planned.ship);
    const inThrow = within(report, 'throws', index);
    if (!inAction(ship) || hasCause?.(state, ship, frame, planned) === false)
      inThrow([], 'is not a roll that she has cause to make');
    if ((needs === null) !== isOpenEnded) inThrow(['needs'], 'does not fit the kind of roll');
    if (bonuses > dice || contrary > bonuses || Math.abs(oddDie) > bonuses) inThrow(['bonuses'], 'do not fit the dice');
    if (Math.max(modifiers.length, cards.length) + held > MOST_MODIFIERS)
      inThrow(['modifiers'], 'are more than the cards allow');
  }
}

/** Each side is asked for its cards, the dice are thrown, and they go to the rule that wanted them. */
export const beforeRoll = parts.with(
  decision('roll', {
    asks: ['cards'],
    takes: ['playCard', 'discardForBonus', 'pass'],
    place: (_context, { roll }) => ROLLS[roll].place,
    validate: checkRoll,
    ask(context, frame) {
      const side = frame.asking.find((next) => isAsked(context, frame, next));
      if (side === undefined) return null;
      const params = { purpose: frame.roll, ships: frame.throws.map(({ ship }) => ship) };
      return { player: playerOf(context.state, side), kind: 'cards', params };
    },
    offers({ state, pack }, frame, player) {
      const side = sideOf(state, player);
      const offers: Action<'playCard' | 'discardForBonus' | 'pass'>[] = [{ type: 'pass', player }];
      for (const card of cardsHeld(state, side)) {
        for (const planned of frame.throws) {
          const { ship } = planned;
          if (applies(state, side, holdCard(pack, card), frame.roll, planned))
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
        planned.ship === action.ship ? withCard(game, frame.roll, planned, side, action) : planned,
      );
      game.next({ ...frame, throws, asking: frame.asking.slice(place) });
    },
    otherwise(game, frame) {
      const [first, ...others] = frame.throws.map((planned) => throwDice(game, frame.roll, planned));
      ROLLS[frame.roll].result(game, [must(first), ...others], frame);
    },
  }),
);
