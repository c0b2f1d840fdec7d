/**
 * Flying Colors in English.
 * @module flying-colors/text/en
 */
import type { Catalogue } from '@age-of-sail/core';
import { catalogue as common } from '@age-of-sail/core/text/en';
import { aids } from './en/aids.js';
import { basics } from './en/basics.js';
import { cards } from './en/cards.js';
import { command } from './en/command.js';
import { damage } from './en/damage.js';
import { gunnery } from './en/gunnery.js';
import { melee } from './en/melee.js';
import { movement } from './en/movement.js';
import { names } from './en/names.js';
import { sea } from './en/sea.js';
import { setup } from './en/setup.js';
import { standingOrders } from './en/standing-orders.js';
import { turn } from './en/turn.js';
import { victory } from './en/victory.js';

/** Every message of the game, in English. */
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
