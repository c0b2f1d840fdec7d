import type { Catalogue } from '@age-of-sail/core';

/** The English for the set-up and the turn. */
export const turn: Catalogue = {
  // Any time
  'action.removeFog': 'Remove {block}.',
  'action.scuttle': 'Scuttle a prize: {ship}.',
  'action.claim': 'Claim success in {order}.',
  'refusal.NOT_FOG': 'Only a Fog of War block can be removed.',
  'refusal.NOT_A_PRIZE': 'You hold no such prize, or a battle is being fought.',
  'refusal.ORDER_UNMET': 'You have no such Admiralty event fulfilled, or a battle is being fought.',

  // Conseil
  'prompt.conseil': 'Set the destinations of the Grand Conseil.',
  'action.setConseil': 'Put {marker} in box {box, plural, =0 {A} =1 {B} =2 {C} other {D}}.',
  'refusal.CONSEIL_LOCKED': 'That box cannot change: a fleet is bound for it, or it has just been set.',
  'refusal.MARKER_UNAVAILABLE': 'There is no such destination marker free.',
  'refusal.CONSEIL_UNFILLED': 'Fill all four Grand Conseil boxes first.',

  // Reinforcements
  'prompt.frigateReturn': 'Choose the port to which the frigate returns.',
  'event.frigateReturned': 'A frigate returns to {hasPort, select, true {{port}} other {port}}.',
  'event.reinforced':
    'The {side} are joined by {admirals}{admiralsCount, plural, =0 {} other {{shipsCount, plural, =0 {} other {, with }}}}{ships}.',
  'refusal.NOT_A_YARD': 'A frigate returns to one of the home dockyards.',

  // Deployment
  'prompt.station': 'Set the fleet Inshore or on Loose Blockade.',
  'prompt.frigateWaters': 'Choose the waters in which the next frigate starts.',
  'prompt.frigatePost': 'Place the frigate.',
  'action.station': 'Set {block} {station, select, inshore {Inshore} other {on Loose Blockade}}.',
  'action.chooseWaters': 'Start the next frigate in this zone: {zone}.',
  'action.post': 'Place {block} at {place}.',
  'refusal.BAD_STATION': 'Only the next blockading fleet takes a station, Inshore or on Loose Blockade.',
  'refusal.BAD_POST': 'A frigate starts in a British port, on station or at sea, in the waters that you named.',
  'refusal.MEDITERRANEAN_FULL': 'No more frigates may start in the Mediterranean.',

  // Administration
  'event.turnBegan': '{date} begins.',
};
