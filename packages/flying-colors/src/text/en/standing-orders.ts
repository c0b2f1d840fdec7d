import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.returnFire': 'Always return fire, at the hull',
  'order.holdFire': 'Hold fire at ships that only sail past',
  'order.evade': 'Always try to evade',
  'order.commands': 'Let the computer group my ships into commands. I still activate and sail them',
  'order.losses': 'Let the computer choose lost marines and new flagships',
};
