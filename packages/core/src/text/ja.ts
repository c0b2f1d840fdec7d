/**
 * The Japanese for the messages that every game has. It is model-translated and unreviewed.
 * @module core/text/ja
 */
import type { Catalogue } from './message.js';

export { refereeCatalogue } from './ja/referee.js';

/** The common messages in Japanese. */
export const catalogue: Catalogue = {
  'prompt.roll':
    '{label}のため、{die, select, d6 {6面} other {10面}}ダイスを振ってください{of, plural, =1 {} other {（{of}個中{nth}個目）}}。',
  'prompt.draw': '{label}のため、1つ引いてください。',
  'prompt.blank': '{label}では何も引きません。',
  'action.rollDie': '{die, select, d6 {6面} other {10面}}ダイスの目は{value}。',
  'action.drawPiece': '{isBlank, select, true {何も引かない} other {{piece}を引く}}。',
  'event.gameEnded': '{reason}',
  'event.gap': 'ここにはログの欠落があります。この部分は、その後に訂正されたルールでプレイされました。',
  'event.houseRule': '{hasRoll, select, true {ハウスルール：{text}の判定は{roll}。} other {{text}}}',
  'roll.houseRule': '{text}',
  'outcome.conceded': '{player}プレイヤーが投了した。',
  'outcome.verbatim': '{text}',
  'modifier.verbatim': '{text}',
  'message.roll': '{roll}',
  'phrase.modifier': '{reason}{value, number, ::sign-always group-off}',
  'phrase.roll':
    '{diceCount, plural, =0 {ダイスなし} other {出目{diceSum}}}{modifiersCount, plural, =0 {{diceCount, plural, =1 {} other {＝{total}}}} other {、{modifiersList}、計{total}}}{hasAtLeast, select, true {、必要値{atLeast}以上} other {}}{hasAtMost, select, true {、必要値{atMost}以下} other {}}',
  'list.comma': '、',
  'list.and': '、',
  'list.plus': '＋',
  'refusal.MALFORMED_ACTION':
    '{fault, select, notAnAction {アクションは "type" と "player" を持つオブジェクトです。} notAList {applyActions にはアクションの配列を渡してください。} tooLarge {アクションとしては大きすぎます。} other {アクションの形式が正しくありません（{cause}）。}}',
  'meaning.MALFORMED_ACTION':
    'アクションではありません。フィールドの不足、未知のフィールド、または型の誤りがあります。',
  'refusal.UNKNOWN_ACTION': '{title}にアクション {given} はありません。',
  'meaning.UNKNOWN_ACTION': 'このゲームにその種類のアクションはありません。',
  'refusal.UNKNOWN_PLAYER': '席 {given} はありません。席は {seats} です。',
  'meaning.UNKNOWN_PLAYER': 'このゲームにその席はありません。',
  'refusal.GAME_OVER': 'ゲームは終了しています。',
  'refusal.WRONG_PLAYER': '今は {given} ではなく {awaited} の決定を待っています。',
  'meaning.WRONG_PLAYER': 'その席が今決めることはありません。',
  'refusal.WRONG_MOMENT': '今は {given} を行うときではありません。{question}',
  'meaning.WRONG_MOMENT': 'その種類のアクションは、今の問いへの答えになりません。',
  'refusal.NOT_OFFERED': 'それは選択肢にありません。{question}',
  'meaning.NOT_OFFERED': 'アクションの種類は合っていますが、選択肢にありません。',
  'refusal.HOUSE_RULE': '{text}',
  'meaning.HOUSE_RULE': 'ハウスルールで禁止されています。',
  'refusal.CANNOT_UNDO': '取り消せるのは自分の直前のアクションだけで、それによって何かを知った後は取り消せません。',
  'refusal.CANNOT_REDO': 'やり直せる取り消し済みのアクションはありません。',
};
