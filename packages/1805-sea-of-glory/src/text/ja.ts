/**
 * 1805: Sea of Glory in Japanese. It is model-translated and unreviewed.
 * @module 1805-sea-of-glory/text/ja
 */
import type { Catalogue } from '@age-of-sail/core';
import { catalogue as common } from '@age-of-sail/core/text/ja';
import { activation } from './ja/activation.js';
import { admirals } from './ja/admirals.js';
import { aids } from './ja/aids.js';
import { ashore } from './ja/ashore.js';
import { basics } from './ja/basics.js';
import { battle } from './ja/battle.js';
import { blockade } from './ja/blockade.js';
import { blocks } from './ja/blocks.js';
import { elsewhere } from './ja/elsewhere.js';
import { events } from './ja/events.js';
import { movement } from './ja/movement.js';
import { names } from './ja/names.js';
import { objectives } from './ja/objectives.js';
import { search } from './ja/search.js';
import { standingOrders } from './ja/standing-orders.js';
import { supply } from './ja/supply.js';
import { turn } from './ja/turn.js';
import { weather } from './ja/weather.js';

/** Every message of the game, in Japanese. */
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
