import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the bridge cards. */
export const cards: Catalogue = {
  'prompt.discard': '手札の上限まで捨て札してください。',
  'action.playCard': '{ship}に「{card}」をプレイする。',
  'action.discard': '手札から「{card}」を捨てる。',
  'event.cardPlayed':
    '{player}プレイヤーが{hasShip, select, true {{ship}に「{card}」をプレイした。} other {「{card}」を引いた：{text}}}',
  'event.cardDiscarded':
    '{player}プレイヤーが{why, select, bonus {ボーナスを得るため} handLimit {手札の上限に合わせて} other {最初に配られた}}「{card}」を捨てた。',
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
  'prompt.cards': '{ships}の{purpose}の前に、使うカードがあれば宣言してください。',
  'modifier.card': '「{card}」',
  'prompt.rally': '士気を上げるカードをプレイしますか？',
  'prompt.reprieve': '乗組員が降伏しようとしています。カードで思いとどまらせますか？',
};
