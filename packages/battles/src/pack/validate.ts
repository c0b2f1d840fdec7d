import { idsOf, quoted, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import type { Pack as TacticalPack } from '@age-of-sail/flying-colors';
import type { Pack } from './schema.js';

/** Reports what is impossible in a well-formed conversion, or missing from the pack of Flying Colors that it is used with. */
export function checkPack({ counters, campaigns }: Pack, tactical: TacticalPack, report: Report): void {
  const lacks = (what: string, id: string): string => `${quoted(id)} is not a ${what} in Flying Colors' pack`;
  for (const [index, { id }] of counters.list.entries()) {
    if (!idsOf(tactical.counters).includes(id)) report(['counters', 'list', index, 'id'], lacks('counter', id));
  }
  reportRepeats(idsOf(campaigns), within(report, 'campaigns'));
  for (const [place, { nations, grades }] of campaigns.entries()) {
    const here = within(report, 'campaigns', place);
    reportRepeats(idsOf(nations), within(here, 'nations'));
    for (const [index, { navy, damagedAt, foundersAt }] of nations.entries()) {
      if (!counters.list.some((it) => it.navy === navy)) here(['nations', index, 'navy'], 'has no counters');
      if (damagedAt === 0) here(['nations', index, 'damagedAt'], 'must be more than 0');
      if (foundersAt <= damagedAt) here(['nations', index, 'foundersAt'], 'must be more than damagedAt');
    }
    for (const [index, { id }] of grades.entries()) {
      if (!idsOf(tactical.commanders.grades).includes(id)) here(['grades', index, 'id'], lacks('grade', id));
    }
  }
}
