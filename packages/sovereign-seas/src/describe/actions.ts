import { countOf } from '@age-of-sail/core/authoring';
import { componentsOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import type { Order, View } from '../types.js';
import { namesIn, TITLES } from './names.js';

const DONE: Readonly<Record<string, string>> = {
  demobilize: 'Keep all the rest.',
  reorganize: 'Finish the reorganization.',
  station: 'Do not go on station.',
  wear: 'Finish: no ship is left to take the wear.',
  reform: 'Leave the rest of the line in its order.',
  capture: 'Attack no more ports.',
  repair: 'Finish the repairs.',
};

function costOf(view: View, to: string, pack: Pack): string {
  const box = componentsOf(pack);
  const from = view.move?.route.at(-1);
  const cost = from === undefined ? undefined : box.exits(from).find((exit) => exit.to === to)?.cost;
  if (cost === undefined) return '';
  return cost === 0 ? ', with the wind' : `, for ${countOf(cost, 'movement point')}`;
}

/** An action in one sentence. */
export function describeAction(view: View, action: Order, pack: Pack): string {
  const box = componentsOf(pack);
  const { area, port, ship, leader, squadron } = namesIn(pack);
  const rated = (id: string) => (box.has('ship', id) ? `${ship(id)} (${box.ship(id).guns})` : id);
  const admiral = (id: string) => (box.has('leader', id) ? `${leader(id)} (${box.leader(id).rating})` : id);
  const keeping = (keep?: string) => (keep ? `, combining under ${squadron(keep)}` : '');
  switch (action.type) {
    case 'bid':
      return `Bid ${countOf(action.points, 'point')} to play ${TITLES[action.side]}.`;
    case 'chooseSide':
      return `Play ${TITLES[action.side]}.`;
    case 'demobilizeShip':
      return `Demobilize ${rated(action.ship)}.`;
    case 'demobilizeLeader':
      return `Demobilize ${admiral(action.leader)}.`;
    case 'commissionPrize':
      return `Commission ${rated(action.ship)} for the year.`;
    case 'formSquadron':
      return `Form ${squadron(action.squadron)}.`;
    case 'keepSquadron':
      return `Keep ${squadron(action.squadron)} as it stands.`;
    case 'addShip':
      return `Add ${rated(action.ship)} to the line.`;
    case 'assignLeader':
      return `Put ${admiral(action.leader)} aboard ${ship(action.ship)}.`;
    case 'closeSquadron':
      return 'Close the squadron.';
    case 'berthShip':
      return `Put ${rated(action.ship)} in reserve at ${port(action.port)}.`;
    case 'placeSquadron':
      return `Place ${squadron(action.squadron)} at ${port(action.port)}.`;
    case 'placeFrigate':
      return `Send a frigate to ${area(action.area)}.`;
    case 'sail':
      return `Sail ${squadron(action.squadron)}.`;
    case 'move':
      return `Move to ${area(action.area)}${costOf(view, action.area, pack)}.`;
    case 'stop':
      return `End the move here at sea${keeping(action.keep)}.`;
    case 'enterPort':
      return `Enter ${port(action.port)}.`;
    case 'runForPort':
      return `Run for ${port(action.port)}.`;
    case 'search':
      return action.choice === 'fight' ? 'Seek a fight.' : 'Avoid the enemy.';
    case 'joinBattle':
      return `Try to join the battle${keeping(action.keep)}.`;
    case 'goOnStation':
      return 'Go on station.';
    case 'assignWear':
      return `Give a point of wear to ${rated(action.ship)}.`;
    case 'combineUnder':
      return `Combine under ${squadron(action.squadron)}.`;
    case 'chooseBattle':
      return `Fight next in ${area(action.area)}.`;
    case 'engage':
      return 'Give battle.';
    case 'withdraw':
      return `Withdraw to ${area(action.area)}${keeping(action.keep)}.`;
    case 'withdrawToPort':
      return `Withdraw into ${port(action.port)}.`;
    case 'giveLeaderDie':
      return `Give ${leader(action.leader)}'s last die to ${ship(action.ship)}.`;
    case 'retreat':
      return `Send ${ship(action.ship)} back to ${port(action.port)}.`;
    case 'nextInLine':
      return `Put ${rated(action.ship)} next in the line.`;
    case 'attackPort':
      return `Attack ${port(action.port)} under ${admiral(action.leader)}.`;
    case 'returnSquadron':
      return `Return ${squadron(action.squadron)} to ${port(action.port)}.`;
    case 'returnShip':
      return `Move ${ship(action.ship)} to ${port(action.port)}.`;
    case 'repair':
      return `Repair ${countOf(action.points, 'point')} of damage to ${rated(action.ship)}.`;
    case 'pass':
      return view.phase === 'frigates' ? 'Place no more frigates.' : 'Move no more squadrons this year.';
    case 'done':
      return DONE[view.pending.find(({ player }) => player === action.player)?.kind ?? ''] ?? 'Finish.';
  }
}
