// What it is worth, in victory points, for a squadron to end its move in an area.
import { memo, sumBy } from '@age-of-sail/core/authoring';
import { enemyOf, type Side, sideOfNation } from '../model/nations.js';
import type { Squadron } from '../model/pieces.js';
import { openingOwner } from '../pack/scenarios/look-ups.js';
import type { Pack, Port } from '../pack/schema.js';
import { SPAN_OF_COMMAND, seniorRating } from '../rules/basics/command.js';
import { SEAMANSHIP } from '../rules/combat/weather-gauge.js';
import { SEARCH_BONUS } from '../rules/movement/search.js';
import { targetFault } from '../rules/scoring/capture.js';
import { COMMERCE_POINTS, hasEnglishPort } from '../rules/scoring/commerce.js';
import { ALLIANCE } from '../rules/scoring/northern-alliance.js';
import { areaValue } from '../rules/scoring/points.js';
import { chanceOfBeating, type Force, forceOf, forecast } from './forecast.js';
import type { Situation } from './situation.js';

const INVASION_STAKE = 40;
const PATIENCE = 0.6;
const USUAL_RATING = 2.5;
/** Three dice against one, on average, and how far a search strays from it. */
const AVOIDERS_EDGE = 7;
const SEARCH_SPREAD = 3.4;
const GAUGE_SPREAD = 2.4;

const usualShip = memo((pack: Pack, situation: Situation) => {
  const forceFor = (side: Side) =>
    forceOf(
      situation.components,
      side,
      pack.ships.list
        .filter(({ nation }) => nation === (side === 'england' ? 'england' : 'france'))
        .map(({ id }) => ({ id, damage: 0, leader: null })),
    );
  return { england: forceFor('england'), europe: forceFor('europe') };
});

/** What can be guessed of the enemy's markers from the public counts. */
export interface Intelligence {
  /** The chance that a marker has ships, and how many if it has. */
  readonly real: number;
  readonly size: number;
  /** The markers that have yet to move. */
  readonly waiting: number;
}

/** Shares the enemy's ships among as many markers as it has leaders for. */
export function intelligence({ view, side }: Situation): Intelligence {
  const navies = view.navies.filter(({ nation }) => sideOfNation(nation) !== side);
  const laidUp = sumBy(view.reserves, ({ nation, ships }) => (sideOfNation(nation) === side ? 0 : ships));
  const ships = sumBy(navies, (navy) => navy.ships) - laidUp;
  const markers = view.markers.filter((marker) => marker.side !== side);
  const squadrons = Math.max(1, Math.min(markers.length, 0.8 * sumBy(navies, (navy) => navy.leaders)));
  return {
    real: squadrons / Math.max(1, markers.length),
    size: Math.max(1, ships / squadrons),
    waiting:
      view.phase !== 'movement' || view.finished === enemyOf(side) ? 0 : markers.filter(({ moved }) => !moved).length,
  };
}

/** Whether Europe has so far scored too little for its areas to be worth guarding in advance. */
export const isEuropeIdle = ({ view: { vp, turn } }: Situation): boolean => vp.europe < 1.5 * (turn - 1);

const frigatesIn = ({ view }: Situation, side: Side, area: string): number =>
  view.frigates[side].filter((it) => it === area).length;

/** Whether Europe would win the game by controlling an area this year (10.3.3). */
export const decidesWar = ({ view: { war, year } }: Situation, area: string): boolean =>
  war.invasion?.area === area && war.invasion.years.includes(year);

/** The points that hang on Europe's control of an area. */
export const controlStake = (situation: Situation, area: string): number =>
  areaValue(situation.view.war, situation.components.area(area)) + (decidesWar(situation, area) ? INVASION_STAKE : 0);

/** The points that hang on England's guarding an area's trade. */
export const commerceStake = (situation: Situation, area: string): number =>
  hasEnglishPort(situation.components, situation.view, area)
    ? COMMERCE_POINTS * frigatesIn(situation, 'europe', area)
    : 0;

/** What an attack on a port should bring: the ships caught in it, and a little for the port. */
export function prospectOf(situation: Situation, port: Port, rating: number, known: Intelligence): number {
  const { view, side } = situation;
  if (targetFault(view, side, port)) return 0;
  const laidUp = sumBy(view.reserves, (it) => (it.port === port.id ? it.ships : 0));
  const markers = sumBy(
    view.markers.filter((it) => it.port === port.id),
    ({ moved }) => (moved || known.waiting === 0 ? 1 : 0.5),
  );
  const inside = laidUp + markers * known.real * known.size;
  // A port falls only once, so with years to spare it is left until more may be caught in it.
  const patience = Math.min(1, (view.war.lastYear - view.year) / 4) * known.size * PATIENCE;
  const ships = inside >= patience ? inside : 0;
  // An empty port is worth little, and to England less than nothing: it is one more place whose trade must be guarded.
  const spoils =
    view.war.fishery?.port === port.id ? 1 : side === 'europe' || openingOwner(view.war, port) === 'england' ? 0.3 : 0;
  return (
    chanceOfBeating(rating - port.rating - 0.5, GAUGE_SPREAD) *
    (spoils + ships * usualShip(situation.components.pack, situation)[enemyOf(side)].worth)
  );
}

/** One thing that an enemy marker may turn out to be. */
interface Guess {
  readonly chance: number;
  readonly force: Force;
  readonly rating: number;
}

/** The enemy marker at sea in an area: as it is in open play, or else a fleet or a small squadron. The rest is a decoy. */
function guessesAt(situation: Situation, area: string, known: Intelligence): Guess[] {
  const { components, view } = situation;
  const enemy = enemyOf(situation.side);
  const seen = view.forces[enemy]?.squadrons.find((it) => it.area === area)?.ships;
  if (seen)
    return seen.length > 0
      ? [{ chance: 1, force: forceOf(components, enemy, seen), rating: seniorRating(components, seen) }]
      : [];
  const usual = usualShip(components.pack, situation)[enemy];
  const fleet = Math.min(SPAN_OF_COMMAND, 2.5 * known.size);
  // Fleets go where most is at stake.
  const share = decidesWar(situation, area) ? 0.6 : 0.25;
  return [
    { chance: known.real * share, force: { ...usual, ships: fleet }, rating: USUAL_RATING + 1 },
    {
      chance: known.real * (1 - share),
      force: { ...usual, ships: Math.max(1, (known.size - fleet / 4) / 0.75) },
      rating: USUAL_RATING,
    },
  ];
}

const expected = (guesses: readonly Guess[], value: (guess: Guess) => number): number =>
  sumBy(guesses, (guess) => guess.chance * value(guess));

/** What holding an area would bring if nobody opposed it. `contested` counts what the enemy's being there costs now. */
export function holdingValue(
  situation: Situation,
  squadron: Squadron,
  area: string,
  known: Intelligence,
  contested: boolean,
): number {
  const { view, components, side } = situation;
  if (squadron.ships.length < 2) return 0;
  const rating = seniorRating(components, squadron.ships);
  const ports = Math.max(0, ...components.portsOn(area).map((port) => prospectOf(situation, port, rating, known)));
  if (side === 'europe')
    return (
      ports +
      controlStake(situation, area) +
      (contested || known.waiting > 0 ? commerceStake(situation, area) * (contested ? 1 : 0.5) : 0)
    );
  const coveted = contested
    ? 1
    : Math.min(0.8, known.waiting / 4) * (isEuropeIdle(situation) && !decidesWar(situation, area) ? 0.1 : 1);
  const overawes =
    area === components.pack.named.baltic && view.allianceYear === view.year && squadron.ships.length >= ALLIANCE.ships;
  return (
    ports + coveted * controlStake(situation, area) + commerceStake(situation, area) + (overawes ? ALLIANCE.points : 0)
  );
}

/** What picking Fight against the enemy in an area should bring, beside avoiding it. */
function fightValue(situation: Situation, squadron: Squadron, area: string, known: Intelligence): number {
  const { components, side } = situation;
  const guesses = guessesAt(situation, area, known);
  const mine = forceOf(components, side, squadron.ships);
  const own = seniorRating(components, squadron.ships);
  const scouts = SEARCH_BONUS * (frigatesIn(situation, side, area) - frigatesIn(situation, enemyOf(side), area));
  const stake = holdingValue(situation, squadron, area, known, true);
  const againstShips = expected(guesses, ({ force, rating }) => {
    const finds =
      0.25 + 0.75 * chanceOfBeating(mine.ships + own + scouts - force.ships - rating - AVOIDERS_EDGE, SEARCH_SPREAD);
    const gauge = chanceOfBeating(own - rating + (side === 'england' ? SEAMANSHIP : -SEAMANSHIP), GAUGE_SPREAD);
    const { points, chance } = forecast(mine, force);
    const fought = points + chance * stake;
    // Whoever has the gauge declines a battle that looks bad.
    return finds * (gauge * Math.max(0, fought) + (1 - gauge) * Math.min(stake, fought));
  });
  return againstShips + (1 - expected(guesses, () => 1)) * holdingValue(situation, squadron, area, known, false);
}

/** Whether a squadron that is found at sea would rather fight than keep its area by avoiding. */
export function welcomesBattle(situation: Situation, squadron: Squadron, area: string, known: Intelligence): boolean {
  // A battle draws in reinforcements, so none is risked where the war itself is at stake.
  if (decidesWar(situation, area)) return false;
  const mine = forceOf(situation.components, situation.side, squadron.ships);
  const stake = 0.5 + holdingValue(situation, squadron, area, known, true);
  const gain = expected(guessesAt(situation, area, known), ({ force }) => {
    const { points, chance } = forecast(mine, force);
    return points - (1 - chance) * stake;
  });
  return gain > 0;
}

function reinforcementValue(
  situation: Situation,
  squadron: Squadron,
  friend: Squadron,
  area: string,
  known: Intelligence,
): number {
  const { components, side, view } = situation;
  const joined = { ...squadron, ships: [...friend.ships, ...squadron.ships] };
  if (!view.battles.includes(area)) {
    const firmer =
      decidesWar(situation, area) && known.waiting > 0
        ? (INVASION_STAKE * squadron.ships.length) / joined.ships.length ** 2
        : 0;
    return (
      firmer +
      holdingValue(situation, joined, area, known, false) -
      holdingValue(situation, friend, area, known, false) -
      0.1
    );
  }
  const stake = holdingValue(situation, joined, area, known, true);
  const worth = ({ ships }: Squadron) =>
    expected(guessesAt(situation, area, { ...known, real: 1 }), ({ force }) => {
      const { points, chance } = forecast(forceOf(components, side, ships), force);
      return points + chance * stake;
    });
  const joins = Math.min(1, (seniorRating(components, squadron.ships) + seniorRating(components, friend.ships)) / 6);
  return joins * (worth(joined) - worth(friend));
}

/** What it is worth for a squadron to end its move at sea in an area. */
export function destinationValue(situation: Situation, squadron: Squadron, area: string, known: Intelligence): number {
  const { view, forces, side } = situation;
  const friend = forces.squadrons.find((it) => it.area === area && it.id !== squadron.id);
  const opposed = view.markers.some((marker) => marker.side !== side && marker.area === area);
  if (squadron.ships.length === 0)
    return friend || opposed ? -1 : 0.1 + 0.3 * Math.min(3, controlStake(situation, area));
  if (friend) return reinforcementValue(situation, squadron, friend, area, known);
  if (opposed) return fightValue(situation, squadron, area, known);
  const value = holdingValue(situation, squadron, area, known, false);
  if (side === 'england') return value;
  // A small squadron may be hunted down by whatever England has yet to move.
  const hunted = squadron.ships.length < 8 ? Math.min(0.3, known.waiting * 0.08) : 0;
  return value - hunted * (value + 0.6 * squadron.ships.length);
}
