import type { Catalogue } from '@age-of-sail/core';

/** The English for victory. */
export const victory: Catalogue = {
  // Break checks
  'option.suddenBreakChecks': 'Tournament: a break check at every loss',
  'event.breakChecked': 'The {nation} {failed, select, true {fail} other {pass}} a break check (rolled {roll}).',
  'event.broke': 'The {nation} fleet breaks.',
  'roll.breakCheck': 'the {nation} break check',
  'modifier.outnumbered': 'outnumbered',
  'modifier.admiralLost': 'admiral lost',
  'modifier.bid': 'bid',

  // Points
  'outcome.onPoints':
    'The {side} win a {bothBroke, select, true {marginal victory as both fleets break} other {victory}}, by {points} points to {against}.',
  'outcome.lowerAudacity': 'The {side} win a marginal victory, with lower audacity and {points} points to {points}.',
  'outcome.drawn': 'The battle is drawn, {points} points to {points}.',
  'outcome.noPrize': 'The {side} win a marginal victory: the {loser} took no prize.',
};
