import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for activations. */
export const activation: Catalogue = {
  // Impulse
  'prompt.windMove': '動かすブロックか出撃する港湾を選ぶか、終了してください。',
  'prompt.bonusMove': 'ボーナス移動を行うブロックを選ぶか、終了してください。',
  'action.activate':
    '{block}を{hasCourse, select, true {{isFog, select, true {{courseId, select, closest {伏せて} other {立て直して}}} other {、目的地を{course}に変えて}}} other {}}動かす。',

  // Chits
  'event.chitDrawn': '引かれたチットは{chit}。',
  'event.initiativePassed': '{side}がイニシアチブを得た。',
  'roll.chit': '次の活性化チット',
  'message.windChit': '風向き「{wind}」',
  'message.bonusChit': '{side}の{hexes}ヘクスのボーナス移動',
  'message.otherChit': '{kind, select, initiative {イニシアチブ} other {気象}}',
};
