import type { Catalogue } from '../message.js';

/** The English for battles that are fought elsewhere. A campaign game's catalogue includes it. */
export const refereeCatalogue: Catalogue = {
  'option.battlesElsewhere': 'Fight battles elsewhere',
  'prompt.venue': "Fight this battle elsewhere, or propose to settle it by the campaign's own rules?",
  'prompt.agreeToSettle': "Your opponent proposes to settle this battle by the campaign's own rules. Do you agree?",
  'prompt.reportShip': 'Report what became of {ship}.',
  'prompt.reportAdmiral': 'Report what became of {admiral}.',
  'prompt.reportFleet': 'Report how the battle ended for {side}.',
  'action.fightElsewhere': 'Fight the battle elsewhere.',
  'action.settleHere': "Settle the battle by the campaign's own rules.",
  'action.reportShip':
    '{ship} {fate, select, sunk {is sunk} captured {is taken} other {{fate, select, disabled {is disabled} other {is afloat}}, with {damage, plural, =0 {no} other {#}} damage}}.',
  'action.reportAdmiral':
    '{admiral} is {fate, select, unhurt {unhurt} wounded {wounded} killed {killed} other {captured}}.',
  'action.reportFleet': '{side} {ending, select, stood {stands} withdrew {withdraws} other {flees}}.',
  'event.settlingProposed': "The {seat} player proposes to settle the battle by the campaign's own rules.",
  'event.settlingAgreed': "The players agree to settle the battle by the campaign's own rules.",
  'event.fleetReferred':
    'The battle goes to the referee, with {shipsCount, plural, one {# ship} other {# ships}} for {side}{admiralsCount, plural, =0 {} other { under {admirals}}}: {ships}.',
  'event.shipReported':
    'The referee reports {ship} {fate, select, sunk {sunk} captured {taken} other {{fate, select, disabled {disabled} other {afloat}}, with {damage, plural, =0 {no} other {#}} damage}}.',
  'event.admiralReported':
    'The referee reports {admiral} {fate, select, unhurt {unhurt} wounded {wounded} killed {killed} other {captured}}.',
  'event.fleetReported':
    'The referee reports that {side} {ending, select, stood {stood} withdrew {withdrew} other {fled}}.',
  'refusal.NOT_NEXT_IN_REPORT':
    'That is not the next line of the report, which takes the ships, the admirals and the fleets as the order of battle lists them.',
  'refusal.FATE_NOT_ALLOWED': 'This campaign cannot take "{given}" in a report, but only {allowed}.',
  'meaning.FATE_NOT_ALLOWED': 'The campaign, with its options, has no such fate or ending.',
  'refusal.DAMAGE_OUT_OF_PLACE': '{ship} needs a figure for her damage if she is afloat, and none if she is lost.',
  'refusal.DAMAGE_TOO_LOW': '{ship} began with {least} damage, and a battle repairs none.',
  'meaning.DAMAGE_TOO_LOW': 'A ship cannot end a battle with less damage than she began with.',
  'refusal.DAMAGE_TOO_HIGH': '{ship} cannot stay afloat with more than {most} damage: report her sunk.',
  'meaning.DAMAGE_TOO_HIGH': 'So much damage would have sunk the ship.',
  'refusal.NO_SHIP_LOST': '{admiral} cannot have been captured, since his fleet lost no ship.',
  'refusal.BOTH_FLEETS_STAND': 'In this campaign a battle goes on until a fleet leaves it, so both cannot stand.',
};
