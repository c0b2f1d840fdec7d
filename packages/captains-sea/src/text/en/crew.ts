import type { Catalogue } from '@age-of-sail/core';

/** The English for crew assignment. */
export const crew: Catalogue = {
  'prompt.assignCrew': 'Assign your crew. Those left over stand by for melee.',
  'action.assignCrew': '{ship}: put {points, plural, one {# crew point} other {# crew points}} on {task}.',
  'event.crewAssigned': '{ship} has {partiesCount, plural, =0 {} other {{partiesList} and }}{melee} ready for melee.',
  'phrase.party': '{points} on {task}',
  'refusal.TASK_FULL': 'That task can take {limit, plural, one {# point} other {# points}} at most.',
  'meaning.TASK_FULL': 'The task cannot take so many crew points.',
  'refusal.NOT_ENOUGH_CREW': '{ship} has {left, plural, one {# crew point} other {# crew points}} left.',
  'meaning.NOT_ENOUGH_CREW': 'The ship has too few crew points left.',
  'refusal.FIGHTING_SAIL_ONLY': '{ship} is too damaged aloft to carry medium sail.',
};
