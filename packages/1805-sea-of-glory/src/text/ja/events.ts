import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for random and Admiralty events. */
export const events: Catalogue = {
  // Rockets
  'prompt.rockets': '射程内に港湾があれば、コングレーブロケットの目標を選んでください。',
  'action.bombard': '{port}にロケットを撃ち込む。',
  'refusal.NOT_INSHORE': 'ロケットには、ヨーロッパの連合軍港湾の沿岸にいるイギリス艦隊が必要です。',
  'refusal.MUST_BOMBARD': '射程内に港湾がある限り、ロケットを撃たなければなりません。',
  'roll.rockets': 'コングレーブロケット',
  'roll.burntShip': 'ロケットで損壊する艦',

  // Random events
  'event.happened':
    'イベント{hasRoll, select, true {（{roll}）} other {}}は「{happening}」{applies, select, true {} other {だが、効果はない}}。',
  'event.branchRolled':
    '{roll}で、{branch, select, newOrders {皇帝からの新命令（1～3）} intrigues {ボナパルトの陰謀（4～6）} frenchSpies {フランスのスパイ（1～3）} other {イギリスのスパイ（4～6）}}となった。',
  'roll.randomEvent': 'ランダムイベント',
  'roll.eventBranch': 'イベントの成り行き',

  // Spies
  'prompt.spies': 'スパイに調べさせる対象を選んでください。',
  'action.spy': '{place}を調べる。',
  'action.spyRaid': '{site}への襲撃の真偽を調べる。',
  'action.spyProvisions': '{port}の食料を調べる。',
  'event.spied':
    '{side}のスパイが{place}について報告した{hasShips, select, true {：{shipsCount, plural, =0 {艦なし} other {{ships}}}} other {}}{ordinaryCount, plural, =0 {} other {。繋船状態は{ordinary}}}。',
  'refusal.NOTHING_TO_SPY': 'そこにはスパイが報告できるものがありません。',
  'roll.spiedBlock': 'スパイが調べるブロック',
};
