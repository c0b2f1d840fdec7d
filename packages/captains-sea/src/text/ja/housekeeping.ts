import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for housekeeping. */
export const housekeeping: Catalogue = {
  'event.fireOut': '{ship}の火災が消し止められた。',
  'roll.fireFighting': '{ship}の消火',
  'event.repaired': '{ship}が{track}を1ボックス修理した。',
  'roll.repair': '{ship}の損傷修理',
  'roll.ruinedSections': '{ship}の破壊された区画による士気チェック',
  'event.strikesIgnored': '両陣営とも降伏する結果なので、どちらも降伏しない。',
  'roll.strike': '{ship}の降伏チェック',
  'prompt.changeSail': '{ship}は{sail}に変更しますか？',
  'action.setSail': '{ship}：{sail}にする。',
  'event.sailSet': '{ship}が{sail}にした。',
  'roll.sailChange': '{ship}の装帆変更',
};
