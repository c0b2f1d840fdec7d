import type { Catalogue } from '@age-of-sail/core';

/** The English for damage and morale. */
export const damage: Catalogue = {
  'event.riggingHit': '{ship} takes {hits, plural, one {# rigging hit} other {# rigging hits}}.',
  'prompt.placeHits': 'Share the hull hits on {ship} among her sections.',
  'action.placeHits': '{ship}: take {struck}.',
  'event.hullHit': '{ship} takes hull hits: {struck}.',
  'phrase.sectionHits': '{hits} on the {section}',
  'refusal.UNEVEN_HITS': 'The hits are shared evenly between the struck sections, and an odd one goes to the stronger.',
  'prompt.loseCrew': 'Choose the task aboard {ship} that loses a crew point.',
  'action.loseCrew': '{ship}: lose a crew point from {task}.',
  'event.crewHit': '{ship} loses {hits, plural, one {# crew point} other {# crew points}}.',
  'event.taskReduced': '{ship} takes a point from {task}.',
  'refusal.NO_CREW_AT_TASK': 'That task has no crew; choose one that has.',
  'event.moraleChanged': "{ship}'s crew is now {morale}.",
  'roll.morale': "{ship}'s morale check",
  'modifier.redCrewBox': 'red crew box',
  'event.caughtFire': '{ship} catches fire.',
  'roll.fireAboard': "{ship}'s check for fire",
};
