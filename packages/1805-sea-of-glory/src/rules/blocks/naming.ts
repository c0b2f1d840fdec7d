import { defineRule, ofType } from '@age-of-sail/core/authoring';
import { findBlock } from '../../model/blocks.js';
import { blockId } from '../../model/ids.js';
import type { Block, Company } from '../../model/pieces.js';
import type { Side } from '../../model/terms.js';
import { editBlock } from '../basics/placing.js';
import { done } from '../basics/steps.js';
import { type Action, type Context, type Game, sealed } from '../builders.js';
import { unusedBlocks } from './pool.js';

const parts = defineRule({
  sections: ['8.6'],
  frames: {
    /**
     * Such a fleet may become the Channel Fleet. It is asked even if the name is in use, which the Allies cannot know.
     */
    naming: {
      /** The new fleet. */
      block: blockId,
    },
  },
  decisions: {
    /**
     * Whether a British fleet formed with no muster becomes the Channel Fleet: an escort that outlives its convoy, or
     * the ships of an invaded port (22.3.1).
     */
    naming: { rule: '7.2' },
  },
  actions: {
    /**
     * Makes the fleet being formed the Channel Fleet, for Cornwallis to join. No other name has any effect. A new fleet
     * takes this one unasked, if it is free, when he or his replacement, Gardner, is aboard.
     */
    nameFleet: {
      /** The Channel Fleet's block. */
      block: blockId,
    },
  },
  refusals: {
    /** The only name to choose is that of an unused Channel Fleet, for Cornwallis to join. */
    NAME_FIXED: {},
  },
});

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
export const pickedName = (picks: readonly Action[]): string | undefined => ofType(picks, 'nameFleet')[0]?.block;

/** Whether the Channel Fleet's block is unused, and Cornwallis or his stand-in is in play to join it. */
function isChannelWanted(context: Context): boolean {
  const { state, pack } = context;
  const { block } = pack.admirals.administrator;
  if (findBlock(state, 'british', block) || !unusedBlocks(context, 'british', 'fleet').includes(block)) return false;
  const companies: Company[] = [...state.blocks.british, ...Object.values(state.harbours)];
  return companies.some((it) => hasAdministrator(context, it.admirals));
}

const channelOffer = ({ pack }: Context): Action<'nameFleet'> => ({
  type: 'nameFleet',
  player: 'british',
  block: pack.admirals.administrator.block,
});

/** The Channel Fleet's name, if a fleet being formed would not get it unasked and Cornwallis could join it later. */
export function nameOffers(
  context: Context,
  player: Side,
  admirals: readonly string[],
  picks: readonly Action[],
): Action<'nameFleet'>[] {
  if (player !== 'british' || pickedName(picks) || hasAdministrator(context, admirals)) return [];
  return isChannelWanted(context) && unusedBlocks(context, player, 'fleet').length > 1 ? [channelOffer(context)] : [];
}

/** Puts a fleet or a convoy's escort in another fleet block, and has all that names it follow. */
export function rename(game: Game, block: Pick<Block, 'side' | 'id'>, to: string): void {
  const { side, id: from } = block;
  const renamed = (id: string): string => (id === from ? to : id);
  const { activation, battle, agenda } = game.state;
  Object.assign(editBlock(game, block), { id: to, kind: 'fleet' });
  if (activation) {
    // An earlier user of the block may have left its name here.
    const watched = activation.watched.filter(({ mover, watcher }) => mover !== to && watcher !== to);
    Object.assign(game.edit('activation'), {
      chosen: activation.chosen.map(renamed),
      split: [...new Set(activation.split.map(renamed))],
      searched: activation.searched.map(renamed),
      watched: watched.map((it) => ({ mover: renamed(it.mover), watcher: renamed(it.watcher) })),
    });
  }
  game.edit().raiders = game.state.raiders.map(renamed);
  if (battle) game.edit('battle', 'lines', side).blocks = battle.lines[side].blocks.map(renamed);
  game.edit().agenda = agenda.map((frame) => {
    if (frame.kind === 'escort') return { ...frame, from: renamed(frame.from) };
    return 'block' in frame && frame.block === from ? { ...frame, block: to } : frame;
  });
}

/** Lets the British name a fleet that has come into being with no muster (7.2, 22.3.1). */
export function offerName(game: Game, side: Side, block: string): void {
  if (side === 'british') game.next({ kind: 'naming', block });
}

/** Which block a new fleet takes. Names have no effect (2.6), but that Cornwallis needs the Channel Fleet. */
export const naming = parts.with(
  sealed('naming', {
    asks: ['naming'],
    takes: ['nameFleet', 'done'],
    ask: ({ state }, { block }, player, picks) =>
      player === 'british' && picks.length === 0 && findBlock(state, player, block)?.kind === 'fleet'
        ? { kind: 'naming' }
        : null,
    offers: (context, _frame, player) => [...(isChannelWanted(context) ? [channelOffer(context)] : []), done(player)],
    refuse: () => 'NAME_FIXED',
    resolve(game, { block }, picksOf) {
      const name = pickedName(picksOf('british'));
      if (name) rename(game, { side: 'british', id: block }, name);
    },
  }),
);
