import type { Catalogue } from '@age-of-sail/core';

/** The English for the course of a game, its wars and their years. */
export const turn: Catalogue = {
  // Bidding
  'option.bidding': 'Bidding for sides',
  'prompt.bid': 'Name the side that you want, and the victory points that you will give for it.',
  'prompt.chooseSide': 'Choose your side.',
  'action.bid': 'Bid {points, plural, one {# point} other {# points}} to play {side}.',
  'action.chooseSide': 'Play {side}.',
  'event.bidsRevealed':
    'The England seat bids {bidsEnglandPoints} for {bidsEnglandSide}, and the Europe seat bids {bidsEuropePoints} for {bidsEuropeSide}.',
  'event.coinTossed': 'The {winner} seat wins the toss.',
  'event.sidesTaken': 'The {seatsEngland} seat plays England, and the {seatsEurope} seat plays Europe.',
  'roll.coin': 'the toss of a coin',

  // Handicap
  'option.handicap': 'Handicap',

  // Spanish entry
  'option.spanishEarlyEntry': 'Early Spanish entry',

  // Wars
  'event.warBegan': '{isPrinted, select, true {{war}} other {{title}}} begins.',
  'roll.veteran': 'a veteran for the pool of {nation}',

  // The year
  'event.yearBegan': 'The year {year} begins.',

  // Peace
  'event.peaceRolled':
    '{peace, select, true {The Peace of Amiens is signed} other {The war goes on}} ({roll}{peace, select, true {} other { for peace}}).',
  'roll.peace': 'the Peace of Amiens',

  // Allegiances
  'event.nationEntered': '{nation} enters the war.',
  'event.portChanged': '{ownerId, select, neutral {{port} becomes neutral.} other {{port} passes to {owner}.}}',

  // Revolution
  'option.revolution': 'Revolution',
  'event.leadersPurged':
    'The Revolution removes {count, plural, one {# leader} other {# leaders}} from the French pool (rolled {roll}).',
  'event.leaderRestored': 'A purged leader returns to the French pool.',
  'roll.revolution': 'the Revolution',
  'roll.purge': 'a French leader to be purged',
  'roll.restore': 'a French leader to be restored',
};
