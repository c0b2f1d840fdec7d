import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the bridge cards. */
export const cards: Catalogue = {
  'prompt.discard': '{isOverLimit, select, true {手札の上限まで} other {好きなカードを1枚}}捨て札してください。',
  'action.playCard': '{ship}に「{card}」をプレイする。',
  'action.discard': '手札から「{card}」を捨てる。',
  'event.cardPlayed':
    '{player}プレイヤーが{hasShip, select, true {{ship}に「{card}」をプレイした。} other {「{card}」を引いた：{text}}}',
  'event.cardDiscarded':
    '{player}プレイヤーが{why, select, bonus {ボーナスを得るため} handLimit {手札の上限に合わせて} effect {効果により} other {最初に配られた}}「{card}」を捨てた。',
  'refusal.CARD_NOT_HELD': '「{card}」は手札にありません。',
  'refusal.CARD_NOT_PLAYABLE': '「{card}」は今その艦船にはプレイできません。{text}',
  'message.card': '「{card}」',
  'event.cardDrawn': '{player}プレイヤーが{hasCard, select, true {「{card}」を} other {カードを1枚}}引いた。',
  'event.reshuffled': 'ブリッジ・デッキがリシャッフルされた。',
  'roll.bridgeCard': '{player}プレイヤーのブリッジ・カード',
  'event.windShifted': '風は{wind}へ吹くようになった。',
  'action.discardForBonus':
    '「{card}」を捨てて、{ship}の{changes, select, own {サイ1個を有利にする} enemy {火災チェックのサイ1個から1を引く} other {{changes, select, odd {色付きの損傷サイ} other {通常の損傷サイ1個}}{raises, select, true {に1を足す} other {から1を引く}}}}。',
  'refusal.NO_DIE_FOR_BONUS':
    '捨て札で修正できるのは自分のサイで、1個につき1回だけです。{namesDie, select, true {`die`と`by`は、損傷のサイ振りで通常と違う修正をするときに、両方そろえて指定します。} other {}}',
  'meaning.NO_DIE_FOR_BONUS': 'そのように修正できるサイは残っていません。',
  'modifier.discard': '捨て札',
  'prompt.cards':
    '{moment, select, turn {ターンの開始時} impulse {射撃宣言の前} afterRoll {{ships}の{purpose}の後} other {{ships}の{purpose}の前}}に、使うカードがあれば宣言してください。',
  'modifier.card': '{hasCard, select, true {「{card}」} other {特別な効果}}',
  'prompt.rally': '管理フェイズの開始時にカードをプレイしますか？',
  'prompt.reprieve': '乗組員が降伏しようとしています。その前にカードをプレイしますか？',
  'prompt.applyCard': '「{card}」：{text}　まだ済んでいない効果を適用してください（あと{left}回まで）。',
  'action.applyEffect': '{effect}。',
  'phrase.effect':
    '{op, select, modify {{ship}：サイの目{bySign, select, plus {に{by}を足す} other {から{bySize}を引く}}} reroll {{ship}：{which, select, lowest {最も低いサイ} highest {最も高いサイ} failures {失敗した各サイ} successes {成功した各サイ} other {すべてのサイ}}を振り直す} hit {{ship}：{track}に命中を{hits}受ける} startFire {{ship}：火災が発生する} putOutFire {{ship}：火災を消す} moveMarker {{ship}：{marker}のマーカーを{bySize}{bySign, select, plus {上げる} other {下げる}}} moraleCheck {{ship}：サイ{dice}個で士気チェックをする} reload {{ship}：{section}の装填を終える} cancelStrike {{ship}：戦い続ける} draw {{ship}の艦長がカードを{cards}枚引く} discard {{ship}の艦長がカードを{cards}枚捨てる} shiftWind {風を{bySign, select, plus {時計回り} other {反時計回り}}に{bySize}方位変える} other {砲煙をすべて取り除く}}',
  'event.markerMoved': '{ship}の{marker}のマーカーが{bySize}{bySign, select, plus {上がった} other {下がった}}。',
  'roll.reroll': '{ship}の振り直し',
};
