import type { Catalogue } from '@age-of-sail/core';

/** The English for the Forces Phase. */
export const forces: Catalogue = {
  // Demobilizing
  'prompt.demobilize': 'Demobilize ships and leaders until no nation is above its base force.',
  'action.demobilizeShip': 'Demobilize {ship}.',
  'action.demobilizeLeader': 'Demobilize {leader}.',
  'event.demobilized':
    '{nation} demobilizes {ships, plural, one {# ship} other {# ships}} and {leaders, plural, one {# leader} other {# leaders}}.',
  'refusal.ABOVE_BASE': 'A nation still has more ships or leaders than its base force: demobilize more.',

  // The draw
  'event.forcesDrawn':
    '{nation} draws {ships, plural, one {# ship} other {# ships}} (rolled {roll}) and {leaders, plural, one {# leader} other {# leaders}}.',
  'roll.newShips': 'the new ships of {nation}',
  'roll.ship': 'a ship of {nation}',
  'roll.leader': 'a leader of {nation}',
  'modifier.shortOfBase': 'to make up the base',
  'modifier.newForces': 'new forces',

  // Russians
  'option.russians': 'Russians',
  'event.russiansChecked':
    'The Russians {stay, select, true {stay another year} other {go home}}{hasRoll, select, true { ({roll} to stay)} other {}}.',
  'roll.russianShips': 'the Russian ships',
  'roll.russiansStay': 'the Russian alliance',
  'modifier.russianFleet': 'Russian fleet',

  // Prizes
  'prompt.prize': 'Choose the ship that stands for the prize {ship}.',
  'action.commissionPrize': 'Commission {ship} for the year.',
  'event.prizeCommissioned':
    '{nation} commissions {hasShip, select, true {{ship}} other {a ship}} in place of a prize.',
  'refusal.NOT_CLOSEST_MATCH': '{ship} is not among the unused ships most like the prize.',

  // Home ports
  'refusal.HOME_PORT_EMPTY':
    'Each home port must get a squadron with a ship and a leader, and that would leave one without.',

  // Neutral ports
  'refusal.NEUTRAL_SHIPS_IDLE':
    'Ships in a neutral port must leave it: keep a marker and leaders for them, and put them all in a squadron that can sail.',

  // The limits of a muster
  'refusal.NOTHING_TO_KEEP': "The {squadron} has none of last year's ships left: form it anew.",
  'refusal.SHIP_ELSEWHERE': '{ship} lies in another port, and cannot change port in a reorganization.',
  'refusal.NOT_NATIONAL_PORT': '{port} is not controlled by the nation of the ship or squadron.',
  'refusal.WRONG_NATION':
    '{hasLeader, select, true {{leader}} other {{ship}}} can join only a squadron with the marker, port or ships of the same nation.',
  'meaning.WRONG_NATION': 'That counter can join only a squadron with the marker, port or ships of its own nation.',
  'refusal.NOT_LAST_SHIP': 'A leader goes aboard the ship that was last added to the open squadron.',
  'refusal.SHIP_HAS_LEADER': '{ship} already carries a leader.',
  'refusal.FOREIGN_PORT':
    "{port} is not the nation's own, so a marker can start there only with a ship of its nation that lies there.",
  'refusal.PLACED_LATER': 'At set-up, a squadron is placed only when both sides have finished forming theirs.',
  'refusal.SQUADRON_NEEDS_LEADER': 'A squadron with ships needs a leader at set-up.',
  'refusal.LEADER_NEEDS_SHIP': 'A Russian leader needs a Russian ship in his squadron.',
  'refusal.RUSSIANS_NEED_LEADER': 'Russian ships need a Russian leader in their squadron.',

  // The picks of a muster
  'action.formSquadron': 'Form the {squadron}.',
  'action.keepSquadron': 'Keep the {squadron} as it stands.',
  'action.placeSquadron': 'Place the {squadron} at {port}.',
  'action.addShip': 'Add {ship} to the line.',
  'action.assignLeader': 'Put {leader} aboard {ship}.',
  'action.closeSquadron': 'Close the squadron.',
  'action.berthShip': 'Put {ship} in reserve at {port}.',
  'refusal.SQUADRON_OPEN': 'A squadron is still open: close it first.',
  'refusal.NO_SQUADRON_OPEN': 'No squadron is open: form or keep one first.',
  'refusal.PORT_NEEDED': 'The open squadron must be given a port before anything else.',
  'refusal.SHIPS_UNPLACED': 'A ship has no place yet: put her in a squadron or berth her.',

  // Reorganizing
  'prompt.reorganize':
    '{step, select, open {Form a squadron or a decoy, berth a ship in reserve, or finish.} place {Choose the port in which the squadron forms.} other {Add ships in order of battle, put a leader aboard the last one, or close the squadron.}}',
  'event.reorganized': 'Both sides have formed their squadrons.',

  // Placement
  'prompt.placeSquadron': 'Place a squadron in a port of its nation.',
  'event.squadronPlaced': "{side}'s marker {token} is placed at {port}.",
};
