import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.cards': 'カードの使用をコンピューターに任せる',
  'order.noStrain': '索具に負担をかけるボーナス移動はしない',
  'order.reload': '空の砲に込める弾種をコンピューターに任せる',
  'order.damage': '防御ダイス、命中、損失の割り当てをコンピューターに任せる',
};
