import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the set-up. */
export const setup: Catalogue = {
  // Bids
  'option.pointBids': 'トーナメント：勝利得点による陣営の入札',
  'option.sealedBids': 'トーナメント：陣営の秘密入札',
  'option.openBids': 'トーナメント：陣営の公開入札',
  'prompt.sealedBid': '戦意の高い陣営を受け持つため、敗走判定の修正値を入札してください。',
  'prompt.bid': '戦意の高い陣営を受け持つため、入札してください。',
  'action.bid': '{amount}点を入札する。',
  'event.bidMade': '{seat}席は{amount}点を入札した。',
  'event.sideWon': '{seat}席が{amount}点の入札で{side}を受け持つ。',
  'refusal.BAD_BID':
    '公開済みの入札より高くしてください。敗走判定の修正値は10までの整数、勝利得点は20まで0.5点刻みです。',
  'refusal.MUST_BID': '最初の入札者は0点でも構いませんが、パスはできません。',
  'roll.bidding': '{side}の入札判定',

  // Deployment
  'prompt.chooseEdge': '艦隊はどの盤端から侵入しますか？',
  'prompt.deploy': '{ship}の舳先をどこに置きますか？',
  'prompt.face': '{ship}をどの方位に向けますか？',
  'action.chooseEdge': '{edge, select, north {北} east {東} south {南} other {西}}の盤端から侵入する。',
  'action.deploy': '{ship}の舳先をヘクス{at}に置く。',
  'action.face': '{ship}を方位{heading}に向ける。',
  'refusal.CANNOT_DEPLOY': '{ship}は次に配置する艦船で、自軍の配置エリアの空いた海面に置かなければなりません。',

  // Duels
  'option.meetingDuel': 'デュエル：遭遇戦',
  'option.chaseDuel': 'デュエル：追撃戦',
  'event.areaRolled': '防御側はエリア{area}から始める（{roll}）。',
  'roll.defenderArea': '防御側の侵入エリア',

  // Own design
  'option.designYourOwn': '自作シナリオの初期配置',
  'event.windRolled': '{hasTowards, select, true {風は方位{towards}へ吹いている} other {風向は振り直す}}（{roll}）。',
  'roll.audacity': '{side}の戦意決定',
  'roll.attacker': '{side}の攻撃側決定',
  'roll.firstWind': '最初の風向',
  'modifier.unspentPoints': '未使用の得点',

  // Opening sail
  'prompt.openingSail': '総帆状態で始める艦船を選ぶか、終えてください。',
};
