// What `searchAction` compares.
import { clamp, memo, type SearchRules } from '@age-of-sail/core/authoring';
import { isPeace, sideOf } from '../../model/look-ups.js';
import type { Components } from '../../pack/components.js';
import type { Action, Types } from '../../rules/builders.js';
import type { DecisionKind } from '../../rules/index.js';
import { questionOf } from '../../view/queries/scope.js';
import { gaugeValues } from '../battle.js';
import { ALL_IN, ALTERNATIVES, type Doctrine, doctrineOf } from '../doctrine.js';
import { suggest } from '../index.js';
import { reorganize } from '../reorganize.js';
import { type Situation, situationOf } from '../situation.js';
import { isSittingOnLead } from '../stakes.js';
import { type Brief, CAUTION } from './contest.js';
import { prospects } from './prospects.js';
import { bestDoctrine, bestFrigate, bestOrder, bestPick, bestStep } from './staff.js';

/** The last doctrine chosen, with all that it was chosen from. Each pick of a reorganization would find it again. */
const lastDoctrine = memo((_components: Components): { facts?: string; doctrine?: Doctrine } => ({}));

function byBestDoctrine(situation: Brief): Action | undefined {
  const usual = doctrineOf(situation);
  if (usual === ALL_IN || isPeace(situation.view)) return undefined;
  const { picks: _picks, pending: _pending, events: _events, ...scene } = situation.view;
  const [last, facts] = [lastDoctrine(situation.components), JSON.stringify([scene, situation.playouts])];
  if (last.facts !== facts)
    Object.assign(last, { facts, doctrine: bestDoctrine(situation, [usual, ...ALTERNATIVES[situation.side]]) });
  return reorganize(situation, last.doctrine);
}

const staffWork: Partial<Record<DecisionKind, (situation: Brief) => Action | undefined>> = {
  reorganize: byBestDoctrine,
  frigates: bestFrigate,
  orders: bestOrder,
  move: bestStep,
  search: bestPick,
};

/** A battle is played out with the engine's own rules unless the forecast favours one choice by this many points. */
const CLEAR_LEAD = 6;

function battlePlans(situation: Situation): Action[] {
  const value = gaugeValues(situation);
  const ranked = situation.legal.toSorted((a, b) => value(b) - value(a));
  const plans = ranked.filter((it) => it.type === 'engage' || it === ranked.find(({ type }) => type !== 'engage'));
  return plans.filter((it) => plans.every((other) => value(other) - value(it) < CLEAR_LEAD));
}

/** Movement is rehearsed on the board. What core plays out is a battle, to the year's scoring. */
export const search: SearchRules<Types> = {
  playouts: 120,
  caution: CAUTION,
  plans(view, legal, pack, random, playouts) {
    const situation = { ...situationOf(view, legal, pack, random), playouts };
    const question = questionOf(view);
    if (question === 'engage') return battlePlans(situation).map((action) => ({ action }));
    const action = question && !isSittingOnLead(situation) ? staffWork[question]?.(situation) : undefined;
    return [{ action: action ?? suggest(view, legal, pack, random) }];
  },
  isFarEnough: (_start, { state }) => state.phase !== 'combat' && state.phase !== 'scoring',
  appraise({ state }, player) {
    const { war, year, control, laterWars } = state;
    const side = sideOf(state, player);
    if (war.invasion?.years.includes(year) && control.includes(war.invasion.area)) return Number(side === 'europe');
    return clamp(0.1 + 0.8 * prospects({ ...state, finalYear: (laterWars.at(-1) ?? war).lastYear }, side, 0), 0, 1);
  },
};
