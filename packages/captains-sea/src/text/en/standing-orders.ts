import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.cards': 'Leave my cards to the computer',
  'order.noStrain': 'Never strain the rigging for a bonus move',
  'order.reload': 'Let the computer choose the shot for empty guns',
  'order.damage': 'Let the computer place my defense dice, hits and losses',
};
