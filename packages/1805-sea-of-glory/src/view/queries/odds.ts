import type { Prospect, Working } from '@age-of-sail/core';
import {
  gathered,
  likelihoods,
  meanOf,
  must,
  parseShape,
  plannedRoll,
  sumOf,
  sumsOf,
} from '@age-of-sail/core/authoring';
import { isFleet, joined, NOBODY, NORTH_SEA } from '../../model/blocks.js';
import type { Company, Place } from '../../model/pieces.js';
import { atSea, isAfloat, samePlace } from '../../model/places.js';
import { type Combat, combatSchema, enemyOf, type Side } from '../../model/terms.js';
import { firepowerOf, orderOf, siteOf } from '../../pack/components.js';
import { CROSSING_DICE } from '../../rules/ashore/channel.js';
import { INVASION_DICE } from '../../rules/ashore/invasions.js';
import { raidDice } from '../../rules/ashore/raids.js';
import { attackModifiers } from '../../rules/ashore/shore-attack.js';
import { excessOf, readGrid } from '../../rules/basics/grid.js';
import { volleyOf } from '../../rules/battle/gunfire.js';
import { wrecksOn } from '../../rules/events/rockets.js';
import type { Action } from '../../rules/index.js';
import type { Scope } from './scope.js';
import { previewSearch, type SearchPreview, searchBy } from './search.js';

type Roll = Parameters<Scope['preview']>[0];

function prospectOf({ words }: Scope, roll: Working, succeeds: (total: number) => boolean, params = {}): Prospect[] {
  const ends = sumsOf('d6', must(roll.dice).count).map(([sum, p]) => [succeeds(sum + sumOf(roll.terms)), p] as const);
  return [
    {
      summary: words.say('message.chance', { chance: meanOf(ends, Number), ...params }),
      workings: [roll],
      results: likelihoods(words, 'message.result', ends, (success) => ({ success })),
    },
  ];
}

function againstShore(scope: Scope, label: Roll, fleet: Company, dice: number, defence: number): Prospect[] {
  const { view, pack, words, preview } = scope;
  const firepower = firepowerOf(pack, fleet.ships);
  const needs = preview({
    ...label,
    modifiers: attackModifiers(pack, view.player === 'british' ? 'british' : 'allied', fleet),
  });
  const roll = plannedRoll(words, words.say(`roll.${label.id}`, { ...label.params }), 'd6', dice, needs);
  return prospectOf(scope, roll, (total) => readGrid(pack, firepower, total) >= defence, { firepower, defence });
}

function searchProspects(scope: Scope, side: Side, search: SearchPreview | null, params = {}): Prospect[] {
  if (!search) return [];
  const { words } = scope;
  const needs = { modifiers: search.modifiers, atLeast: search.needs + sumOf(search.modifiers) };
  const roll = plannedRoll(words, words.say('roll.search', { side }), 'd6', 2, needs);
  return prospectOf(scope, roll, (total) => total >= needs.atLeast, params);
}

/** The search of some waters by each of some blocks of the moving side. */
function sweepProspects(scope: Scope, side: Side, place: Place, ids: readonly string[] = []): Prospect[] {
  const searchers = scope.view.blocks.filter(({ id }) => ids.includes(id));
  return searchers.flatMap((block) =>
    searchProspects(scope, side, searchBy(scope, block, { place, active: true }), { block: block.id }),
  );
}

/** A fleet's volley in one type of combat, beside the enemy's if his line is in sight. He is taken to decline a bonus die. */
function volleyProspects(scope: Scope, side: Side, combat: Combat, round: number, firesHigh = false): Prospect[] {
  const { view, pack, words, preview } = scope;
  const { battle } = view;
  if (!battle) return [];
  const volleyBy = (firer: Side) => {
    const { ships, sail } = battle.lines[firer];
    const firing = {
      combat,
      round,
      isWindward: firer === battle.windward,
      sail,
      firesHigh: firesHigh && firer === side,
    };
    const { firepower, dice } = volleyOf(firepowerOf(pack, ships), firing);
    const needs = preview({ id: 'fire', params: { side: firer }, modifiers: [excessOf(pack, firepower)] });
    const roll = plannedRoll(words, words.say('roll.fire', { side: firer }), 'd6', dice, needs);
    const ends = sumsOf('d6', dice).map(([sum, p]) => [readGrid(pack, firepower, sum + sumOf(roll.terms)), p] as const);
    return { roll, points: gathered(ends) };
  };
  const { roll, points } = volleyBy(side);
  const taken = battle.lines[enemyOf(side)].ships.length > 0 ? meanOf(volleyBy(enemyOf(side)).points, Number) : null;
  return [
    {
      summary: words.say('message.volleyOdds', { combat, dealt: meanOf(points, Number), taken }),
      workings: [roll],
      results: likelihoods(words, 'message.volleyResult', points, (count) => ({ points: count })),
    },
  ];
}

function rocketProspects(scope: Scope): Prospect[] {
  const { view, pack, words, preview } = scope;
  const roll = plannedRoll(words, words.say('roll.rockets', {}), 'd6', 1, preview({ id: 'rockets' }));
  return view.orders.flatMap(({ id }) => {
    const task = id === null ? null : orderOf(pack, id).task;
    if (task?.kind !== 'rockets') return [];
    return prospectOf(scope, roll, (total) => wrecksOn(task.wrecks, total) > 0);
  });
}

function shoreProspects(scope: Scope, action: Action): Prospect[] {
  const { view, pack } = scope;
  if (action.type === 'cross') {
    const { hex, defence } = pack.sites.channel;
    const fleets = view.blocks.filter((block) => isFleet(block) && samePlace(block.place, atSea(hex)));
    return againstShore(scope, { id: 'crossing' }, fleets.reduce<Company>(joined, NOBODY), CROSSING_DICE, defence);
  }
  if (action.type !== 'raid' && action.type !== 'invade') return [];
  const block = view.blocks.find(({ id }) => id === action.block);
  if (!block || !isAfloat(block.place)) return [];
  const site = block.place.kind === 'sea' ? block.place.hex : block.place.port;
  if (!view.sites.some(({ id }) => id === site)) return [];
  const { defence } = siteOf(pack, site);
  return action.type === 'raid'
    ? againstShore(scope, { id: 'raid', params: { site } }, block, raidDice(block), defence)
    : againstShore(scope, { id: 'invasion', params: { side: block.side, site } }, block, INVASION_DICE, defence);
}

/** The odds of a search, of a volley in each type of combat that may come of it, and of an attack on the shore (14.0, 18.1, 22.0). */
export function oddsOf(scope: Scope, action: Action): readonly Prospect[] {
  parseShape(scope.actionSchema, action, 'action');
  const { battle, sweeps } = scope.view;
  const { round = 0, combat = null } = battle ?? {};
  switch (action.type) {
    case 'search':
      return searchProspects(scope, action.player, previewSearch(scope, action.block));
    case 'searchNext':
      return sweepProspects(
        scope,
        action.player,
        action.place,
        sweeps.find(({ place }) => samePlace(place, action.place))?.blocks,
      );
    case 'patrol':
      return sweepProspects(scope, action.player, atSea(action.hex), [NORTH_SEA]);
    case 'engage':
    case 'standOn':
      return combatSchema.options.flatMap((next) => volleyProspects(scope, action.player, next, round + 1));
    case 'chooseCombat':
      return volleyProspects(scope, action.player, action.combat, round + 1);
    case 'fireHigh':
      return combat ? volleyProspects(scope, action.player, combat, round, action.take) : [];
    case 'bombard':
      return rocketProspects(scope);
    default:
      return shoreProspects(scope, action);
  }
}
