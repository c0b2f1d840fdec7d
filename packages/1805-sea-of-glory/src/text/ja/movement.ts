import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for movement. */
export const movement: Catalogue = {
  // Destinations
  'action.steer':
    '{hasDestination, select, true {{block}を{destination}へ向かわせる} other {{block}の目的地を変えない}}。',
  'event.courseSet': '{block}の目的地は{destination}となった。',
  'refusal.COURSE_FIXED': 'そのブロックは今、目的地を変更できません。',
  'refusal.BAD_DESTINATION': '海軍最高評議会の目的地のうち、この艦隊が向かえるものを選んでください。',
  'refusal.MUST_MOVE': '目的地を持つ連合軍艦隊が、まだそこへ向けて移動していません。',
  'refusal.OFF_COURSE': '艦隊は目的地に近づいて移動を終え、到着できるなら到着しなければなりません。',
  'refusal.NO_DESTINATION': '到着済みの艦隊には、活性化の際に新しい目的地を与えなければなりません。',

  // Steps
  'refusal.OFF_STATION': '哨点外のブロックは、緩封鎖に戻るか、そこから先へ進まなければなりません。',
  'refusal.NOT_AT_SEA': '先に港湾または哨戒ゾーンを出てください。',
  'refusal.NO_MOVEMENT_LEFT': 'ブロックの移動ポイントが足りません。',
  'refusal.TRACK_CLOSED': 'そのブロックは横断トラックに入れません。',
  'refusal.NO_PATROL_ZONE': 'このヘクスには哨戒ゾーンがありません。',
  'refusal.ALREADY_THERE': 'ブロックはすでにそこにいるか、この活性化中にその位置を離れています。',
  'refusal.MUST_ENTER_ZONE': 'トラックから到着したブロックは哨戒ゾーンに入らなければなりません。',
  'refusal.NOTHING_TO_SHUFFLE':
    'ブロックを混ぜられるのは、移動力を残して海上で別のブロックと同じヘクスに入ったときだけです。',

  // Transit
  'prompt.landfall': 'ブロックの到着地を選んでください。',
  'prompt.landing': '次に到着するブロックを選んでください。',
  'action.land': '{block}を到着させる。',
  'event.tracksAdvanced': '大西洋横断トラック上のブロックが進んだ。',
  'event.arrivalRolled':
    '{track}トラックの{side}のブロックは{success, select, true {早めに到着する} other {航海を続ける}}（{roll}）。',
  'refusal.NOT_ARRIVING': 'そのブロックはこのターンには到着しません。',
  'refusal.BAD_LANDFALL': 'そのブロックはそこを到着地にできません。',
  'roll.arrival': '早期到着の判定',

  // Passage
  'action.declare': '{to, select, port {入港する} inshore {沿岸に位置する} loose {緩封鎖に就く} other {海上へ出る}}。',
  'event.declared':
    '{port}で{side}のブロックが{to, select, port {港内} inshore {沿岸} loose {緩封鎖の位置} other {海上}}へ向かう。',

  // Move
  'prompt.move': 'ブロックに次の命令を与えてください。',
  'action.sail': 'ヘクス{hex}へ進む。',
  'action.halt': 'ここで停止する。',
  'action.shuffle': 'ここのブロックと混ぜる。',

  // Sortie
  'prompt.muster': '出撃する艦と提督を選び、出港してください。',
  'prompt.transfer': '南海岸沿いに移る艦と提督を選んでください。',
  'action.sortie': '{port}から{hasBlock, select, true {{block}} other {艦隊}}を出撃させる。',
  'action.transfer': '{port}から南海岸沿いに艦を送る。',
  'action.pickSound': '無傷の艦をすべて加える。',
  'action.putToSea': '{hasDestination, select, true {{destination}へ向けて} other {}}出港する。',
  'refusal.FOUL_WIND': 'この風向きでは、その港湾からは出られません。',
  'refusal.NO_PROVISIONS': 'その港湾には「出撃可能」チットがありません。',
  'refusal.ONE_SORTIE': '1回の活性化で1つの港湾から出られる連合軍艦隊は1個だけです。',
  'refusal.GOLD_ESCORT': 'スペイン財宝船団には、規定数のスペイン艦の護衛が必要です。',
  'refusal.NOT_SOUTH_COAST': '艦を移せるのは、大西洋の風向きチットで、プリマスとポーツマスの間だけです。',
  'refusal.NOT_A_SORTIE': '南海岸沿いに移る艦は出港しません。「終了する」で終えてください。',
  'refusal.MUST_PUT_TO_SEA': '出撃は、出港することで完了します。',
};
