// The year of a layout, and what the years before it have left on the map.
import { must, type Report, sumBy } from '@age-of-sail/core/authoring';
import { nationsAtWar, type War } from '../model/war.js';
import type { Pack } from '../pack/schema.js';
import type { State } from '../rules/builders.js';
import { GONE_BY } from '../rules/forces/russians.js';
import { openingOf } from '../rules/turn/set-up.js';
import { timingOf } from './moments.js';
import type { Layout } from './schema.js';

const HIGHEST_FACE = 6;

const lengthOf = ({ firstYear, lastYear }: War): number => lastYear - firstYear + 1;

/** The year of each turn of a scenario. */
export const yearsOf = (wars: readonly War[]): number[] =>
  wars.flatMap((war) => Array.from({ length: lengthOf(war) }, (_, index) => war.firstYear + index));

/** The year in which the roll for peace cannot fail (10.3.2). */
export const lastYearForPeace = ({ from, onFirstRoll }: NonNullable<War['peace']>): number =>
  from + HIGHEST_FACE - onFirstRoll;

function turnOf(layout: Layout, wars: readonly War[], report: Report): number {
  const years = yearsOf(wars);
  const usual = timingOf(layout).setUp ? 1 : Math.min(2, years.length, layout.turnLimit ?? 2);
  const turn = layout.year === undefined ? (layout.turn ?? usual) : years.indexOf(layout.year) + 1;
  const spans = () => wars.map((war) => `${war.firstYear} to ${war.lastYear}`).join(', ');
  if (turn === 0) report(['year'], `is not a year of the scenario, which has ${spans()}`);
  else if (turn > years.length) report(['turn'], `is after the scenario's last, which is ${years.length}`);
  else if ((layout.turn ?? turn) !== turn) report(['turn'], `is not that of ${layout.year}, which is ${turn}`);
  else return turn;
  return usual;
}

/** The opening state, moved on to the layout's year with no forces in play. */
export function inYear(layout: Layout, opening: State, pack: Pack, report: Report): State {
  const { phase, setUp } = timingOf(layout);
  const { spainEarly, options } = opening;
  const wars = [opening.war, ...opening.laterWars];
  const turn = turnOf(layout, wars, report);
  const year = must(yearsOf(wars)[turn - 1]);
  const index = wars.findIndex((_war, at) => turn <= sumBy(wars.slice(0, at + 1), lengthOf));
  const war = must(wars[index]);
  const field = layout.year === undefined ? 'turn' : 'year';
  if (phase === 'bidding' && turn > 1) report([field], 'must be the first for the bidding (11.E)');
  else if (setUp && year > war.firstYear) report([field], `must be the first of a war at "${layout.at}" (3.7)`);

  // What comes as a year opens has yet to come at its very start.
  const opened = layout.at === 'newYear' || setUp === 'empty' ? year - 1 : year;
  const { peace, turnsNeutral } = war;
  const peaceYear = layout.peaceYear ?? (peace && opened >= lastYearForPeace(peace) ? peace.from : null);
  for (const event of ['peaceYear', 'allianceYear'] as const) {
    const given = layout[event];
    if (given !== undefined && (given < war.firstYear || given > opened))
      report([event], 'must be a year of this war that has begun');
  }
  if (!peace && layout.peaceYear !== undefined) report(['peaceYear'], 'is for a war that has a peace (10.3.2)');
  const fresh = index === 0 ? opening : { ...opening, ...openingOf(pack, war, spainEarly, {}) };
  const ports = { ...fresh.ports };
  if (peace?.ceded && peaceYear !== null && peaceYear < year) ports[peace.ceded.port] = peace.ceded.to;
  if (turnsNeutral && opened >= turnsNeutral.year) ports[turnsNeutral.port] = 'neutral';
  const hasOpeningControl = year === war.firstYear && ['bidding', 'forces', 'frigates', 'movement'].includes(phase);
  return {
    ...fresh,
    turn,
    year,
    phase,
    laterWars: wars.slice(index + 1),
    active: nationsAtWar(war, Math.max(opened, war.firstYear), spainEarly),
    ports: Object.assign(ports, layout.ports),
    control: layout.control ?? (hasOpeningControl ? war.control : []),
    peaceYear,
    allianceYear: layout.allianceYear ?? null,
    russiansGone: layout.russiansGone ?? (options.russians === true && opened >= GONE_BY),
  };
}
