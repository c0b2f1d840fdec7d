import { idsOf, quoted, type Report, reportRepeats, reportUnknownIds, within } from '@age-of-sail/core/authoring';
import { componentsOf } from './components.js';
import { routesFrom } from './routes.js';
import { checkWar } from './scenarios/validate.js';
import type { Pack } from './schema.js';

function checkMap(pack: Pack, report: Report): void {
  const { areas, borders } = pack;
  const known = new Set(idsOf(areas.list));
  reportUnknownIds(borders, { from: known, to: known }, within(report, 'borders'));
  const pairs = borders.list.map(({ from, to }) => [from, to].sort().join(' and '));
  reportRepeats(pairs, within(report, 'borders', 'list'), 'border between');
  for (const [index, { from, to }] of borders.list.entries()) {
    if (from === to) report(['borders', 'list', index], 'joins an area to itself');
  }
  const [first] = areas.list;
  if (!first) report(['areas', 'list'], 'has no sea area');
  if (!first || borders.list.some(({ from, to }) => !known.has(from) || !known.has(to))) return;
  const reached = routesFrom(componentsOf(pack), first.id, () => true);
  for (const [index, { id }] of areas.list.entries()) {
    if (!reached.has(id)) report(['areas', 'list', index], `has no sea route to ${quoted(first.id)}`);
  }
}

/** Reports what is impossible in a well-formed pack. */
export function checkPack(pack: Pack, report: Report): void {
  for (const group of ['areas', 'borders', 'ports', 'ships', 'leaders', 'squadrons'] as const) {
    reportRepeats(idsOf(pack[group].list), within(report, group, 'list'));
  }
  checkMap(pack, report);
  const [areas, ports, leaders] = [
    new Set(idsOf(pack.areas.list)),
    new Set(idsOf(pack.ports.list)),
    new Set(idsOf(pack.leaders.list)),
  ];
  reportUnknownIds(
    { ports: pack.ports, named: pack.named },
    { area: areas, fallsAfter: ports, baltic: areas, nelson: leaders },
    report,
  );
  for (const [index, { kind, owners }] of pack.ports.list.entries()) {
    if (kind === 'neutral' && owners.some((owner) => owner !== 'neutral'))
      report(['ports', 'list', index, 'owners'], 'must all be "neutral" in a neutral port');
  }
  reportRepeats(idsOf(pack.wars), within(report, 'wars'));
  for (const [index, war] of pack.wars.entries()) checkWar(war, pack, within(report, 'wars', index));
}
