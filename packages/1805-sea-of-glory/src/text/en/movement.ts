import type { Catalogue } from '@age-of-sail/core';

/** The English for movement. */
export const movement: Catalogue = {
  // Destinations
  'action.steer':
    '{hasDestination, select, true {Steer {block} for {destination}} other {Keep the course of {block}}}.',
  'event.courseSet': 'The destination of {block} is now {destination}.',
  'refusal.COURSE_FIXED': 'That block may not change its destination now.',
  'refusal.BAD_DESTINATION': 'Choose a destination from the Grand Conseil that this fleet may sail for.',
  'refusal.MUST_MOVE': 'An Allied fleet with a destination has yet to sail toward it.',
  'refusal.OFF_COURSE': 'The fleet must end nearer its destination, and arrive if it can.',
  'refusal.NO_DESTINATION': 'A fleet that has arrived must be given a new destination when it is activated.',

  // Steps
  'refusal.OFF_STATION': 'A block that is Off Station must return to Loose Blockade or go on from there.',
  'refusal.NOT_AT_SEA': 'Leave the port or patrol zone first.',
  'refusal.NO_MOVEMENT_LEFT': 'The block has too few movement points left.',
  'refusal.TRACK_CLOSED': 'That block may not enter a transit track.',
  'refusal.NO_PATROL_ZONE': 'There is no patrol zone in this hex.',
  'refusal.ALREADY_THERE': 'The block is there already, or left that position in this activation.',
  'refusal.MUST_ENTER_ZONE': 'A block that arrives from a track must enter the patrol zone.',
  'refusal.NOTHING_TO_SHUFFLE': 'A block may be set down only on joining another at sea, with movement left.',

  // Transit
  'prompt.landfall': 'Choose where the block will make its landfall.',
  'prompt.landing': 'Choose the next block to arrive.',
  'action.land': 'Bring in {block}.',
  'event.tracksAdvanced': 'The blocks on the Atlantic tracks advance.',
  'event.arrivalRolled':
    '{sideId, select, british {A British} other {An Allied}} block on the {track} track {success, select, true {arrives early} other {stays at sea}} (rolled {roll}).',
  'refusal.NOT_ARRIVING': 'That block is not arriving this turn.',
  'refusal.BAD_LANDFALL': 'That block cannot make its landfall there.',
  'roll.arrival': 'an early arrival',

  // Passage
  'action.declare':
    '{to, select, port {Enter the port} inshore {Take station Inshore} loose {Take station on Loose Blockade} other {Stand out to sea}}.',
  'event.declared':
    '{sideId, select, british {A British} other {An Allied}} block at {port} makes for {to, select, port {the port} inshore {a station Inshore} loose {Loose Blockade} other {the open sea}}.',

  // Move
  'prompt.move': 'Give the block its next order.',
  'action.sail': 'Sail to hex {hex}.',
  'action.halt': 'Halt here.',
  'action.shuffle': 'Shuffle with the blocks here.',

  // Sortie
  'prompt.muster': 'Pick the ships and admirals that sail, and put to sea.',
  'prompt.transfer': 'Pick the ships and admirals that go along the coast.',
  'action.sortie': 'Sortie from {port} with {hasBlock, select, true {{block}} other {a fleet}}.',
  'action.transfer': 'Send ships along the coast from {port}.',
  'action.pickSound': 'Add every undamaged ship.',
  'action.putToSea': 'Put to sea{hasDestination, select, true { for {destination}} other {}}.',
  'refusal.FOUL_WIND': 'No block can leave that port in this wind.',
  'refusal.NO_PROVISIONS': 'That port has no May Sortie chit.',
  'refusal.ONE_SORTIE': 'Only one Allied fleet may leave a port in one activation.',
  'refusal.GOLD_ESCORT': 'The Spanish Gold needs its full escort of Spanish ships.',
  'refusal.NOT_SOUTH_COAST': 'Ships transfer only between Plymouth and Portsmouth, on an Atlantic wind chit.',
  'refusal.NOT_A_SORTIE': 'Ships that transfer along the coast do not put to sea: finish with "done".',
  'refusal.MUST_PUT_TO_SEA': 'A sortie is finished by putting to sea.',
};
