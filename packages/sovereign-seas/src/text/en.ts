/**
 * Sovereign of the Seas in English.
 * @module sovereign-seas/text/en
 */
import type { Catalogue } from '@age-of-sail/core';
import { catalogue as common, refereeCatalogue } from '@age-of-sail/core/text/en';
import { aids } from './en/aids.js';
import { basics } from './en/basics.js';
import { combat } from './en/combat.js';
import { forces } from './en/forces.js';
import { movement } from './en/movement.js';
import { names } from './en/names.js';
import { port } from './en/port.js';
import { scoring } from './en/scoring.js';
import { standingOrders } from './en/standing-orders.js';
import { turn } from './en/turn.js';

/** Every message of the game, in English. */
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
