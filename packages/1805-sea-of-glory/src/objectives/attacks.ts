// What each side may attempt ashore when the first initiative chit is drawn (§6.5, §22.0, §22.1).
import { must } from '@age-of-sail/core/authoring';
import { blockOf, carriesTroops, findBlock, isFleet } from '../blocks/blocks.js';
import { countOfNation } from '../blocks/ships.js';
import { barbaryMission, showOrder, winAlgiers } from '../happenings/admiralty.js';
import { isOff, isOffStation } from '../map/places.js';
import { admiralOf, orderOf, siteOf } from '../pack/lookup.js';
import type { Block } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { type Context, decision, done, type Frame, type Game, type Order } from '../types.js';
import { cross, offBoulogne } from './channel.js';
import { invade } from './invasions.js';
import { raid } from './raids.js';

type Attack = Order<'raid' | 'invade' | 'cross' | 'negotiate'>;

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

const isOffAlgiers = ({ state, pack }: Context, { side, place }: Block): boolean =>
  side === 'british' &&
  isOff(place, pack.objectives.algiers.port) &&
  !isOffStation(place) &&
  !state.holders[pack.objectives.algiers.port];

/** What an attempt uses up for the turn. */
const attemptOf = (attack: Attack): string => ('block' in attack ? `${attack.type} ${attack.block}` : attack.type);

function whyNotLand(context: Context, { type, player, block: id }: Order<'raid' | 'invade'>): Code | null {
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

function whyNot(context: Context, { tried }: Frame<'raids'>, attack: Attack): Code | null {
  if (tried.includes(attemptOf(attack))) return 'ALREADY_TRIED';
  if (attack.type === 'cross')
    return attack.player === 'allied' && offBoulogne(context).some(isFleet) ? null : 'CANNOT_CROSS';
  if (attack.type !== 'negotiate') return whyNotLand(context, attack);
  const isThere = context.state.blocks[attack.player].some(
    (it) => isOffAlgiers(context, it) && it.admirals.includes(attack.admiral),
  );
  return isThere && barbaryMission(context) ? null : 'NO_MISSION';
}

/** An admiral treats with the Dey, who is the more impressed the more senior he is. */
function negotiate(game: Game, admiral: string): void {
  const order = must(barbaryMission(game));
  const { task } = orderOf(game.pack, order);
  const needed = admiralOf(game.pack, admiral).seniority + (task.kind === 'barbary' ? task.margin : 0);
  showOrder(game, order);
  const roll = game.roll({ die: 'd6', count: 2, label: 'the mission to Algiers', rule: '5.10' });
  const success = roll.total >= needed;
  game.emit({ type: 'orderRolled', rule: '5.10', order, port: game.pack.objectives.algiers.port, roll, success });
  if (success) winAlgiers(game);
}

/** A side is asked whenever it has a block where one could attack, so that fog is asked as a fleet is. */
export const raids = decision('raids', {
  takes: ['raid', 'invade', 'cross', 'negotiate', 'done'],
  ask(context, { side }) {
    const isPlaced = (block: Block): boolean =>
      Boolean(targetOf(context, block, 'raid') ?? targetOf(context, block, 'invade')) || isOffAlgiers(context, block);
    return context.state.blocks[side].some(isPlaced) || (side === 'allied' && offBoulogne(context).length > 0)
      ? { player: side, kind: 'raids', rule: '22.0', prompt: 'Make an attempt ashore, or finish.' }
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
  refuse: (context, frame, action) => (action.type === 'done' ? null : refusal(whyNot(context, frame, action))),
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
});
