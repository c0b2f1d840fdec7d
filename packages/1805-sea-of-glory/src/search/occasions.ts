// When blocks search: the inactive as a mover passes, and the active once all have moved (§14.0).
import { idsOf, must } from '@age-of-sail/core/authoring';
import { activationOf, isActive } from '../activation/activation.js';
import { lookOut } from '../blockade/masts.js';
import { blocksAt, moverOf, NORTH_SEA } from '../blocks/blocks.js';
import { relocate } from '../blocks/placing.js';
import { atSea, byPlace, hexAt, isOffStation, offPort, samePlace, sameWaters } from '../map/places.js';
import type { Block, Place } from '../pieces.js';
import { refusal } from '../refusals.js';
import { enemyOf } from '../terms.js';
import { type Context, decision, done, type Game, procedure } from '../types.js';
import { isHurried } from './modifiers.js';

/** The inactive blocks in one position of a patrol zone, or At Sea in the narrows, search for the mover. */
export const watch = procedure('watch', (game, { station, met }) => {
  const mover = moverOf(game.state);
  if (!mover) return;
  const { side, watched } = activationOf(game);
  const hex = hexAt(game, mover.place);
  const post = station ? offPort(must(hex.port), station) : atSea(hex.id);
  const place = met ? offPort(must(hex.port), met) : post;
  // A mover that has thought again passes nobody, but is still sought where it lies by those it had stopped beside.
  if (station && !mover.move.intent && (station === 'offStation' || !samePlace(mover.place, place))) return;
  const waiting = idsOf(blocksAt(game.state, enemyOf(side), post)).filter(
    (id) => !watched.some((it) => it.mover === mover.id && it.watcher === id),
  );
  if (waiting.length === 0) return;
  game.edit('activation', 'watched').push(...waiting.map((watcher) => ({ mover: mover.id, watcher })));
  if (!samePlace(mover.place, place)) relocate(game, mover, place, '11.4');
  lookOut(game, enemyOf(side), ({ id }) => id === mover.id);
  game.next({ kind: 'search', side: enemyOf(side), place, active: false, waiting, found: [] });
});

/** Whether an active block is placed to search, and has yet to (§14.0, §14.1, §14.4). */
function maySweep(context: Context, block: Block): boolean {
  const { kind, searched, side } = activationOf(context);
  const { place } = block;
  if (!isActive(context, block) || isOffStation(place) || searched.includes(block.id)) return false;
  if (!context.state.blocks[enemyOf(side)].some((enemy) => sameWaters(enemy.place, place))) return false;
  return place.kind === 'zone' || !isHurried(kind, block);
}

/** Lists the positions from which the active side may search. Only blocks in one position roll together (§14.0). */
export const searches = procedure('searches', (game) => {
  const { side, patrol } = activationOf(game);
  const found = game.state.blocks[side].filter((block) => maySweep(game, block)).map(({ place }) => ({ place }));
  if (patrol) found.push({ place: atSea(patrol) });
  const places: Place[] = [];
  for (const { place } of found.sort(byPlace)) if (!places.some((it) => samePlace(it, place))) places.push(place);
  if (places.length > 0) game.next({ kind: 'sweep', places });
});

/** The active blocks that may search from one position. */
function sweepers(context: Context, place: Place): string[] {
  const { state } = context;
  const { side, patrol } = activationOf(context);
  const ids = idsOf(state.blocks[side].filter((it) => samePlace(it.place, place) && maySweep(context, it)));
  const isPatrolled = patrol && samePlace(place, atSea(patrol)) && blocksAt(state, 'allied', place).length > 0;
  return isPatrolled ? [...ids, NORTH_SEA] : ids;
}

const stillOpen = (context: Context, places: readonly Place[]): Place[] =>
  places.filter((place) => sweepers(context, place).length > 0);

function beginSweep(game: Game, place: Place): void {
  const { side, searched } = activationOf(game);
  const waiting = sweepers(game, place);
  game.edit('activation').searched = [...new Set([...searched, ...waiting])];
  game.next({ kind: 'search', side, place, active: true, waiting, found: [] });
}

/** The active side takes its searches in the order that it likes. Fog counts, so that it is not known by the pause. */
export const sweep = decision('sweep', {
  takes: ['searchNext', 'done'],
  ask(context, { places }) {
    if (places.length < 2 || stillOpen(context, places).length < 2) return null;
    const { side: player } = activationOf(context);
    const secret = player === 'allied';
    const prompt = `Choose where to search next${secret ? ', or search no more' : ''}.`;
    return { player, kind: 'searchOrder', rule: '14.0', prompt, secret };
  },
  offers: (context, { places }, player) => [
    ...stillOpen(context, places).map((place) => ({ type: 'searchNext', player, place }) as const),
    ...(player === 'allied' ? [done(player)] : []),
  ],
  refuse: (_context, _frame, { type }) => refusal(type === 'done' ? 'MUST_SEARCH' : 'NOTHING_TO_SEARCH'),
  answer(game, { places }, action) {
    if (action.type === 'done') return;
    beginSweep(game, action.place);
    game.next({ kind: 'sweep', places: places.filter((it) => !samePlace(it, action.place)) });
  },
  otherwise(game, { places }) {
    for (const place of stillOpen(game, places)) beginSweep(game, place);
  },
});
