import type { Catalogue } from '@age-of-sail/core';
import { refereeCatalogue } from '@age-of-sail/core/text/en';

const FATE =
  '{fate, select, sunk {sunk} captured {taken} other {{damage, plural, =0 {undamaged} =1 {damaged} other {wrecked}}}}';

/** The English for battles that are fought elsewhere, with this game's words for sides and damage. */
export const elsewhere: Catalogue = {
  ...refereeCatalogue,
  'prompt.reportFleet': 'Report how the battle ended for the {side}.',
  'action.reportShip': `{ship} is ${FATE}.`,
  'action.reportFleet':
    'The {side} {ending, select, stood {stand} withdrew {withdraw} other {withdraw precipitously}}.',
  'event.fleetReferred':
    'The battle goes to the referee, with {shipsCount, plural, one {# ship} other {# ships}} for the {side}{admiralsCount, plural, =0 {} other { under {admirals}}}: {ships}.',
  'event.shipReported': `The referee reports {ship} ${FATE}.`,
  'event.fleetReported':
    'The referee reports that the {side} {ending, select, stood {stood} withdrew {withdrew} other {withdrew precipitously}}.',
  'refusal.DAMAGE_TOO_LOW': '{ship} began {least, plural, =1 {damaged} other {wrecked}}, and a battle repairs nothing.',
  'refusal.DAMAGE_TOO_HIGH':
    '{ship} cannot stay afloat with more than {most} damage, which is a wreck: report her sunk.',
  'unnamed.ship': 'that ship',
  'unnamed.admiral': 'that admiral',
};
