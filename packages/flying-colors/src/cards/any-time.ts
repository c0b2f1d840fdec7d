// The events whose text names no moment. They are offered at every unsealed decision of their holder (4.8.2 g).
import { must } from '@age-of-sail/core/authoring';
import { editShip, isInAction, marked, shipOf } from '../fleet/ships.js';
import { seatOf, sideAt } from '../fleet/sides.js';
import { record } from '../movement/mover.js';
import { changeSail, sailOffers } from '../movement/preparations.js';
import type { CardEffects } from '../pack/pieces.js';
import { refusal } from '../refusals.js';
import { BROADSIDES } from '../sea/compass.js';
import { anyTime, decision, type Frame, type Move, type Position, type Ship } from '../types.js';
import { hasHadEvent, noteEvent } from './effects.js';
import { carryOutEvent } from './events.js';
import { cardBar, handOf, showCard } from './hands.js';
import { fitsShip } from './moments.js';
import { anyTimeUseSchema, CARD_USES, IGNORED, type IGNORING } from './uses.js';

type Use = Move<'playCardNow'>['use'];
type Ignoring = (typeof IGNORING)[number];
type Target = Omit<Frame<'cardTarget'>, 'kind'>;
type Naming = Move<'reload' | 'setFullSail' | 'takeInSail' | 'nameShip'>;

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
): Move<'playCardNow'>[] {
  const offers: Move<'playCardNow'>[] = [];
  for (const use of anyTimeUseSchema.options) {
    const card = must(CARD_USES[use].card);
    if (has(card) && fitsNow(position, side, use)) offers.push({ type: 'playCardNow', player, card, use });
  }
  return offers;
}

/** Plays one of those events. */
export const anyTimeCards = anyTime({
  takes: ['playCardNow'],
  offers({ state }, player) {
    // One card is settled before the next is played, lest the first be left with no ship to name.
    if (!state.options.initiativeCards || state.agenda.at(-1)?.kind === 'cardTarget') return [];
    const { id } = sideAt(state, player);
    return anyTimeOffers(state, id, player, (card) => handOf(state, id).includes(card));
  },
  refuse: ({ state }, action) =>
    refusal(state, action, () => cardBar(state, sideAt(state, action.player).id, action.card)),
  answer(game, { player, card, use }) {
    const side = sideAt(game.state, player).id;
    showCard(game, side, card, use, null);
    if (isIgnoring(use)) game.edit('orders').card = { ...must(game.state.orders?.card), ...IGNORED[use] };
    else game.next({ kind: 'cardTarget', side, use });
  },
});

/** Names the ship for an event that was played at any time. */
export const cardTarget = decision('cardTarget', {
  takes: ['reload', 'setFullSail', 'takeInSail', 'nameShip'],
  ask: ({ state }, frame) =>
    targetOffers(state, frame, '').length > 0
      ? {
          player: seatOf(state, frame.side),
          kind: 'cardTarget',
          rule: '4.8.2',
          prompt: 'Which ship is the card played on?',
        }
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
      if (activation?.ship === ship && activation.stage === 'ready') record(game, 'topmen');
      changeSail(game, ship, action.type === 'setFullSail');
    }
  },
});
