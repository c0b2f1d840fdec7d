import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for damage and morale. */
export const damage: Catalogue = {
  'event.riggingHit': '{ship}が索具命中を{hits}受けた。',
  'prompt.placeHits': '{ship}への船体命中を区画に割り振ってください。',
  'action.placeHits': '{ship}：{struck}を受ける。',
  'event.hullHit': '{ship}が船体命中を受けた：{struck}。',
  'phrase.sectionHits': '{section}に{hits}',
  'refusal.UNEVEN_HITS': '命中は撃たれた区画に均等に分け、余りは強い方の区画が受けます。',
  'prompt.loseCrew': '{ship}で乗組員ポイントを失う配置を選んでください。',
  'action.loseCrew': '{ship}：{task}から乗組員1ポイントを失う。',
  'event.crewHit': '{ship}が乗組員{hits}ポイントを失った。',
  'event.taskReduced': '{ship}の{task}が1ポイント減った。',
  'refusal.NO_CREW_AT_TASK': 'その配置には乗組員がいません。いる配置を選んでください。',
  'event.moraleChanged': '{ship}の士気が{morale}になった。',
  'roll.morale': '{ship}の士気チェック',
  'modifier.redCrewBox': '赤い乗組員ボックス',
  'event.caughtFire': '{ship}で火災が発生した。',
  'roll.fireAboard': '{ship}の火災チェック',
};
