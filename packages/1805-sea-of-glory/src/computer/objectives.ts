// What the Allies can win, where, and by when. Both sides plan from this list.

import { clamp } from '@age-of-sail/core/authoring';
import type { Nation } from '../model/terms.js';
import type { SeaHex } from '../pack/chart.js';
import { siteOf } from '../pack/components.js';
import { isArmyWaiting } from '../rules/ashore/channel.js';
import { lastDate, once, type Situation } from './situation.js';

/** What a chit that cannot be seen is taken to be worth, and a goal in a scenario without points. */
const [NAPOLEON, PITT, GOAL] = [5.5, 8, 14];

/** What the Channel crossing is worth, which wins the game outright (23.2). The British, who cannot wait, double it. */
const VICTORY = 70;

/** A raid or invasion site, the Channel crossing, or a place where a fleet must be mustered. */
export interface Objective {
  readonly id: string;
  readonly hex: SeaHex;
  readonly kind: 'site' | 'channel' | 'muster';
  /** How far it moves the score, and how far if it is invaded. */
  readonly value: number;
  readonly invasion: number;
  readonly dice: 2 | 3;
  /** For a muster, the ships that it needs. */
  readonly defence: number;
  readonly barred: readonly Nation[];
  /** Its first and last dates. */
  readonly from: number;
  readonly until: number;
}

function siteValues({ state, pack }: Situation, id: string): Pick<Objective, 'value' | 'invasion'> {
  const { area, raid, invader } = siteOf(pack, id);
  const chits = state.objectives.find((it) => it.id === area);
  const sites = state.sites.filter((it) => siteOf(pack, it.id).area === area);
  const isOpen = raid && !sites.some((it) => it.id === id && it.raided);
  if (!chits) return { value: isOpen && state.scenario.goals ? GOAL : 0, invasion: 0 };
  const printed = pack.objectives.areas.find((it) => it.id === area);
  const [napoleon, pitt] = [
    chits.napoleon ?? (printed?.napoleon ? NAPOLEON : 0),
    chits.pitt ?? (printed?.pitt ? PITT : 0),
  ];
  const raids = sites.filter(({ raided }) => raided).length;
  const order = state.directives.held === area ? pack.objectives.directives.find((it) => it.id === area) : undefined;
  const first = raids === 0 ? napoleon + pitt : 0;
  // Where several raids win the Pitt chit, each has its share of it (21.1).
  const toGo = pack.objectives.raidsForPitt - raids;
  const share = toGo > 0 && sites.length >= pack.objectives.raidsForPitt && !chits.pittTaken ? pitt / toGo ** 0.5 : 0;
  const directive = order ? order.points / clamp(order.raids - raids, 1, 9) : 0;
  const mayInvade = invader === 'allied' && state.scenario.rules.invasions;
  return {
    value: isOpen ? first + share + directive : 0,
    invasion: mayInvade ? first + (order?.points ?? 0) + (chits.pittTaken ? 0 : pitt) : 0,
  };
}

/** The objectives that are still to be won, as far as the seat knows. */
export const objectivesOf = once((situation): readonly Objective[] => {
  const { state, pack } = situation;
  const { chart } = situation;
  const last = lastDate(state);
  const objectives: Objective[] = [];
  const add = (
    id: string,
    kind: Objective['kind'],
    value: number,
    defence: number,
    from: number,
    until: number,
    invasion = 0,
    barred: readonly Nation[] = [],
  ): void => {
    const hex = chart.find(id);
    const dice = hex?.id === id ? 2 : 3;
    if (hex && value + invasion > 0 && until >= state.date)
      objectives.push({ id, hex, kind, value, invasion, dice, defence, barred, from, until: Math.min(last, until) });
  };
  for (const { id, invaded } of state.sites) {
    if (invaded || state.holders[id] === 'allied') continue;
    const { value, invasion } = siteValues(situation, id);
    const { defence, barred } = siteOf(pack, id);
    add(id, 'site', value, defence, 0, last, invasion, barred);
  }
  for (const goal of state.scenario.goals?.list ?? []) {
    if (goal.kind === 'muster' && !state.mustered.includes(goal.id))
      add(goal.id, 'muster', GOAL, goal.ships, goal.from, goal.until);
  }
  if (isArmyWaiting(situation)) {
    const march = pack.calendar.turns.findIndex(({ events }) => events.includes('napoleonMarches'));
    add(
      pack.sites.channel.hex,
      'channel',
      VICTORY * (situation.side === 'british' ? 2 : 1),
      pack.sites.channel.defence,
      0,
      march < 0 ? last : march,
    );
  }
  return objectives;
});
