// What the stronger computer compares by playing on: crew assignments, courses and boardings, once the ships are close.

import type { Random } from '@age-of-sail/core';
import { bestOf, logistic, must, type Plan, type SearchRules, sameJson, sumBy } from '@age-of-sail/core/authoring';
import { rangeBetween } from '../model/grid.js';
import { sideOf } from '../model/look-ups.js';
import { enemiesOf, inAction, type Tasks } from '../model/ship.js';
import type { Player } from '../model/terms.js';
import type { Pack } from '../pack/schema.js';
import type { Action, Context, State, Types, View } from '../rules/builders.js';
import { forecastOf, resultOf } from './forecast.js';
import { appraiser, suggest } from './index.js';
import { outlookOf } from './outlook.js';
import { nextPick, type Orders, stationsOf } from './stations.js';

/** The range within which crews are searched, and courses. */
const CREW_RANGE = 12;
const HELM_RANGE = 8;
/** How many courses are compared. */
const COURSES = 3;
/** From this impulse on, a course shows its worth only in the next turn. */
const LATE = 9;
/** How much the margin counts beside the result, so that a side that is sure of the result still fights well. */
const MARGIN = 0.15;

const CREW_ORDERS: readonly Orders[] = [
  {},
  { guard: 1 },
  { guard: 0.6 },
  { guard: 0 },
  { guard: 0, battery: 'port' },
  { guard: 0, battery: 'starboard' },
];

/** The range between the nearest enemies. */
function nearestRange(board: State | View): number {
  const ranges = board.ships
    .filter(inAction)
    .flatMap((ship) => enemiesOf(board, ship).map((enemy) => rangeBetween(ship, enemy)));
  return Math.min(...ranges);
}

/** Whole assignments that fit the picks so far. Each begins with its rarest pick, from which it is known again. */
function crewPlans(view: View, legal: readonly Action[], pack: Pack): Plan<Types>[] {
  const outlooks = view.ships
    .filter((ship) => ship.player === view.player && inAction(ship))
    .map(({ id }) => outlookOf(view, pack, id));
  type Stations = Readonly<Record<string, Tasks>>;
  const has = (stations: Stations, pick: View['picks'][number]): boolean =>
    pick.type === 'assignCrew' && stations[pick.ship]?.[pick.task] === pick.points;
  const all = CREW_ORDERS.map(
    (orders): Stations => Object.fromEntries(outlooks.map((it) => [it.own.ship.id, stationsOf(it, orders)])),
  );
  const open = all.filter(
    (it, place) =>
      view.picks.every((pick) => has(it, pick)) && !all.slice(0, place).some((other) => sameJson(it, other)),
  );
  return open.map((stations) => {
    const next = (offers: readonly Action[]): Action => nextPick(offers, (ship) => must(stations[ship]));
    const rarest = bestOf(
      legal.filter((pick) => has(stations, pick)),
      (pick) => -sumBy(open, (other) => Number(has(other, pick))),
    );
    return {
      action: rarest ?? next(legal),
      follow: (later, offers, _pack, random) =>
        later.turn === view.turn && offers[0]?.type === 'assignCrew'
          ? next(offers)
          : suggest(later, offers, pack, random),
    };
  });
}

/** The quick player's best few choices, for one ship and with one Strain block. */
function bestFew(view: View, legal: readonly Action[], pack: Pack): Plan<Types>[] {
  const worthOf = appraiser(view, pack);
  const ranked = legal
    .map((action) => ({ action, worth: worthOf(action) }))
    .filter(({ worth }) => Number.isFinite(worth))
    .sort((one, other) => other.worth - one.worth)
    .map(({ action }) => action);
  const [first] = ranked;
  const kindOf = (action: Action): string =>
    action.type === 'plot' ? action.maneuver : action.type === 'strain' ? action.type : JSON.stringify(action);
  return ranked
    .filter((it) => it.type !== 'plot' || (first?.type === 'plot' && it.ship === first.ship))
    .filter((it, place, own) => own.findIndex((other) => kindOf(other) === kindOf(it)) === place)
    .slice(0, COURSES)
    .map((action) => ({ action }));
}

const SEARCHED: readonly string[] = ['plot', 'freeTurn', 'bonusMove', 'grapple', 'board', 'disengage'];

function plans(view: View, legal: readonly Action[], pack: Pack, random: Random): readonly Plan<Types>[] {
  const kind = view.pending.find(({ player }) => player === view.player)?.kind ?? '';
  const range = nearestRange(view);
  const searched =
    kind === 'assignCrew' && range <= CREW_RANGE
      ? crewPlans(view, legal, pack)
      : SEARCHED.includes(kind) && range <= HELM_RANGE
        ? bestFew(view, legal, pack)
        : [];
  return searched.length > 0 ? searched : [{ action: suggest(view, legal, pack, random) }];
}

/** To the end of the turn or, from late in it or with two ships in one square, of the next. */
function isFarEnough({ state: start }: Context, { state }: Context): boolean {
  if (state.turn === start.turn) return false;
  const isLate = start.phase === 'impulses' ? (start.impulse ?? 0) >= LATE : start.phase !== 'crew';
  return state.turn > start.turn + 1 || (state.phase === 'crew' && !isLate && nearestRange(state) > 0);
}

function appraise({ state, pack }: Context, player: Player): number {
  const { lead, margin, prospects } = forecastOf(state, pack, sideOf(state, player));
  const unit = Math.sqrt(state.sides[0].multiplier * state.sides[1].multiplier);
  const result = state.outcome ? resultOf(lead, 1) : prospects;
  return (1 - MARGIN) * result + MARGIN * logistic((state.outcome ? lead : margin) / (8 * unit));
}

/** How Captain's Sea is searched. */
export const search: SearchRules<Types> = { playouts: 60, caution: 0.7, plans, isFarEnough, appraise };
