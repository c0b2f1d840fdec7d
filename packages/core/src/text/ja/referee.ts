import type { Catalogue } from '../message.js';

/** The Japanese for battles that are fought elsewhere. A campaign game's catalogue includes it. */
export const refereeCatalogue: Catalogue = {
  'option.battlesElsewhere': '戦闘を別のゲームで行う',
  'prompt.venue': 'この戦闘を別のゲームで行いますか、キャンペーンのルールでの解決を提案しますか。',
  'prompt.agreeToSettle': '相手はこの戦闘をキャンペーンのルールで解決することを提案しています。同意しますか。',
  'prompt.reportShip': '{ship}がどうなったかを報告してください。',
  'prompt.reportAdmiral': '{admiral}がどうなったかを報告してください。',
  'prompt.reportFleet': '{side}の艦隊が戦闘をどう終えたかを報告してください。',
  'action.fightElsewhere': '戦闘を別のゲームで行う。',
  'action.settleHere': '戦闘をキャンペーンのルールで解決する。',
  'action.reportShip':
    '{ship}は{fate, select, sunk {沈没した} captured {捕獲された} other {{damage, plural, =0 {損傷なし} other {損傷#}}で{fate, select, disabled {戦闘不能となった} other {残存した}}}}。',
  'action.reportAdmiral':
    '{admiral}は{fate, select, unhurt {無事だった} wounded {負傷した} killed {戦死した} other {捕虜となった}}。',
  'action.reportFleet': '{side}の艦隊は{ending, select, stood {戦場に留まった} withdrew {撤退した} other {敗走した}}。',
  'event.settlingProposed': '{seat}プレイヤーは、戦闘をキャンペーンのルールで解決することを提案した。',
  'event.settlingAgreed': '両プレイヤーは、戦闘をキャンペーンのルールで解決することに同意した。',
  'event.fleetReferred':
    '戦闘は審判に委ねられた。{side}は{admiralsCount, plural, =0 {} other {{admirals}の率いる}}{shipsCount}隻：{ships}。',
  'event.shipReported':
    '審判の報告：{ship}は{fate, select, sunk {沈没した} captured {捕獲された} other {{damage, plural, =0 {損傷なし} other {損傷#}}で{fate, select, disabled {戦闘不能となった} other {残存した}}}}。',
  'event.admiralReported':
    '審判の報告：{admiral}は{fate, select, unhurt {無事だった} wounded {負傷した} killed {戦死した} other {捕虜となった}}。',
  'event.fleetReported':
    '審判の報告：{side}の艦隊は{ending, select, stood {戦場に留まった} withdrew {撤退した} other {敗走した}}。',
  'refusal.NOT_NEXT_IN_REPORT':
    'それは報告の次の項目ではありません。艦、提督、艦隊の順に、戦闘序列のとおり報告します。',
  'refusal.FATE_NOT_ALLOWED': 'このキャンペーンの報告に "{given}" は使えません。使えるのは {allowed} です。',
  'meaning.FATE_NOT_ALLOWED': 'このキャンペーンと選択ルールには、その結果がありません。',
  'refusal.DAMAGE_OUT_OF_PLACE': '{ship}が残存したなら損傷の値が必要で、失われたなら不要です。',
  'refusal.DAMAGE_TOO_LOW': '{ship}は損傷{least}で戦闘を始めました。戦闘で損傷は減りません。',
  'meaning.DAMAGE_TOO_LOW': '艦の損傷が戦闘の前より少なくなることはありません。',
  'refusal.DAMAGE_TOO_HIGH': '{ship}は損傷が{most}を超えると浮いていられません。沈没と報告してください。',
  'meaning.DAMAGE_TOO_HIGH': 'それだけの損傷を受けた艦は沈没しています。',
  'refusal.NO_SHIP_LOST': '{admiral}の艦隊は1隻も失っていないので、捕虜にはなりません。',
  'refusal.BOTH_FLEETS_STAND':
    'このキャンペーンの戦闘は一方が離脱するまで続くので、両方の艦隊が留まることはできません。',
};
