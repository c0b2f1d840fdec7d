import { defineRule, must, type Report } from '@age-of-sail/core/authoring';
import { hasHadEvent } from '../../model/card-events.js';
import {
  anyTimeUseSchema,
  CARD_USES,
  type CardEffects,
  cardSchema,
  cardUseSchema,
  IGNORED,
  type IGNORING,
  targetedUseSchema,
} from '../../model/cards.js';
import { BROADSIDES, broadsideSchema } from '../../model/compass.js';
import { shipId, sideId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import type { Position } from '../../model/position.js';
import { isInAction, marked, shipOf } from '../../model/ships.js';
import { seatOf, sideAt } from '../../model/sides.js';
import { noteEvent } from '../basics/card-moments.js';
import { editShip, refusal } from '../basics/ships.js';
import { type Action, anyTime, type Context, decision, type Frame } from '../builders.js';
import { noteDone } from '../command/activating.js';
import { changeSail, sailOffers } from '../sea/full-sail.js';
import { carryOutEvent } from './events.js';
import { cardFault, handOf, showCard } from './hands.js';
import { fitsShip } from './moments.js';

const parts = defineRule({
  sections: ['4.8.2'],
  frames: {
    /** Names the ship for an event that was played at any time. */
    cardTarget: { side: sideId, use: targetedUseSchema },
  },
  decisions: {
    /** Which ship an event is for, once it has been played at any time. */
    cardTarget: { use: cardUseSchema },
  },
  actions: {
    /** Plays an event that is allowed at any time. */
    playCardNow: {
      card: cardSchema,
      /** What it is played for. */
      use: anyTimeUseSchema,
    },
    /** Names the broadside that is reloaded. */
    reload: { ship: shipId, broadside: broadsideSchema },
    /** Names the ship that an event was played on. */
    nameShip: { ship: shipId },
  },
  events: {
    /** The ship was named for an event played at any time. */
    shipNamed: { ship: shipId, use: cardUseSchema },
    /** A broadside was reloaded. */
    reloaded: { ship: shipId, broadside: broadsideSchema },
  },
});

type Use = Action<'playCardNow'>['use'];
type Ignoring = (typeof IGNORING)[number];
type Target = Omit<Frame<'cardTarget'>, 'kind'>;
type Naming = Action<'reload' | 'setFullSail' | 'takeInSail' | 'nameShip'>;

const isIgnoring = (use: Use): use is Ignoring => use in IGNORED;

/** Whether each effect of a card is one that its player would be rid of. */
const HAMPERS: Readonly<Record<Ignoring, (effects: CardEffects) => boolean>> = {
  ignoreWear: ({ wear }) => wear > 1,
  ignoreTack: ({ tack }) => tack < 0,
  ignoreSpeed: () => false,
  ignoreFire: ({ fire }) => fire < 0,
  ignoreCommandCheck: ({ commandCheck }) => commandCheck > 0,
};

function namings(position: Position, use: Target['use'], ship: Ship, player: string): Naming[] {
  if (use === 'expertTopmen') return sailOffers(position, ship, player);
  if (use !== 'reload') return fitsShip(position, use, ship) ? [{ type: 'nameShip', player, ship: ship.id }] : [];
  return BROADSIDES.filter((it) => ship.fired[it]).map((broadside) => ({
    type: 'reload',
    player,
    ship: ship.id,
    broadside,
  }));
}

const isOpenTo = (position: Position, side: string, ship: Ship): boolean =>
  ship.side === side && isInAction(ship) && !hasHadEvent(position, side, ship.id);

/** The ships that an event could be played on, as the actions that would name them. */
const targetOffers = (position: Position, { side, use }: Target, player: string): Naming[] =>
  position.ships.flatMap((ship) => (isOpenTo(position, side, ship) ? namings(position, use, ship, player) : []));

function fitsNow(position: Position, side: string, use: Use): boolean {
  const { orders, ships } = position;
  if (!isIgnoring(use))
    return ships.some((ship) => isOpenTo(position, side, ship) && namings(position, use, ship, '').length > 0);
  return orders?.side === side && !orders.outOfCommandOption && orders.card !== null && HAMPERS[use](orders.card);
}

/** The plays that a side could make now with any card that passes a test. */
export function anyTimeOffers(
  position: Position,
  side: string,
  player: string,
  has: (card: number) => boolean,
): Action<'playCardNow'>[] {
  const offers: Action<'playCardNow'>[] = [];
  for (const use of anyTimeUseSchema.options) {
    const card = must(CARD_USES[use].card);
    if (has(card) && fitsNow(position, side, use)) offers.push({ type: 'playCardNow', player, card, use });
  }
  return offers;
}

/** Reports a step of card play in a game that has no cards. */
export function checkCardsInUse({ state }: Context, _frame: Frame, report: Report): void {
  if (!state.options.initiativeCards) report([], 'needs initiative cards');
}

/** The events whose text names no moment are offered at every unsealed decision of their holder. */
export const anyMoment = parts.with(
  decision('cardTarget', {
    asks: ['cardTarget'],
    takes: ['reload', 'setFullSail', 'takeInSail', 'nameShip'],
    validate: checkCardsInUse,
    ask: ({ state }, frame) =>
      targetOffers(state, frame, '').length > 0
        ? { player: seatOf(state, frame.side), kind: 'cardTarget', params: { use: frame.use } }
        : null,
    offers: ({ state }, frame, player) => targetOffers(state, frame, player),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CARD_NOT_PLAYABLE'),
    answer(game, { side, use }, action) {
      const { ship } = action;
      noteEvent(game, side, ship);
      if (action.type === 'nameShip') {
        game.emit({ type: 'shipNamed', rule: '4.8.2', ship, use });
        carryOutEvent(game, side, use, ship);
      } else if (action.type === 'reload') {
        const { broadside } = action;
        editShip(game, ship).fired = marked(shipOf(game.state, ship).fired, broadside, false);
        game.emit({ type: 'reloaded', rule: '4.8.2', ship, broadside });
      } else {
        const { activation } = game.state;
        if (activation?.ship === ship && activation.stage === 'ready') noteDone(game, 'topmen');
        changeSail(game, ship, action.type === 'setFullSail');
      }
    },
  }),
  anyTime({
    takes: ['playCardNow'],
    offers({ state }, player) {
      // One card is settled before the next is played, lest the first be left with no ship to name.
      if (!state.options.initiativeCards || state.agenda.at(-1)?.kind === 'cardTarget') return [];
      const { id } = sideAt(state, player);
      return anyTimeOffers(state, id, player, (card) => handOf(state, id).includes(card));
    },
    refuse: ({ state }, { player, card }) => cardFault(state, sideAt(state, player).id, card),
    answer(game, { player, card, use }) {
      const side = sideAt(game.state, player).id;
      showCard(game, side, card, use, null);
      if (isIgnoring(use)) game.edit('orders').card = { ...must(game.state.orders?.card), ...IGNORED[use] };
      else game.next({ kind: 'cardTarget', side, use });
    },
  }),
);
