import { defineRule, type Game, idSchema, must } from '../../authoring/index.js';
import { afloat, indexOf, type Side, shipId as ship, sideSchema as side } from '../model.js';
import { anyTime, decision, type Types } from './builders.js';

const parts = defineRule({
  sections: ['3.2', '3.4'],
  frames: { reaction: { side } },
  decisions: { reaction: {} },
  actions: {
    /** Plays a brace card against a shot. */
    brace: {},
    /** Plays a carpenter card, at any time. */
    repair: { rule: '3.4', ship },
  },
  events: {
    /** A side played a card. */
    played: { side, card: idSchema },
  },
});

function playCard(game: Game<Types>, side: Side, card: string): void {
  const hand = game.edit('hands', side);
  hand.splice(hand.indexOf(card), 1);
  game.emit({ type: 'played', rule: '3.2', side, card, reveals: true });
}

/** A brace card answers a shot, and a carpenter may be played at any time. */
export const cards = parts.with(
  decision('reaction', {
    asks: ['reaction'],
    takes: ['brace', 'pass'],
    place: { next: ['shot'] },
    // Asked by the size of the hand, which is public, so that the pause says nothing of what is in it.
    ask: ({ state }, { side }) => (state.hands[side].length > 0 ? { player: side, kind: 'reaction' } : null),
    offers: ({ state }, _frame, player) => [
      ...(state.hands[player].includes('brace') ? [{ type: 'brace', player } as const] : []),
      { type: 'pass', player },
    ],
    assumed: (_context, _frame, player) => ({ type: 'pass', player }),
    answer(game, { side }, action) {
      if (action.type === 'pass') return;
      playCard(game, side, 'brace');
      game.amend('shot', { braced: true });
    },
  }),
  anyTime({
    takes: ['repair'],
    offers: ({ state }, player) =>
      state.hands[player].includes('carpenter')
        ? afloat(state, player).map((ship) => ({ type: 'repair', player, ship }))
        : [],
    answer(game, { player, ship }) {
      playCard(game, player, 'carpenter');
      const mended = must(game.edit('ships', indexOf(game.state, ship)));
      mended.hull = Math.min(99, mended.hull + 1);
    },
  }),
);
