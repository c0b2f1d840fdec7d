/**
 * Captain's Sea in English.
 * @module captains-sea/text/en
 */
import type { Catalogue } from '@age-of-sail/core';
import { catalogue as common } from '@age-of-sail/core/text/en';
import { aids } from './en/aids.js';
import { basics } from './en/basics.js';
import { boarding } from './en/boarding.js';
import { cards } from './en/cards.js';
import { crew } from './en/crew.js';
import { damage } from './en/damage.js';
import { gunnery } from './en/gunnery.js';
import { housekeeping } from './en/housekeeping.js';
import { maneuver } from './en/maneuver.js';
import { names } from './en/names.js';
import { speed } from './en/speed.js';
import { standingOrders } from './en/standing-orders.js';
import { turn } from './en/turn.js';
import { victory } from './en/victory.js';

/** Every message of the game, in English. */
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
