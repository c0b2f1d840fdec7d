import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for frigates and movement. */
export const movement: Catalogue = {
  // Frigates
  'prompt.frigates': 'フリゲート・マーカーを配置するか、パスしてください。',
  'action.placeFrigate': '{area}にフリゲートを送る。',
  'event.frigatePlaced': '{side}は{area}にフリゲートを送った。',

  // Orders
  'prompt.orders': '戦隊を出帆させるか、今年の移動をパスしてください。',
  'action.sail': '{squadron}を出帆させる。',
  'event.sailed': '{side}のマーカー{token}は{port}から{area}へ出帆した。',
  'refusal.ALREADY_MOVED': '{squadron}は今年すでに移動しています。',
  'refusal.MUST_LEAVE_NEUTRAL': 'パスする前に、中立港湾にいる戦隊を出帆させてください。',

  // Weather
  'option.weather': '天候',
  'event.weatherRolled':
    '{side}のマーカー{token}は{port}で天候を判定し（{roll}）、{weather, select, fair {出帆できる} foul {港湾にとどまった} other {嵐のため港湾にとどまった}}。',
  'event.stormRolled':
    '{ship}は嵐で{damage, plural, =0 {損傷を受けなかった} other {#の損傷を受けた}}（{roll}で損傷）。',
  'roll.weather': '天候の判定',
  'roll.storm': '{hasShip, select, true {{ship}の嵐による損傷の判定} other {嵐の判定}}',

  // The move
  'prompt.move':
    '{isRunning, select, true {港湾への最短経路を1つ選んでください。} other {移動を続けるか、終えてください。}}',
  'action.move':
    '{hasCost, select, true {{cost, plural, =0 {順風に乗って} other {#移動ポイントで}}} other {}}{area}へ移動する。',
  'action.stop': 'この海上で移動を終え{hasKeep, select, true {、{keep}に統合する} other {る}}。',
  'action.enterPort': '{port}に入港する。',
  'event.moved':
    '{side}のマーカー{token}は{cost, plural, =0 {順風に乗って} other {#移動ポイントで}}{from}から{area}へ移動した。',
  'event.stopped': '{side}のマーカー{token}は{area}で移動を終えた。',
  'refusal.NOT_ENOUGH_POINTS': '{area}へ進むには、戦隊の残り移動ポイントが足りません。',
  'refusal.CANNOT_STAY': '交戦しない敵と同じエリアの海上にはとどまれません。先へ進むか、入港してください。',

  // Circuits
  'refusal.BORDER_RECROSSED': '{area}へ進むと、コストのかからない同じ周回を繰り返すことになります。',

  // Long voyages
  'option.longVoyages': '長期航海',
  'event.voyageMarked': '{side}のマーカー{token}の長期航海マーカーは{voyages}個になった。',

  // Search
  'prompt.search': '両軍の戦隊が同じエリアにいます。交戦しますか、回避しますか。',
  'action.search': '{choice, select, fight {交戦を求める。} other {敵を回避する。}}',
  'event.searchChosen':
    '{area}で、英国は{choicesEngland, select, fight {交戦} other {回避}}を、欧州勢力は{choicesEurope, select, fight {交戦} other {回避}}を選んだ。',
  'event.searchRolled': '{side}は捜索を判定した（{roll}）。合計の高い側の選択が通る。',
  'event.searchEnded': '{area}で両戦隊は{result, select, fight {遭遇した} other {遭遇しなかった}}。',
  'roll.search': '{side}の捜索',
  'modifier.ships': '艦の数',
  'modifier.frigates': 'フリゲート',
  'modifier.onStation': '任務配置',

  // Decoys
  'event.decoyRevealed': '{area}にいた{side}のマーカー{token}はデコイと判明し、取り除かれた。',

  // Joining a battle
  'action.joinBattle': '戦闘への加勢を試みる{hasKeep, select, true {（{keep}に統合）} other {}}。',
  'event.joinRolled':
    '{side}のマーカー{token}は{area}の戦闘に{joined, select, true {加勢した} other {加勢できなかった}}（{roll}）。',
  'refusal.NO_BATTLE_TO_JOIN': 'ここには、この戦隊がまだ加勢を試みられる戦闘はありません。',
  'roll.joinBattle': '戦闘への加勢の判定',
  'modifier.leaderInBattle': '交戦中の先任指揮官',

  // Running for port
  'action.runForPort': '{port}へ退避する。',
  'refusal.NEED_NOT_RUN':
    '許容移動力を超えられるのは、他の戦隊から離れるときに、許容移動力内で妨げなく入れる港湾がなく、途中で港湾を通り過ぎない場合だけです。',
  'refusal.RUNNING_FOR_PORT': '戦隊は許容移動力を超えているため、最短経路で港湾へ向かわなければなりません。',
  'refusal.NOT_NEAREST_PORT': '{port}は、入港できる最寄りの港湾ではありません。',

  // On station
  'option.onStation': '任務配置',
  'prompt.station': '任務配置に就きますか。捜索に＋3を得ますが、ダイス1個分の損傷を受けます。',
  'action.goOnStation': '任務配置に就く。',
  'event.wentOnStation': '{side}のマーカー{token}は{area}で任務配置に就いた。',

  // Wear
  'prompt.wear': '消耗{points}ポイントを艦に割り当ててください。',
  'prompt.combine': '指揮官の評価値が並びました。残す戦隊を選んでください。',
  'action.assignWear': '{ship}に消耗1ポイントを割り当てる。',
  'action.combineUnder': '{squadron}に統合する。',
  'event.wearRolled': '{side}のマーカー{token}は{rollTotal}ポイントの消耗を受けた（{roll}）。',
  'refusal.WEAR_UNASSIGNED': '消耗はすべて艦に割り当てなければなりません。',
  'roll.wear': '消耗の判定',

  // Combining
  'event.combined': '{side}のマーカー{token}は{area}でマーカー{into}と統合した。',
  'refusal.CHOOSE_SURVIVOR':
    '評価値の等しい指揮官どうしで統合するときは残す戦隊を指定し、それ以外では指定しないでください。',
};
