import type { Catalogue } from '@age-of-sail/core';

/** The English for frigates and movement. */
export const movement: Catalogue = {
  // Frigates
  'prompt.frigates': 'Place a frigate marker, or pass.',
  'action.placeFrigate': 'Send a frigate to the {area}.',
  'event.frigatePlaced': '{side} sends a frigate to the {area}.',

  // Orders
  'prompt.orders': 'Sail a squadron, or pass for the year.',
  'action.sail': 'Sail the {squadron}.',
  'event.sailed': "{side}'s marker {token} sails from {port} into the {area}.",
  'refusal.ALREADY_MOVED': 'The {squadron} has had its move this year.',
  'refusal.MUST_LEAVE_NEUTRAL': 'A squadron must leave its neutral port before you pass.',

  // Weather
  'option.weather': 'Weather',
  'event.weatherRolled':
    "{side}'s marker {token} tries the weather at {port} ({roll}): {weather, select, fair {it may sail} foul {it stays in port} other {a storm keeps it in port}}.",
  'event.stormRolled': 'The storm does {damage, plural, =0 {no} other {#}} damage to {ship} ({roll} to do any).',
  'roll.weather': 'the weather',
  'roll.storm': '{hasShip, select, true {storm damage to {ship}} other {the storm}}',

  // The move
  'prompt.move':
    '{isRunning, select, true {Choose between the shortest ways to port.} other {Move on, or end the move.}}',
  'action.move':
    'Move to the {area}{hasCost, select, true {{cost, plural, =0 {, with the wind} one {, for # movement point} other {, for # movement points}}} other {}}.',
  'action.stop': 'End the move here at sea{hasKeep, select, true {, combining under the {keep}} other {}}.',
  'action.enterPort': 'Enter {port}.',
  'event.moved':
    "{side}'s marker {token} moves from the {from} to the {area}, {cost, plural, =0 {with the wind} one {for # movement point} other {for # movement points}}.",
  'event.stopped': "{side}'s marker {token} ends its move in the {area}.",
  'refusal.NOT_ENOUGH_POINTS': 'The {area} costs more movement points than the squadron has left.',
  'refusal.CANNOT_STAY':
    'The squadron may not stay at sea with an enemy that it does not fight: go on, or enter a port.',

  // Circuits
  'refusal.BORDER_RECROSSED': 'The {area} would begin the same free circuit again.',

  // Long voyages
  'option.longVoyages': 'Long voyages',
  'event.voyageMarked':
    "{side}'s marker {token} now has {voyages, plural, one {# Long Voyage marker} other {# Long Voyage markers}}.",

  // Search
  'prompt.search': 'Two squadrons have met. Fight or avoid?',
  'action.search': '{choice, select, fight {Seek a fight.} other {Avoid the enemy.}}',
  'event.searchChosen':
    'In the {area}, England picks {choicesEngland, select, fight {Fight} other {Avoid}} and Europe picks {choicesEurope, select, fight {Fight} other {Avoid}}.',
  'event.searchRolled': '{side} rolls for the search ({roll}); the higher total has its way.',
  'event.searchEnded': 'The squadrons {result, select, fight {find} other {miss}} each other in the {area}.',
  'roll.search': "{side}'s search",
  'modifier.ships': 'ships',
  'modifier.frigates': 'frigates',
  'modifier.onStation': 'on station',

  // Decoys
  'event.decoyRevealed': "{side}'s marker {token} in the {area} is empty, and is removed.",

  // Joining a battle
  'action.joinBattle': 'Try to join the battle{hasKeep, select, true {, combining under the {keep}} other {}}.',
  'event.joinRolled':
    "{side}'s marker {token} {joined, select, true {joins} other {fails to join}} the battle in the {area} ({roll}).",
  'refusal.NO_BATTLE_TO_JOIN': 'The squadron has no battle here that it may still try to join.',
  'roll.joinBattle': 'joining the battle',
  'modifier.leaderInBattle': 'senior leader in the battle',

  // Running for port
  'action.runForPort': 'Run for {port}.',
  'refusal.NEED_NOT_RUN':
    'The squadron may exceed its allowance only to leave another squadron, and only if it has no clear way to a port within it, and would pass none.',
  'refusal.RUNNING_FOR_PORT': 'The squadron has exceeded its allowance, and must take a shortest way to its port.',
  'refusal.NOT_NEAREST_PORT': '{port} is not among the nearest that are open.',

  // On station
  'option.onStation': 'On station',
  'prompt.station': 'Go on station, for +3 in searches at the price of one die of damage?',
  'action.goOnStation': 'Go on station.',
  'event.wentOnStation': "{side}'s marker {token} goes on station in the {area}.",

  // Wear
  'prompt.wear': 'Assign {points, plural, one {# point} other {# points}} of wear and tear.',
  'prompt.combine': 'The leaders are now equal. Choose the squadron that stays.',
  'action.assignWear': 'Give a point of wear to {ship}.',
  'action.combineUnder': 'Combine under the {squadron}.',
  'event.wearRolled':
    "{side}'s marker {token} takes {rollTotal, plural, one {# point} other {# points}} of wear and tear (rolled {roll}).",
  'refusal.WEAR_UNASSIGNED': 'Wear and tear must all be given to ships.',
  'roll.wear': 'wear and tear',

  // Combining
  'event.combined': "{side}'s marker {token} combines with marker {into} in the {area}.",
  'refusal.CHOOSE_SURVIVOR':
    '"keep" must name one of the two squadrons when they combine under equal leaders, and be left out otherwise.',
};
