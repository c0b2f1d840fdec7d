import { type Context, frameBuilders, type Game, must, type Outcome, quoted, type Rules, rollOn } from '../index.js';
import type { Skirmish } from './schemas.js';

type Player = Skirmish['Player'];
type State = Skirmish['State'];

const { procedure, decision, sealed, anyTime } = frameBuilders<Skirmish>();
const LAST_TURN = 6;

const enemyOf = (side: Player): Player => (side === 'red' ? 'blue' : 'red');
const indexOf = (state: State, id: string): number => state.ships.findIndex((ship) => ship.id === id);

/** The ids of a side's ships that are still afloat. */
export const afloat = (state: State, side: Player): string[] =>
  state.ships.filter((ship) => ship.side === side && ship.hull > 0).map(({ id }) => id);

/** The side with more hull left wins. */
export function score({ state }: Context<Skirmish>): Outcome<Player> {
  const hull = (side: Player): number => state.ships.reduce((sum, it) => sum + (it.side === side ? it.hull : 0), 0);
  const scores = { red: hull('red'), blue: hull('blue') };
  const winner = scores.red === scores.blue ? null : scores.red > scores.blue ? 'red' : 'blue';
  return {
    winner,
    reason: winner ? `The ${winner} side has more hull left.` : 'The sides are level.',
    rule: '5',
    scores,
  };
}

function playCard(game: Game<Skirmish>, side: Player, card: string): void {
  const hand = game.edit('hands', side);
  hand.splice(hand.indexOf(card), 1);
  game.emit({ type: 'played', rule: '3.2', side, card, reveals: true });
}

/** The code for each kind of frame. */
export const frames: Rules<Skirmish>['frames'] = {
  turn: procedure('turn', (game) => {
    for (const side of game.state.players) {
      if (game.state.deck.length === 0) break;
      const card = game.draw({ label: `${side}'s card`, rule: '1.1' }, game.state.deck);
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
  }),

  loading: sealed('loading', {
    takes: ['load', 'done'],
    ask: (_context, _frame, _player, picks) =>
      picks.at(-1)?.type === 'done' ? null : { kind: 'load', rule: '2.1', prompt: 'Load another ship?' },
    offers: ({ state }, _frame, player, picks) => [
      ...afloat(state, player)
        .filter((ship) => !picks.some((pick) => pick.type === 'load' && pick.ship === ship))
        .map((ship) => ({ type: 'load', player, ship }) as const),
      { type: 'done', player },
    ],
    resolve(game, _frame, picksOf) {
      game.edit().loaded = game.state.players
        .flatMap(picksOf)
        .flatMap((pick) => (pick.type === 'load' ? pick.ship : []));
    },
  }),

  orders: decision('orders', {
    takes: ['fire', 'pass'],
    ask: (_context, { side }) => ({ player: side, kind: 'orders', rule: '3.1', prompt: 'Fire or pass.' }),
    offers: ({ state }, _frame, player) => [
      ...afloat(state, player)
        .filter((ship) => state.loaded.includes(ship))
        .flatMap((ship) =>
          afloat(state, enemyOf(player)).map((target) => ({ type: 'fire', player, ship, target }) as const),
        ),
      { type: 'pass', player },
    ],
    refuse: ({ state }, _frame, action) =>
      action.type === 'fire' && !afloat(state, action.player).includes(action.ship)
        ? { code: 'UNKNOWN_SHIP', rule: '3.1', message: `You have no ship ${quoted(action.ship)} afloat.` }
        : null,
    answer(game, frame, action) {
      if (action.type === 'pass') return;
      const { ship, target } = action;
      game.edit().loaded = game.state.loaded.filter((id) => id !== ship);
      game.next({ kind: 'reaction', side: enemyOf(frame.side) }, { kind: 'shot', ship, target, braced: false }, frame);
    },
  }),

  reaction: decision('reaction', {
    takes: ['brace', 'pass'],
    // Asked by the size of the hand, which is public, so that the pause says nothing of what is in it.
    ask: ({ state }, { side }) =>
      state.hands[side].length > 0 ? { player: side, kind: 'reaction', rule: '3.2', prompt: 'Brace?' } : null,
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

  shot: procedure('shot', (game, { ship, target, braced }) => {
    const { options } = game.state;
    const { roll, result: hits } = rollOn(game, game.pack.gunnery, {
      label: `${ship}'s shot`,
      rule: '3.3',
      modifiers: [
        { reason: 'braced', value: braced ? -2 : 0 },
        { reason: 'heavy shot', value: options.heavyShot?.bonus ?? 0 },
        { reason: 'carronades', value: options.carronades ? 1 : 0 },
        { reason: 'damp powder', value: options.dampPowder ? -1 : 0 },
      ],
    });
    const struck = game.edit('ships', indexOf(game.state, target));
    struck.hull = Math.max(0, struck.hull - hits);
    game.emit({ type: 'fired', rule: '3.3', ship, target, roll, hits });
    if (afloat(game.state, struck.side).length === 0) game.end(score(game));
  }),

  turnEnd: procedure('turnEnd', (game) => {
    if (game.state.turn >= LAST_TURN) game.end(score(game));
    else if (game.nextTurn()) game.next({ kind: 'turn' });
  }),
};

/** A carpenter may be played at any time. */
export const repairs = anyTime({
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
});
