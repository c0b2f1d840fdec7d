import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the initiative cards. */
export const cards: Catalogue = {
  // Hands
  'prompt.discard': '補充の前にカードを捨てるか、終えてください。',
  'action.discard': 'カード{card}を捨てる。',
  'event.cardsDrawn': '{side}{cardsCount, plural, =0 {の} other {はカード{cards}を引き、}}手札は{handSize}枚になった。',
  'event.shuffled': '{side}は捨て札を山札に戻して切り直した。',
  'event.cardPlayed': '{side}はカード{card}「{use}」を{hasShip, select, true {{ship}に} other {}}使った。',
  'refusal.CARD_NOT_HELD': 'そのカードは手札にありません。',
  'refusal.CARD_NOT_PLAYABLE': 'そのカードを今そのように使うことはできません。',
  'roll.card': '{side}のカード',
  'roll.spareCard': '不要になったカード',

  // Round
  'option.initiativeCards': 'イニシアチブカード',
  'prompt.chooseCard': 'イニシアチブカードを選んでください。',
  'prompt.chooseOrder': '先に活性化しますか、後にしますか？',
  'action.chooseCard': 'カード{card}をイニシアチブに使う。',
  'action.chooseOrder': '{first, select, true {先} other {後}}に活性化する。',
  'action.useOutOfCommandOption': '指揮範囲外オプションで、カードを使わずに{ship}を活性化する。',
  'event.cardRevealed': '{side}はカード{card}をイニシアチブに使った。',
  'event.cardReturned': '{side}はカード{card}を手札に戻した。',

  // As she bears
  'prompt.fireAsSheBears': '{ship}はどちらの舷側で砲撃しますか？',

  // Critical hit
  'event.criticalHit': '{ship}への致命的損傷の結果は{hits}（損害結果表で{roll}）。',
  'roll.criticalHit': '{ship}への致命的損傷の判定',
  'roll.criticalDamage': '{ship}への致命的損傷の結果',

  // Events
  'event.breezeRose': '{ship}から{radius}ヘクス以内に局所風が起きた（{roll}）。',
  'event.repaired': '{ship}は{part}損害を{hits}点修理した（{roll}。6以下で1点、2以下で2点、0未満で3点）。',
  'roll.breeze': '局所風の範囲',
  'roll.repair': '{ship}の修理',

  // Any moment
  'prompt.cardTarget': '「{use}」をどの艦船に使いますか？',
  'action.playCardNow': 'カード{card}「{use}」を使う。',
  'action.reload': '{ship}の{broadside}を再装填する。',
  'action.nameShip': 'カードを{ship}に使う。',
  'event.shipNamed': '「{use}」は{ship}に使われた。',
  'event.reloaded': '{ship}は{broadside}を再装填した。',

  // Windows
  'prompt.playCard':
    '{moment, select, lastCard {最後のカードをイベントとして使うか、パスしてイニシアチブ用に残してください。} other {{moment, select, commands {戦隊の宣言の前に} afterCommands {戦隊が宣言されたところで} reveal {イニシアチブカードが公開されたところで} command {{hasTarget, select, true {{target}が率いる戦隊の} other {}}活性化にあたり} ship {{ships}の活性化にあたり} tack {{ships}の上手回しの判定の前に} step {{ships}の移動に対して} evasion {{ships}の回避判定の前に} shot {{ships}が{target}を砲撃する前に} rakingShot {{ships}が{target}に縦射を試みる前に} hit {{ships}が受けた損害に対して} transfer {提督が{ships}からの移乗を判定する前に} death {{ships}の指揮官の戦死判定に対して} melee {{ships}が{target}に斬り込む前に} status {戦闘不能判定の前に} strike {{ships}が旗を降ろす前に} other {{about}艦隊が敗走する前に}}、カードを使うか、パスしてください。}}',
  'action.playCard': 'カード{card}「{use}」を{hasShip, select, true {{ship}に} other {}}使う。',
};
