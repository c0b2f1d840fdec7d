import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.idle': '洋上に自軍ブロックがなく、出撃もできないチットはパスする',
  'order.stayInPort': '洋上に自軍ブロックがない海域では港に留まる。出撃するターンには解除すること',
  'order.blockade': '西インド諸島の洋上に敵がいない間は、封鎖をそのまま続ける',
  'order.standOn': '戦闘から離脱せず、満帆の敵へのボーナスダイスは取らず、戦闘後も持ち場を守る',
  'order.holdCourse': '目的地を変えず、任意の索敵は行わない',
  'order.damage': '荒天の損害、大破した艦、拿捕艦の処理をコンピューターに任せる',
  'order.dockyard': '人員、修理、フリゲートの復帰をコンピューターに任せる',
  'order.staff': '到着、合流、戦闘の長さ、スパイをコンピューターに任せる',
};
