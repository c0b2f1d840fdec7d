import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the turn and the end of the game. */
export const turn: Catalogue = {
  // Wind
  'event.windChecked':
    '風向は{shifted, select, true {方位{from}から方位{towards}へ変わった} other {変わらない}}（{roll}で変化の可能性{hasShiftRoll, select, true {。風向変更表は{shiftRoll}} other {}}）。',
  'roll.wind': '風向の判定',
  'roll.windChange': '風向変更表',

  // Ending
  'outcome.escaped': '{ship}が逃げ切り、{side}の勝利。',
  'outcome.broken':
    '{loser}艦隊が{leaderless, select, true {最後の指揮官を失って} other {}}敗走し、{side}の実質的勝利。',

  // Sequence
  'event.turnBegan': '第{turn}ターン開始。',
};
