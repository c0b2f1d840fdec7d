import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for searches. */
export const search: Catalogue = {
  // Modifiers
  'modifier.inshore': '沿岸',
  'modifier.looseBlockade': '緩封鎖',
  'modifier.offStation': '哨点外',
  'modifier.narrows': '海峡',
  'modifier.haste': '急行',
  'modifier.barges': '侵攻用の艀',
  'modifier.squalls': 'スコール',
  'modifier.gale': '強風',
  'modifier.storm': '暴風',
  'modifier.hurricane': 'ハリケーン',

  // Search
  'prompt.search': '艦隊で索敵するか、やめてください。',
  'action.search': '{block}で索敵する。',
  'event.searched':
    '{side}の{block}が{place}から索敵し（{roll}）、敵を{success, select, true {発見した} other {発見できなかった}}。',
  'event.fogLifted': '索敵により、{place}の戦場の霧ブロック{count}個が晴れた。',
  'event.sighted': '{place}の{side}は{report}。',
  'refusal.CANNOT_SEARCH': 'そのブロックは、この索敵を行える艦隊ではありません。',
  'roll.search': '索敵',

  // Sweep
  'prompt.searchOrder': '次に索敵する場所を選{mayStop, select, true {ぶか、索敵をやめて} other {んで}}ください。',
  'action.searchNext': '次に{place}{placeKind, select, zone {から哨戒ゾーン} other {}}を索敵する。',
  'refusal.NOTHING_TO_SEARCH': 'そこで行える索敵は残っていません。',
  'refusal.MUST_SEARCH': 'イギリスのブロックは、可能な索敵をすべて行わなければなりません。',

  // North sea
  'action.patrol': '北海艦隊でヘクス{hex}を索敵する。',
  'refusal.CANNOT_PATROL': '北海艦隊が索敵できるのは、担当水域のうち連合軍ブロックのいる1ヘクスです。',
};
