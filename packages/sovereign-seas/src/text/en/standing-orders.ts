import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.fight': 'Fight any squadron that sails into one of mine',
  'order.battle': 'Let the computer order my battles and lines, and berth ships that fall out',
  'order.dockyard': 'Leave repairs and wear to the computer',
};
