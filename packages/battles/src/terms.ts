// The part of a conversion that one battle needs.
import { type BattleShip, type OrderOfBattle, orderOfBattleSchema } from '@age-of-sail/core';
import {
  bestOf,
  checkSense,
  idsOf,
  must,
  parseShape,
  quoted,
  reportRepeats,
  within,
} from '@age-of-sail/core/authoring';
import type { Pack as TacticalPack } from '@age-of-sail/flying-colors';
import type { CampaignTerms, NationTerms, Pack } from './pack/schema.js';

/** An order of battle that has been checked, with the values that convert it. */
export interface Terms {
  readonly order: OrderOfBattle;
  readonly pack: Pack;
  readonly campaign: CampaignTerms;
  readonly tactical: TacticalPack;
}

/** Checks an order of battle from outside, and that the conversion covers it. */
export function termsFor(pack: Pack, tactical: TacticalPack, given: unknown): Terms {
  const order: OrderOfBattle = parseShape(orderOfBattleSchema, given, 'order');
  const campaign = pack.campaigns.find(({ id }) => id === order.game);
  const uncovered = (id: string): string => `${quoted(id)} is not in the conversion ${quoted(pack.id)}`;
  checkSense('order', (report) => {
    const { game, windward, fleets } = order;
    if (!campaign) report(['game'], uncovered(game));
    if (fleets.filter(({ side }) => side === windward).length !== 1)
      report(['windward'], 'must be one of the two sides');
    reportRepeats(idsOf(fleets.flatMap(({ ships }) => ships)), within(report, 'fleets'), 'ship');
    for (const [place, { ships }] of fleets.entries()) {
      const here = within(report, 'fleets', place, 'ships');
      if (ships.every(({ prize }) => prize)) here([], 'has nothing but prizes');
      for (const [index, { nation, damage, mostDamage }] of ships.entries()) {
        if (campaign && !idsOf(campaign.nations).includes(nation)) here([index, 'nation'], uncovered(nation));
        if (damage > mostDamage) here([index, 'damage'], 'would have sunk her');
      }
    }
  });
  return { order, pack, campaign: must(campaign), tactical };
}

/** A ship's nation in the conversion. */
export const nationOf = ({ campaign }: Terms, ship: BattleShip): NationTerms =>
  must(campaign.nations.find(({ id }) => id === ship.nation));

/** The counter that a ship is given. */
export function counterOf(terms: Terms, ship: BattleShip): TacticalPack['counters'][number] {
  const { navy } = nationOf(terms, ship);
  const own = terms.pack.counters.list.filter((it) => it.navy === navy);
  const { id } = must(bestOf(own, ({ guns }) => -Math.abs(guns - ship.guns)));
  return must(terms.tactical.counters.find((it) => it.id === id));
}

/** The turns that the battle lasts. */
export const turnsOf = ({ order, campaign }: Terms): number =>
  campaign.turns + campaign.turnsPerRound * (order.rounds ?? 0);
