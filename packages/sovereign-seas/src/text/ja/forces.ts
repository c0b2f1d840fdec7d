import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the Forces Phase. */
export const forces: Catalogue = {
  // Demobilizing
  'prompt.demobilize': 'どの国家も基準部隊を超えなくなるまで、艦と指揮官を退役させてください。',
  'action.demobilizeShip': '{ship}を退役させる。',
  'action.demobilizeLeader': '{leader}を退役させる。',
  'event.demobilized': '{nation}は艦{ships}隻と指揮官{leaders}人を退役させた。',
  'refusal.ABOVE_BASE': '艦または指揮官が基準部隊を超えている国家があります。さらに退役させてください。',

  // The draw
  'event.forcesDrawn': '{nation}は艦{ships}隻（{roll}）と指揮官{leaders}人を引いた。',
  'roll.newShips': '{nation}の新たな艦の数の判定',
  'roll.ship': '{nation}の艦の補充',
  'roll.leader': '{nation}の指揮官の補充',
  'modifier.shortOfBase': '基準部隊の不足分',
  'modifier.newForces': '新部隊',

  // Russians
  'option.russians': 'ロシア艦隊',
  'event.russiansChecked':
    'ロシア艦隊は{stay, select, true {もう1年とどまる} other {帰国した}}{hasRoll, select, true {（残留判定：{roll}）} other {}}。',
  'roll.russianShips': 'ロシア艦の数の判定',
  'roll.russiansStay': 'ロシア艦隊の残留判定',
  'modifier.russianFleet': 'ロシア艦隊',

  // Prizes
  'prompt.prize': '捕獲した{ship}の代わりとなる艦を選んでください。',
  'action.commissionPrize': '{ship}を今年に限り就役させる。',
  'event.prizeCommissioned': '{nation}は捕獲艦の代わりに{hasShip, select, true {{ship}} other {艦1隻}}を就役させた。',
  'refusal.NOT_CLOSEST_MATCH': '{ship}は、捕獲艦に最も近い未使用の艦ではありません。',

  // Home ports
  'refusal.HOME_PORT_EMPTY': '各本国港湾には艦と指揮官のいる戦隊が必要ですが、それでは足りなくなります。',

  // Neutral ports
  'refusal.NEUTRAL_SHIPS_IDLE':
    '中立港湾の艦は出港しなければなりません。マーカーと指揮官を残しておき、全艦を出帆できる戦隊に入れてください。',

  // The limits of a muster
  'refusal.NOTHING_TO_KEEP': '{squadron}には前年の艦が残っていません。新たに編成してください。',
  'refusal.SHIP_ELSEWHERE': '{ship}は別の港湾にいます。再編成で港湾を移ることはできません。',
  'refusal.NOT_NATIONAL_PORT': '{port}は、その艦または戦隊の国家の支配下にありません。',
  'refusal.WRONG_NATION':
    '{hasLeader, select, true {{leader}} other {{ship}}}が加われるのは、マーカー、港湾、艦のいずれかが自国のものである戦隊だけです。',
  'meaning.WRONG_NATION': 'そのカウンターが加われるのは、マーカー、港湾、艦のいずれかが自国のものである戦隊だけです。',
  'refusal.NOT_LAST_SHIP': '指揮官は、編成中の戦隊に最後に加えた艦に乗艦させます。',
  'refusal.SHIP_HAS_LEADER': '{ship}にはすでに指揮官が乗艦しています。',
  'refusal.FOREIGN_PORT': '{port}は自国の港湾ではないため、そこにいる自国の艦を含めなければマーカーを置けません。',
  'refusal.PLACED_LATER': 'セット・アップでは、両陣営が編成を終えてから戦隊を配置します。',
  'refusal.SQUADRON_NEEDS_LEADER': 'セット・アップでは、艦のいる戦隊に指揮官が必要です。',
  'refusal.LEADER_NEEDS_SHIP': 'ロシアの指揮官がいる戦隊には、ロシア艦が必要です。',
  'refusal.RUSSIANS_NEED_LEADER': 'ロシア艦がいる戦隊には、ロシアの指揮官が必要です。',

  // The picks of a muster
  'action.formSquadron': '{squadron}を編成する。',
  'action.keepSquadron': '{squadron}を今の編成のまま維持する。',
  'action.placeSquadron': '{squadron}を{port}に配置する。',
  'action.addShip': '{ship}を戦列に加える。',
  'action.assignLeader': '{leader}を{ship}に乗艦させる。',
  'action.closeSquadron': 'この戦隊の編成を終える。',
  'action.berthShip': '{ship}を{port}の予備に置く。',
  'refusal.SQUADRON_OPEN': '編成中の戦隊があります。先にその編成を終えてください。',
  'refusal.NO_SQUADRON_OPEN': '編成中の戦隊がありません。先に戦隊を編成するか維持してください。',
  'refusal.PORT_NEEDED': 'まず、編成中の戦隊の港湾を決めてください。',
  'refusal.SHIPS_UNPLACED': '配置されていない艦があります。戦隊に加えるか、予備に置いてください。',

  // Reorganizing
  'prompt.reorganize':
    '{step, select, open {戦隊かデコイを編成するか、艦を予備に置くか、再編成を終えてください。} place {戦隊を編成する港湾を選んでください。} other {戦列の順に艦を加えるか、最後の艦に指揮官を乗艦させるか、この戦隊の編成を終えてください。}}',
  'event.reorganized': '両陣営が戦隊の編成を終えた。',

  // Placement
  'prompt.placeSquadron': '戦隊をその国家の港湾に配置してください。',
  'event.squadronPlaced': '{side}のマーカー{token}が{port}に配置された。',
};
