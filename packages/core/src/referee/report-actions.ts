// From a whole report, as a referee writes it, to his picks.
import * as z from 'zod';
import { checkLimits, type DeepReadonly, sameJson } from '../data/json.js';
import { checkSense, type Report, within } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import type { BaseView } from '../engine.js';
import { quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import { actionsOf, isLost, type RefereeAction } from './lines.js';
import { type BattleReport, battleReportSchema, refereeViewFields, shipLine } from './schemas.js';

const writtenSchema = battleReportSchema.extend({
  /** What became of each ship, in any order. `damage` may be left out for one that is lost, or has taken no more. */
  ships: z.array(z.strictObject({ ...shipLine, damage: shipLine.damage.optional() })).max(4000),
});

/** A whole report as a referee writes it, with its lines in any order. */
export interface WrittenReport extends DeepReadonly<z.infer<typeof writtenSchema>> {}

const viewSchema = z.object(refereeViewFields);

/** The line on each subject, in the subjects' order. It reports those that are missing, repeated or on nothing. */
function inOrder<Key extends string, Line extends Readonly<Record<Key, string>>>(
  lines: readonly Line[],
  key: Key,
  subjects: readonly string[],
  report: Report,
): Line[] {
  const found = new Map<string, Line | null>(subjects.map((id) => [id, null]));
  for (const [index, line] of lines.entries()) {
    const id = line[key];
    if (!found.has(id)) report([index, key], `${quoted(id)} is not in the order of battle`);
    else if (found.get(id)) report([index, key], `${quoted(id)} is reported twice`);
    else found.set(id, line);
  }
  for (const [id, line] of found) if (!line) report([], `says nothing of the ${key} ${quoted(id)}`);
  return [...found.values()].filter((line) => line !== null);
}

/**
 * The referee's actions for a whole report, for one call of `applyActions`. They follow any picks already made. The
 * engine judges them: a report that cannot be true is refused whole, with the reason.
 * @throws `InvalidDataError` if no battle awaits a report, or the report has not one line for each ship, admiral and fleet.
 */
export function reportActions(view: BaseView, report: WrittenReport): readonly RefereeAction[] {
  const { orderOfBattle, reportSoFar } = parseShape(viewSchema, view, 'view');
  if (!orderOfBattle || !reportSoFar) {
    throw new InvalidDataError({ path: 'view', message: 'has no battle that awaits a report' });
  }
  checkLimits(report, 'report');
  const written = parseShape(writtenSchema, report, 'report');
  const { fleets } = orderOfBattle;
  const ships = fleets.flatMap((fleet) => fleet.ships);
  const [shipIds, sides] = [ships.map(({ id }) => id), fleets.map(({ side }) => side)];
  const admiralIds = fleets.flatMap(({ admirals }) => admirals.map(({ id }) => id));
  const whole: BattleReport = checkSense('report', (problem) => ({
    ships: inOrder(written.ships, 'ship', shipIds, within(problem, 'ships')).map(({ ship, fate, damage }, index) => ({
      ship,
      fate,
      damage: isLost(fate) ? null : (damage ?? ships[index]?.damage ?? null),
    })),
    admirals: inOrder(written.admirals, 'admiral', admiralIds, within(problem, 'admirals')),
    fleets: inOrder(written.fleets, 'side', sides, within(problem, 'fleets')),
  }));
  const [actions, made] = [actionsOf(whole), actionsOf(reportSoFar)];
  const other = made.find((action, index) => !sameJson(action, actions[index]));
  if (other) {
    throw new InvalidDataError({
      path: 'report',
      message: `differs from a pick already made: ${JSON.stringify(other)}`,
    });
  }
  return actions.slice(made.length);
}
