import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the initiative and movement rates. */
export const speed: Catalogue = {
  'event.initiativeWon': '{player}プレイヤーが主導権を得た{turns, plural, =1 {} other {（#ターン連続）}}。',
  'roll.initiative': '{ship}の主導権',
  'modifier.turnsWithTheInitiative': '主導権の連続保持',
  'option.fractionalRelativity': '相対移動の分割',
  'option.zeroRelativity': 'ゼロ相対移動',
  'event.speedSet': '{ship}の速力は{speed}（基準移動{base}、船体ボーナス{hullBonus}）。',
  'roll.hullBonus': '{ship}の船体ボーナス',
};
