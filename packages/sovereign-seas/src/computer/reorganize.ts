// Each nation forms the squadrons that its doctrine calls for, the largest first, and then decoys.
import { bestOf, sumBy } from '@age-of-sail/core/authoring';
import { NATIONS, type Nation } from '../model/nations.js';
import { leadersAboard } from '../model/pieces.js';
import { standing } from '../model/politics.js';
import { isCommanded, SPAN_OF_COMMAND } from '../rules/basics/command.js';
import type { Action } from '../rules/builders.js';
import { type Formed, isFull, type Muster } from '../rules/forces/muster.js';
import { musterFrom } from '../view/queries/reorganization.js';
import { baseValue, bestBase, choosePort, quality } from './dockyard.js';
import { ALL_IN, type Doctrine, doctrineOf, sizesOf } from './doctrine.js';
import { PICKET } from './forecast.js';
import { offered, type Situation } from './situation.js';

/** Leaders this far apart in a line waste few of their dice (7.4). */
const LEADERS_APART = 4;

const markerNation = (nation: Nation): Nation => (nation === 'russia' ? 'england' : nation);
const navyOf = ({ components }: Muster, { ships: [first] }: Formed): Nation | undefined =>
  first && components.ship(first.id).nation;

/** How many ships of a nation a squadron in this port could have. */
function supply(muster: Muster, nation: Nation, port: string | null): { lying: number; all: number } {
  const { components, politics, side, ships } = muster;
  const count = (at: string | null) =>
    sumBy(ships, (hull) => Number(hull.nation === nation && (muster.peace || hull.port === at)));
  if (port === null || muster.peace) return { lying: 0, all: count(null) };
  const takesNew =
    standing(politics, port, side) === 'friendly' &&
    (nation !== 'russia' || components.area(components.port(port).area).european);
  const lying = count(port);
  return { lying, all: lying + (takesNew ? count(null) : 0) };
}

/** The size that the doctrine gives a navy's next squadron. One beyond its plan takes whatever is left. */
function targetSize({ view }: Situation, muster: Muster, doctrine: Doctrine, nation: Nation): number {
  const navy = view.navies.find((it) => it.nation === nation);
  if (!navy || doctrine === ALL_IN || nation === 'russia') return Number.POSITIVE_INFINITY;
  const place = muster.formed.filter((it) => it !== muster.open && navyOf(muster, it) === nation).length;
  return sizesOf(doctrine, navy.ships, navy.leaders)[place] ?? SPAN_OF_COMMAND;
}

/** The navy that an empty squadron is for, if any can fill it. Russians go first, as few ports suit them. */
const navyFor = (muster: Muster, marker: string, port: string | null): Nation | undefined =>
  NATIONS.findLast(
    (nation) =>
      markerNation(nation) === muster.components.marker(marker).nation &&
      muster.leaders.some((id) => muster.components.leader(id).nation === nation) &&
      supply(muster, nation, port).all >= PICKET,
  );

/** The best leader commands, and the worst will do for his second (6.4). A navy's only fleet takes them all. */
function leaderFor(
  situation: Situation,
  open: Formed,
  navies: readonly Nation[],
  isAllIn: boolean,
): Action | undefined {
  const { components } = situation;
  const admirals = offered(situation, 'assignLeader');
  const isOwn = ({ leader }: Action<'assignLeader'>) => navies.includes(components.leader(leader).nation);
  const hasRoom = isAllIn && open.ships.slice(-LEADERS_APART).every(({ leader }) => leader === null);
  const toCome = offered(situation, 'addShip').length;
  const isSpare = hasRoom && admirals.filter(isOwn).length > toCome / SPAN_OF_COMMAND + 1;
  if (isCommanded(open.ships) && !isSpare) return undefined;
  const sign = isAllIn || leadersAboard(open.ships).length === 0 ? 1 : -1;
  return bestOf(admirals, (it) => sign * components.leader(it.leader).rating + (isOwn(it) ? 100 : 0));
}

function fill(situation: Situation, muster: Muster, open: Formed, doctrine: Doctrine): Action | undefined {
  const { components } = situation;
  const nation = navyOf(muster, open) ?? navyFor(muster, open.id, open.port);
  const [close] = offered(situation, 'closeSquadron');
  const adds = offered(situation, 'addShip');
  const isAllIn = doctrine === ALL_IN && nation !== 'russia';
  const flags = () =>
    [...open.ships.map(({ id }) => id), ...adds.map(({ ship }) => ship)].map((id) => components.ship(id).nation);
  const navies = nation ? (isAllIn ? [...new Set(flags())].filter((it) => it !== 'russia') : [nation]) : [];
  const leader = leaderFor(situation, open, navies, isAllIn);
  if (leader) return leader;
  const isUnled = muster.leaders.length === 0 && !isCommanded([...open.ships, { id: '', damage: 0, leader: null }]);
  if (close && (!nation || isUnled || open.ships.length >= targetSize(situation, muster, doctrine, nation)))
    return close;
  // Ships that lie here go first, because new ones can serve anywhere. The worst are left for the pickets.
  const lying = new Set(muster.ships.flatMap(({ id, port }) => (port === null ? [] : id)));
  const worth = ({ ship }: Action<'addShip'>) =>
    navies.includes(components.ship(ship).nation) || !close
      ? quality(components, { id: ship, damage: 0 }) + (lying.has(ship) ? 100 : 0)
      : Number.NEGATIVE_INFINITY;
  return bestOf(adds, worth) ?? close;
}

/** A real squadron goes where its ships lie, or else to its base. A decoy goes where a real one might. */
function place(situation: Situation, muster: Muster, { id }: Formed): Action | undefined {
  const places = offered(situation, 'placeSquadron');
  const flag = muster.components.marker(id).nation;
  const base = bestBase(situation, flag)?.id;
  const siteValue = ({ port }: Action<'placeSquadron'>): number => {
    const nation = isFull(muster, port) ? undefined : navyFor(muster, id, port);
    if (!nation) return Number.NEGATIVE_INFINITY;
    return (
      (nation === 'russia' ? 1000 : 0) +
      3 * supply(muster, nation, port).lying +
      baseValue(situation, port) +
      Number(port === base) * 5
    );
  };
  return (
    bestOf(places, siteValue) ??
    bestOf(
      places.filter(({ port }) => muster.politics.ports[port] === flag),
      ({ port }) => baseValue(situation, port) + 2 * situation.random.fraction(),
    )
  );
}

/** A marker in an ally's port takes the new ships of both nations (5.1), so for one great fleet it is formed first. */
function nextMarker(situation: Situation, muster: Muster, doctrine: Doctrine): Action | undefined {
  const forms = offered(situation, 'formSquadron');
  if (doctrine !== ALL_IN || muster.formed.length > 0) return forms[0];
  return bestOf(forms, ({ squadron }) => {
    const { nation } = muster.components.marker(squadron);
    const base = bestBase(situation, nation)?.id ?? null;
    const { lying, all } = supply(muster, nation, base);
    return lying > 0 && muster.politics.ports[base ?? ''] !== nation ? all - lying : 0;
  });
}

/** The next pick of a reorganization. Every marker is used, as a decoy if there is nothing left to put in it. */
export function reorganize(situation: Situation, doctrine = doctrineOf(situation)): Action | undefined {
  const muster = musterFrom(situation.view, situation.components.pack);
  const { open } = muster;
  if (!open) return nextMarker(situation, muster, doctrine) ?? choosePort(situation);
  return open.port === null && !muster.setUp ? place(situation, muster, open) : fill(situation, muster, open, doctrine);
}
