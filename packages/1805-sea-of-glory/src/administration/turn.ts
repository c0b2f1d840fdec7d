// The sequence of play (§4.0).

import { drawOrder, showDueOrders } from '../happenings/admiralty.js';
import { happen } from '../happenings/random.js';
import { finishGame } from '../objectives/victory.js';
import { type Game, procedure } from '../types.js';
import { dateOf, todayOf } from './calendar.js';
import { drawProvisions } from './provisions.js';

const FEVER_ENDS = 5;

/** The administration phase, and then the first chit. Dated events come first, to count for this turn's manpower. */
export const turn = procedure('turn', (game) => {
  const date = dateOf(game);
  const { scenario, frigatesAway } = game.state;
  game.emit({ type: 'turnBegan', rule: '5.1', date });
  for (const happening of todayOf(game).events) {
    if (scenario.rules[happening === 'napoleonMarches' ? 'invasions' : 'randomEvents']) happen(game, happening, null);
  }
  game.next({ kind: 'outfit' });
  for (const { id, returns } of frigatesAway) if (returns === date) game.next({ kind: 'frigateReturn', block: id });
  game.next(
    { kind: 'reinforcements' },
    { kind: 'crossings' },
    { kind: 'housekeeping' },
    { kind: 'conseil' },
    { kind: 'drawChit' },
  );
});

function rollFever(game: Game): void {
  const roll = game.roll({ die: 'd6', label: 'the end of the fever', rule: '5.9' });
  const ended = roll.total >= FEVER_ENDS;
  game.edit().fever = !ended;
  game.emit({ type: 'feverRolled', rule: '5.9', roll, ended });
}

/** The steps from §5.6 to §5.12. Each area keeps its last wind, so the Last Wind markers need no moving. */
export const housekeeping = procedure('housekeeping', (game) => {
  Object.assign(game.edit(), { drawn: [], weather: [], provisions: [] });
  if (game.state.fever) rollFever(game);
  showDueOrders(game);
  if (game.state.scenario.rules.admiraltyEvents && todayOf(game).admiralty) drawOrder(game);
  drawProvisions(game);
});

/** Admiralty events that are due are judged as the turn ends (§5.10). */
export const turnEnd = procedure('turnEnd', (game) => {
  for (const { id, due } of game.state.orders) if (due <= dateOf(game)) game.next({ kind: 'judgeOrder', order: id });
  game.next({ kind: 'nextTurn' });
});

/** Advances the Game Turn marker (§5.1), or ends the game after the last turn (§23.1). */
export const nextTurn = procedure('nextTurn', (game) => {
  if (dateOf(game) >= game.state.scenario.lastTurn) finishGame(game);
  else if (game.nextTurn()) game.next({ kind: 'turn' });
});
