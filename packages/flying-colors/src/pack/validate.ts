import { idsOf, type Report, reportRepeats, reportUnknownIds, within } from '@age-of-sail/core/authoring';
import { misnaming } from '../model/nations.js';
import type { Pack } from './schema.js';

/** Reports what is impossible in a well-formed pack. */
export function checkPack({ counters, register, commanders, deck, carronades }: Pack, report: Report): void {
  reportRepeats(idsOf(counters), within(report, 'counters'));
  reportRepeats(idsOf(register.ships), within(report, 'register', 'ships'));
  reportRepeats(idsOf(commanders.grades), within(report, 'commanders', 'grades'));
  reportRepeats(idsOf(deck.cards), within(report, 'deck', 'cards'));
  reportRepeats(idsOf(carronades.lines), within(report, 'carronades', 'lines'));
  reportUnknownIds(register, { counter: new Set(idsOf(counters)) }, within(report, 'register'));
  const checkNation = (nation: string, ...path: (string | number)[]): void => {
    const fault = misnaming(nation);
    if (fault) report(path, fault);
  };
  for (const [index, { nation }] of register.ships.entries()) checkNation(nation, 'register', 'ships', index, 'nation');
  for (const [index, { nations }] of carronades.lines.entries()) {
    for (const nation of nations) checkNation(nation, 'carronades', 'lines', index, 'nations');
  }
  counters.forEach(({ front }, index) => {
    if (front.rate === null) report(['counters', index, 'front', 'rate'], 'is needed: only a back may have no rate');
  });
}
