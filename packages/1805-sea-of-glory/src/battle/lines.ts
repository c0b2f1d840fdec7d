import { must } from '@age-of-sail/core/authoring';
import { joined, NOBODY } from '../blocks/blocks.js';
import { isSound, isWrecked } from '../blocks/ships.js';
import type { Block, Company } from '../pieces.js';
import { mastsOf } from '../search/intelligence.js';
import type { Battle } from '../state.js';
import type { Side } from '../terms.js';
import type { Context } from '../types.js';

/** The tactic that every fleet starts with, and the only one open at anchor (§17.6, §19.2). */
export const FORM_LINE = 'form-line';
/** The windward tactic that allows breaking off (§18.4). */
export const ADMIRALS_WAKE = 'admirals-wake';
/** The leeward tactic of escape (§18.4). */
export const GENERAL_WITHDRAWAL = 'general-withdrawal';
/** The marker that keeps the present tactic (§17.6). */
export const REPEAT_SAME = 'repeat';

/** What both sides know of one battle fleet. */
export type Line = Omit<Battle['lines'][Side], 'blocks'>;

/** The battle in progress. */
export const battleOf = ({ state }: Context): Battle => must(state.battle, 'The battle');

/** The windward side, once the gauge is settled. */
export const windwardOf = (context: Context): Side => must(battleOf(context).windward, 'The windward fleet');

/** A side's blocks that are in the battle and still afloat. */
export function engagedBlocks(context: Context, side: Side): Block[] {
  const { blocks } = battleOf(context).lines[side];
  return context.state.blocks[side].filter((block) => blocks.includes(block.id));
}

/** All that a side has in the battle, as one fleet (§16.0). */
export const battleFleet = (context: Context, side: Side): Company =>
  engagedBlocks(context, side).reduce<Company>(joined, NOBODY);

/** Whether no ship of the fleet can fight. */
export const isAllWrecked = (fleet: Company): boolean => fleet.ships.every(isWrecked);

/** Whether more than half the fleet, prizes included, is damaged or wrecked (§17.7). */
export const mustShortenSail = (fleet: Company): boolean => fleet.ships.filter(isSound).length * 2 < mastsOf(fleet);

/** The admiral's Command as it now stands: 1 less if shaken, but never below 1, and 1 more at anchor (§17.8, §19.2). */
export const commandOf = ({ commander, shaken, sail }: Line): number =>
  Math.max(1, commander.command - Number(shaken)) + Number(sail === 'anchor' || sail === 'weigh');
