import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for grappling and melee. */
export const boarding: Catalogue = {
  'prompt.grapple': '{ship}は{enemies}{enemiesCount, plural, =1 {} other {のいずれか}}に組討ちを試みますか？',
  'action.grapple': '{ship}：{hasEnemy, select, true {{enemy}に} other {}}組討ちを試みる。',
  'event.grappled': '{ship}が{enemy}と組討ちになった。',
  'roll.grapple': '{ship}の組討ち',
  'modifier.enemyMorale': '敵の士気',
  'modifier.meleeCrew': '白兵戦の乗組員',
  'modifier.enemyMeleeCrew': '敵の白兵戦の乗組員',
  'modifier.differenceOfHeading': '進行方向の差',
  'modifier.frenchShip': 'フランス艦',
  'prompt.disengage': '{ship}は離脱を試みますか？',
  'action.disengage': '{ship}：離脱を試みる。',
  'event.disengaged': '{ship}が組討ちから離脱した。',
  'roll.disengage': '{ship}の離脱',
  'modifier.enemyCrewQuality': '敵の練度',
  'prompt.board': '{ship}は斬り込みますか？',
  'prompt.pressAttack': '白兵戦をもう1ラウンド続けますか？',
  'action.board': '{ship}：{again, select, true {もう1ラウンド戦う} other {敵艦に斬り込む}}。',
  'event.boarded': '{ship}の斬り込み隊が{enemy}を襲った。',
  'event.meleeEnded':
    '{ship}の斬り込み隊は{why, select, repulsed {撃退された} brokeOff {引き上げた} other {攻めあぐねた}}。',
  'prompt.splitCrew':
    '白兵戦ポイントのうち、いくつで{role, select, attacker {斬り込み} other {防ぎ}}ますか？残りは支援に回ります。',
  'prompt.support': '支援ポイントを自分のサイに使ってください。',
  'action.splitCrew': '{ship}：{fighting}ポイントで戦い、残りで支援する。',
  'action.support': '{ship}：白兵戦の{nth}個目のサイに1を足す。',
  'event.crewSplit': '{ship}は{fighting}ポイントで戦い、{support}ポイントで支援する。',
  'event.supported': '{ship}の支援で{nth}個目のサイが{result}になった。',
  'event.meleeFought': '白兵戦の命中は{ship}が{hits}、{enemy}が{enemyHits}。',
  'refusal.BAD_SPLIT': '戦える白兵戦ポイントは{most}までです。',
  'meaning.BAD_SPLIT': 'それだけの白兵戦ポイントがありません。',
  'refusal.NO_SUCH_DIE': 'まだ命中していない自分のサイを、0から数えて指定してください。',
  'roll.melee': '{ship}の白兵戦',
  'modifier.frenchBoarders': 'フランスの斬り込み隊',
};
