import {
  type BareModifier,
  defineRule,
  idsOf,
  type Report,
  rollSchema,
  succeeds,
  sumOf,
} from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blockOf, blockWith, isFleet, moverOf, NORTH_SEA } from '../../model/blocks.js';
import { blockId } from '../../model/ids.js';
import { type Block, type Place, placeSchema, reportSchema } from '../../model/pieces.js';
import { byPlace, isAfloat, isOffStation, samePlace, sameWaters } from '../../model/places.js';
import { countSchema, enemyOf, ids, SIDES, type Side, sideSchema } from '../../model/terms.js';
import { isRealPlace } from '../../pack/waters.js';
import { activationOf } from '../basics/active-blocks.js';
import { editMove, removeBlock } from '../basics/placing.js';
import { readBothSecrets } from '../basics/secrecy.js';
import { noteSighting, searchReport } from '../basics/sightings.js';
import { done, IN_ACTIVATION } from '../basics/steps.js';
import { beginBattle } from '../battle/weather-gauge.js';
import { type Context, decision, type Frame, type Game } from '../builders.js';
import { SPOTTED, searchModifiers } from './modifiers.js';

const parts = defineRule({
  sections: ['14.0'],
  frames: {
    /** British blocks must search. The Allies choose, and are asked of fog too, which can only decline. */
    search: {
      /** Who searches. */
      side: sideSchema,
      /** Where, or where the mover is met. */
      place: placeSchema,
      /** Whether the searchers are of the active side. */
      active: z.boolean(),
      /** The blocks that have yet to roll. */
      waiting: ids(100),
      /** The blocks whose rolls have succeeded. */
      found: ids(100),
    },
  },
  decisions: {
    /** Which Allied fleet rolls for a search, if any. British searches are rolled unasked. */
    search: {},
  },
  actions: {
    /** Rolls a search with an Allied fleet. */
    search: {
      /** The fleet. */
      block: blockId,
    },
  },
  events: {
    /** A block searched. */
    searched: {
      /** Who searches. */
      side: sideSchema,
      /** The searcher; null for the enemy. */
      block: blockId.nullable(),
      /** Where it searches from. */
      place: placeSchema,
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** Whether it spots the enemy. */
      success: z.boolean(),
    },
    /** A search found Fog of War blocks. */
    fogLifted: {
      rule: '7.8',
      /** Where they stood. */
      place: placeSchema,
      /** How many. */
      count: countSchema,
    },
    /** A search showed a side's blocks in one position. */
    sighted: {
      /** Whose blocks they are. */
      side: sideSchema,
      /** Where they stand. */
      place: placeSchema,
      /** What was seen. */
      report: reportSchema,
    },
  },
  refusals: {
    /** That block is not a fleet that may roll for this search. */
    CANNOT_SEARCH: {},
  },
  rolls: {
    /** A block's roll to spot the enemy. */
    search: {
      /** Who searches. */
      side: sideSchema,
    },
  },
});

type Search = Frame<'search'>;

const blocksNamed = ({ state }: Context, side: Side, ids: readonly string[]): Block[] =>
  state.blocks[side].filter((block) => ids.includes(block.id));

/** A side's blocks in the waters searched. The North Sea Fleet counts as being in the hex that it searches (14.7). */
function present({ state }: Context, { waiting, found, place }: Search, side: Side): Block[] {
  const isSearching = (block: Block): boolean => waiting.includes(block.id) || found.includes(block.id);
  return state.blocks[side]
    .map((block) => (block.place.kind === 'northSea' && isSearching(block) ? blockWith(block, { place }) : block))
    .filter((block) => sameWaters(block.place, place));
}

const modifiersOf = (context: Context, frame: Search, block: Block): BareModifier[] =>
  searchModifiers(context, activationOf(context).kind, frame, block);

function ruleOf({ active, place }: Search, block: Block): string {
  if (block.place.kind === 'northSea') return '14.7';
  if (place.kind === 'sea') return active ? '14.1' : '14.5';
  return active ? '14.4' : '14.2';
}

function rollSearch(game: Game, frame: Search, block: Block): boolean {
  const rule = ruleOf(frame, block);
  const modifiers = modifiersOf(game, frame, block);
  const params = { side: frame.side };
  const roll = game.roll({ id: 'search', params, rule, die: 'd6', count: 2, modifiers, atLeast: SPOTTED });
  const success = succeeds(roll);
  const place = block.place.kind === 'northSea' ? frame.place : block.place;
  const event = { type: 'searched', rule, side: frame.side, block: block.id, place, roll, success } as const;
  game.tell(frame.side, event, { ...event, block: null });
  return success;
}

function positionsOf(blocks: readonly Block[]): Place[] {
  const places = blocks.toSorted(byPlace).map((block) => block.place);
  return places.filter((place, index) => places.findIndex((it) => samePlace(it, place)) === index);
}

/** Lifts all fog in the waters. If any Allied block remains, both sides report each position. */
function reveal(game: Game, frame: Search): void {
  const fog = present(game, frame, 'allied').filter((block) => block.kind === 'fog');
  for (const place of positionsOf(fog)) {
    const lifted = fog.filter((block) => samePlace(block.place, place));
    game.emit({ type: 'fogLifted', rule: '7.8', place, count: lifted.length });
    for (const block of lifted) removeBlock(game, block, '7.8');
  }
  if (present(game, frame, 'allied').length === 0) return;
  for (const side of SIDES) {
    const blocks = present(game, frame, side);
    for (const place of positionsOf(blocks)) {
      const report = searchReport(
        game.pack,
        blocks.filter((block) => samePlace(block.place, place)),
      );
      game.emit({ type: 'sighted', rule: '14.0', side, place, report });
      noteSighting(game, enemyOf(side), place, report);
    }
  }
}

function conclude(game: Game, frame: Search): void {
  const { side, found, active, place } = frame;
  if (found.length === 0) return;
  readBothSecrets(game);
  const spotted = active ? undefined : moverOf(game.state);
  if (spotted) editMove(game, spotted, { spotted: true });
  reveal(game, frame);
  const fights = (block: Block): boolean => isFleet(block) && !isOffStation(block.place);
  const hunters = idsOf(blocksNamed(game, side, found).filter(fights));
  const quarry = idsOf(
    present(game, frame, enemyOf(side)).filter((it) => fights(it) && (active || it.id === spotted?.id)),
  );
  if (hunters.length === 0 || quarry.length === 0) return;
  beginBattle(
    game,
    place,
    side === 'british' ? { british: hunters, allied: quarry } : { british: quarry, allied: hunters },
  );
}

function checkSearch(context: Context, { side, place, waiting, found }: Search, report: Report): void {
  const isAway = blocksNamed(context, side, [...waiting, ...found]).some(
    (it) => it.id !== NORTH_SEA && !sameWaters(it.place, place),
  );
  if (!isAfloat(place) || !isRealPlace(context, place)) report([], 'is not at a place on the charts');
  else if (isAway) report([], 'has a searcher that is in other waters');
}

/** The rolls of one search, and what a success brings. */
export const search = parts.with(
  decision('search', {
    asks: ['search'],
    takes: ['search', 'done'],
    place: IN_ACTIVATION,
    validate: checkSearch,
    ask: (context, { side, waiting }) =>
      side === 'allied' && blocksNamed(context, side, waiting).length > 0 ? { player: side, kind: 'search' } : null,
    offers: (context, { waiting }, player) => [
      ...blocksNamed(context, player, waiting)
        .filter(isFleet)
        .map(({ id }) => ({ type: 'search', player, block: id }) as const),
      done(player),
    ],
    refuse: () => 'CANNOT_SEARCH',
    answer(game, frame, action) {
      if (action.type === 'done') {
        conclude(game, frame);
        return;
      }
      const success = rollSearch(game, frame, blockOf(game.state, frame.side, action.block));
      const waiting = frame.waiting.filter((id) => id !== action.block);
      game.next({ ...frame, waiting, found: success ? [...frame.found, action.block] : frame.found });
    },
    otherwise(game, frame) {
      // Rolled in an order that says nothing of which block is which.
      const searchers = blocksNamed(game, frame.side, frame.waiting).sort(
        (a, b) => byPlace(a, b) || sumOf(modifiersOf(game, frame, a)) - sumOf(modifiersOf(game, frame, b)),
      );
      const found = idsOf(searchers.filter((block) => rollSearch(game, frame, block)));
      conclude(game, { ...frame, found: [...frame.found, ...found] });
    },
  }),
);
