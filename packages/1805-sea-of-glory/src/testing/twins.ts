// Plays on two games in which a fleet has changed places with fog or a frigate, to see when the enemy can tell.

import type { Random } from '@age-of-sail/core';
import { sameJson } from '@age-of-sail/core/authoring';
import { engine } from '../game.js';
import { blockOf, findBlock, isFleet } from '../model/blocks.js';
import type { Block } from '../model/pieces.js';
import { samePlace } from '../model/places.js';
import { enemyOf, type Side } from '../model/terms.js';
import type { Action, GameEvent, State } from '../rules/index.js';

/** The events by which the rules show what a block holds, or how strong it is. */
const TELLING: readonly GameEvent['type'][] = [
  'fogLifted',
  'sighted',
  'mastsCounted',
  'spied',
  'shipsLost',
  'frigateLost',
  'raidShown',
  'gameEnded',
];

/** A fleet and a block with no ships that could change places unseen. */
function pairsIn(state: State, side: Side): [Block, Block][] {
  const free = state.blocks[side].filter(
    ({ place, bound }) => (place.kind === 'sea' || place.kind === 'zone') && bound !== 'closest',
  );
  const shipless = free.filter((block) => !isFleet(block));
  return free
    .filter(({ kind }) => kind === 'fleet')
    .flatMap((fleet) => shipless.map((it): [Block, Block] => [fleet, it]));
}

function renamed(action: Action, a: string, b: string): Action {
  const other = (id: unknown): unknown => (id === a ? b : id === b ? a : id);
  const fields = Object.entries(action).map(([key, it]) => [key, key === 'block' || key === 'into' ? other(it) : it]);
  return Object.fromEntries(fields);
}

/** The steps that the twins took together, and the first thing that told them apart unlawfully, if anything did. */
export function playTwins(
  start: State,
  side: Side,
  random: Random,
  most: number,
): { steps: number; leak: string | null } {
  const pairs = start.activation ? [] : pairsIn(start, side);
  if (pairs.length === 0) return { steps: 0, leak: null };
  const [a, b] = random.pick(pairs);
  const swapped = start.blocks[side].map((it) =>
    it === a ? { ...b, place: a.place } : it === b ? { ...a, place: b.place } : it,
  );
  let [one, two]: [State, State] = [start, { ...start, blocks: { ...start.blocks, [side]: swapped } }];
  const enemy = enemyOf(side);
  for (let steps = 0; steps < most; steps++) {
    const [seen, twin] = [engine.viewFor(one, enemy), engine.viewFor(two, enemy)];
    const isTold = [...seen.events, ...twin.events].some(({ type }) => TELLING.includes(type));
    if (one.outcome || two.outcome) return { steps, leak: null };
    if (!sameJson([seen, engine.legalActions(one, enemy)], [twin, engine.legalActions(two, enemy)])) {
      return { steps, leak: isTold ? null : JSON.stringify([seen.pending, seen.events, twin.pending, twin.events]) };
    }
    // A block that has left the map may come back as another, which the twins would not share.
    const isOut = ({ id }: Block): boolean =>
      [one, two].every((state) => (findBlock(state, side, id)?.place.kind ?? 'port') !== 'port');
    if (!isOut(a) || !isOut(b)) return { steps, leak: null };
    // The owner makes the same moves on the board in both games, for as long as he can.
    const player = random.pick(engine.pendingDecisions(one)).player;
    // A battle can part two blocks that stood together in the same way in both games. Then each is its own twin.
    const areSwapped = samePlace(blockOf(one, side, a.id).place, blockOf(two, side, b.id).place);
    const twinOf = (action: Action): Action => (player === side && areSwapped ? renamed(action, a.id, b.id) : action);
    const common = engine.legalActions(one, player).filter((it) => !engine.checkAction(two, twinOf(it)));
    if (common.length === 0) return { steps, leak: null };
    const action = random.pick(common);
    [one, two] = [engine.applyAction(one, action), engine.applyAction(two, twinOf(action))];
  }
  return { steps: most, leak: null };
}
