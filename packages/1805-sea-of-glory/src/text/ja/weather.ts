import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for weather. */
export const weather: Catalogue = {
  // Weather damage
  'prompt.weatherDamage':
    '{left, plural, =0 {割り当てる天候の損害は残っていません。} other {天候の損害を受ける艦を選んでください。残り#です。}}',
  'action.suffer': '{ship}に損害を割り当てる。',
  'refusal.HITS_REMAIN': '先に天候の損害をすべて割り当ててください。',
  'refusal.CANNOT_SUFFER': 'この損害はその艦には割り当てられません。',
  'roll.founderingWreck': '沈没する損壊艦',

  // Frigate loss
  'prompt.frigateLoss': '該当するフリゲートがあれば、1隻を取り除いてください。',
  'action.loseFrigate': '{block}を取り除く。',
  'event.frigateLost': 'フリゲート1隻が{hasReturns, select, true {{returns}まで} other {永久に}}失われた。',
  'refusal.WRONG_FRIGATE': 'このイベントの及ぶフリゲートを1隻選んでください。',

  // Weather
  'event.weatherRolled':
    '{hasRoll, select, true {{zones}} other {天候はよその海域}}{hasZoneRoll, select, true {（{zoneRoll}）} other {}}{weather, select, squalls {でスコールが吹いた} gale {で強風が吹いた} storm {で暴風が吹いた} hurricane {でハリケーンが吹いた} other {を通り過ぎた}}{hasRoll, select, true {。厳しさは{roll}} other {}}。',
  'roll.weatherZone': '気象ゾーン',
  'roll.severity': '気象の厳しさ',
  'modifier.hurricaneSeason': 'ハリケーンの季節',
};
