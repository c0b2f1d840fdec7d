import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blocksAt, blocksOf, NORTH_SEA } from '../../model/blocks.js';
import { type Block, type Place, placeSchema } from '../../model/pieces.js';
import { atSea, byPlace, isAfloat, isOffStation, samePlace, sameWaters } from '../../model/places.js';
import { enemyOf } from '../../model/terms.js';
import { isRealPlace } from '../../pack/waters.js';
import { activationOf, isActive } from '../basics/active-blocks.js';
import { done, IN_ACTIVATION } from '../basics/steps.js';
import { type Context, decision, type Game, procedure } from '../builders.js';
import { isHurried } from './modifiers.js';

const parts = defineRule({
  sections: ['14.1', '14.4'],
  frames: {
    /** Lists the positions from which the active side may search. Only blocks in one position roll together (14.0). */
    searches: {},
    /**
     * The active side takes its searches in the order that it likes. Fog counts, so that it is not known by the pause.
     */
    sweep: {
      /** The positions that have yet to search. */
      places: z.array(placeSchema).max(200),
    },
  },
  decisions: {
    /** From which position the active side searches next. It is asked while two or more have yet to search. */
    searchOrder: {
      rule: '14.0',
      /** Whether the side may leave the rest unsearched, as only the Allies may. */
      mayStop: z.boolean(),
    },
  },
  actions: {
    /** Names the hex, or the position in a patrol zone, whose blocks search next. */
    searchNext: {
      rule: '14.0',
      /** The hex, or the position in a patrol zone. */
      place: placeSchema,
    },
  },
  refusals: {
    /** You have no search left to make there. */
    NOTHING_TO_SEARCH: { rule: '14.0' },
    /** British blocks must make every search that they can. */
    MUST_SEARCH: { rule: '14.0' },
  },
});

/** Whether an active block is placed to search, and has yet to (14.0, 14.1, 14.4). */
function maySweep(context: Context, block: Block): boolean {
  const { kind, searched, side } = activationOf(context);
  const { place } = block;
  if (!blocksOf(context.state, enemyOf(side)).some((enemy) => sameWaters(enemy.place, place))) return false;
  if (!isActive(context, block) || isOffStation(place) || searched.includes(block.id)) return false;
  return place.kind === 'zone' || !isHurried(kind, block);
}

/** The active blocks that may search from one position. */
export function sweepers(context: Context, place: Place): string[] {
  const { state } = context;
  const { side, patrol } = activationOf(context);
  const ids = idsOf(state.blocks[side].filter((it) => samePlace(it.place, place) && maySweep(context, it)));
  const isPatrolled = patrol && samePlace(place, atSea(patrol)) && blocksAt(state, 'allied', place).length > 0;
  return isPatrolled ? [...ids, NORTH_SEA] : ids;
}

/** Those of some positions from which a block has yet to search. */
export const stillOpen = (context: Context, places: readonly Place[]): Place[] =>
  places.filter((place) => sweepers(context, place).length > 0);

function beginSweep(game: Game, place: Place): void {
  const { side, searched } = activationOf(game);
  const waiting = sweepers(game, place);
  game.edit('activation').searched = [...new Set([...searched, ...waiting])];
  game.next({ kind: 'search', side, place, active: true, waiting, found: [] });
}

/** Active blocks search once all have moved. */
export const sweep = parts.with(
  procedure('searches', {
    place: IN_ACTIVATION,
    run(game) {
      const { side, patrol } = activationOf(game);
      const found = game.state.blocks[side].filter((block) => maySweep(game, block)).map(({ place }) => ({ place }));
      if (patrol) found.push({ place: atSea(patrol) });
      const places: Place[] = [];
      for (const { place } of found.sort(byPlace)) if (!places.some((it) => samePlace(it, place))) places.push(place);
      if (places.length > 0) game.next({ kind: 'sweep', places });
    },
  }),
  decision('sweep', {
    asks: ['searchOrder'],
    takes: ['searchNext', 'done'],
    place: IN_ACTIVATION,
    validate(context, { places }, report) {
      if (!places.every((it) => isAfloat(it) && isRealPlace(context, it)))
        report([], 'has a place that is not on the charts');
    },
    ask(context, { places }) {
      if (places.length < 2 || stillOpen(context, places).length < 2) return null;
      const { side: player } = activationOf(context);
      const secret = player === 'allied';
      return { player, kind: 'searchOrder', params: { mayStop: secret }, secret };
    },
    offers: (context, { places }, player) => [
      ...stillOpen(context, places).map((place) => ({ type: 'searchNext', player, place }) as const),
      ...(player === 'allied' ? [done(player)] : []),
    ],
    refuse: (_context, _frame, { type }) => (type === 'done' ? 'MUST_SEARCH' : 'NOTHING_TO_SEARCH'),
    answer(game, { places }, action) {
      if (action.type === 'done') return;
      beginSweep(game, action.place);
      game.next({ kind: 'sweep', places: places.filter((it) => !samePlace(it, action.place)) });
    },
    otherwise(game, { places }) {
      for (const place of stillOpen(game, places)) beginSweep(game, place);
    },
  }),
);
