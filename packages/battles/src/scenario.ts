// From an order of battle to a scenario of Flying Colors.
import type { BattleAdmiral, BattleFleet, BattleShip } from '@age-of-sail/core';
import { bestOf, clamp, must } from '@age-of-sail/core/authoring';
import type { Scenario } from '@age-of-sail/flying-colors';
import { hitsAtStart } from './damage.js';
import { counterOf, nationOf, type Terms, turnsOf } from './terms.js';

type Side = Scenario['sides'][number];
type Commander = NonNullable<Side['commanders']>[number];

const NORTH = 1;
/** Either way the wind is from the west. */
const WIND_TOWARDS = { reaching: 2, beating: 3 } as const;
const LONGEST_TITLE = 200;

/** The ships that fight, from the van. Where the campaign keeps no line, the damaged ones go to the rear. */
function lineOf({ ships, admirals }: BattleFleet): readonly BattleShip[] {
  const manned = ships.filter(({ prize }) => !prize);
  return admirals.some(({ ship }) => ship !== null) ? manned : manned.toSorted((a, b) => a.damage - b.damage);
}

/** A fleet's admirals as its commanders in Flying Colors: whoever commands comes first, and is `null` if he has no name. */
export function flagOfficers({ admirals, commander }: BattleFleet): readonly (BattleAdmiral | null)[] {
  return [admirals.find(({ id }) => id === commander) ?? null, ...admirals.filter(({ id }) => id !== commander)];
}

/** The best ship of one of the line's equal divisions, which are counted from the centre. */
function flagshipIn(line: readonly BattleShip[], division: number, divisions: number): string {
  const place = (Math.floor(divisions / 2) + division) % divisions;
  const [from, to] = [place, place + 1].map((it) => (it * line.length) / divisions) as [number, number];
  const middle = (from + to - 1) / 2;
  const worth = (ship: BattleShip): number =>
    ship.guns - 1000 * ship.damage - Math.abs(line.indexOf(ship) - middle) / line.length;
  return must(bestOf(line.slice(Math.floor(from), Math.ceil(to)), worth)).id;
}

function commandersOf({ campaign }: Terms, fleet: BattleFleet, line: readonly BattleShip[]): Commander[] {
  const officers = flagOfficers(fleet);
  return officers.map((admiral, index) => {
    const ship = admiral?.ship ?? flagshipIn(line, index, officers.length);
    const { rating } = admiral ?? fleet;
    return {
      // An officer with no name goes by his ship's, which needs no translating.
      name: admiral?.name ?? line.find(({ id }) => id === ship)?.name ?? ship,
      rank: index === 0 ? 3 : 2,
      ship,
      grade: must(bestOf(campaign.grades, (grade) => -Math.abs(grade.rating - rating))).id,
    };
  });
}

function sideOf(terms: Terms, fleet: BattleFleet): Side {
  const { spacing } = terms.pack.formation;
  const { gap } = terms.campaign;
  const line = lineOf(fleet);
  const q = fleet.side === terms.order.windward ? -Math.floor(gap / 2) : Math.ceil(gap / 2);
  const row = -Math.floor(((line.length - 1) * spacing) / 2);
  const ships = line.map((ship) => ({
    id: ship.id,
    name: ship.name,
    nation: nationOf(terms, ship).nation,
    counter: counterOf(terms, ship).id,
    ...(ship.damage > 0 && hitsAtStart(terms, ship)),
  }));
  const head = { q, r: row - Math.floor(q / 2) || 0 };
  return {
    id: fleet.player,
    name: terms.campaign.sides.find(({ id }) => id === fleet.name)?.name ?? fleet.name,
    audacity: Object.fromEntries(line.map((ship) => nationOf(terms, ship)).map((it) => [it.nation, it.audacity])),
    lines: [{ head, heading: NORTH, spacing, ...(fleet.atAnchor && { anchored: 'bow' as const }), ships }],
    commanders: commandersOf(terms, fleet, line),
  };
}

/** The battle as a scenario, whose sides and seats are the campaign's seats. */
export function scenarioOf(terms: Terms): Scenario {
  const { order, pack, campaign } = terms;
  const { attitude, spacing, seaRoom } = pack.formation;
  const sea = pack.weather[order.weather];
  const firepower = clamp(sea.firepower + campaign.firepower, -9, 9);
  const [first, second] = order.fleets;
  const longest = Math.max(first.ships.length, second.ships.length);
  return {
    id: 'campaign-battle',
    title: `${order.place.slice(0, LONGEST_TITLE - 6)}, ${order.year}`,
    source: campaign.source,
    year: clamp(order.year, 1600, 1900),
    turns: turnsOf(terms),
    windTowards: WIND_TOWARDS[attitude],
    weather: sea.weather,
    map: { columns: campaign.gap + 2 * seaRoom, rows: longest * spacing + 2 * seaRoom },
    sides: [sideOf(terms, first), sideOf(terms, second)],
    special: { ...(firepower !== 0 && { firepower }), ...((first.atAnchor || second.atAnchor) && { anchoring: true }) },
  };
}
