import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.returnFire': '常に船体を狙って撃ち返す',
  'order.holdFire': '通り過ぎるだけの艦は撃たない',
  'order.evade': '常に回避を試みる',
  'order.losses': '海兵隊の損失と新しい旗艦の選択をコンピューターに任せる',
};
