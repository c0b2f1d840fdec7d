// The computer's dockyards, orders, attacks and other business ashore.

import { bestOf, ofType } from '@age-of-sail/core/authoring';
import { boxesAfter } from '../administration/conseil.js';
import { isFleet } from '../blocks/blocks.js';
import { isSound } from '../blocks/ships.js';
import { chartOf, hexOf, isAfloat, isOff } from '../map/places.js';
import { counterOf } from '../pack/lookup.js';
import type { Place } from '../pieces.js';
import type { Order } from '../types.js';
import { ambitionOf, prospect, type Squadron, squadronIn } from './allied-plans.js';
import { type Mind, shipsInPort } from './appraisal.js';

const attackOf = ({ pack }: Mind, { ship }: { readonly ship: string }): number => counterOf(pack, ship).sound.attack;

/** Repairs first, then one convoy at a time, and then the heaviest ships. */
export function outfitFleet(mind: Mind): Order | undefined {
  const { state, pack, side } = mind;
  const isWanted =
    side === 'british' ? state.blocks.filter(({ kind }) => kind === 'expedition').length < 2 : state.date < 24;
  const ports = pack.manpower.convoys.ports[side];
  const base =
    side === 'british'
      ? ports[0]
      : bestOf(ports, (port) => prospectFrom(mind, { ...squadronIn(mind, port), kind: 'transport' }));
  // After the first, the British take turns between convoys and crews.
  const isTime = side === 'allied' || state.date % 2 === 0 || state.blocks.every(({ kind }) => kind !== 'expedition');
  const step =
    isWanted && isTime ? ofType(mind.legal, 'prepare').find(({ port }) => port === null || port === base) : undefined;
  return (
    bestOf(ofType(mind.legal, 'repair'), (it) => attackOf(mind, it)) ??
    step ??
    bestOf(ofType(mind.legal, 'man'), (it) => attackOf(mind, it))
  );
}

function prospectFrom(mind: Mind, squadron: Squadron): number {
  const ambition = ambitionOf(mind, squadron);
  return ambition ? prospect(mind, squadron, ambition) : 0;
}

/** May Sortie goes where there is most to gain, and the blanks on other big fleets as a bluff. */
export function provision(mind: Mind): Order | undefined {
  const taken = ofType(mind.state.picks, 'provision').map(({ port }) => port);
  const offers = ofType(mind.legal, 'provision').filter(({ port }) => !taken.includes(port));
  const real = offers.filter(({ maySortie }) => maySortie);
  if (real.length > 0)
    return bestOf(real, ({ port }) => prospectFrom(mind, squadronIn(mind, port)) * (1 + mind.random.fraction()));
  return bestOf(offers, ({ port }) => mind.state.harbours[port]?.ships.length ?? 0);
}

/** The Conseil holds the ambitions of the fleets that may sail this turn. */
export function holdConseil(mind: Mind): Order | undefined {
  const { state } = mind;
  const idle = state.blocks.filter((block) => isFleet(block) && isAfloat(block.place) && block.bound === null);
  const ports = [
    ...state.provisions.filter(({ maySortie }) => maySortie).map(({ port }) => port),
    ...chartOf(mind).portsIn.westIndies,
  ];
  const wanted = [...idle, ...ports.map((port) => squadronIn(mind, port))].flatMap(
    (it) => (it.ships.length > 0 && ambitionOf(mind, it)) || [],
  );
  const boxes = boxesAfter(
    state.conseil ?? [],
    state.picks.filter((pick) => pick.type === 'setConseil'),
  );
  const spare = ofType(mind.legal, 'setConseil').filter(({ box }) => !wanted.includes(boxes[box] ?? ''));
  const useful = bestOf(
    spare,
    ({ marker, box }) => (wanted.includes(marker) ? 10 - wanted.indexOf(marker) + (boxes[box] ? 0 : 0.5) : 0),
    0,
  );
  return useful ?? ofType(mind.legal, 'done')[0] ?? spare.find(({ box }) => !boxes[box]);
}

/** Every attack is made, and every bluff. A raid that has succeeded is not repeated. */
export function attack(mind: Mind): Order | undefined {
  const { blocks, sites } = mind.state;
  const isNew = ({ block: id }: Order<'raid'>): boolean => {
    const place = blocks.find((block) => block.id === id)?.place;
    return !sites.some((site) => site.raided && place && (isOff(place, site.id) || hexOf(mind, place)?.id === site.id));
  };
  const invasion = ofType(mind.legal, 'invade').find(({ block }) =>
    blocks.some((it) => it.id === block && isFleet(it)),
  );
  return (
    ofType(mind.legal, 'cross')[0] ??
    invasion ??
    ofType(mind.legal, 'raid').find(isNew) ??
    ofType(mind.legal, 'negotiate')[0]
  );
}

/** Frigates start Inshore off the fullest enemy ports, and then in the narrows. */
export function postFrigate(mind: Mind): Order | undefined {
  const { state } = mind;
  const chart = chartOf(mind);
  const taken = state.picks.flatMap((pick) => (pick.type === 'post' ? hexOf(mind, pick.place) : []));
  const worth = (place: Place): number => {
    const hex = hexOf(mind, place);
    if (!hex || taken.includes(hex)) return 0;
    if (place.kind !== 'zone') return place.kind === 'sea' && hex.narrows ? 2 : 0;
    if (place.station !== 'inshore') return 0;
    const isBlockaded = state.blocks.some((block) => isOff(block.place, place.port));
    return state.holders[place.port] === 'allied' ? 1 + shipsInPort(mind, place.port) / (isBlockaded ? 3 : 1) : 0.5;
  };
  const worthOfZone = (zone: string): number =>
    Math.max(
      0,
      ...[...chart.hexes.values()]
        .filter((hex) => hex.zone === zone && (hex.port || hex.narrows))
        .map(({ id, port }) => worth(port ? { kind: 'zone', port, station: 'inshore' } : { kind: 'sea', hex: id })),
    );
  return (
    bestOf(ofType(mind.legal, 'post'), ({ place }) => worth(place)) ??
    bestOf(ofType(mind.legal, 'chooseWaters'), ({ zone }) => worthOfZone(zone))
  );
}

/** Weather hits, and the call to India, fall on the lightest undamaged ships. */
export function sacrifice(mind: Mind): Order | undefined {
  const { blocks, harbours } = mind.state;
  const ships = [...blocks, ...Object.values(harbours)].flatMap((company) => company.ships);
  const isFresh = (id: string): boolean => ships.some((ship) => ship.id === id && isSound(ship));
  return bestOf(
    [...ofType(mind.legal, 'suffer'), ...ofType(mind.legal, 'pickShip')],
    (it) => (isFresh(it.ship) ? 100 : 0) - attackOf(mind, it),
  );
}
