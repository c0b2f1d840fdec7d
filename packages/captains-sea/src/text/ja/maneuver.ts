import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for maneuvers. */
export const maneuver: Catalogue = {
  'prompt.plot': '次の機動を選んでください。',
  'action.plot':
    '{ship}：{maneuver}{hasCost, select, true {（{cost}移動ポイント）} other {}}{hasStrain, select, true {、持ち越し{strain}} other {}}。',
  'event.plotted': '{ship}が{hasManeuver, select, true {{maneuver}を命じられた} other {機動を選んだ}}。',
  'event.strained':
    '{ship}が索具に無理をさせ、ボーナス移動に備える{hasBlock, select, true {（持ち越し{block}）} other {}}。',
  'refusal.INTO_IRONS': 'それでは{ship}が操艦不能になります。風上を越えるには上手回しをしてください。',
  'refusal.NOT_ON_PANEL': '{ship}は{position}なので、操艦パネルにその機動はありません。',
  'refusal.REPEATED_WEAR': '{ship}はこのスクエアで旋回済みです。下手回しの前に前進してください。',
  'refusal.REPEATED_BACK_SAIL': '{ship}は続けて裏帆を打てません。',
  'refusal.STRAIN_REQUIRED':
    'コストは{cost}ですが、{ship}の活性化は残り{left}回です。持ち越しブロックを付けてください。',
  'meaning.STRAIN_REQUIRED': 'その機動は次のターンにかかるため、持ち越しブロックが必要です。',
  'refusal.STRAIN_NOT_NEEDED': 'コストは{cost}で、{ship}の活性化は残り{left}回です。持ち越しブロックは外してください。',
  'meaning.STRAIN_NOT_NEEDED': 'その機動はこのターンに終わるため、持ち越しブロックは付けません。',
  'prompt.passingSide': '{ship}は{enemy}のどちらの舷に付きますか？',
  'action.passingSide': '{ship}を敵艦の{side}側に置く。',
  'event.closed':
    '{ship}が同じスクエアで{enemy}と{relation, select, parallel {平行になった} crossing {交差した} other {対角になった}}。',
  'prompt.chooseTack': '{ship}が操艦不能を脱しました。艦首をどちらへ落としますか？',
  'event.turned': '{ship}が{heading}へ向きを変えた。',
  'event.outOfIrons': '{ship}は正面の風から外れ、操艦不能を脱した。',
  'event.inIrons': '{ship}は操艦不能になっている。',
  'event.plotDropped': '風が変わり、{ship}は機動を断念した。',
  'roll.tack': '{ship}の上手回し',
  'modifier.enemyWithin6': '6以内の敵艦',
  'modifier.earlierTriesInIrons': '操艦不能での再試行',
  'event.recentred': 'マップに収めるため、艦船と砲煙を（{byX}, {byY}）だけずらした。',
  'prompt.moveOrder': 'どの艦船から移動しますか？',
  'prompt.freeTurn': '{ship}はコストなしで1方位旋回できます。',
  'action.moveFirst': '{ship}を先に移動させる。',
  'action.turn': '{ship}：{to}へ1方位旋回する。',
  'event.moved': '{ship}が{hasFrom, select, true {（{fromX}, {fromY}）から} other {}}（{toX}, {toY}）へ移動した。',
  'event.heldBack': '前方のスクエアに2隻いるため、{ship}は進めない。',
  'refusal.NO_FREE_TURN': 'コストなしの旋回は、より有利な風向へのものに限られます。',
  'prompt.bonusMove': '{ship}は索具に無理をさせてボーナス移動をしますか？',
  'action.strain': '{ship}：持ち越し{strain}でボーナス移動をする。',
  'event.bonusMoveDeclined': '{ship}はボーナス移動をしない。',
  'roll.strain': '{ship}のボーナス移動',
  'modifier.sailingCrew': '操帆の乗組員',
  'modifier.strainBlock': '持ち越しブロック',
};
