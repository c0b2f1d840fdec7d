import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for what all chapters share. */
export const basics: Catalogue = {
  // Sequence of play
  'action.done':
    '{question, select, demobilize {残りはすべて維持する。} reorganize {再編成を終える。} station {任務配置に就かない。} wear {消耗を受ける艦がないので終える。} reform {戦列の残りは今の順のままにする。} capture {これ以上港湾を攻撃しない。} repair {修理を終える。} other {終える。}}',
  'action.pass':
    '{phase, select, frigates {これ以上フリゲートを配置しない。} other {今年はこれ以上戦隊を移動させない。}}',
  'event.passed': '{side}はパスした。',
  'refusal.ALREADY_CHOSEN':
    '{hasLeader, select, true {{leader}} other {{hasShip, select, true {{ship}} other {{squadron}}}}}はすでに選択済みで、選択は取り消せません。',
  'meaning.ALREADY_CHOSEN': 'そのカウンターはすでに選択済みで、選択は取り消せません。',
  'refusal.OUT_OF_ORDER':
    '{hasShip, select, true {{ship}} other {{squadron}}}の番ではありません。示された順に置いてください。',
  'meaning.OUT_OF_ORDER': 'そのカウンターを置く番ではありません。',

  // The map
  'refusal.UNKNOWN_AREA': 'そのエリアはマップにありません。',
  'refusal.UNKNOWN_PORT': 'その港湾はマップにありません。',
  'refusal.NOT_ADJACENT': '{area}は戦隊のいるエリアに隣接していません。',
  'refusal.PORT_ELSEWHERE': '{port}は戦隊のいるエリアに面していません。',

  // Counters
  'refusal.UNKNOWN_SHIP': '{ship}は、ここで選べる自軍の艦ではありません。',
  'refusal.UNKNOWN_LEADER': '{leader}は、ここで選べる自軍の指揮官ではありません。',
  'message.namesake': '{nation}艦{name}',
  'message.ratedShip': '{name}（{guns}門）',
  'message.ratedLeader': '{name}（評価値{rating}）',

  // Squadrons
  'refusal.UNKNOWN_SQUADRON': '{squadron}は、ここで選べる自軍の戦隊ではありません。',

  // Fog of war
  'option.openPlay': '戦場の霧なしの公開プレイ',
  'modifier.undisclosed': '非公開の修正',

  // Command
  'refusal.NO_LEADER': '{squadron}には指揮官が乗艦していません。',
  'refusal.TOO_FEW_LEADERS': '{squadron}には、16隻のスタックごとに指揮官が1人必要です。',
  'modifier.seniorLeader': '先任指揮官',

  // Russian waters
  'refusal.RUSSIANS_CONFINED':
    'ロシア・ユニットは欧州の海域を出られず、{hasArea, select, true {{area}} other {{hasPort, select, true {{port}} other {その場所}}}}はその外にあります。',
  'meaning.RUSSIANS_CONFINED': 'ロシア・ユニットは欧州の海域を出られません。',

  // Ports
  'event.enteredPort':
    '{side}のマーカー{token}は{hasFrom, select, true {{from}から} other {}}{hasFromPort, select, true {{fromPort}から} other {}}{port}に入港した。',
  'event.disbanded': '{side}のマーカー{token}は港湾に空きがなく解隊され、その艦は{port}の予備となった。',
  'refusal.PORT_HOSTILE': '{port}は敵の支配下にあります。',
  'refusal.PORT_FULL': '{port}には、これ以上自軍の戦隊を置けません。',
  'refusal.NEUTRAL_PORT_AGAIN': '{port}は中立です。これらの艦は、今年は友軍港湾に入らなければなりません。',
  'refusal.PORT_DESTROYED': '{port}は破壊されています。',

  // Losses
  'event.shipSunk': '{ship}は沈没した。',
  'event.leaderCaptured': '{leader}は捕虜となり、{returns}年まで戻らない。',
  'event.leaderReturned': '{leader}が復帰した。',
};
