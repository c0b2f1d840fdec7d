import { defineRule, nearestFrame, phrase, wholeSchema } from '@age-of-sail/core/authoring';
import { effectsWith, markerSchema, rerollFields } from '../../model/effects.js';
import { flagshipOf, playerOf } from '../../model/look-ups.js';
import { inAction, type Ship } from '../../model/ship.js';
import { cardId, cardTextId, countSchema, SECTIONS, SIDES, shipId, sideSchema } from '../../model/terms.js';
import { MOST_EFFECTS } from '../../pack/card-schema.js';
import { cardOf } from '../../pack/look-ups.js';
import type { ShipCard } from '../../pack/schema.js';
import { type Action, type Context, decision, type State } from '../builders.js';
import { canLoseMorale } from '../damage/morale.js';
import { awaitsFor } from '../places.js';
import { mayShiftWind } from './effects.js';
import { boxOf } from './markers.js';

const parts = defineRule({
  sections: ['1.7.5'],
  frames: { byHand: { card: cardId, side: sideSchema, left: wholeSchema(0, MOST_EFFECTS) } },
  decisions: {
    /**
     * Which effects a player applies for a card that has only text. Its player is asked first, and then his opponent.
     * Each applies up to eight single steps, and ends with `done`. `view.card` has the text, and the engine does not
     * check the steps against it.
     */
    applyCard: {
      card: cardId,
      text: cardTextId,
      /** How many more he may apply. */
      left: countSchema,
    },
  },
  actions: {
    /** Applies one step of one effect for a card that has only text. */
    applyEffect: {
      /** What is done. Its number is always 1 or -1: apply it again for more. */
      effect: phrase('effect', effectsWith({ ship: shipId })),
    },
  },
});

type ByHand = Action<'applyEffect'>['effect'];

function onRoll(state: State, ship: string): ByHand[] {
  const planned = nearestFrame(state, 'roll')?.throws.find((it) => it.ship === ship);
  if (!planned) return [];
  const choices =
    planned.dice === 1
      ? (['all'] as const)
      : rerollFields.which.options.filter((it) => planned.needs !== null || !it.endsWith('es'));
  return [
    { op: 'modify', ship, by: 1 },
    { op: 'modify', ship, by: -1 },
    ...(planned.faces ? choices : []).map((which) => ({ op: 'reroll', ship, which }) as const),
  ];
}

function onMarkers(ship: Ship, card: ShipCard): ByHand[] {
  return markerSchema.options.flatMap((marker): ByHand[] => {
    const [box, top] = boxOf(ship, card, marker);
    const move = { op: 'moveMarker', ship: ship.id, marker } as const;
    const isRating = marker === 'morale' || marker === 'quality' || marker === 'sail';
    const down: ByHand = isRating ? { ...move, by: -1 } : { op: 'hit', ship: ship.id, track: marker, hits: 1 };
    return [...(box > 0 ? [down] : []), ...(box < top ? [{ ...move, by: 1 }] : [])];
  });
}

/** Every single step that would change something, as far as both sides can see. */
function stepsOpen({ state, pack }: Context): ByHand[] {
  const steps: ByHand[] = [];
  for (const it of state.ships.filter(inAction)) {
    const ship = it.id;
    steps.push(...onRoll(state, ship), ...onMarkers(it, cardOf(pack, it)), {
      op: it.onFire ? 'putOutFire' : 'startFire',
      ship,
    });
    if (canLoseMorale(it)) steps.push({ op: 'moraleCheck', ship, dice: 1 });
    for (const section of SECTIONS)
      if (it.loads[section].stage === 'loading') steps.push({ op: 'reload', ship, section });
    if (awaitsFor(state, ship, 'reprieve')) steps.push({ op: 'cancelStrike', ship });
  }
  for (const side of SIDES) {
    const ship = flagshipOf(state, side).id;
    steps.push({ op: 'draw', ship, cards: 1 });
    if (state.sides[side].hand.length > 0) steps.push({ op: 'discard', ship, cards: 1 });
  }
  if (mayShiftWind(state)) steps.push({ op: 'shiftWind', by: 1 }, { op: 'shiftWind', by: -1 });
  if (state.smoke.length > 0) steps.push({ op: 'clearSmoke' });
  return steps;
}

/** The engine cannot read a card that has only text, so the players apply it, as they would on the table. */
export const byHand = parts.with(
  decision('byHand', {
    asks: ['applyCard'],
    takes: ['applyEffect', 'done'],
    ask: ({ state }, { card, side, left }) =>
      left > 0 ? { player: playerOf(state, side), kind: 'applyCard', params: { card, text: card, left } } : null,
    offers: (context, _frame, player) => [
      { type: 'done', player },
      ...stepsOpen(context).map((effect) => ({ type: 'applyEffect', player, effect }) as const),
    ],
    answer(game, frame, action) {
      if (action.type === 'done') return;
      game.apply(action.effect.op === 'modify' ? { ...action.effect, card: frame.card } : action.effect, '1.7.5');
      game.next({ ...frame, left: frame.left - 1 });
    },
  }),
);
