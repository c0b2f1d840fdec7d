import type { Catalogue } from '@age-of-sail/core';

/** The English for the map, sail and tows. */
export const sea: Catalogue = {
  // Map edge
  'option.endOfTheWorld': 'End of the world',
  'event.leftMap': '{ship} leaves the battle.',
  'refusal.NO_SEA_ROOM': 'That would take {ship} onto land, or off a map that her side may not leave.',

  // Grounding
  'option.grounding': 'Grounding',
  'event.ranAground': '{ship} runs aground.',
  'event.refloated': '{ship} lies in deep water, and is no longer aground.',
  'roll.grounding': "{ship}'s grounding",
  'modifier.rate': 'rate',
  'modifier.shallows': 'shallows',
  'modifier.shoal': 'shoal',

  // Placing
  'event.moved':
    '{ship} {hasFrom, select, true {{motion, select, ahead {sails ahead from {fromBow} to} wear {wears from heading {fromHeading} in} sideSlip {slips to leeward from {fromBow} into} backSails {backs her sails in} rowAstern {rows astern from {fromBow} to} rowRound {rows round from heading {fromHeading} in} tack {swings her bow from {fromBow} to} sternway {ends her sternway from {fromBow} in} swing {swings at anchor from heading {fromHeading} to} drift {drifts from {fromBow} to} putBack {is put back from {fromBow} to} other {is cast off from {fromBow} to}}} other {is {motion, select, deploy {placed} other {now}} in}} {bow}, heading {heading}.',
  'phrase.hex': '({q}, {r})',

  // Towing
  'option.towing': 'Towing',
  'prompt.castOff':
    '{hasShip, select, true {Her tug is sinking: where is {ship} cast off?} other {Cast off a towed ship, or finish.}}',
  'action.castOff': 'Cast off {ship} {berth, select, astern {astern} other {on the {berth} quarter}}.',
  'refusal.CANNOT_CAST_OFF': '{ship} is not your tow, or has no room there.',

  // Full sail
  'action.setFullSail': 'Set full sail in {ship}.',
  'action.takeInSail': "Take in {ship}'s full sail.",
  'event.sailChanged': '{ship} {full, select, true {sets full sail} other {is under plain sail}}.',
  'refusal.CANNOT_CHANGE_SAIL': '{ship} may change sail once, after moving; full sail needs sound hull and rigging.',
  'modifier.fullSail': 'full sail',
};
