import type { Catalogue } from '@age-of-sail/core';

/** The English for activations. */
export const activation: Catalogue = {
  // Impulse
  'prompt.windMove': 'Choose a block to move or a port to sortie from, or finish.',
  'prompt.bonusMove': 'Choose a block for the bonus move, or finish.',
  'action.activate':
    'Move {block}{hasCourse, select, true {, {isFog, select, true {{courseId, select, closest {laid face down} other {stood up again}}} other {now bound for {course}}}} other {}}.',

  // Chits
  'event.chitDrawn': 'The chit drawn is {chit}.',
  'event.initiativePassed': 'The {side} take the initiative.',
  'roll.chit': 'the next activation chit',
  'message.windChit': 'a wind, {wind}',
  'message.bonusChit': 'the {sideId, select, british {British} other {Allied}} bonus move of {hexes} hexes',
  'message.otherChit': '{kind, select, initiative {initiative} other {weather}}',
};
