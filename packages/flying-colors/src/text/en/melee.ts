import type { Catalogue } from '@age-of-sail/core';

/** The English for melee. */
export const melee: Catalogue = {
  // Strength
  'refusal.CANNOT_BOARD': '{ship} is not grappled with an enemy whose rate and marines allow her to board.',

  // Order
  'prompt.chooseMelee': 'Which melee is next?',
  'action.chooseMelee': 'Fight the melee round {ship} next.',
  'refusal.NO_SUCH_MELEE': '{ship} does not name a melee that is left to fight.',

  // Boarding
  'prompt.board': 'Send boarders from a ship, or finish.',
  'prompt.allot': "How much of {ship}'s strength goes against {target}?",
  'action.board': 'Send boarders from {ship}.',
  'action.allot': "Send {strength} of {ship}'s strength against {target}.",
  'refusal.BAD_ALLOTMENT': 'The boarder shares her strength among her enemies in turn, with at least 1 against each.',

  // Fight
  'prompt.takeLoss': 'Which ship loses a marine?',
  'action.takeLoss': 'Take the marine hit in {ship}.',
  'event.boarded':
    'Boarders from {ships} attack {target}, with strength {attackStrength} to {defenceStrength}, and {carried, select, true {carry her} other {are thrown back}}: they roll {attack}, and must beat her {defence}.',
  'refusal.NOT_AN_ATTACKER': '{ship} sent no boarders into this melee.',
  'roll.boarding': 'boarding {target}',
  'roll.defending': 'defending {target}',
  'modifier.followMeWhoCan': 'Follow Me Who Can',

  // Patent bridge
  'prompt.boardAcross': 'Board another ship across {ship}, or pass.',
  'action.boardAcross': 'Cross the prize and board {target}.',
};
