import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.returnFire': '常に船体を狙って撃ち返す',
  'order.holdFire': '通り過ぎるだけの艦は撃たない',
  'order.evade': '常に回避を試みる',
  'order.commands': '戦隊の編成をコンピューターに任せる（活性化と移動は自分で行う）',
  'order.losses': '海兵隊の損失と新しい旗艦の選択をコンピューターに任せる',
};
