import { quoted, type Report, reportRepeats, sumBy, within } from '@age-of-sail/core/authoring';
import { MOST_SHIPS } from '../../model/ids.js';
import { misnaming } from '../../model/nations.js';
import type { Ship } from '../../model/pieces.js';
import { isBattery } from '../../model/ships.js';
import { checkCondition, checkLink, checkPlaces, checkTow, type Listed } from '../../model/validate.js';
import type { Pack } from '../schema.js';
import { chartOf } from './look-ups.js';
import { musterShips, valuesFor } from './muster.js';
import type { Scenario, SideEntry } from './schema.js';

function checkSide(side: SideEntry, own: readonly Listed[], pack: Pack, report: Report): void {
  if (side.id === 'chance') report(['id'], 'cannot be "chance", which is the seat that rolls manual dice');
  if (own.length === 0) report([], 'has no ships');
  if (own.length > MOST_SHIPS) report([], `has ${own.length} ships and batteries; the limit is ${MOST_SHIPS}`);
  for (const nation of new Set(own.map(({ ship }) => ship.nation))) {
    const fault =
      side.audacity[nation] === undefined ? `has no value for the nation ${quoted(nation)}` : misnaming(nation);
    if (fault) report(['audacity'], fault);
  }
  side.commanders?.forEach((commander, index) => {
    if (!own.some(({ ship }) => ship.id === commander.ship && !isBattery(ship))) {
      report(['commanders', index, 'ship'], `names ${quoted(commander.ship)}, which is not a ship of this side`);
    }
    if (!valuesFor(pack, commander))
      report(['commanders', index, 'grade'], `names ${quoted(commander.grade)}, which is not in the pack`);
  });
  if ((side.commanders ?? []).filter(({ admiral }) => admiral).length > 1)
    report(['commanders'], 'has more than one fleet admiral');
}

/** Reports what is impossible in a well-formed scenario. */
export function checkScenario(scenario: Scenario, pack: Pack, report: Report): void {
  const sides = scenario.sides.map(({ id }) => id);
  reportRepeats(sides, within(report, 'sides'));
  const counts = scenario.sides.map(({ lines = [] }) => sumBy(lines, ({ ships }) => ships.length));
  for (const [index, count] of counts.entries()) {
    if (count > MOST_SHIPS) report(['sides', index], `has ${count} ships in its lines; the limit is ${MOST_SHIPS}`);
  }
  if (counts.some((count) => count > MOST_SHIPS)) return;
  const mustered = musterShips(scenario, pack, report);
  const byId = new Map<string, Ship>();
  for (const { ship, path } of mustered) {
    if (byId.has(ship.id)) report(path, `repeats the ship ${quoted(ship.id)}`);
    byId.set(ship.id, ship);
  }
  scenario.sides.forEach((side, index) => {
    checkSide(
      side,
      mustered.filter(({ path }) => path[1] === index),
      pack,
      within(report, 'sides', index),
    );
  });
  const find = (id: string): Ship | undefined => byId.get(id);
  for (const listed of mustered) {
    checkCondition(listed, report);
    checkTow(listed, find, report);
  }
  // Ships that the players deploy have no place yet.
  const isPlaced = ({ ship }: Listed): boolean => isBattery(ship) || !scenario.options?.includes('designYourOwn');
  checkPlaces(mustered.filter(isPlaced), chartOf(scenario), true, null, report);
  scenario.links?.forEach(({ ships }, index) => {
    checkLink(ships, find, within(report, 'links', index));
    if (ships.map(find).some((ship) => ship && isBattery(ship))) report(['links', index], 'cannot join a battery');
  });
  const named = [
    [['special', 'mustTakePrize'], scenario.special?.mustTakePrize],
    [['duel', 'attacker'], scenario.duel?.attacker],
  ] as const;
  for (const [path, side] of named)
    if (side && !sides.includes(side)) report(path, `names ${quoted(side)}, which is not a side`);
}
