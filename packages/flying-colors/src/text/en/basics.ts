import type { Catalogue } from '@age-of-sail/core';

/** The English for what every chapter shares. */
export const basics: Catalogue = {
  // Ships
  'refusal.UNKNOWN_SHIP': '{ship} is not in this battle.',
  'refusal.NOT_YOUR_SHIP': '{ship} is not yours to command.',
  'refusal.OUT_OF_ACTION': '{ship} has struck or is no longer in the battle.',
  'message.namesake': '{name} ({nation})',

  // Sides
  'modifier.audacity': 'audacity',
  'modifier.commandQuality': 'command quality',
  'modifier.admiralsQuality': "admiral's quality",

  // Dice
  'event.checked':
    "{ship}{check, select, command { {happens, select, true {passes} other {fails}} her command check} helm { {happens, select, true {changes} other {fails to change}} course} sternway { {happens, select, true {must fall downwind} other {may hold her place}}} evasion { {happens, select, true {evades} other {fails to evade}}} collision { {happens, select, true {runs aboard another ship} other {stops short of a collision}}} grapple {'s grapples {happens, select, true {hold} other {fail}}} disengage { {happens, select, true {works herself free} other {fails to get clear}}} grounding { {happens, select, true {touches the bottom} other {gets through the shoal water}}} rake { {happens, select, true {is placed} other {misses her chance}} to rake} ignition { {happens, select, true {is set alight} other {does not catch fire}}} spread { {happens, select, true {is reached by} other {escapes}} the flames} explosion {'s magazine {happens, select, true {catches} other {is safe}}} strike { {happens, select, true {fails her strike check} other {keeps her colours flying}}} sinking { {happens, select, true {is filling fast} other {stays afloat}}} wound {'s commander is {happens, select, true {hit} other {unhurt}}} death {'s commander {happens, select, true {has a mortal wound} other {will live}}} transfer {'s commander {happens, select, true {gets} other {cannot get}} away} criticalHit { {happens, select, true {suffers} other {escapes}} a critical hit} other { {happens, select, true {loses her target in} other {finds her target through}} the smoke}} (rolled {roll}{hasRollId, select, true {{check, select, sternway { to fall} collision { to foul} grounding { to ground} ignition { to burn} spread { to burn} explosion { to blow up} strike { to strike} sinking { to sink} wound { to wound} death { to kill} smoke { to lose her} other {}}} other {}}).",
  'event.rolledOff':
    'For {purpose, select, attacker {the attack} other {{purpose}}}, {rolls}: {hasWinner, select, true {the {winner} win} other {a tie, to be rolled again}}.',
  'phrase.sideRoll':
    'the {side} roll {rollTotal}{rollModifiersCount, plural, =0 {} other { ({rollDiceSum}, {rollModifiersList})}}',
  'roll.precedence': 'the {side} roll for precedence',

  // Declining
  'action.pass':
    '{question, select, activate {Pass, and let the other side activate} defensiveFire {Make no defensive fire} fireAtMover {Hold fire as she passes} grappleFire {Grapple without firing} evade {Do not try to evade} boardAcross {Board no further ship} playCard {Play no card} bid {Give up the bidding} other {Pass}}.',
  'action.done':
    '{question, select, openingSail {Start the other ships under plain sail} formCommand {Declare no more commands} addToCommand {Close the command} nextShip {Keep the other batteries for later} board {Send no more boarders} castOff {Keep the tows} discard {Keep the rest of the hand, and draw} other {Finish}}.',

  // Card moments
  'modifier.initiativeCard': 'initiative card',
};
