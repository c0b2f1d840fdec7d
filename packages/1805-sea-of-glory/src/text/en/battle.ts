import type { Catalogue } from '@age-of-sail/core';

/** The English for battles. */
export const battle: Catalogue = {
  // Fleets
  'event.disengaged':
    'The {side} {how, select, denied {deny battle} withdrew {withdraw} brokeOff {break off} other {withdraw precipitously}}.',

  // Weather gauge
  'prompt.gauge': 'Take the windward or the leeward side.',
  'prompt.offerBattle': 'Engage, or deny battle?',
  'action.takeGauge':
    'Take the {windward, select, true {windward} other {leeward}} side{catchAtAnchor, select, true { and catch the enemy at anchor} other {}}.',
  'action.engage': 'Engage.',
  'action.deny': 'Deny battle.',
  'event.engaged':
    'The {side} have {ships}{allWrecked, select, true {, all wrecked,} other {}} {hasPort, select, true {off {port}} other {in hex {hex}}}, under {hasCommanderAdmiral, select, true {{commanderAdmiral}} other {a {commanderNation} admiral}} (Seamanship {commanderSeamanship}, Command {commanderCommand}).',
  'event.gaugeRolled':
    'The {winner} win the weather gauge (British {british}; Allied {allied}; the British win a tie).',
  'event.gaugeTaken': 'The {windward} are to windward{atAnchor, select, true {, with the enemy at anchor} other {}}.',
  'refusal.NOT_AT_ANCHOR': 'Only a windward fleet can catch at anchor, and only an inactive convoy Inshore.',
  'roll.weatherGauge': 'the {sideId, select, british {British} other {Allied}} weather gauge',
  'modifier.seamanship': 'Seamanship',
  'modifier.enemyConvoy': 'enemy convoy',

  // Day
  'prompt.day': 'Lengthen or shorten the day?',
  'action.adjustDay':
    '{bySign, select, plus {Lengthen the day by {bySize}} minus {Shorten the day by {bySize}} other {Leave the day as it is}}.',
  'event.dayMeasured': 'The day allows {rounds, plural, one {# round} other {# rounds}} ({roll}).',
  'refusal.BAD_ADJUSTMENT': "Add or subtract the admiral's whole Seamanship, or nothing.",
  'modifier.windwardAdmiral': 'windward admiral',
  'modifier.leewardAdmiral': 'leeward admiral',

  // Combat
  'prompt.admiralsChoice': 'Choose the type of combat.',
  'action.chooseCombat': 'Choose {combat}.',
  'event.lineFormed': 'The {sideId, select, british {British} other {Allied}} line is {ships}.',
  'event.combatJoined': 'Round {round} is {combat}.',

  // Signals
  'prompt.signals': 'Choose a tactic and a sail state.',
  'action.signal': 'Signal {tactic}, {sail}.',
  'event.commandRolled':
    'The {sideId, select, british {British} other {Allied}} signal {success, select, true {succeeds} other {fails}} (rolled {roll}, with Command {command}): {tactic}, {sail}.',
  'refusal.BAD_TACTIC': 'That tactic is not open to your fleet.',
  'refusal.BAD_SAIL': 'Your fleet cannot set that sail.',
  'roll.command': 'the {sideId, select, british {British} other {Allied}} signals',

  // Gunfire
  'prompt.fullSailDie': 'Take the bonus die against Full Sail? It forbids wrecking.',
  'action.fireHigh': '{take, select, true {Take the bonus die, and wreck nothing} other {Decline the bonus die}}.',
  'event.fired':
    'The {side} fire with firepower {firepower}{hasAttack, select, true {, from attack values of {attack}{halved, select, true { halved in a Running Battle} other {}},} other {}} and roll {rollDiceCount} dice ({roll}), for {points, plural, one {# damage point} other {# damage points}}.',
  'roll.fire': 'the {sideId, select, british {British} other {Allied}} fire',

  // Damage
  'prompt.hits': 'Choose an enemy ship to hit. Damage points left: {points}.',
  'action.hit': 'Hit {ship}.',
  'refusal.NOT_IN_LINE': 'No such ship is in the enemy line.',
  'refusal.CANNOT_WRECK': 'This volley cannot wreck a ship.',
  'refusal.TOO_FEW_POINTS': "Too few damage points are left to match that ship's defence.",

  // Withdrawal
  'prompt.withdrawal': 'Stay in the battle, or leave it?',
  'action.standOn': 'Stay in the battle.',
  'action.breakOff': 'Break off.',
  'action.flee': 'Make a precipitous withdrawal.',
  'refusal.CANNOT_BREAK_OFF': "Only a windward fleet that used Admiral's Wake may break off.",

  // Admirals fate
  'event.admiralRolled': '{admiral} {success, select, true {survives} other {falls}} (rolled {roll}).',
  'roll.admiralFate': 'the fate of {admiral}',
  'modifier.shipsUnhit': 'ships unhit',
  'modifier.closeFighting': 'close fighting',

  // Fate
  'event.battleEnded':
    '{hasElsewhere, select, true {The battle ends {hasVictor, select, true {in victory for the {victor}} other {with no victor}}} other {{rounds, plural, =0 {{hasVictor, select, true {The {victor} win without a shot} other {The fleets part without a shot}}} other {The battle ends after {rounds, plural, one {# round} other {# rounds}} {hasVictor, select, true {in victory for the {victor}} other {with no victor}}}}}}.',
  'event.fateRolled':
    'The {side}, {status, select, victorious {victorious} draw {after a draw} withdrew {having withdrawn} brokeOff {having broken off} majorityWrecked {with most ships wrecked} fled {having fled} other {with all ships wrecked}}, roll for the fate of {crippledCount, plural, one {# crippled ship} other {# crippled ships}} ({roll}), which strikes {affected}.',
  'roll.fate': 'the fate of crippled ships',
  'roll.lostWreck': 'a wreck that is lost',
  'roll.takenWreck': 'a wreck that is taken',
  'roll.wreckedShip': 'a ship that is wrecked',
  'modifier.nelsonTouch': 'the Nelson Touch',

  // Aftermath
  'prompt.prize': 'Choose the fleet that takes the captured ship in tow.',
  'prompt.newCourse': "Keep the fleet's destination, or change it.",
  'prompt.release': 'Put any blocks in the patrol zone At Sea?',
  'action.assignPrize': 'Give {ship} to {block}.',
  'action.standOut': 'Put {block} At Sea.',
  'refusal.NOT_IN_BATTLE': 'That block has no part in this battle.',
};
