import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for bidding and victory. */
export const victory: Catalogue = {
  'outcome.onPoints':
    '{cause, select, struck {{ships}が降伏した} captured {{ships}が拿捕された} offTheMap {{ships}がマップの外へ出た} other {ターン数の上限に達した}}。勝利ポイントは{high}対{low}で、{winnersCount, plural, =0 {引き分け} other {{winners}の勝利}}。',
  'event.shipLost': '{ship}が{fate, select, struck {艦旗を降ろした} other {拿捕された}}。',
  'outcome.voluntaryStrike': '{ships}が自ら降伏した。',
  'option.combinedRatings': '各陣営の評価の合計によるハンディキャップ',
  'option.bidding': '勝利ポイントによる陣営の競り',
  'prompt.bid': '希望する陣営と、そのために渡すポイントを指定してください。',
  'prompt.openBid':
    '{hasStanding, select, true {{standingSide}陣営に{standingPoints}より高く入札するか、パスしてください} other {陣営を選んで競りを始めてください}}。',
  'action.bid': '{side}陣営に{points}ポイントで入札する。',
  'event.bid': '{player}プレイヤーが{side}陣営に{points}ポイントで入札した。',
  'event.bidRolled': '{player}プレイヤーの競りのサイ振りは{roll}。高い方が勝つ。',
  'event.sideWon': '{player}プレイヤーが{points}ポイントを渡して{side}陣営を受け持つ。',
  'refusal.UNKNOWN_SIDE': '入札できる陣営は{sides}だけです。',
  'meaning.UNKNOWN_SIDE': 'その陣営は競りの対象ではありません。',
  'refusal.BID_TOO_LOW':
    '{hasStanding, select, true {{standingPoints}より高く入札するか、パスしてください} other {あなたが最初に入札します。0でも構いません}}。',
  'meaning.BID_TOO_LOW': '直前の入札を上回っていません。',
  'roll.bid': '{player}プレイヤーの競り',
};
