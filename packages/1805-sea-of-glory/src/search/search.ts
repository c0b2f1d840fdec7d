// The rolls of one search, and what a success brings (§14.0).
import type { Modifier } from '@age-of-sail/core';
import { idsOf, sumOf } from '@age-of-sail/core/authoring';
import { activationOf } from '../activation/activation.js';
import { beginBattle } from '../battle/opening.js';
import { blockOf, isFleet, moverOf } from '../blocks/blocks.js';
import { editMove, removeBlock } from '../blocks/placing.js';
import { byPlace, isOffStation, samePlace, sameWaters } from '../map/places.js';
import type { Block, Place } from '../pieces.js';
import { refusal } from '../refusals.js';
import { enemyOf, type Side, sides } from '../terms.js';
import { type Context, decision, done, type Frame, type Game, readBoth } from '../types.js';
import { noteSighting, reportOn } from './intelligence.js';
import { SPOTTED, searchModifiers } from './modifiers.js';

type Search = Frame<'search'>;

const named = ({ state }: Context, side: Side, ids: readonly string[]): Block[] =>
  state.blocks[side].filter((block) => ids.includes(block.id));

/** A side's blocks in the waters searched. The North Sea Fleet counts as being in the hex that it searches (§14.7). */
function present({ state }: Context, { waiting, found, place }: Search, side: Side): Block[] {
  const isSearching = (block: Block): boolean => waiting.includes(block.id) || found.includes(block.id);
  return state.blocks[side]
    .map((block) => (block.place.kind === 'northSea' && isSearching(block) ? { ...block, place } : block))
    .filter((block) => sameWaters(block.place, place));
}

const modifiersOf = (context: Context, frame: Search, block: Block): Modifier[] =>
  searchModifiers(context, activationOf(context).kind, frame, block);

function ruleOf({ active, place }: Search, block: Block): string {
  if (block.place.kind === 'northSea') return '14.7';
  if (place.kind === 'sea') return active ? '14.1' : '14.5';
  return active ? '14.4' : '14.2';
}

function spots(game: Game, frame: Search, block: Block): boolean {
  const rule = ruleOf(frame, block);
  const roll = game.roll({ die: 'd6', count: 2, label: 'a search', rule, modifiers: modifiersOf(game, frame, block) });
  const success = roll.total >= SPOTTED;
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
  for (const side of sides) {
    const blocks = present(game, frame, side);
    for (const place of positionsOf(blocks)) {
      const report = reportOn(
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
  readBoth(game);
  const spotted = active ? undefined : moverOf(game.state);
  if (spotted) editMove(game, spotted, { spotted: true });
  reveal(game, frame);
  const fights = (block: Block): boolean => isFleet(block) && !isOffStation(block.place);
  const hunters = idsOf(named(game, side, found).filter(fights));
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

/** British blocks must search. The Allies choose, and are asked of fog too, which can only decline. */
export const search = decision('search', {
  takes: ['search', 'done'],
  ask: (context, { side, waiting }) =>
    side === 'allied' && named(context, side, waiting).length > 0
      ? { player: side, kind: 'search', rule: '14.0', prompt: 'Search with a fleet, or stop.' }
      : null,
  offers: (context, { waiting }, player) => [
    ...named(context, player, waiting)
      .filter(isFleet)
      .map(({ id }) => ({ type: 'search', player, block: id }) as const),
    done(player),
  ],
  refuse: () => refusal('CANNOT_SEARCH'),
  answer(game, frame, action) {
    if (action.type === 'done') {
      conclude(game, frame);
      return;
    }
    const success = spots(game, frame, blockOf(game.state, frame.side, action.block));
    const waiting = frame.waiting.filter((id) => id !== action.block);
    game.next({ ...frame, waiting, found: success ? [...frame.found, action.block] : frame.found });
  },
  otherwise(game, frame) {
    // Rolled in an order that says nothing of which block is which.
    const searchers = named(game, frame.side, frame.waiting).sort(
      (a, b) => byPlace(a, b) || sumOf(modifiersOf(game, frame, a)) - sumOf(modifiersOf(game, frame, b)),
    );
    const found = idsOf(searchers.filter((block) => spots(game, frame, block)));
    conclude(game, { ...frame, found: [...frame.found, ...found] });
  },
});
