import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for crew assignment. */
export const crew: Catalogue = {
  'prompt.assignCrew': '乗組員を割り当ててください。残りは白兵戦に備えます。',
  'action.assignCrew': '{ship}：{task}に乗組員{points}ポイントを置く。',
  'event.crewAssigned': '{ship}の配置：{partiesCount, plural, =0 {} other {{partiesList}、}}白兵戦に{melee}。',
  'phrase.party': '{task}に{points}',
  'refusal.TASK_FULL': 'その配置に置けるのは{limit}ポイントまでです。',
  'meaning.TASK_FULL': 'その配置にはそれだけの乗組員ポイントを置けません。',
  'refusal.NOT_ENOUGH_CREW': '{ship}の乗組員は残り{left}ポイントです。',
  'meaning.NOT_ENOUGH_CREW': '乗組員ポイントが足りません。',
  'refusal.FIGHTING_SAIL_ONLY': '{ship}は索具の損傷が大きく、普通帆を張れません。',
};
