import { idsOf, type Report, reportRepeats, reportUnknownIds, within } from '@age-of-sail/core';
import type { Pack } from './schema.js';

/** Reports what is impossible in a well-formed pack. */
export function checkPack({ counters, register, commanders, deck, carronades }: Pack, report: Report): void {
  reportRepeats(idsOf(counters), within(report, 'counters'));
  reportRepeats(idsOf(register.ships), within(report, 'register', 'ships'));
  reportRepeats(idsOf(commanders.grades), within(report, 'commanders', 'grades'));
  reportRepeats(idsOf(deck.cards), within(report, 'deck', 'cards'));
  reportRepeats(idsOf(carronades.lines), within(report, 'carronades', 'lines'));
  reportUnknownIds(register, { counter: new Set(idsOf(counters)) }, within(report, 'register'));
  counters.forEach(({ front }, index) => {
    if (front.rate === null) report(['counters', index, 'front', 'rate'], 'is needed: only a back may have no rate');
  });
}
