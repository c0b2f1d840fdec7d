// A battle that is fought elsewhere, from the players' say to the referee's last line.
import { buildersFor } from '../authoring/builders.js';
import type { AuthorTypes, FrameIn, MessagesIn, TypesIn } from '../authoring/declared.js';
import type { Code } from '../authoring/rule.js';
import type { Report } from '../data/report.js';
import type { BaseState, GameTypes } from '../engine.js';
import { must } from '../errors.js';
import type { Context, FrameOf, Game, PlaceOf } from '../runtime/rules.js';
import { actionsOf, faultOf, NO_REPORT, nextSubject, offersFor, type RefereeAction, withLine } from './lines.js';
import type { REFEREE_PARTS } from './parts.js';
import type { BattleReport, OrderOfBattle } from './schemas.js';
import { hasReferee } from './seat.js';

/** What a campaign does for itself when a battle may be fought elsewhere. */
export interface RefereeHooks<T extends AuthorTypes> {
  /** The section that the referee's events cite. */
  readonly rule: string;
  /** Where the frames `venue` and `refereeReport` lie on the agenda. */
  readonly place: PlaceOf<T>;
  /** Whether a battle is about to be fought, for checking a state from outside. */
  isDue(context: Context<T>): boolean;
  /** The order of battle. Everyone sees it, so its lists must not show what stays hidden. */
  orderOfBattle(context: Context<T>, name: (kind: string, id: string) => string): OrderOfBattle;
  /** Goes on with the battle by the campaign's own rules. */
  settleHere(game: Game<T>): void;
  /** Carries out a whole report that has been checked, and goes on with the campaign. */
  carryOut(game: Game<T>, report: BattleReport): void;
}

type Chapters = { readonly battle: { readonly referee: { readonly parts: typeof REFEREE_PARTS } } };
type Declared = TypesIn<Chapters, string>;

/** Any campaign, as this rule sees it. */
interface Types extends Omit<GameTypes, keyof Declared>, Declared {
  readonly State: Omit<BaseState, 'agenda'> & { readonly agenda: readonly FrameIn<Chapters>[] };
  readonly Messages: MessagesIn<Chapters>;
}

type Hooks = RefereeHooks<Types>;

const { decision } = buildersFor<Types>();

const orderOf = (hooks: Hooks, context: Context<Types>): OrderOfBattle => hooks.orderOfBattle(context, (_, id) => id);

function checkDue(hooks: Hooks, context: Context<Types>, report: Report): boolean {
  const isDue = hasReferee(context.state) && hooks.isDue(context);
  if (!isDue) report([], 'needs the option battlesElsewhere, and a battle that is about to be fought');
  return isDue;
}

function refer(hooks: Hooks, game: Game<Types>): void {
  for (const { side, ships, admirals } of orderOf(hooks, game).fleets) {
    const ids = { ships: ships.map(({ id }) => id), admirals: admirals.map(({ id }) => id) };
    game.emit({ type: 'fleetReferred', rule: hooks.rule, side, ...ids, reveals: true });
  }
  game.next({ kind: 'refereeReport', report: NO_REPORT });
}

const venue = (hooks: Hooks): Code =>
  decision('venue', {
    asks: ['venue', 'agreeToSettle'],
    takes: ['fightElsewhere', 'settleHere'],
    place: hooks.place,
    validate: (context, _frame, report) => checkDue(hooks, context, report),
    ask: ({ state }, { step }) => ({
      player: must(state.players[step.startsWith('first') ? 0 : 1]),
      kind: step.endsWith('Agrees') ? 'agreeToSettle' : 'venue',
    }),
    offers: (_context, _frame, player) => [
      { type: 'fightElsewhere', player },
      { type: 'settleHere', player },
    ],
    answer(game, { step }, { type, player }) {
      if (type === 'fightElsewhere') {
        // The second seat may still propose, so that a person can settle a battle against a computer that never does.
        if (step === 'first') game.next({ kind: 'venue', step: 'second' });
        else refer(hooks, game);
      } else if (step === 'first' || step === 'second') {
        game.emit({ type: 'settlingProposed', rule: hooks.rule, seat: player });
        game.next({ kind: 'venue', step: step === 'first' ? 'secondAgrees' : 'firstAgrees' });
      } else {
        game.emit({ type: 'settlingAgreed', rule: hooks.rule });
        hooks.settleHere(game);
      }
    },
  });

function publish(game: Game<Types>, rule: string, order: OrderOfBattle, report: BattleReport): void {
  const before = order.fleets.flatMap(({ ships }) => ships);
  for (const [index, line] of report.ships.entries()) {
    const isChanged = line.fate !== 'afloat' || line.damage !== before[index]?.damage;
    if (isChanged) game.emit({ type: 'shipReported', rule, ...line });
  }
  for (const line of report.admirals) if (line.fate !== 'unhurt') game.emit({ type: 'admiralReported', rule, ...line });
  for (const line of report.fleets) game.emit({ type: 'fleetReported', rule, ...line, reveals: true });
}

function checkLines(order: OrderOfBattle, given: BattleReport, report: Report): void {
  let sound = NO_REPORT;
  for (const action of actionsOf(given)) {
    const next = nextSubject(order, sound);
    if (!next || faultOf(order, sound, next, action)) {
      report(['report'], `has a line that was not one of the choices: ${JSON.stringify(action)}`);
      return;
    }
    sound = withLine(sound, action);
  }
  if (!nextSubject(order, sound)) report(['report'], 'is whole, but has not been carried out');
}

type ReportFrame = FrameOf<Types, 'refereeReport'>;

// The builders type a player's frames, and this one is the referee's.
function refereeReport(hooks: Hooks): Code {
  const standing = (context: Context<Types>, { report }: ReportFrame) => {
    const order = orderOf(hooks, context);
    return [order, report, must(nextSubject(order, report), 'A line to report')] as const;
  };
  const kinds = ['reportShip', 'reportAdmiral', 'reportFleet'];
  const body = {
    asks: kinds,
    takes: kinds,
    place: hooks.place,
    validate(context: Context<Types>, frame: ReportFrame, report: Report) {
      if (checkDue(hooks, context, report)) checkLines(orderOf(hooks, context), frame.report, report);
    },
    ask(context: Context<Types>, frame: ReportFrame) {
      const [, , next] = standing(context, frame);
      const params =
        'ship' in next
          ? { ship: next.ship.id }
          : 'admiral' in next
            ? { admiral: next.admiral.id }
            : { side: next.fleet.side };
      return { player: 'referee', kind: next.type, params };
    },
    offers: (context: Context<Types>, frame: ReportFrame) => offersFor(...standing(context, frame)),
    refuse: (context: Context<Types>, frame: ReportFrame, action: RefereeAction) =>
      faultOf(...standing(context, frame), action),
    answer(game: Game<Types>, frame: ReportFrame, action: RefereeAction) {
      const order = orderOf(hooks, game);
      const report = withLine(frame.report, action);
      if (nextSubject(order, report)) game.next({ kind: 'refereeReport', report });
      else {
        publish(game, hooks.rule, order, report);
        hooks.carryOut(game, report);
      }
    },
    shows: (context: Context<Types>, { report }: ReportFrame, name: (kind: string, id: string) => string) => ({
      orderOfBattle: hooks.orderOfBattle(context, name),
      reportSoFar: report,
    }),
  };
  return { role: 'frame', name: 'refereeReport', body };
}

/** The code of a campaign's rule that has `REFEREE_PARTS`. The campaign schedules `{ kind: 'venue', step: 'first' }`. */
export function refereeCode<T extends AuthorTypes>(given: RefereeHooks<T>): readonly Code[] {
  const hooks = given as unknown as Hooks;
  return [venue(hooks), refereeReport(hooks)];
}
