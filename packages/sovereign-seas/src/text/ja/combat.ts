import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for battles. */
export const combat: Catalogue = {
  // Battles
  'prompt.chooseBattle': '次に解決する戦闘を選んでください。',
  'action.chooseBattle': '次は{area}の戦闘を解決する。',
  'event.battleEnded':
    '{hasWinner, select, true {{by, select, fight {{area}の戦闘は{winner}が勝利した。} withdrawal {敵が撤退し、{winner}は戦わずに{area}に残った。} other {敵はデコイだったため、{winner}は戦わずに{area}に残った。}}} other {{area}の戦闘は勝者なしに終わった。}}',
  'refusal.NO_BATTLE': '{area}には戦闘マーカーがありません。',

  // The weather gauge
  'event.gaugeRolled': '{side}は気象測定を行った（{roll}）。合計の高い側が風上を取る。',
  'event.gaugeWon':
    '{side}は{area}で気象測定に勝って風上を取{hasEnemy, select, true {り、敵艦{enemyCount}隻を視認した} other {った}}。',
  'roll.weatherGauge': '{side}の気象測定',
  'modifier.seamanship': '操艦技量',

  // Engaging
  'prompt.engage': '気象測定に勝ちました。戦闘を挑みますか、撤退しますか。',
  'action.engage': '戦闘を挑む。',
  'action.withdraw': '{area}へ撤退{hasKeep, select, true {し、{keep}に統合する} other {する}}。',
  'action.withdrawToPort': '{port}へ撤退する。',
  'event.withdrew':
    '{side}のマーカー{token}は{hasFrom, select, true {{from}から} other {}}{hasPort, select, true {{port}} other {{area}}}へ撤退した。',
  'refusal.ENEMY_IN_AREA': '{area}には敵の戦隊がいます。',

  // The lines
  'event.linesFormed': '{area}の第{round}ラウンド：英国{linesEnglandCount}隻対欧州勢力{linesEuropeCount}隻。',

  // Leaders
  'prompt.leaderDie': '{leader}の最後のダイスを、前後どちらかの艦に与えてください。',
  'action.giveLeaderDie': '{leader}の最後のダイスを{ship}に与える。',
  'event.leaderRolled':
    '{leader}は{fate, select, unhurt {無事だった} injured {負傷した} killed {戦死した} other {捕虜となり、宣誓のうえ釈放された}}（{roll}で無事）。',
  'refusal.NOT_NEAREST_SHIP': '{ship}は、その指揮官から等距離にある2隻のどちらでもありません。',
  'roll.leaderFate': '{leader}の負傷判定',

  // Strength
  'modifier.attack': '攻撃値',
  'modifier.damage': '損傷',
  'modifier.leader': '指揮官',
  'modifier.jointCommand': '統合指揮',

  // Gunfire
  'event.fired':
    '{ship}は{target}を{rollDiceCount, plural, =0 {ダイスなし（{strengthList}）で射撃した} other {ダイス#個（{strengthList}）で射撃し、出目は{rollDiceList}}}。{hits, plural, =0 {6の目がなく命中なし} other {6の目で#回命中}}{disabling, plural, =0 {} other {、5の目で戦闘不能}}。',
  'event.damageRolled':
    '{ship}は{damage, plural, =0 {損傷を受けなかった} other {#の損傷を受けた}}（{roll}{hasRollAtMost, select, true {で損傷} other {}}）。',
  'roll.broadside': '{ship}の射撃',
  'roll.damage': '{ship}の損傷の判定',

  // Simplified combat
  'option.simplifiedCombat': '簡易戦闘',
  'event.hitsCounted': '{side}は戦力{strength}で、艦の数に戦力の優越分を加えた{hits}回の命中を与える。',
  'roll.hits': '{ship}への命中数の判定',

  // Boarding
  'option.boarding': '接舷と捕獲',
  'event.boardingRolled': '{ship}は{captured, select, true {接舷され、捕獲された} other {捕獲を免れた}}（{roll}）。',
  'roll.boarding': '{ship}への接舷の判定',

  // Results
  'event.shipDisabled': '{ship}は戦闘不能となり、戦列を離れた。',
  'event.disengaged': '{side}のマーカー{token}は無傷の艦がなくなり、交戦離脱した。',

  // Retreat
  'prompt.retreat': '{ship}が退却する港湾を選んでください。',
  'action.retreat': '{ship}を{port}へ退却させる。',
  'event.retreated': '{ship}は{hasFrom, select, true {{from}から} other {}}{port}へ退却した。',

  // Reforming
  'prompt.reform': '損傷の等しい艦から次に並べる艦を選ぶか、残りを今の順のままにしてください。',
  'action.nextInLine': '{ship}を戦列の次の位置に置く。',
  'refusal.NOT_TIED': '{ship}は、順番が未定の艦のうち損傷が最も少ないものではありません。',

  // Nelson
  'option.nelsonsYearOff': 'ネルソンの休暇',
  'event.leaderRested': '{leader}は勝利を収め、{returns}年まで休養する。',
};
