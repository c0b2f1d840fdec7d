// The Cross-Channel invasion (§22.4).
import { blocksAt, isFleet, joined, NOBODY } from '../blocks/blocks.js';
import type { Context, Game } from '../game.js';
import { atSea } from '../map/places.js';
import { orderOf } from '../pack/lookup.js';
import type { Block, Company } from '../pieces.js';
import { rollAttack } from './raids.js';
import { score } from './victory.js';

/** The Allied blocks off Boulogne, if the army still waits to cross. Russian resolve calls it away for good. */
export function offBoulogne({ state, pack }: Context): Block[] {
  const isAllied = state.settled.some(({ id, success }) => success && orderOf(pack, id).task.kind === 'alliance');
  const isWaiting = state.barges === 'boulogne' || state.barges === 'channel';
  return isWaiting && !isAllied ? blocksAt(state, 'allied', atSea(pack.sites.channel.hex)) : [];
}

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
