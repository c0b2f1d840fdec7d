import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.fight': '自軍戦隊のいる海域に入ってきた戦隊とは必ず戦う',
  'order.battle': '海戦の順番、戦列、離脱艦の帰港先をコンピューターに任せる',
  'order.dockyard': '修理と損耗をコンピューターに任せる',
};
