import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for what all chapters share. */
export const basics: Catalogue = {
  // Sequence
  'action.done': '終了する。',
  'refusal.ALREADY_PICKED': 'それはすでに選ばれています。',
  'message.nextYear': '翌年',
  'modifier.winter': '冬',
  'modifier.spring': '春',
  'modifier.summer': '夏',
  'modifier.autumn': '秋',

  // Map
  'refusal.NOT_YOUR_PORT': 'そこは自軍が保持する港湾ではありません。',
  'refusal.NOT_ADJACENT': 'そこはブロックに隣接する、使用中の海ヘクスではありません。',
  'message.place': '{place}',
  'message.port': '{port}',
  'phrase.place':
    '{kind, select, sea {ヘクス{hex}} port {{port}港} zone {{port}（{station}）} track {{track}トラックの第{box}ボックス} other {北海}}',

  // Secrecy
  'refusal.UNKNOWN_BLOCK': 'そのようなブロックは自軍にありません。',
  'refusal.UNKNOWN_SHIP': 'そこにそのような自軍の艦はいません。',
  'refusal.UNKNOWN_ADMIRAL': 'そこにそのような自軍の提督はいません。',
  'message.namesake': '{nation}の{name}',
  'message.block': '{title}',
  'phrase.ship': '{id}{condition, select, damaged {（損害）} wrecked {（損壊）} other {}}',

  // Grid
  'modifier.excessFirepower': '{top}を超える火力',
  'phrase.band': '{most, plural, =0 {艦なし} other {{least}～{most}隻}}',

  // Active blocks
  'refusal.NOT_ACTIVATED': 'このチットでは、そのブロックや港湾は活性化しません。',
  'refusal.ALREADY_MOVED': 'そのブロックは移動を終えています。',
  'refusal.BONUS_LIMIT': 'ボーナス移動では、出撃、哨戒ゾーンの離脱、艦隊の分割、横断トラックへの進入はできません。',

  // Sightings
  'message.report': '{report}',
  'phrase.report':
    '{ships}{frigates, select, true {、フリゲート{hasFrigateCount, select, true {{frigateCount}隻} other {あり}}} other {}}{transport, select, true {、輸送船団} other {}}{expedition, select, true {、遠征軍} other {}}{gold, select, true {、スペイン財宝船団} other {}}',

  // Placing
  'event.moved': '{side}の{block}が{from}から{to}へ移動した。',
  'event.blockAdded': '{side}の{block}が{place}に現れた。',
  'event.blockRemoved': '{side}の{block}が{place}から取り除かれた。',
};
