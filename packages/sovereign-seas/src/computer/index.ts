import type { Random } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import type { Pack } from '../pack/schema.js';
import type { Action, View } from '../rules/builders.js';
import type { DecisionKind } from '../rules/index.js';
import { questionOf } from '../view/queries/scope.js';
import { attackPort, engageOrWithdraw, giveLeaderDie, reformLine } from './battle.js';
import { assignWear, choosePort, demobilize, repair } from './dockyard.js';
import { giveOrders, keepStation, placeFrigate, search, steer } from './movement.js';
import { reorganize } from './reorganize.js';
import { offered, type Situation, situationOf } from './situation.js';

const bidLow = (situation: Situation): Action =>
  situation.random.pick(offered(situation, 'bid').filter(({ points }) => points <= 3));

const policies: Partial<Record<DecisionKind, (situation: Situation) => Action | undefined>> = {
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
export function suggest(view: View, legal: readonly Action[], pack: Pack, random: Random): Action {
  const situation = situationOf(view, legal, pack, random);
  const question = questionOf(view);
  const policy = question && policies[question];
  return policy?.(situation) ?? offered(situation, 'done')[0] ?? must(legal[0]);
}
