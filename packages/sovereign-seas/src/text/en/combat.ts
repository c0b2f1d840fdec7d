import type { Catalogue } from '@age-of-sail/core';

/** The English for battles. */
export const combat: Catalogue = {
  // Battles
  'prompt.chooseBattle': 'Choose the next battle.',
  'action.chooseBattle': 'Fight next in the {area}.',
  'event.battleEnded':
    '{hasWinner, select, true {{winner}} other {Neither side}} {by, select, fight {wins the battle in the {area}} withdrawal {keeps the {area} without a fight, as the enemy withdraws} other {keeps the {area} without a fight, as a marker is empty}}.',
  'refusal.NO_BATTLE': 'The {area} has no Battle marker.',

  // The weather gauge
  'event.gaugeRolled': '{side} rolls for the weather gauge ({roll}); the higher total has it.',
  'event.gaugeWon':
    '{side} has the weather gauge in the {area}{hasEnemy, select, true {, and sees {enemyCount, plural, one {# enemy ship} other {# enemy ships}}} other {}}.',
  'roll.weatherGauge': "{side}'s weather gauge",
  'modifier.seamanship': 'seamanship',

  // Engaging
  'prompt.engage': 'You have the weather gauge. Give battle, or withdraw?',
  'action.engage': 'Give battle.',
  'action.withdraw': 'Withdraw to the {area}{hasKeep, select, true {, combining under the {keep}} other {}}.',
  'action.withdrawToPort': 'Withdraw into {port}.',
  'event.withdrew':
    "{side}'s marker {token} withdraws {hasFrom, select, true {from the {from} } other {}}to {hasPort, select, true {{port}} other {the {area}}}.",
  'refusal.ENEMY_IN_AREA': 'The {area} has an enemy squadron in it.',

  // The lines
  'event.linesFormed':
    'Round {round} in the {area}: {linesEnglandCount, plural, one {# English ship} other {# English ships}} against {linesEuropeCount}.',

  // Leaders
  'prompt.leaderDie': "Give {leader}'s last die to the ship ahead or astern.",
  'action.giveLeaderDie': "Give {leader}'s last die to {ship}.",
  'event.leaderRolled':
    '{leader} {fate, select, unhurt {is unhurt} injured {is injured} killed {is killed} other {is taken and paroled}} ({roll} to escape harm).',
  'refusal.NOT_NEAREST_SHIP': '{ship} is not one of the two that are equally near the leader in question.',
  'roll.leaderFate': 'the fate of {leader}',

  // Strength
  'modifier.attack': 'attack',
  'modifier.damage': 'damage',
  'modifier.leader': 'leader',
  'modifier.jointCommand': 'joint command',

  // Gunfire
  'event.fired':
    '{ship} fires on {target} with {rollDiceCount, plural, =0 {no dice ({strengthList})} one {# die ({strengthList}) and rolls {rollDiceList}} other {# dice ({strengthList}) and rolls {rollDiceList}}}: {hits, plural, =0 {no hit, which needs a 6} one {# hit with a 6} other {# hits with sixes}}{disabling, plural, =0 {} other {; a 5 disables {target}}}.',
  'event.damageRolled':
    '{ship} takes {damage, plural, =0 {no} other {#}} damage (rolled {roll}{hasRollAtMost, select, true { to do any} other {}}).',
  'roll.broadside': 'the fire of {ship}',
  'roll.damage': 'the damage to {ship}',

  // Simplified combat
  'option.simplifiedCombat': 'Simplified combat',
  'event.hitsCounted':
    '{side}, with strength {strength}, scores {hits, plural, one {# hit} other {# hits}}: one for each ship, and any margin in strength.',
  'roll.hits': 'hits on {ship}',

  // Boarding
  'option.boarding': 'Boarding and capture',
  'event.boardingRolled': '{ship} {captured, select, true {is boarded and taken} other {is not taken}} ({roll}).',
  'roll.boarding': 'boarding {ship}',

  // Results
  'event.shipDisabled': '{ship} is disabled, and leaves the line.',
  'event.disengaged': "{side}'s marker {token} has no undamaged ship left, and disengages.",

  // Retreat
  'prompt.retreat': 'Choose the port to which {ship} falls back.',
  'action.retreat': 'Send {ship} back to {port}.',
  'event.retreated': '{ship} falls back {hasFrom, select, true {from the {from} } other {}}to {port}.',

  // Reforming
  'prompt.reform': 'Choose which of the equally damaged ships goes next, or leave the rest in their order.',
  'action.nextInLine': 'Put {ship} next in the line.',
  'refusal.NOT_TIED': '{ship} is not in the least damaged group whose order is still open.',

  // Nelson
  'option.nelsonsYearOff': "Nelson's year off",
  'event.leaderRested': '{leader} rests on his victory until {returns}.',
};
