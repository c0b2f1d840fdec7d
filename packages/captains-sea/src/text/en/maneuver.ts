import type { Catalogue } from '@age-of-sail/core';

/** The English for maneuvers. */
export const maneuver: Catalogue = {
  'prompt.plot': 'Select your next maneuver.',
  'action.plot':
    '{ship}: {maneuver}{hasCost, select, true { ({cost} MP)} other {}}{hasStrain, select, true {, with Strain {strain}} other {}}.',
  'event.plotted': '{ship} {hasManeuver, select, true {is ordered to {maneuver}} other {selects a maneuver}}.',
  'event.strained':
    '{ship} strains her rigging for the bonus move{hasBlock, select, true {, with Strain {block}} other {}}.',
  'refusal.INTO_IRONS': 'That would put {ship} in irons. To cross the wind, tack.',
  'refusal.NOT_ON_PANEL': '{ship} is {position}, and has no such maneuver on her control panel.',
  'refusal.REPEATED_WEAR': '{ship} has turned in this square, and must advance before she wears.',
  'refusal.REPEATED_BACK_SAIL': '{ship} cannot back sail twice running.',
  'refusal.STRAIN_REQUIRED':
    'That costs {cost}, and {ship} has {left, plural, one {# activation} other {# activations}} left: add a Strain block.',
  'meaning.STRAIN_REQUIRED': 'The maneuver runs into the next turn, and needs a Strain block.',
  'refusal.STRAIN_NOT_NEEDED':
    'That costs {cost}, and {ship} has {left, plural, one {# activation} other {# activations}} left: leave out the Strain block.',
  'meaning.STRAIN_NOT_NEEDED': 'The maneuver finishes this turn, and takes no Strain block.',
  'prompt.passingSide': 'On which side of {enemy} does {ship} lie?',
  'action.passingSide': "{ship} lies on her enemy's {side} side.",
  'event.closed':
    '{ship} {relation, select, parallel {lies parallel to} crossing {crosses} other {lies at an angle to}} {enemy}, in one square.',
  'prompt.chooseTack': '{ship} is out of irons. Which way does her head fall off?',
  'event.turned': '{ship} turns to head {heading}.',
  'event.outOfIrons': '{ship} is no longer head to wind, and is out of irons.',
  'event.inIrons': '{ship} lies in irons.',
  'event.plotDropped': 'The new wind makes {ship} give up her maneuver.',
  'roll.tack': "{ship}'s tack",
  'modifier.enemyWithin6': 'enemy within 6',
  'modifier.earlierTriesInIrons': 'earlier tries in irons',
  'event.recentred': 'The ships and smoke shift by ({byX}, {byY}) to stay on the map.',
  'prompt.moveOrder': 'Which ship moves first?',
  'prompt.freeTurn': '{ship} may turn one point, free.',
  'action.moveFirst': '{ship} moves first.',
  'action.turn': '{ship}: turn one point to {to}.',
  'event.moved': '{ship} moves {hasFrom, select, true {from ({fromX}, {fromY}) } other {}}to ({toX}, {toY}).',
  'event.heldBack': '{ship} is held back: two ships lie in the square ahead.',
  'refusal.NO_FREE_TURN': 'The free turn must be to a better wind position.',
  'prompt.bonusMove': 'Will {ship} strain her rigging for a bonus move?',
  'action.strain': '{ship}: make the bonus move with Strain {strain}.',
  'event.bonusMoveDeclined': '{ship} makes no bonus move.',
  'roll.strain': "{ship}'s strain",
  'modifier.sailingCrew': 'sailing crew',
  'modifier.strainBlock': 'Strain block',
};
