// A report, line by line: which is next, what it may say, and why it may not.
import type { Cause } from '../text/wording.js';
import type { BattleAdmiral, BattleFleet, BattleReport, BattleShip, OrderOfBattle } from './schemas.js';

/** One of the referee's picks. */
export type RefereeAction = { readonly player: 'referee' } & (
  | ({ readonly type: 'reportShip' } & BattleReport['ships'][number])
  | ({ readonly type: 'reportAdmiral' } & BattleReport['admirals'][number])
  | ({ readonly type: 'reportFleet' } & BattleReport['fleets'][number])
);

/** What a line of the report is about. */
export type Subject =
  | { readonly type: 'reportShip'; readonly fleet: BattleFleet; readonly ship: BattleShip }
  | { readonly type: 'reportAdmiral'; readonly fleet: BattleFleet; readonly admiral: BattleAdmiral }
  | { readonly type: 'reportFleet'; readonly fleet: BattleFleet };

/** A report that has not been begun. */
export const NO_REPORT: BattleReport = { ships: [], admirals: [], fleets: [] };

const player = 'referee';

/** The subjects of a whole report, in its order. */
export const subjectsOf = ({ fleets }: OrderOfBattle): readonly Subject[] => [
  ...fleets.flatMap((fleet) => fleet.ships.map((ship) => ({ type: 'reportShip', fleet, ship }) as const)),
  ...fleets.flatMap((fleet) => fleet.admirals.map((admiral) => ({ type: 'reportAdmiral', fleet, admiral }) as const)),
  ...fleets.map((fleet) => ({ type: 'reportFleet', fleet }) as const),
];

/** The subject of the next line, unless the report is whole. */
export const nextSubject = (order: OrderOfBattle, { ships, admirals, fleets }: BattleReport): Subject | undefined =>
  subjectsOf(order)[ships.length + admirals.length + fleets.length];

/** The picks that make up a report. */
export const actionsOf = ({ ships, admirals, fleets }: BattleReport): readonly RefereeAction[] => [
  ...ships.map((line) => ({ type: 'reportShip', player, ...line }) as const),
  ...admirals.map((line) => ({ type: 'reportAdmiral', player, ...line }) as const),
  ...fleets.map((line) => ({ type: 'reportFleet', player, ...line }) as const),
];

/** The report with one more line. */
export function withLine(report: BattleReport, action: RefereeAction): BattleReport {
  if (action.type === 'reportShip') {
    return { ...report, ships: [...report.ships, { ship: action.ship, fate: action.fate, damage: action.damage }] };
  }
  if (action.type === 'reportAdmiral') {
    return { ...report, admirals: [...report.admirals, { admiral: action.admiral, fate: action.fate }] };
  }
  return { ...report, fleets: [...report.fleets, { side: action.side, ending: action.ending }] };
}

/** Whether a ship of that fate is no longer her fleet's. */
export const isLost = (fate: BattleReport['ships'][number]['fate']): boolean => fate === 'sunk' || fate === 'captured';

function linesOn({ ships }: BattleFleet, report: BattleReport): BattleReport['ships'] {
  const own = new Set(ships.map(({ id }) => id));
  return report.ships.filter(({ ship }) => own.has(ship));
}

const unlessAmong = (allowed: readonly string[], given: string): Cause | null =>
  allowed.includes(given) ? null : { code: 'FATE_NOT_ALLOWED', params: { given, allowed } };

function damageFault(
  { damage: least, mostDamage: most }: BattleShip,
  line: BattleReport['ships'][number],
): Cause | null {
  if (isLost(line.fate) !== (line.damage === null)) return 'DAMAGE_OUT_OF_PLACE';
  if (line.damage === null) return null;
  if (line.damage < least) return { code: 'DAMAGE_TOO_LOW', params: { least } };
  return line.damage > most ? { code: 'DAMAGE_TOO_HIGH', params: { most } } : null;
}

/** Why a pick cannot be the line on that subject, which is the report's next. */
export function faultOf(
  order: OrderOfBattle,
  report: BattleReport,
  next: Subject,
  action: RefereeAction,
): Cause | null {
  const { allows, fleets } = order;
  if (next.type === 'reportShip' && action.type === next.type && action.ship === next.ship.id) {
    return unlessAmong(allows.ships, action.fate) ?? damageFault(next.ship, action);
  }
  if (next.type === 'reportAdmiral' && action.type === next.type && action.admiral === next.admiral.id) {
    const isTakenAlone = action.fate === 'captured' && !linesOn(next.fleet, report).some(({ fate }) => isLost(fate));
    return unlessAmong(allows.admirals, action.fate) ?? (isTakenAlone ? 'NO_SHIP_LOST' : null);
  }
  if (next.type === 'reportFleet' && action.type === next.type && action.side === next.fleet.side) {
    // A fleet with nothing left in its line is gone, whatever is said of it.
    const isDrawn =
      action.ending === 'stood' &&
      report.fleets[0]?.ending === 'stood' &&
      fleets.every((fleet) => linesOn(fleet, report).some(({ fate }) => fate === 'afloat'));
    return unlessAmong(allows.fleets, action.ending) ?? (isDrawn && !allows.draw ? 'BOTH_FLEETS_STAND' : null);
  }
  return 'NOT_NEXT_IN_REPORT';
}

function candidatesFor({ allows }: OrderOfBattle, next: Subject): readonly RefereeAction[] {
  if (next.type === 'reportFleet') {
    return allows.fleets.map((ending) => ({ type: next.type, player, side: next.fleet.side, ending }));
  }
  if (next.type === 'reportAdmiral') {
    return allows.admirals.map((fate) => ({ type: next.type, player, admiral: next.admiral.id, fate }));
  }
  const { id: ship, damage: least, mostDamage } = next.ship;
  const damages = Array.from({ length: mostDamage - least + 1 }, (_, more) => least + more);
  return allows.ships.flatMap((fate) =>
    (isLost(fate) ? [null] : damages).map((damage) => ({ type: next.type, player, ship, fate, damage })),
  );
}

/** All that the line on that subject may say. */
export const offersFor = (order: OrderOfBattle, report: BattleReport, next: Subject): readonly RefereeAction[] =>
  candidatesFor(order, next).filter((action) => !faultOf(order, report, next, action));
