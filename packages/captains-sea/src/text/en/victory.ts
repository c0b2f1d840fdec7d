import type { Catalogue } from '@age-of-sail/core';

/** The English for bidding and victory. */
export const victory: Catalogue = {
  'outcome.onPoints':
    '{cause, select, struck {{ships} struck} captured {{ships} was captured} offTheMap {{ships} sailed off the map} other {The turn limit was reached}}. {winnersCount, plural, =0 {The game is drawn} one {{winners} wins} other {{winners} win}} on points, {high} to {low}.',
  'event.shipLost': '{ship} {fate, select, struck {strikes her colours} other {is captured}}.',
  'outcome.voluntaryStrike': '{ships} struck voluntarily.',
  'option.combinedRatings': "Handicaps from each side's combined ratings",
  'option.bidding': 'Bid victory points for sides',
  'prompt.bid': 'Name a side, and the points that you give for it.',
  'prompt.openBid':
    '{hasStanding, select, true {Bid more than {standingPoints} for the {standingSide} side, or pass} other {Open the bidding for a side}}.',
  'action.bid': 'Bid {points, plural, one {# point} other {# points}} for the {side} side.',
  'event.bid': 'The {player} player bids {points} for the {side} side.',
  'event.bidRolled': 'The {player} player rolls {roll} in the bidding; the higher roll wins.',
  'event.sideWon':
    'The {player} player takes the {side} side, giving {points, plural, one {# point} other {# points}}.',
  'refusal.UNKNOWN_SIDE': 'Only the {sides} {sidesCount, plural, one {side} other {sides}} can be bid for.',
  'meaning.UNKNOWN_SIDE': 'That side is not being bid for.',
  'refusal.BID_TOO_LOW':
    '{hasStanding, select, true {Bid more than {standingPoints}, or pass} other {You bid first, and may bid 0}}.',
  'meaning.BID_TOO_LOW': 'The bid does not beat the last one.',
  'roll.bid': "the {player} player's bid",
};
