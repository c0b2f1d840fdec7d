import type { Catalogue } from '@age-of-sail/core';
import { refereeCatalogue } from '@age-of-sail/core/text/ja';

const FATE =
  '{fate, select, sunk {沈没した} captured {捕獲された} other {{damage, plural, =0 {無傷だった} =1 {損害を受けた} other {損壊した}}}}';

/** The Japanese for battles that are fought elsewhere, with this game's words for damage. */
export const elsewhere: Catalogue = {
  ...refereeCatalogue,
  'action.reportShip': `{ship}は${FATE}。`,
  'event.shipReported': `審判の報告：{ship}は${FATE}。`,
  'refusal.DAMAGE_TOO_LOW':
    '{ship}は{least, plural, =1 {損害} other {損壊}}状態で戦闘を始めました。戦闘で損害は減りません。',
  'unnamed.ship': 'その艦',
  'unnamed.admiral': 'その提督',
};
