import type { Catalogue } from '@age-of-sail/core';

/** The English for the set-up. */
export const setup: Catalogue = {
  // Bids
  'option.pointBids': 'Tournament: bid victory points for sides',
  'option.sealedBids': 'Tournament: sealed bids for sides',
  'option.openBids': 'Tournament: open bids for sides',
  'prompt.sealedBid': 'Bid a break bonus to play the bolder side.',
  'prompt.bid': 'Bid to play the bolder side.',
  'action.bid': 'Bid {amount, plural, one {# point} other {# points}}.',
  'event.bidMade': 'The {seat} seat bids {amount}.',
  'event.sideWon': 'The {seat} seat takes the {side} with a bid of {amount}.',
  'refusal.BAD_BID':
    'Bid more than any open bid: a whole break bonus of up to 10, or up to 20 victory points in halves.',
  'refusal.MUST_BID': 'The first bidder may bid nothing, but may not pass.',
  'roll.bidding': 'the {side} roll for the bidding',

  // Deployment
  'prompt.chooseEdge': 'Which edge does your fleet enter by?',
  'prompt.deploy': "Where is {ship}'s bow?",
  'prompt.face': 'Which way does {ship} head?',
  'action.chooseEdge': 'Enter by the {edge} edge.',
  'action.deploy': "Place {ship}'s bow in hex {at}.",
  'action.face': 'Head {ship} in direction {heading}.',
  'refusal.CANNOT_DEPLOY': '{ship} must be the next ship, on free water in your starting area.',

  // Duels
  'option.meetingDuel': 'Duel: meeting engagement',
  'option.chaseDuel': 'Duel: chase',
  'event.areaRolled': 'The defender starts in area {area} (rolled {roll}).',
  'roll.defenderArea': "the defender's area",

  // Own design
  'option.designYourOwn': 'Design-your-own set-up',
  'event.windRolled':
    'The wind {hasTowards, select, true {blows towards direction {towards}} other {is rolled for again}} (rolled {roll}).',
  'roll.audacity': 'the {side} audacity roll',
  'roll.attacker': 'the {side} roll for the attack',
  'roll.firstWind': 'the first wind',
  'modifier.unspentPoints': 'unspent points',

  // Opening sail
  'prompt.openingSail': 'Start a ship under full sail, or finish.',
};
