/**
 * Flying Colors in Japanese, with the terms of the Japanese rulebook. It is model-translated and unreviewed.
 * @module flying-colors/text/ja
 */
import type { Catalogue } from '@age-of-sail/core';
import { catalogue as common } from '@age-of-sail/core/text/ja';
import { aids } from './ja/aids.js';
import { basics } from './ja/basics.js';
import { cards } from './ja/cards.js';
import { command } from './ja/command.js';
import { damage } from './ja/damage.js';
import { gunnery } from './ja/gunnery.js';
import { melee } from './ja/melee.js';
import { movement } from './ja/movement.js';
import { names } from './ja/names.js';
import { sea } from './ja/sea.js';
import { setup } from './ja/setup.js';
import { standingOrders } from './ja/standing-orders.js';
import { turn } from './ja/turn.js';
import { victory } from './ja/victory.js';

/** Every message of the game, in Japanese. */
export const catalogue: Catalogue = {
  ...common,
  ...names,
  ...basics,
  ...setup,
  ...turn,
  ...command,
  ...sea,
  ...movement,
  ...gunnery,
  ...damage,
  ...melee,
  ...victory,
  ...cards,
  ...standingOrders,
  ...aids,
};
