import type { Catalogue } from '@age-of-sail/core';

/** The English for weather. */
export const weather: Catalogue = {
  // Weather damage
  'prompt.weatherDamage':
    '{left, plural, =0 {No weather hits are left to place.} other {Choose a ship to take a weather hit. Hits left: #.}}',
  'action.suffer': 'Put the hit on {ship}.',
  'refusal.HITS_REMAIN': 'Place all the weather hits first.',
  'refusal.CANNOT_SUFFER': 'This hit cannot go on that ship.',
  'roll.founderingWreck': 'a wreck that founders',

  // Frigate loss
  'prompt.frigateLoss': 'Give up a frigate, if one is at risk.',
  'action.loseFrigate': 'Give up {block}.',
  'event.frigateLost': 'A frigate is lost {hasReturns, select, true {until {returns}} other {for good}}.',
  'refusal.WRONG_FRIGATE': 'Give up one of the frigates that this event reaches.',

  // Weather
  'event.weatherRolled':
    '{weather, select, squalls {Squalls blow} gale {A gale blows} storm {A storm blows} hurricane {A hurricane blows} other {The weather passes elsewhere}}{hasRoll, select, true { over {zones}} other {}}{hasZoneRoll, select, true { (rolled {zoneRoll})} other {}}{hasRoll, select, true {, with severity {roll}} other {}}.',
  'roll.weatherZone': 'the weather zone',
  'roll.severity': 'the severity of the weather',
  'modifier.hurricaneSeason': 'hurricane season',
};
