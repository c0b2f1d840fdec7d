import type { Random } from '@age-of-sail/core';
import type { Order } from '../game.js';
import type { Pack } from '../pack/schema.js';
import type { View } from '../view-schema.js';

/** The computer's choice, made from the view alone. */
export function suggest(_view: View, legal: readonly Order[], _pack: Pack, random: Random): Order {
  return random.pick(legal);
}
