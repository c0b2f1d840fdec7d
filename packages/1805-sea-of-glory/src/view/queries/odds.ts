import type { Prospect, Working } from '@age-of-sail/core';
import { likelihoods, meanOf, must, parseShape, plannedRoll, sumOf, sumsOf } from '@age-of-sail/core/authoring';
import { isFleet, joined, NOBODY } from '../../model/blocks.js';
import type { Company } from '../../model/pieces.js';
import { atSea, isAfloat, samePlace } from '../../model/places.js';
import { firepowerOf, siteOf } from '../../pack/components.js';
import { CROSSING_DICE } from '../../rules/ashore/channel.js';
import { INVASION_DICE } from '../../rules/ashore/invasions.js';
import { raidDice } from '../../rules/ashore/raids.js';
import { attackModifiers } from '../../rules/ashore/shore-attack.js';
import { readGrid } from '../../rules/basics/grid.js';
import type { Action } from '../../rules/index.js';
import type { Scope } from './scope.js';
import { previewSearch } from './search.js';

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

/** The odds of a `search`, a `raid`, an `invade` or a `cross` (14.0, 22.0). */
export function oddsOf(scope: Scope, action: Action): readonly Prospect[] {
  const { view, pack, words } = scope;
  parseShape(scope.actionSchema, action, 'action');
  if (action.type === 'search') {
    const search = previewSearch(scope, action.block);
    if (!search) return [];
    const needs = { modifiers: search.modifiers, atLeast: search.needs + sumOf(search.modifiers) };
    const roll = plannedRoll(words, words.say('roll.search', { side: action.player }), 'd6', 2, needs);
    return prospectOf(scope, roll, (total) => total >= needs.atLeast);
  }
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
