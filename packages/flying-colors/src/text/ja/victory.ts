import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for victory. */
export const victory: Catalogue = {
  // Break checks
  'option.suddenBreakChecks': 'トーナメント：損失のたびに敗走判定',
  'event.breakChecked': '{nation}艦隊は敗走判定に{failed, select, true {失敗} other {成功}}した（{roll}）。',
  'event.broke': '{nation}艦隊は敗走した。',
  'roll.breakCheck': '{nation}艦隊の敗走判定',
  'modifier.outnumbered': '数的劣勢',
  'modifier.admiralLost': '提督の喪失',
  'modifier.bid': '入札',

  // Points
  'outcome.onPoints':
    '{points}点対{against}点で、{bothBroke, select, true {両艦隊が敗走したため{side}の辛勝} other {{side}の勝利}}。',
  'outcome.lowerAudacity': '{points}点どうしの同点で、戦意の低い{side}の辛勝。',
  'outcome.drawn': '{points}点どうしの同点で引き分け。',
  'outcome.noPrize': '{loser}は1隻も拿捕できず、{side}の辛勝。',
};
