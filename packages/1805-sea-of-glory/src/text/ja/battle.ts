import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for battles. */
export const battle: Catalogue = {
  // Fleets
  'event.disengaged':
    '{side}は{how, select, denied {戦闘を拒否した} withdrew {撤退した} brokeOff {戦闘を打ち切った} other {緊急撤退した}}。',

  // Weather gauge
  'prompt.gauge': '風上側か風下側かを選んでください。',
  'prompt.offerBattle': '交戦しますか、戦闘を拒否しますか？',
  'action.takeGauge':
    '{windward, select, true {風上} other {風下}}側を取{catchAtAnchor, select, true {り、投錨中の敵を捉える} other {る}}。',
  'action.engage': '交戦する。',
  'action.deny': '戦闘を拒否する。',
  'event.engaged':
    '{hasPort, select, true {{port}沖} other {ヘクス{hex}}}の{side}は{ships}{allWrecked, select, true {（すべて損壊）} other {}}で、{hasCommanderAdmiral, select, true {{commanderAdmiral}} other {{commanderNation}の無名提督}}が指揮する（操船能力{commanderSeamanship}、指揮能力{commanderCommand}）。',
  'event.gaugeRolled':
    '{winner}が風上優勢の判定に勝った（イギリス軍は{british}。連合軍は{allied}。同点ならイギリス軍の勝ち）。',
  'event.gaugeTaken': '{windward}が風上側となった{atAnchor, select, true {。敵は投錨中である} other {}}。',
  'refusal.NOT_AT_ANCHOR': '投錨中の敵を捉えられるのは風上側の艦隊だけで、相手は沿岸にいる非活性の船団に限られます。',
  'roll.weatherGauge': '{side}の風上優勢の判定',
  'modifier.seamanship': '操船能力',
  'modifier.enemyConvoy': '敵の船団',

  // Day
  'prompt.day': '戦いの日を長くしますか、短くしますか？',
  'action.adjustDay':
    '{bySign, select, plus {戦いの日の判定に{bySize}を加える} minus {戦いの日の判定から{bySize}を引く} other {戦いの日の判定を変えない}}。',
  'event.dayMeasured': '戦いの日は最長{rounds}ラウンド（{roll}）。',
  'refusal.BAD_ADJUSTMENT': '提督の操船能力の全部を加えるか引くか、何もしないかのいずれかです。',
  'modifier.windwardAdmiral': '風上側の提督',
  'modifier.leewardAdmiral': '風下側の提督',

  // Combat
  'prompt.admiralsChoice': '戦闘のタイプを選んでください。',
  'action.chooseCombat': '{combat}を選ぶ。',
  'event.lineFormed': '{side}の戦列は{ships}。',
  'event.combatJoined': '第{round}ラウンドは{combat}。',

  // Signals
  'prompt.signals': '戦術と帆走設定を選んでください。',
  'action.signal': '{tactic}、{sail}の信号を出す。',
  'event.commandRolled':
    '{side}の信号は{success, select, true {通じた} other {通じなかった}}（{roll}、指揮能力{command}）：{tactic}、{sail}。',
  'refusal.BAD_TACTIC': 'その戦術は自軍の艦隊には選べません。',
  'refusal.BAD_SAIL': 'その帆走設定は自軍の艦隊には選べません。',
  'roll.command': '{side}の信号',

  // Gunfire
  'prompt.fullSailDie': '総帆の敵に対するボーナスダイスを使いますか？使うと損壊させられません。',
  'action.fireHigh': '{take, select, true {ボーナスダイスを使い、損壊は与えない} other {ボーナスダイスを使わない}}。',
  'event.fired':
    '{side}は火力{firepower}{hasAttack, select, true {（攻撃力の合計{attack}{halved, select, true {を並走戦闘で半減} other {}}）} other {}}、ダイス{rollDiceCount}個（{roll}）で射撃し、損害ポイント{points}を与えた。',
  'roll.fire': '{side}の射撃',

  // Damage
  'prompt.hits': '命中させる敵艦を選んでください。損害ポイントは残り{points}です。',
  'action.hit': '{ship}に命中させる。',
  'refusal.NOT_IN_LINE': 'そのような艦は敵の戦列にいません。',
  'refusal.CANNOT_WRECK': 'この射撃では艦を損壊させられません。',
  'refusal.TOO_FEW_POINTS': '残りの損害ポイントが、その艦の防御力に届きません。',

  // Withdrawal
  'prompt.withdrawal': '戦闘を続けますか、離脱しますか？',
  'action.standOn': '戦闘を続ける。',
  'action.breakOff': '戦闘を打ち切る。',
  'action.flee': '緊急撤退する。',
  'refusal.CANNOT_BREAK_OFF': '戦闘を打ち切れるのは、「提督の航跡」を用いた風上側の艦隊だけです。',

  // Admirals fate
  'event.admiralRolled': '{admiral}は{success, select, true {無事だった} other {倒れた}}（{roll}）。',
  'roll.admiralFate': '{admiral}の運命',
  'modifier.shipsUnhit': '被弾していない艦',
  'modifier.closeFighting': '接近戦',

  // Fate
  'event.battleEnded':
    '{hasElsewhere, select, true {戦闘は} other {{rounds, plural, =0 {戦闘は砲火を交えず、} other {戦闘は#ラウンドで、}}}}{hasVictor, select, true {{victor}の勝利に} other {勝者なく}}終わった。',
  'event.fateRolled':
    '{side}（{status, select, victorious {勝利} draw {引き分け} withdrew {撤退} brokeOff {打ち切り} majorityWrecked {過半が損壊} fled {緊急撤退} other {全艦損壊}}）は傷ついた{crippledCount}隻の運命を判定し（{roll}）、{affected}隻が影響を受けた。',
  'roll.fate': '傷ついた艦の運命',
  'roll.lostWreck': '失われる損壊艦',
  'roll.takenWreck': '鹵獲される損壊艦',
  'roll.wreckedShip': '損壊する艦',
  'modifier.nelsonTouch': 'ネルソンタッチ',

  // Aftermath
  'prompt.prize': '鹵獲した艦を曳航する艦隊を選んでください。',
  'prompt.newCourse': '艦隊の目的地をそのままにするか、変更してください。',
  'prompt.release': '哨戒ゾーンのブロックを海上へ出しますか？',
  'action.assignPrize': '{ship}を{block}に預ける。',
  'action.standOut': '{block}を海上へ出す。',
  'refusal.NOT_IN_BATTLE': 'そのブロックはこの戦闘に加わっていません。',
};
