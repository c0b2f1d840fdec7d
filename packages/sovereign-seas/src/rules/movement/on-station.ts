import { defineRule } from '@age-of-sail/core/authoring';
import { areaId } from '../../model/ids.js';
import { moverOf } from '../../model/look-ups.js';
import { markerFields } from '../../model/pieces.js';
import { changeSquadron } from '../basics/squadrons.js';
import { decision, type Game } from '../builders.js';
import { rollForWear } from './wear.js';

const parts = defineRule({
  sections: ['11.A1'],
  options: {
    /** An English squadron that ends a move of two areas or fewer at sea may take +3 in searches, for a die of wear. */
    onStation: { rule: '11.A1' },
  },
  frames: { station: {} },
  decisions: {
    /** Whether the squadron that has just moved goes on station. The answer is open. */
    station: {},
  },
  actions: {
    /** Puts the squadron that has just moved on station. */
    goOnStation: {},
  },
  events: {
    /** A marker goes on station. */
    wentOnStation: {
      ...markerFields,
      /** The area in which it stays. */
      area: areaId,
    },
  },
});

/** The most areas that a squadron may have entered, and still go on station. */
export const STATION_RANGE = 2;

/** Ends the move where the squadron now is: station, then wear, then combining with a friend. */
export function endMove(game: Game, keep?: string): void {
  const { move, squadron } = moverOf(game.state);
  if (keep) game.edit('move').keep = keep;
  const mayStation =
    game.state.options.onStation &&
    move.side === 'england' &&
    squadron.area !== null &&
    move.route.length <= STATION_RANGE;
  if (mayStation) game.next({ kind: 'station' });
  else rollForWear(game);
}

/** An English squadron that has moved two areas or fewer may go on station. */
export const onStation = parts.with(
  decision('station', {
    asks: ['station'],
    takes: ['goOnStation', 'done'],
    place: { phases: ['movement'], next: ['orders'] },
    validate({ state }, _frame, report) {
      if (state.move?.side !== 'england' || !state.options.onStation)
        report([], 'has no squadron that can go on station');
    },
    ask: ({ state }) => ({ player: state.seats.england, kind: 'station' }),
    offers: (_context, _frame, player) => [
      { type: 'goOnStation', player },
      { type: 'done', player },
    ],
    answer(game, _frame, action) {
      if (action.type === 'goOnStation') {
        const { move, squadron, area } = moverOf(game.state);
        changeSquadron(game, move.side, squadron.id, { onStation: true });
        game.emit({ type: 'wentOnStation', rule: '11.A1', side: move.side, token: squadron.token, area });
      }
      rollForWear(game);
    },
  }),
);
