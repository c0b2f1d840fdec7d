import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for melee. */
export const melee: Catalogue = {
  // Strength
  'refusal.CANNOT_BOARD': '{ship}は、砲撃力と海兵隊値から見て斬り込める敵と接舷していません。',

  // Order
  'prompt.chooseMelee': '次にどの白兵戦を解決しますか？',
  'action.chooseMelee': '次に{ship}の白兵戦を解決する。',
  'refusal.NO_SUCH_MELEE': '{ship}は、未解決の白兵戦を指していません。',

  // Boarding
  'prompt.board': '斬り込み隊を出す艦船を選ぶか、終えてください。',
  'prompt.allot': '{ship}の戦力のうち、どれだけを{target}に向けますか？',
  'action.board': '{ship}から斬り込み隊を出す。',
  'action.allot': '{ship}の戦力{strength}を{target}に向ける。',
  'refusal.BAD_ALLOTMENT': '攻撃側は敵の1隻ずつに順に戦力を割り振り、どの敵にも1以上を向けます。',

  // Fight
  'prompt.takeLoss': 'どの艦船が海兵隊を失いますか？',
  'action.takeLoss': '海兵隊損害を{ship}で受ける。',
  'event.boarded':
    '{ships}の斬り込み隊は戦力{attackStrength}対{defenceStrength}で{target}を攻撃し、{carried, select, true {制圧した} other {撃退された}}（攻撃側は{attack}、防御側は{defence}。上回れば成功）。',
  'refusal.NOT_AN_ATTACKER': '{ship}はこの白兵戦に斬り込み隊を出していません。',
  'roll.boarding': '{target}への斬り込み',
  'roll.defending': '{target}の防戦',
  'modifier.followMeWhoCan': '我に続け！',

  // Patent bridge
  'prompt.boardAcross': '{ship}を渡って別の艦船に斬り込むか、パスしてください。',
  'action.boardAcross': '拿捕した艦船を渡って{target}に斬り込む。',
};
