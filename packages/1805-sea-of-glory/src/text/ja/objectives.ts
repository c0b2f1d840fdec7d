import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for objectives and victory. */
export const objectives: Catalogue = {
  // Objective chits
  'option.openObjectives': '連合軍が獲得した戦略目標を公開する',
  'event.objectiveTaken':
    '連合軍は{area}の{chit, select, napoleon {ナポレオン} other {ピット}}戦略目標{hasPoints, select, true {（{points}点）} other {}}を獲得した。',
  'roll.objective': '{area}の{chit, select, napoleon {ナポレオン} other {ピット}}戦略目標',
  'message.objectiveChit': '{points}点のチット',

  // Raid markers
  'action.inspect': '{site}の襲撃マーカーを表にする。',
  'event.raidShown': '{site}のマーカーは{success, select, true {襲撃の成功} other {襲撃の不成功}}を示した。',
  'refusal.NO_WITNESS': 'そこには、今表にできる襲撃マーカーがありません。',

  // Directives
  'prompt.directive': 'この攻撃で皇帝の指示を達成したなら、それを宣言しますか？',
  'action.claimDirective': '皇帝の指示の達成を宣言する。',
  'event.directiveDrawn': '皇帝は{area}への攻撃を命じた。',
  'event.directiveShown': '{area}に対する皇帝の指示が{scored, select, true {得点となった} other {漏れた}}。',
  'refusal.NO_DIRECTIVE': 'この攻撃では皇帝の指示は達成されません。',
  'roll.directive': '皇帝の指示',
  'message.directiveChit': '{area}',

  // Orders
  'event.orderDrawn': '{hasOrder, select, true {「{order}」} other {海軍本部イベント}}の期限は{due}となった。',
  'event.orderShown': '海軍本部イベントは「{order}」だった。',
  'event.orderSettled': '「{order}」は{success, select, true {達成された} other {イギリスに不利な結果となった}}。',
  'event.orderRolled': '{port}への試みは{success, select, true {成功} other {失敗}}した（{roll}）。',
  'roll.admiraltyEvent': '海軍本部イベント',
  'message.orderChit': '「{order}」',

  // United states
  'event.tensionRose': '合衆国との関係は「{tension}」となった。',

  // Goals
  'event.goalReached': '連合軍は合同艦隊を{goal}に到達させた。',
  'outcome.goals': '連合軍が達成した目標は{achieved}個で、必要数は{needed}個だった。',

  // Victory
  'outcome.points': '勝利ポイントはイギリスが{british}点、連合軍が{allied}点。',
};
