// Which block a new fleet takes. Names have no effect (§2.6), but that Cornwallis needs the Channel Fleet (§8.6).
import { ofType } from '@age-of-sail/core';
import type { Company } from '../pieces.js';
import type { Side } from '../terms.js';
import type { Context, Order } from '../types.js';
import { findBlock, unusedBlocks } from './blocks.js';

/** Whether Cornwallis, or the admiral who stands in for him, is among them. */
function hasAdministrator({ pack }: Context, admirals: readonly string[]): boolean {
  if (admirals.length === 0) return false;
  const administrator = pack.admirals.list.find(({ ability }) => ability === 'administrator');
  return admirals.some((id) => id === administrator?.id || id === administrator?.replacement);
}

/** The block for a new fleet: the Channel Fleet for Cornwallis, or else the one that is wanted, or else another. */
export function nameFleet(
  context: Context,
  side: Side,
  admirals: readonly string[],
  wanted?: string,
): string | undefined {
  const unused = unusedBlocks(context, side, 'fleet');
  const { block: channel } = context.pack.admirals.administrator;
  const name = hasAdministrator(context, admirals) ? channel : wanted;
  return unused.find((id) => id === name) ?? unused.findLast((id) => id !== channel) ?? unused[0];
}

/** The name that has been picked for a new fleet, if one has. */
export const pickedName = (picks: readonly Order[]): string | undefined => ofType(picks, 'nameFleet')[0]?.block;

/** The Channel Fleet's name, if a fleet being formed would not get it unasked and Cornwallis could join it later. */
export function nameOffers(
  context: Context,
  player: Side,
  admirals: readonly string[],
  picks: readonly Order[],
): Order<'nameFleet'>[] {
  const { state, pack } = context;
  const { block } = pack.admirals.administrator;
  if (player !== 'british' || findBlock(state, player, block) || pickedName(picks)) return [];
  const companies: Company[] = [...state.blocks.british, ...Object.values(state.harbours)];
  if (hasAdministrator(context, admirals) || !companies.some((it) => hasAdministrator(context, it.admirals))) return [];
  const unused = unusedBlocks(context, player, 'fleet');
  return unused.length > 1 && unused.includes(block) ? [{ type: 'nameFleet', player, block }] : [];
}
