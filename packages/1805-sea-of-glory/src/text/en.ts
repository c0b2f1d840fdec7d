/**
 * 1805: Sea of Glory in English.
 * @module 1805-sea-of-glory/text/en
 */
import type { Catalogue } from '@age-of-sail/core';
import { catalogue as common } from '@age-of-sail/core/text/en';
import { activation } from './en/activation.js';
import { admirals } from './en/admirals.js';
import { aids } from './en/aids.js';
import { ashore } from './en/ashore.js';
import { basics } from './en/basics.js';
import { battle } from './en/battle.js';
import { blockade } from './en/blockade.js';
import { blocks } from './en/blocks.js';
import { elsewhere } from './en/elsewhere.js';
import { events } from './en/events.js';
import { movement } from './en/movement.js';
import { names } from './en/names.js';
import { objectives } from './en/objectives.js';
import { search } from './en/search.js';
import { standingOrders } from './en/standing-orders.js';
import { supply } from './en/supply.js';
import { turn } from './en/turn.js';
import { weather } from './en/weather.js';

/** Every message of the game, in English. */
export const catalogue: Catalogue = {
  ...common,
  ...names,
  ...basics,
  ...admirals,
  ...blockade,
  ...objectives,
  ...blocks,
  ...supply,
  ...ashore,
  ...events,
  ...movement,
  ...battle,
  ...elsewhere,
  ...search,
  ...weather,
  ...activation,
  ...turn,
  ...standingOrders,
  ...aids,
};
