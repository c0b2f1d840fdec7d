import type { Catalogue } from '@age-of-sail/core';

/** The English for what all chapters share. */
export const basics: Catalogue = {
  // Sequence of play
  'action.done':
    '{question, select, demobilize {Keep all the rest.} reorganize {Finish the reorganization.} station {Do not go on station.} wear {Finish: no ship is left to take the wear.} reform {Leave the rest of the line in its order.} capture {Attack no more ports.} repair {Finish the repairs.} other {Finish.}}',
  'action.pass': '{phase, select, frigates {Place no more frigates.} other {Move no more squadrons this year.}}',
  'event.passed': '{side} passes.',
  'refusal.ALREADY_CHOSEN':
    '{hasLeader, select, true {{leader}} other {{hasShip, select, true {{ship}} other {The {squadron}}}}} has been dealt with already, and a pick cannot be taken back.',
  'meaning.ALREADY_CHOSEN': 'That counter has been dealt with already, and a pick cannot be taken back.',
  'refusal.OUT_OF_ORDER':
    '{hasShip, select, true {{ship}} other {The {squadron}}} is not the next to be placed: take them in the order offered.',
  'meaning.OUT_OF_ORDER': 'That counter is not the next to be placed.',

  // The map
  'refusal.UNKNOWN_AREA': 'That sea area is not on the map.',
  'refusal.UNKNOWN_PORT': 'That port is not on the map.',
  'refusal.NOT_ADJACENT': "The {area} has no border with the squadron's own area.",
  'refusal.PORT_ELSEWHERE': "{port} does not open on the squadron's sea area.",

  // Counters
  'refusal.UNKNOWN_SHIP': '{ship} is not one of yours that can be chosen here.',
  'refusal.UNKNOWN_LEADER': '{leader} is not one of yours that can be chosen here.',
  'message.namesake': '{name} of {nation}',
  'message.ratedShip': '{name} ({guns})',
  'message.ratedLeader': '{name} ({rating})',

  // Squadrons
  'refusal.UNKNOWN_SQUADRON': 'The {squadron} is not one of yours that can be chosen here.',

  // Fog of war
  'option.openPlay': 'Open play, without fog of war',
  'modifier.undisclosed': 'undisclosed',

  // Command
  'refusal.NO_LEADER': 'The {squadron} has no leader aboard.',
  'refusal.TOO_FEW_LEADERS': 'The {squadron} needs a leader within every stack of sixteen ships.',
  'modifier.seniorLeader': 'senior leader',

  // Russian waters
  'refusal.RUSSIANS_CONFINED':
    '{hasArea, select, true {The {area}} other {{hasPort, select, true {{port}} other {That place}}}} is outside the European waters to which Russians are confined.',
  'meaning.RUSSIANS_CONFINED': 'Russians are confined to European waters.',

  // Ports
  'event.enteredPort':
    "{side}'s marker {token} enters {port}{hasFrom, select, true { from the {from}} other {}}{hasFromPort, select, true { from {fromPort}} other {}}.",
  'event.disbanded': "{side}'s marker {token} finds no room, and its ships join the reserve at {port}.",
  'refusal.PORT_HOSTILE': '{port} belongs to the enemy.',
  'refusal.PORT_FULL': '{port} has no room for another of your squadrons.',
  'refusal.NEUTRAL_PORT_AGAIN': '{port} is neutral, and these ships must go to a friendly port this year.',
  'refusal.PORT_DESTROYED': '{port} has been destroyed.',

  // Losses
  'event.shipSunk': '{ship} is sunk.',
  'event.leaderCaptured': '{leader} is captured, and is away until {returns}.',
  'event.leaderReturned': '{leader} returns to duty.',
};
