// The computer's dockyards, orders, attacks and other business ashore.

import { bestOf, ofType } from '@age-of-sail/core/authoring';
import { isFleet } from '../model/blocks.js';
import type { Place } from '../model/pieces.js';
import { isAfloat, isOff } from '../model/places.js';
import { isSound } from '../model/ships.js';
import { counterOf } from '../pack/components.js';
import { hexOf } from '../pack/waters.js';
import type { Action } from '../rules/builders.js';
import { boxesAfter } from '../rules/turn/conseil.js';
import { ambitionOf, isMainsPort, wantsToSail } from './allied-plans.js';
import { prospectsOf, squadronIn } from './allied-prospects.js';
import { shipsInPort } from './enemy.js';
import { lastDate, type Situation, type Squadron } from './situation.js';

const attackOf = ({ pack }: Situation, { ship }: { readonly ship: string }): number =>
  counterOf(pack, ship).sound.attack;

/** Repairs first, then one convoy at a time, and then the heaviest ships. */
export function outfitFleet(situation: Situation): Action | undefined {
  const { state, pack, side } = situation;
  const isWanted =
    side === 'british'
      ? state.blocks.filter(({ kind }) => kind === 'expedition').length < 2
      : state.date + 12 < lastDate(state);
  const ports = pack.manpower.convoys.ports[side];
  const isReady = ofType(situation.legal, 'prepare').some(({ port }) => port !== null);
  const base =
    side === 'british' || !isReady
      ? ports[0]
      : bestOf(ports, (port) => prospectFrom(situation, { ...squadronIn(situation, port), kind: 'transport' }));
  // After the first, the British take turns between convoys and crews.
  const isTime = side === 'allied' || state.date % 2 === 0 || state.blocks.every(({ kind }) => kind !== 'expedition');
  const step =
    isWanted && isTime
      ? ofType(situation.legal, 'prepare').find(({ port }) => port === null || port === base)
      : undefined;
  return (
    bestOf(ofType(situation.legal, 'repair'), (it) => attackOf(situation, it)) ??
    step ??
    bestOf(ofType(situation.legal, 'man'), (it) => attackOf(situation, it))
  );
}

function prospectFrom(situation: Situation, squadron: Squadron): number {
  const ambition = ambitionOf(situation, squadron);
  return ambition ? prospectsOf(situation, squadron)(ambition) : 0;
}

/** May Sortie goes where there is most to gain, and the blanks on other big fleets as a bluff. */
export function provision(situation: Situation): Action | undefined {
  const taken = ofType(situation.state.picks, 'provision').map(({ port }) => port);
  const offers = ofType(situation.legal, 'provision').filter(({ port }) => !taken.includes(port));
  const real = offers.filter(({ maySortie }) => maySortie);
  const worth = ({ port }: Action<'provision'>): number => {
    const squadron = squadronIn(situation, port);
    const isAwaited = situation.state.blocks.some((it) => isFleet(it) && it.bound === port);
    const gain = situation.state.scenario.rules.conseil ? prospectFrom(situation, squadron) : squadron.ships.length;
    if (wantsToSail(situation, port)) return gain * (1 + situation.random.fraction());
    return isAwaited || isMainsPort(situation, port) ? 10 : squadron.ships.length / 100;
  };
  if (real.length > 0) return bestOf(real, worth);
  return bestOf(offers, ({ port }) => situation.state.harbours[port]?.ships.length ?? 0);
}

/** The Conseil holds the ambitions of the fleets that may sail this turn. */
export function holdConseil(situation: Situation): Action | undefined {
  const { state } = situation;
  const idle = state.blocks.filter((block) => isFleet(block) && isAfloat(block.place) && block.bound === null);
  const ports = [
    ...state.provisions.filter(({ maySortie }) => maySortie).map(({ port }) => port),
    ...situation.chart.portsIn.westIndies,
  ];
  const ready = ports.map((port) => squadronIn(situation, port)).filter(({ ships }) => ships.length > 0);
  // A fleet that is still at an objective may take it this turn, and then needs its next.
  const next = [...idle, ...state.blocks.filter((it) => isFleet(it) && it.bound && hexOf(situation, it.place))].map(
    (it) =>
      ambitionOf(situation, it, 0, it.bound ?? hexOf(situation, it.place)?.port ?? hexOf(situation, it.place)?.id),
  );
  const all = [
    ...next.slice(0, idle.length),
    ...ready.map((it) => ambitionOf(situation, it)),
    ...next.slice(idle.length),
  ];
  const wanted = [...new Set(all.filter(Boolean))].slice(0, 4);
  const boxes = boxesAfter(
    state.conseil ?? [],
    state.picks.filter((pick) => pick.type === 'setConseil'),
  );
  const spare = ofType(situation.legal, 'setConseil').filter(({ box }) => !wanted.includes(boxes[box] ?? ''));
  const useful = bestOf(
    spare,
    ({ marker, box }) => (wanted.includes(marker) ? 20 - wanted.indexOf(marker) + (boxes[box] ? 0 : 0.5) : 0),
    0,
  );
  return useful ?? ofType(situation.legal, 'done')[0] ?? spare.find(({ box }) => !boxes[box]);
}

/** Every attack is made, and every bluff. A raid that has succeeded is not repeated. */
export function attack(situation: Situation): Action | undefined {
  const { blocks, sites } = situation.state;
  const isNew = ({ block: id }: Action<'raid'>): boolean => {
    const place = blocks.find((block) => block.id === id)?.place;
    return !sites.some(
      (site) => site.raided && place && (isOff(place, site.id) || hexOf(situation, place)?.id === site.id),
    );
  };
  const invasion = ofType(situation.legal, 'invade').find(({ block }) =>
    blocks.some((it) => it.id === block && isFleet(it)),
  );
  return (
    ofType(situation.legal, 'cross')[0] ??
    invasion ??
    ofType(situation.legal, 'raid').find(isNew) ??
    ofType(situation.legal, 'negotiate')[0]
  );
}

/** Frigates start Inshore off the fullest enemy ports, and then in the narrows. */
export function postFrigate(situation: Situation): Action | undefined {
  const { state } = situation;
  const { chart } = situation;
  const taken = state.picks.flatMap((pick) => (pick.type === 'post' ? hexOf(situation, pick.place) : []));
  const worth = (place: Place): number => {
    const hex = hexOf(situation, place);
    if (!hex || taken.includes(hex)) return 0;
    if (place.kind !== 'zone') return place.kind === 'sea' && hex.narrows ? 2 : 0;
    if (place.station !== 'inshore') return 0;
    const isBlockaded = state.blocks.some((block) => isOff(block.place, place.port));
    return state.holders[place.port] === 'allied'
      ? 1 + shipsInPort(situation, place.port) / (isBlockaded ? 3 : 1)
      : 0.5;
  };
  const worthOfZone = (zone: string): number =>
    Math.max(
      0,
      ...[...chart.hexes.values()]
        .filter((hex) => hex.zone === zone && (hex.port || hex.narrows))
        .map(({ id, port }) => worth(port ? { kind: 'zone', port, station: 'inshore' } : { kind: 'sea', hex: id })),
    );
  return (
    bestOf(ofType(situation.legal, 'post'), ({ place }) => worth(place)) ??
    bestOf(ofType(situation.legal, 'chooseWaters'), ({ zone }) => worthOfZone(zone))
  );
}

/** Weather hits, and the call to India, fall on the lightest undamaged ships. */
export function sacrifice(situation: Situation): Action | undefined {
  const { blocks, harbours } = situation.state;
  const ships = [...blocks, ...Object.values(harbours)].flatMap((company) => company.ships);
  const isFresh = (id: string): boolean => ships.some((ship) => ship.id === id && isSound(ship));
  return bestOf(
    [...ofType(situation.legal, 'suffer'), ...ofType(situation.legal, 'pickShip')],
    (it) => (isFresh(it.ship) ? 100 : 0) - attackOf(situation, it),
  );
}
