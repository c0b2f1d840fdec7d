import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for manpower, repairs and provisions. */
export const supply: Catalogue = {
  // Manpower
  'event.manpowerChanged': '{nation}の兵員は{level}になった。',

  // Dockyards
  'refusal.NO_MANPOWER': 'このターンの兵員ポイントが足りません。',
  'refusal.MANNING_ORDER': 'スペインは先に、カディスの第1グループの残りの艦に兵員を配さなければなりません。',
  'refusal.NOT_DAMAGED': '修理できるのは自軍の港湾にいる損害艦だけで、損壊艦は修理できません。',
  'refusal.NO_DOCK': 'その港湾は、このターンにはこれ以上修理できません。',
  'refusal.NO_ADMINISTRATOR': 'コーンウォリスが修理できるのは、本国水域にいる海峡艦隊の損害艦1隻（各ターン）だけです。',
  'refusal.NOT_PREPARING': 'それは準備トラック上の自軍の船団ではありません。',

  // Outfit
  'prompt.outfit': '兵員と修理を割り当ててください。',
  'action.man': '{ship}に兵員を配する。',
  'action.repair': '{ship}を{administrator, select, true {艦隊内で} other {}}修理する。',
  'action.prepare': '{hasPort, select, true {{block}の準備を終え、{port}に置く} other {{block}を1スペース進める}}。',
  'event.outfitted':
    '兵員の配置：{mannedCount, plural, =0 {なし} other {{manned}}}。修理：{repairedCount, plural, =0 {なし} other {{repaired}}}。',
  'event.convoyPrepared': '{block}の準備が{ready, select, true {整った} other {スペース{step}まで進んだ}}。',
  'refusal.NOT_IN_ORDINARY': '兵員を配せるのは、繋船状態の自軍の艦だけです。',
  'refusal.WRONG_ASSEMBLY_PORT': '港湾は、船団の準備が整う最後の1スペースでだけ、認められた中から指定してください。',

  // Provisions
  'prompt.provisions': '食料チットを置いてください。',
  'action.provision': '{port}に「出撃{maySortie, select, true {可能} other {不可}}」を置く。',
  'event.provisionsDrawn': '連合軍は「出撃可能」を{maySortie}枚、「出撃不可」を{mayNot}枚引いた。',
  'event.provisionsPlaced': '食料チットの配置先：{portsCount, plural, =0 {なし} other {{ports}}}。',
  'event.provisionsShown': '{port}のチットは「出撃{maySortie, select, true {可能} other {不可}}」だった。',
  'refusal.NO_SUCH_CHIT': 'その種類の食料チットはもう手元にありません。',
  'refusal.BAD_PROVISIONS_PORT': '食料チットはヨーロッパの連合軍港湾に置きます。',
  'roll.provisions': '食料チット',
  'roll.spiedProvisions': 'スパイが調べる食料チット',
  'message.provisionsChit': '「出撃{maySortie, select, true {可能} other {不可}}」',

  // Fever
  'event.feverRolled': '熱病は{ended, select, true {終息した} other {続く}}（{roll}）。',
  'refusal.FEVER': '熱病が続く間、西インド諸島の艦は出撃も、兵員の配置も、修理もできません。',
  'roll.fever': '熱病の終了判定',
};
