/**
 * Captain's Sea in Japanese. It is model-translated and unreviewed.
 * @module captains-sea/text/ja
 */
import type { Catalogue } from '@age-of-sail/core';
import { catalogue as common } from '@age-of-sail/core/text/ja';
import { aids } from './ja/aids.js';
import { basics } from './ja/basics.js';
import { boarding } from './ja/boarding.js';
import { cards } from './ja/cards.js';
import { crew } from './ja/crew.js';
import { damage } from './ja/damage.js';
import { gunnery } from './ja/gunnery.js';
import { housekeeping } from './ja/housekeeping.js';
import { maneuver } from './ja/maneuver.js';
import { names } from './ja/names.js';
import { speed } from './ja/speed.js';
import { standingOrders } from './ja/standing-orders.js';
import { turn } from './ja/turn.js';
import { victory } from './ja/victory.js';

/** Every message of the game, in Japanese. */
export const catalogue: Catalogue = {
  ...common,
  ...basics,
  ...turn,
  ...cards,
  ...crew,
  ...speed,
  ...maneuver,
  ...gunnery,
  ...damage,
  ...boarding,
  ...housekeeping,
  ...victory,
  ...names,
  ...standingOrders,
  ...aids,
};
