import type { Random } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { boxFor, ownOf, questionOf } from '../helpers/own.js';
import type { Pack } from '../pack/schema.js';
import type { Order, View } from '../types.js';
import { attackPort, engageOrWithdraw, giveLeaderDie, reformLine } from './battle.js';
import { type Cabin, offered } from './choice.js';
import { assignWear, choosePort, demobilize, repair } from './dockyard.js';
import { giveOrders, keepStation, placeFrigate, search, steer } from './movement.js';
import { reorganize } from './reorganize.js';

const bidLow = (cabin: Cabin): Order => cabin.random.pick(offered(cabin, 'bid').filter(({ points }) => points <= 3));

const policies: Readonly<Record<string, (cabin: Cabin) => Order | undefined>> = {
  bid: bidLow,
  demobilize,
  reorganize,
  placeSquadron: choosePort,
  frigates: placeFrigate,
  orders: giveOrders,
  move: steer,
  search,
  station: keepStation,
  wear: assignWear,
  engage: engageOrWithdraw,
  leaderDie: giveLeaderDie,
  retreat: choosePort,
  reform: reformLine,
  capture: attackPort,
  return: choosePort,
  repair,
};

/** The computer admiral's choice. Where it has no opinion it takes `done`, or else the first offer. */
export function suggest(view: View, legal: readonly Order[], pack: Pack, random: Random): Order {
  const { side, forces } = ownOf(view);
  const cabin: Cabin = { view, legal, box: boxFor(view, pack), side, forces, random };
  const policy = policies[questionOf(view) ?? ''];
  return policy?.(cabin) ?? offered(cabin, 'done')[0] ?? must(legal[0]);
}
