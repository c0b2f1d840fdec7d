import type { Action, View } from '../rules/builders.js';

/** Whether an action's result, up to the next decision, depends on nothing that is hidden from the seat that takes it. */
export function hasOpenOdds(view: View, action: Action): boolean {
  const open = view.options.openPlay === true;
  // With another marker still to move, the next decision comes before any battle with hidden forces.
  const waiting = view.markers.filter(({ side, moved }) => side === view.side && !moved).length;
  switch (action.type) {
    case 'goOnStation':
      return true;
    case 'sail':
      return open || waiting > 1;
    case 'joinBattle':
      return open || waiting > 0;
    case 'attackPort':
      // What is caught in a port is hidden; and after Europe's attack, so is the strength of the guards on commerce.
      return (
        open ||
        (view.side === 'england' && ![...view.markers, ...view.reserves].some(({ port }) => port === action.port))
      );
    case 'chooseBattle':
    case 'engage':
      // Retreats depend on which areas the enemy holds, and the next battle on his leaders.
      return open;
    default:
      return false;
  }
}
