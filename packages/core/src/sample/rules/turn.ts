import { type BareOutcome, type Context, defineRule, idSchema } from '../../authoring/index.js';
import { type Side, sideSchema as side } from '../model.js';
import { procedure, type Types } from './builders.js';

const parts = defineRule({
  sections: ['1.1', '5'],
  frames: { turn: {}, turnEnd: {} },
  events: {
    /** A side drew a card. */
    drew: { side, card: idSchema.nullable() },
  },
  rolls: { card: { side } },
  outcomes: { moreHull: { rule: '5', side }, level: { rule: '5' } },
});

const LAST_TURN = 6;

/** The side with more hull left wins. */
export function score({ state }: Context<Types>): BareOutcome<Types> {
  const hull = (of: Side): number => state.ships.reduce((sum, it) => sum + (it.side === of ? it.hull : 0), 0);
  const scores = { red: hull('red'), blue: hull('blue') };
  if (scores.red === scores.blue) return { id: 'level', winner: null, scores };
  const winner = scores.red > scores.blue ? 'red' : 'blue';
  return { id: 'moreHull', params: { side: winner }, winner, scores };
}

/** Each side draws a card, both load, and each gives its orders. */
export const turn = parts.with(
  procedure('turn', {
    run(game) {
      for (const side of game.state.players) {
        if (game.state.deck.length === 0) break;
        const card = game.draw({ id: 'card', params: { side } }, game.state.deck);
        game.edit('deck').splice(game.state.deck.indexOf(card), 1);
        game.edit('hands', side).push(card);
        game.tell(side, { type: 'drew', rule: '1.1', side, card }, { type: 'drew', rule: '1.1', side, card: null });
      }
      game.next(
        { kind: 'loading' },
        { kind: 'orders', side: 'red' },
        { kind: 'orders', side: 'blue' },
        { kind: 'turnEnd' },
      );
    },
  }),
  procedure('turnEnd', {
    place: { next: [] },
    run(game) {
      if (game.state.turn >= LAST_TURN) game.end(score(game));
      else if (game.nextTurn()) game.next({ kind: 'turn' });
    },
  }),
);
