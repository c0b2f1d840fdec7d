// The enemy's forces, built afresh from what is known of them.
import type { Random } from '@age-of-sail/core';
import { idsOf, must, shuffled } from '@age-of-sail/core/authoring';
import { NATIONS, type Nation, type Power, sideOfNation } from '../../model/nations.js';
import type { Forces, ReserveShip, Ship, Squadron } from '../../model/pieces.js';
import { standing } from '../../model/politics.js';
import type { SquadronMarker } from '../../pack/schema.js';
import { UNSEEN } from '../../rules/basics/sightings.js';
import { drawShips } from './counters.js';
import type { Contact, Knowledge } from './knowledge.js';
import { deal, type Hand, lineOf, type Stock, takeLeader } from './squadrons.js';

/** One unseen ship in this many has damage from an earlier year, or from the weather. */
const DAMAGED = 16;

const byNation = <Value>(make: (nation: Nation) => Value) =>
  Object.fromEntries(NATIONS.map((nation) => [nation, make(nation)])) as Record<Nation, Value>;

/** The markers that have yet to be placed at set-up. A side that has missed a turn has none (3.7). */
function unplaced({ view, enemy, contacts, isPlacing }: Knowledge, free: readonly SquadronMarker[], random: Random) {
  const hasFinished = contacts.length < view.markers.length - contacts.length - Number(enemy === 'england');
  if (!isPlacing || hasFinished) return [];
  const marker = { side: enemy, token: 0, port: null, area: null, moved: false, onStation: false, voyages: 0 };
  return free.filter(() => random.below(8) > 0).map((face) => ({ face, contact: { marker, seen: UNSEEN } }));
}

/** Gives each marker a face: of the nation whose port it is in, or whose ships it has shown, where one is left. */
function facesOf(known: Knowledge, random: Random): { face: SquadronMarker; contact: Contact }[] {
  const { components, view, enemy, contacts } = known;
  const markers = components.pack.squadrons.list;
  const free = shuffled(
    markers.filter(({ nation }) => sideOfNation(nation) === enemy && view.active.includes(nation)),
    random,
  );
  const flagOf = ({ marker, seen }: Contact) =>
    seen.ships[0] ? components.ship(seen.ships[0].id).nation : view.ports[marker.port ?? ''];
  const faces = new Map<Contact, SquadronMarker>();
  for (const contact of contacts) {
    const place = free.findIndex(({ nation }) => nation === flagOf(contact));
    if (place >= 0) faces.set(contact, must(free.splice(place, 1)[0]));
  }
  const placed = contacts.map((contact) => ({ face: faces.get(contact) ?? must(free.pop()), contact }));
  return [...placed, ...unplaced(known, free, random)];
}

/** Each home port starts a war with a real squadron (3.7), so one marker there is dealt to first. */
function inDealingOrder<Held extends Hand>({ components, view }: Knowledge, hands: Held[], random: Random): Held[] {
  const mixed = shuffled(hands, random);
  const isGuard = (hand: Held) =>
    view.year === view.war.firstYear &&
    hand.marker.port !== null &&
    components.port(hand.marker.port).kind === 'home' &&
    mixed.find((it) => it.marker.port === hand.marker.port) === hand;
  return [...mixed.filter(isGuard), ...mixed.filter((it) => !isGuard(it))];
}

function reserveOf({ components, view, enemy, counts, fallenBack }: Knowledge, stock: Stock): ReserveShip[] {
  const lying = view.reserves.filter(({ nation }) => sideOfNation(nation) === enemy);
  const newcomers = NATIONS.map((nation) => ({ nation, port: null, ships: counts[nation].newcomers }));
  const unseen = [...lying, ...newcomers].flatMap(({ nation, port, ships }) => {
    const seen = fallenBack.filter((it) => it.port === port && components.ship(it.id).nation === nation).length;
    return stock.ships[nation]
      .splice(0, Math.max(0, ships - seen))
      .map((ship) => ({ ...ship, damage: port === null ? 0 : ship.damage, port }));
  });
  return [...unseen, ...fallenBack];
}

/** Ships that have not left a neutral port began the year there (6.22). So may some that tried to. */
function neutralStarters(
  { view, enemy, seenShips }: Knowledge,
  forces: Pick<Forces, 'squadrons' | 'reserve'>,
  random: Random,
): string[] {
  if (view.phase === 'forces' || view.year === view.peaceYear) return [];
  const isNeutral = (port: string | null) => port !== null && standing(view, port, enemy) === 'neutral';
  const hasReturned = view.phase === 'repairs';
  const ships: Ship[] = [
    ...forces.squadrons.flatMap((it) => (isNeutral(it.port) && (!it.moved || random.below(4) === 0) ? it.ships : [])),
    ...forces.reserve.filter(({ id, port }) => isNeutral(port) && !seenShips.some((it) => it.id === id)),
  ];
  return hasReturned ? [] : idsOf(ships);
}

/** Draws them. The leaders who are put in play are taken out of `leaders`. */
export function drawForces(known: Knowledge, leaders: string[], isRepairDelayed: boolean, random: Random): Forces {
  const { components, view, enemy, counts, seenLeaders } = known;
  const isHis = (nation: Nation) => sideOfNation(nation) === enemy;
  const navies = byNation((it) => (isHis(it) ? drawShips(known, it, random) : { unseen: [], extras: [] }));
  const mayBeWorn = view.year > view.war.firstYear || !['forces', 'frigates'].includes(view.phase);
  const hull = (id: string): Ship => ({
    id,
    damage: mayBeWorn && random.below(DAMAGED) === 0 ? Math.min(components.ship(id).defense, 1 + random.below(2)) : 0,
    leader: null,
  });
  const stock: Stock = {
    ships: byNation((it) => navies[it].unseen.map(hull)),
    leaders,
    posts: byNation((it) =>
      isHis(it) ? counts[it].leaders - seenLeaders.filter((id) => components.leader(id).nation === it).length : 0,
    ),
  };
  const reserve = reserveOf(known, stock);
  const hands = facesOf(known, random).map(({ face, contact }): Hand & { id: string; nation: Power } => ({
    ...contact,
    id: face.id,
    nation: face.nation,
    ships: [],
    leaders: [],
    isOpen: false,
  }));
  deal(known, stock, inDealingOrder(known, hands, random), random);
  const squadrons = hands.map((hand): Squadron => {
    const { token, port, area, moved, onStation, voyages } = hand.marker;
    return { id: hand.id, token, port, area, ships: lineOf(known, hand), moved, onStation, voyages };
  });
  // A leader who found no ship goes ashore with the rest.
  const ashore = hands.flatMap((hand) => hand.leaders.slice(hand.ships.length));
  for (let next = takeLeader(known, stock, () => true); next.length > 0; next = takeLeader(known, stock, () => true))
    ashore.push(...next);
  const sailed = [...squadrons.flatMap((it) => (it.moved ? it.ships : [])), ...known.fallenBack];
  return {
    squadrons,
    reserve,
    ashore,
    beganNeutral: neutralStarters(known, { squadrons, reserve }, random),
    sailed: isRepairDelayed && view.phase !== 'forces' ? idsOf(sailed) : [],
    extras: NATIONS.flatMap((it) => navies[it].extras),
  };
}
