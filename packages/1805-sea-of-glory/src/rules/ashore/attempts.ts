import { defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blockOf, carriesTroops, findBlock, isFleet } from '../../model/blocks.js';
import type { Block } from '../../model/pieces.js';
import { isOffStation } from '../../model/places.js';
import { sideSchema } from '../../model/terms.js';
import { componentsOf, countOfNation, siteOf } from '../../pack/components.js';
import { done, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Action, type Cause, type Context, decision, type Frame } from '../builders.js';
import { barbaryMission, isOffAlgiers, negotiate } from './barbary.js';
import { cross, offBoulogne } from './channel.js';
import { invade } from './invasions.js';
import { raid } from './raids.js';

const parts = defineRule({
  sections: ['22.0', '22.1'],
  frames: {
    /** A side is asked whenever it has a block where one could attack, so that fog is asked as a fleet is. */
    raids: {
      /** The side. */
      side: sideSchema,
      /** The attempts made so far: each action's type, with its block if it has one. */
      tried: z.array(z.string().max(200)).max(300),
    },
  },
  decisions: {
    /** Which raid, invasion, mission or crossing is tried next. */
    raids: {},
  },
  refusals: {
    /** That block is not placed to attack a site that is still open to it. */
    NOT_A_SITE: { rule: '22.1' },
    /** Each raid, invasion, mission or crossing is tried once a turn. */
    ALREADY_TRIED: { rule: '22.2' },
    /** The pack bars the ships of one of these navies from attacking that site. */
    BARRED_NATION: { rule: '22.3.3' },
  },
});

type Attack = Action<'raid' | 'invade' | 'cross' | 'negotiate'>;

/** The site that a block in that position could attack in that way, by all that both sides know. */
function targetOf({ state, pack }: Context, { side, place }: Block, how: 'raid' | 'invade'): string | undefined {
  const id = place.kind === 'sea' ? place.hex : place.kind === 'zone' && !isOffStation(place) ? place.port : null;
  const site = state.sites.find((it) => it.id === id);
  if (!site || site.invaded || state.holders[site.id] === side) return undefined;
  const printed = siteOf(pack, site.id);
  if (how === 'raid') return side === 'allied' && printed.raid && site.marker !== 'shown' ? site.id : undefined;
  const isInshore = place.kind === 'zone' && place.station === 'inshore';
  return state.scenario.rules.invasions && printed.invader === side && isInshore ? site.id : undefined;
}

/** What an attempt uses up for the turn. */
const attemptOf = (attack: Attack): string => ('block' in attack ? `${attack.type} ${attack.block}` : attack.type);

function whyNotLand(context: Context, { type, player, block: id }: Action<'raid' | 'invade'>): Cause | null {
  const block = findBlock(context.state, player, id);
  if (!block) return 'UNKNOWN_BLOCK';
  const site = targetOf(context, block, type);
  if (!site) return 'NOT_A_SITE';
  if (type === 'invade' && !carriesTroops(block) && block.kind !== 'fog') return 'NOT_A_CONVOY';
  if (player === 'british' && !barbaryMission(context)) return 'NO_MISSION';
  const isBarred = siteOf(context.pack, site).barred.some(
    (nation) => countOfNation(context.pack, block.ships, nation) > 0,
  );
  return isBarred ? 'BARRED_NATION' : null;
}

function whyNot(context: Context, { tried }: Frame<'raids'>, attack: Attack): Cause | null {
  if (tried.includes(attemptOf(attack))) return 'ALREADY_TRIED';
  if (attack.type === 'cross')
    return attack.player === 'allied' && offBoulogne(context).some(isFleet) ? null : 'CANNOT_CROSS';
  if (attack.type !== 'negotiate') return whyNotLand(context, attack);
  const isThere = context.state.blocks[attack.player].some(
    (it) => isOffAlgiers(context, it) && it.admirals.includes(attack.admiral),
  );
  return isThere && barbaryMission(context) ? null : 'NO_MISSION';
}

/** What each side may attempt ashore when the first initiative chit is drawn (6.5). */
export const attempts = parts.with(
  decision('raids', {
    asks: ['raids'],
    takes: ['raid', 'invade', 'cross', 'negotiate', 'done'],
    place: { ...OUTSIDE_ACTIVATION, before: ['passInitiative'] },
    validate({ pack }, { tried }, report) {
      const isAttempt = (it: string): boolean =>
        it === 'cross' || it === 'negotiate' || componentsOf(pack).blocks.has(it.replace(/^(raid|invade) /, ''));
      if (!tried.every(isAttempt) || new Set(tried).size < tried.length)
        report([], 'lists an attempt that cannot have been made');
    },
    ask(context, { side }) {
      const isPlaced = (block: Block): boolean =>
        Boolean(targetOf(context, block, 'raid') ?? targetOf(context, block, 'invade')) || isOffAlgiers(context, block);
      return context.state.blocks[side].some(isPlaced) || (side === 'allied' && offBoulogne(context).length > 0)
        ? { player: side, kind: 'raids' }
        : null;
    },
    offers(context, frame, player) {
      const attacks: Attack[] = [{ type: 'cross', player }];
      for (const { id: block, admirals } of context.state.blocks[player]) {
        attacks.push({ type: 'raid', player, block }, { type: 'invade', player, block });
        for (const admiral of admirals) attacks.push({ type: 'negotiate', player, admiral });
      }
      return [...attacks.filter((attack) => !whyNot(context, frame, attack)), done(player)];
    },
    refuse: (context, frame, action) => (action.type === 'done' ? null : whyNot(context, frame, action)),
    answer(game, frame, action) {
      if (action.type === 'done') return;
      const tried = [...frame.tried, attemptOf(action)];
      if (action.type === 'cross') cross(game);
      else if (action.type === 'negotiate') negotiate(game, action.admiral);
      else {
        const block = blockOf(game.state, action.player, action.block);
        const site = must(targetOf(game, block, action.type));
        if (action.player === 'allied') game.edit().raiders = [...new Set([...game.state.raiders, block.id])];
        if (action.type === 'raid') raid(game, block, site);
        else invade(game, block, site);
      }
      game.next({ ...frame, tried });
    },
  }),
);
