// The Cross-Channel invasion (§22.4).
import { blocksAt, isFleet, joined, NOBODY } from '../blocks/blocks.js';
import { atSea } from '../map/places.js';
import { orderOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import type { Block, Company } from '../pieces.js';
import type { State } from '../state.js';
import type { Context, Game } from '../types.js';
import { rollAttack } from './raids.js';
import { score } from './victory.js';

/** Whether the army still waits to cross. Russian resolve calls it away for good. */
export function isArmyWaiting({
  state,
  pack,
}: {
  readonly state: Pick<State, 'settled' | 'barges'>;
  readonly pack: Pack;
}): boolean {
  const isCalledAway = state.settled.some(({ id, success }) => success && orderOf(pack, id).task.kind === 'alliance');
  return (state.barges === 'boulogne' || state.barges === 'channel') && !isCalledAway;
}

/** The Allied blocks off Boulogne, if there is still an army to cover. */
export const offBoulogne = (context: Context): Block[] =>
  isArmyWaiting(context) ? blocksAt(context.state, 'allied', atSea(context.pack.sites.channel.hex)) : [];

/** All the fleets there roll as one. The first success launches the barges, and the second wins the game (§23.2). */
export function cross(game: Game): void {
  const fleet = offBoulogne(game).filter(isFleet).reduce<Company>(joined, NOBODY);
  const { roll, bare, success } = rollAttack(game, 'allied', fleet, 2, game.pack.sites.channel.defence, '22.4');
  const event = { type: 'crossingRolled', rule: '22.4', roll, success } as const;
  game.tell('allied', event, { ...event, roll: bare });
  if (!success) return;
  if (game.state.barges === 'channel') {
    game.end({
      winner: 'allied',
      reason: 'The Grande Armée has landed in England.',
      rule: '23.2',
      scores: score(game).scores,
    });
    return;
  }
  game.edit().barges = 'channel';
  game.emit({ type: 'bargesChanged', rule: '22.4', barges: 'channel' });
}
