import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for the course of a game, its wars and their years. */
export const turn: Catalogue = {
  // Bidding
  'option.bidding': '陣営の競り',
  'prompt.bid': 'プレイしたい陣営と、そのために相手に与える勝利ポイントを決めてください。',
  'prompt.chooseSide': '陣営を選んでください。',
  'action.bid': '{side}に{points}ポイントを提示する。',
  'action.chooseSide': '{side}をプレイする。',
  'event.bidsRevealed':
    '英国席は{bidsEnglandSide}に{bidsEnglandPoints}ポイント、欧州勢力席は{bidsEuropeSide}に{bidsEuropePoints}ポイントを提示した。',
  'event.coinTossed': 'コイン・トスは{winner}席が勝った。',
  'event.sidesTaken': '{seatsEngland}席が英国を、{seatsEurope}席が欧州勢力をプレイする。',
  'roll.coin': 'コイン・トス',

  // Handicap
  'option.handicap': 'ハンディキャップ',

  // Spanish entry
  'option.spanishEarlyEntry': 'スペインの早期参戦',

  // Wars
  'event.warBegan': '{isPrinted, select, true {{war}} other {{title}}}が始まった。',
  'roll.veteran': '{nation}のプールに加える前の戦争の指揮官',

  // The year
  'event.yearBegan': '{year}年が始まった。',

  // Peace
  'event.peaceRolled': 'アミアンの和約は{peace, select, true {成立した} other {成立せず、戦争が続く}}（{roll}）。',
  'roll.peace': 'アミアンの和約の判定',

  // Allegiances
  'event.nationEntered': '{nation}が参戦した。',
  'event.portChanged': '{ownerId, select, neutral {{port}は中立になった。} other {{port}は{owner}の支配下に移った。}}',

  // Revolution
  'option.revolution': '革命',
  'event.leadersPurged': '革命により、フランスのプールから指揮官{count}人が除かれた（{roll}）。',
  'event.leaderRestored': '追放されていた指揮官1人がフランスのプールに戻った。',
  'roll.revolution': '革命の判定',
  'roll.purge': '追放されるフランス指揮官の決定',
  'roll.restore': '復帰するフランス指揮官の決定',
};
