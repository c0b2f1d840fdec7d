import { must } from '@age-of-sail/core/authoring';
import { countMasts, lookOut } from '../blockade/masts.js';
import { editBlock } from '../blocks/placing.js';
import { hexOf, isAfloat } from '../map/places.js';
import { chitOf, indexOf } from '../pack/lookup.js';
import type { Block } from '../pieces.js';
import type { Activation } from '../state.js';
import { enemyOf } from '../terms.js';
import { type Context, type Game, procedure } from '../types.js';

/** The activation in progress. */
export const activationOf = ({ state }: Context): Activation => must(state.activation, 'The activation');

/** Starts a side's activation. */
export function beginActivation(game: Game, open: Pick<Activation, 'side' | 'kind' | 'area' | 'allowance'>): void {
  const { side, kind, area, allowance } = open;
  game.edit().activation = {
    side,
    kind,
    area,
    allowance,
    chosen: [],
    ashore: [],
    sailed: [],
    split: [],
    searched: [],
    watched: [],
    patrol: null,
  };
}

/** Whether a block of the active side is active: on a wind chit every one in its area is, moved or not (§14.0). */
export function isActive(context: Context, block: Block): boolean {
  const { area, chosen } = activationOf(context);
  if (!isAfloat(block.place)) return false;
  return block.move !== null || (area ? hexOf(context, block.place)?.area === area : chosen.includes(block.id));
}

/** One side's use of a wind or bonus chit: it moves, then searches, then merges (§9.2, §9.6). */
export const activation = procedure('activation', (game, { side, chit: id }) => {
  const chit = chitOf(game.pack, id);
  if (chit.kind === 'wind') {
    const { area } = must(indexOf(game.pack).winds.get(chit.wind));
    beginActivation(game, { side, kind: 'wind', area, allowance: chit.points });
    for (const block of game.state.blocks[side]) {
      if (block.place.kind === 'zone' && isActive(game, block)) countMasts(game, block);
    }
    lookOut(game, side, ({ place }) => hexOf(game, place)?.area === area);
  } else if (chit.kind === 'bonus') beginActivation(game, { side, kind: 'bonus', area: null, allowance: chit.hexes });
  else return;
  // §6.9.3, §7.6: damaged ships go home as their fleet is activated, before it divides or moves.
  if (side === 'british' && chit.kind === 'wind') game.next({ kind: 'homeward', side, zones: [] });
  game.next({ kind: 'impulse' }, { kind: 'searches' }, { kind: 'rendezvous' }, { kind: 'standDown' });
});

/** Ends an activation. */
export const standDown = procedure('standDown', (game) => {
  const { side } = activationOf(game);
  lookOut(game, enemyOf(side), (block) => isActive(game, block));
  for (const block of game.state.blocks[side]) if (block.move) editBlock(game, block).move = null;
  game.edit().activation = null;
});
