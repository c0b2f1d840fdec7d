import type { Catalogue } from '@age-of-sail/core';

/** The titles of the recommended standing orders. */
export const standingOrders: Catalogue = {
  'order.idle': 'Pass a chit that finds none of my blocks afloat, and lets no fleet of mine sortie',
  'order.stayInPort': 'Stay in port where none of my blocks is afloat. Lift this in a turn when you mean to sortie',
  'order.blockade': 'Keep my West Indies blockades as they are while no enemy is afloat there',
  'order.standOn': 'Stay in battle, take no bonus die against Full Sail, and keep station afterwards',
  'order.holdCourse': 'Keep my destinations, and do not search for the enemy where that is a choice',
  'order.damage': 'Leave weather damage, crippled ships and prizes to the computer',
  'order.dockyard': 'Leave manpower, repairs and returning frigates to the computer',
  'order.staff': 'Leave arrivals, merging, the length of a battle and spies to the computer',
};
