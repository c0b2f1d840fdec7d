import type { Catalogue } from '@age-of-sail/core';

/** The English for the initiative and movement rates. */
export const speed: Catalogue = {
  'event.initiativeWon': 'The {player} player has the initiative{turns, plural, =1 {} other {, for # turns running}}.',
  'roll.initiative': "{ship}'s initiative",
  'modifier.turnsWithTheInitiative': 'turns with the initiative',
  'option.fractionalRelativity': 'Fractional relativity',
  'option.zeroRelativity': 'Zero relativity',
  'event.speedSet': '{ship} has speed {speed}, from base {base} and hull bonus {hullBonus}.',
  'roll.hullBonus': "{ship}'s hull bonus",
};
