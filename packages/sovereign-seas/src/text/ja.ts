/**
 * Sovereign of the Seas in Japanese. It is model-translated and unreviewed.
 * @module sovereign-seas/text/ja
 */
import type { Catalogue } from '@age-of-sail/core';
import { catalogue as common, refereeCatalogue } from '@age-of-sail/core/text/ja';
import { aids } from './ja/aids.js';
import { basics } from './ja/basics.js';
import { combat } from './ja/combat.js';
import { forces } from './ja/forces.js';
import { movement } from './ja/movement.js';
import { names } from './ja/names.js';
import { port } from './ja/port.js';
import { scoring } from './ja/scoring.js';
import { standingOrders } from './ja/standing-orders.js';
import { turn } from './ja/turn.js';

/** Every message of the game, in Japanese. */
export const catalogue: Catalogue = {
  ...common,
  ...names,
  ...basics,
  ...turn,
  ...forces,
  ...movement,
  ...combat,
  ...refereeCatalogue,
  ...scoring,
  ...port,
  ...standingOrders,
  ...aids,
};
