// Which ships the computer picks when a fleet sails, divides, merges or sends its cripples in.

import { bestOf, idsOf, ofType } from '@age-of-sail/core/authoring';
import { isOff, sameWaters } from '../model/places.js';
import { isSound, isWrecked } from '../model/ships.js';
import { partiesOf } from '../rules/blocks/homeward.js';
import type { Action } from '../rules/builders.js';
import { prospectsOf, squadronIn } from './allied-prospects.js';
import { dockRoom, ESCORT, spareShips } from './dockyards.js';
import { detachment, targetOf } from './operations.js';
import { own, type Situation } from './situation.js';

/** How many more damaged ships a port could repair next turn, after those already picked for it. */
function roomAt(situation: Situation, port: string): number {
  const { closed, open } = partiesOf(situation.state.picks);
  const coming = [...closed, ...(open ? [open] : [])].flatMap((party) => (party.port === port ? party.picks : []));
  return dockRoom(situation, port, 1) - coming.length;
}

/** Detaches undamaged ships, and a junior admiral if there is one to spare. */
export function splitFleet(situation: Situation): Action | undefined {
  const { forming, picks } = situation.state;
  const fleet = own(situation, forming?.block ?? null);
  const ships = ofType(situation.legal, 'pickShip');
  if (!fleet || picks.some(({ type }) => type === 'pickAdmiral')) return undefined;
  if (picks.length < Math.max(1, detachment(situation, fleet.id)))
    return ships.findLast(({ ship }) => fleet.ships.some((it) => it.id === ship && isSound(it))) ?? ships[0];
  return fleet.admirals.length > 1 ? ofType(situation.legal, 'pickAdmiral').at(-1) : undefined;
}

/** Takes the undamaged ships and the admirals to sea, for the best destination. */
export function musterFleet(situation: Situation): Action | undefined {
  const { forming, harbours } = situation.state;
  const port = forming?.port ?? '';
  const closings = ofType(situation.legal, 'putToSea');
  const block = own(situation, forming?.block ?? null);
  const ships = ofType(situation.legal, 'pickShip');
  if (situation.side === 'allied') {
    const squadron = squadronIn(situation, port);
    const more =
      ofType(situation.legal, 'pickSound')[0] ??
      ships.find(({ ship }) => squadron.ships.some(({ id }) => id === ship)) ??
      ofType(situation.legal, 'pickAdmiral')[0];
    if (more) return more;
    const prospect = prospectsOf(situation, squadron);
    return bestOf(closings, ({ destination }) => (destination ? prospect(destination) : 0)) ?? ships[0];
  }
  const sound = harbours[port]?.ships.filter(isSound) ?? [];
  const wanted = block ? sound.slice(0, ESCORT) : spareShips(situation, port);
  const all = sound.every((ship) => wanted.includes(ship)) ? ofType(situation.legal, 'pickSound')[0] : undefined;
  const more = all ?? ships.find(({ ship }) => wanted.some(({ id }) => id === ship));
  if (more) return more;
  return (block ? undefined : ofType(situation.legal, 'pickAdmiral')[0]) ?? closings[0] ?? ships[0];
}

/** Gives half the ships, and no admiral, to the second convoy that is forced out of a port. */
export function shareEscort(situation: Situation): Action | undefined {
  const { forming, picks } = situation.state;
  const half = Math.floor((own(situation, forming?.block ?? null)?.ships.length ?? 0) / 2);
  return picks.length < half ? ofType(situation.legal, 'pickShip')[0] : undefined;
}

/** Merges fleets that are together, unless they are wanted in different places. Convoys have their own errands. */
export const mergeFleets = (situation: Situation): Action | undefined =>
  ofType(situation.legal, 'merge').find((offer) => {
    const [block, into] = [own(situation, offer.block), own(situation, offer.into)];
    if (!block || into?.kind !== 'fleet' || block.ships.length > into.ships.length) return false;
    return situation.side === 'allied' || sameWaters(targetOf(situation, block), targetOf(situation, into));
  });

/** The wrecks and prizes of a fleet that are still to be sent into the port alongside, unless their numbers count. */
function hulksOf(situation: Situation, id: string | null, port: string | null): string[] {
  const { scenario, picks } = situation.state;
  const fleet = own(situation, id);
  if (!fleet || !isOff(fleet.place, port) || scenario.goals) return [];
  const sent = ofType(picks, 'pickShip').map(({ ship }) => ship);
  return [...idsOf(fleet.ships.filter(isWrecked)), ...fleet.prizes].filter((ship) => !sent.includes(ship));
}

/** Sends in wrecks and prizes, and damaged British ships while a dockyard has room for them. */
export function sendCripples(situation: Situation): Action | undefined {
  const worth = ({ block, port }: Action<'sendHome'>): number =>
    hulksOf(situation, block, port).length || (situation.side === 'british' ? roomAt(situation, port) : 0);
  return bestOf(ofType(situation.legal, 'sendHome'), worth, 0);
}

/** A damaged ship still fights, so a British dockyard is sent no more than it can soon repair. */
export function pickCripple(situation: Situation): Action | undefined {
  const { block = null, port = '' } = situation.state.forming ?? {};
  const ships = ofType(situation.legal, 'pickShip');
  const hulks = hulksOf(situation, block, port);
  const hasRoom = situation.side === 'british' && roomAt(situation, port ?? '') > 0;
  return ships.find(({ ship }) => hulks.includes(ship)) ?? (hasRoom ? ships[0] : undefined);
}
