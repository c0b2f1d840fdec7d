// How a sampled position stands for the Allies, where a playout stops short of the end.

import { createRandom } from '@age-of-sail/core';
import { clamp, logistic, sumBy } from '@age-of-sail/core/authoring';
import { isFleet } from '../model/blocks.js';
import { isOff, isOffStation } from '../model/places.js';
import type { SeaHex } from '../pack/chart.js';
import { firepowerOf } from '../pack/components.js';
import { hexOf } from '../pack/waters.js';
import { commanderOf } from '../rules/admirals/command.js';
import type { Context, View } from '../rules/builders.js';
import { score } from '../rules/objectives/victory.js';
import { viewOf } from '../view/view.js';
import { ambitionOf } from './allied-plans.js';
import { prospectsOf, squadronIn } from './allied-prospects.js';
import { situationOf } from './index.js';
import { type Objective, objectivesOf } from './objectives.js';
import { attackChance, lastDate, nowOf, PACE, type Situation, type Squadron, voyage } from './situation.js';

/** The weight of each measure in the log-odds of an Allied win, fitted to the computer's own games. */
const WEIGHTS: Readonly<Record<string, number>> = {
  base: -5.9,
  last: 1.16,
  chance: 0.85,
  hope: 1.17,
  lastChance: 0.27,
  guard: -0.43,
  ready: 1.04,
  pursuit: -0.96,
  inPort: -0.77,
  time: 0.78,
  fleet: 0.83,
  ships: 2.16,
};

/** The lead in victory points that makes a win about three times as likely as a loss. */
const LEAD = 20;

function situationIn(context: Context): Situation {
  const { turn, turnLimit } = context.state;
  const view = Object.assign(viewOf(context, 'allied'), { turn, turnLimit }) as View;
  return situationOf(view, [{ type: 'done', player: 'allied' }], context.pack, createRandom(''), {});
}

/** Every Allied fleet and every port's ships, the largest first. */
const squadronsOf = (situation: Situation): Squadron[] =>
  [
    ...situation.state.blocks.filter(isFleet),
    ...[...situation.chart.portHexes.keys()].map((port) => squadronIn(situation, port)),
  ]
    .filter(({ ships }) => ships.length > 0)
    .sort((a, b) => b.ships.length - a.ships.length);

/** The British firepower that is near a hex, in hundreds. */
const britishNear = ({ state }: Context, situation: Situation, hex: SeaHex): number =>
  sumBy(state.blocks.british, ({ ships, place }) => {
    const from = ships.length > 0 && hexOf(situation, place);
    return from ? firepowerOf(situation.pack, ships) / (100 + 6 * voyage(situation, from, hex) ** 2) : 0;
  });

/** What the Allies have to work with: their main fleet, another, or all their ships once they are gathered. */
interface Means {
  readonly hex: SeaHex;
  readonly ships: number;
  readonly firepower: number;
  readonly command: number;
  /** The turns before it can start, and how likely it is to come about. */
  readonly delay: number;
  readonly odds: number;
}

function meansOf(situation: Situation, squadrons: readonly Squadron[]): Means[] {
  const { pack, state, chart } = situation;
  const means = squadrons.slice(0, 2).flatMap((squadron) => {
    const { id, place, ships } = squadron;
    const hex = hexOf(situation, place) ?? chart.find(state.blocks.find((it) => it.id === id)?.bound ?? '');
    const { command } = commanderOf(pack, 'allied', squadron);
    const delay = place.kind === 'port' || place.kind === 'track' ? 1 : 0;
    return hex ? { hex, ships: ships.length, firepower: firepowerOf(pack, ships), command, delay, odds: 1 } : [];
  });
  let [gathered] = means;
  for (const { place, ships } of gathered ? squadrons.slice(1, 3) : []) {
    const hex = hexOf(situation, place);
    if (!gathered || !hex) continue;
    const isPort = place.kind === 'port';
    gathered = {
      ...gathered,
      hex: isPort ? hex : gathered.hex,
      ships: gathered.ships + ships.length,
      firepower: gathered.firepower + firepowerOf(pack, ships),
      delay: gathered.delay + voyage(situation, gathered.hex, hex) / PACE + (isPort ? 1 : 0.3),
      odds: gathered.odds * 0.85,
    };
    means.push(gathered);
  }
  return means;
}

/** The chance of taking an objective, and the turns that it takes to get there. */
function attemptOn(
  situation: Situation,
  means: Means,
  from: SeaHex,
  delay: number,
  objective: Objective,
  guard: number,
) {
  const { hex, kind, defence, until } = objective;
  const now = nowOf(situation.state);
  const turns = Math.max(delay + voyage(situation, from, hex) / PACE, objective.from - now);
  const slack = until + 1 - now - turns;
  if (kind === 'muster')
    return { turns, chance: clamp((means.ships - defence + 1.5) / 3, 0, 1) * clamp(slack / 2.5 + 0.3, 0, 1) };
  const each = attackChance(situation, means.firepower * 0.9 - 18 * guard, means.command, objective);
  return { turns, chance: 1 - (1 - 0.8 * each) ** clamp(slack, 0, 2.5) };
}

/** What matters in a scenario with goals, by the best way that is left of winning it. */
function measuresOf(context: Context, needed: number): Record<string, number> {
  const situation = situationIn(context);
  const { state } = situation;
  const squadrons = squadronsOf(situation);
  const means = meansOf(situation, squadrons);
  const goals = objectivesOf(situation).map((objective) => ({
    objective,
    guard: britishNear(context, situation, objective.hex),
  }));
  const isLast = needed - state.mustered.length - state.sites.filter(({ raided }) => raided).length <= 1;
  let best = { chance: 0, guard: 0, isReady: 0 };
  for (const { objective, guard } of goals) {
    for (const force of means) {
      const first = attemptOn(situation, force, force.hex, force.delay, objective, guard);
      const stay = objective.hex.port && objective.kind === 'muster' ? 1.5 : 0.6;
      const worn = { ...force, firepower: force.firepower * 0.9 - 10 * guard };
      const seconds =
        isLast || first.chance === 0
          ? [1]
          : goals.map((next) =>
              next.objective === objective
                ? 0
                : attemptOn(situation, worn, objective.hex, first.turns + stay, next.objective, next.guard / 2).chance,
            );
      const chance = force.odds * first.chance * Math.max(...seconds);
      const isThere = squadrons.some(
        ({ place }) =>
          (isOff(place, objective.id) && !isOffStation(place)) || (place.kind === 'sea' && place.hex === objective.id),
      );
      if (chance > best.chance) best = { chance, guard, isReady: Number(isThere && first.turns <= 0) };
    }
  }
  const [main] = means;
  const fleet = (main?.firepower ?? 0) / 100;
  return {
    base: 1,
    last: Number(isLast),
    chance: best.chance,
    hope: Math.sqrt(best.chance),
    lastChance: isLast ? best.chance ** 2 : 0,
    guard: best.chance * best.guard,
    ready: best.chance * best.isReady,
    pursuit: main ? britishNear(context, situation, main.hex) : 0,
    inPort: main?.delay ?? 0,
    time: Math.sqrt(Math.max(0, lastDate(state) + 1 - nowOf(state))),
    fleet,
    ships: sumBy(squadrons, ({ ships }) => ships.length) / 30,
  };
}

/** The Allies' lead in points, with a share of what their fleets are about to win, and of the balance of firepower. */
function leadOf(context: Context): number {
  const { state, pack } = context;
  const situation = situationIn(context);
  const { scores } = score(context);
  const squadrons = squadronsOf(situation);
  const prospects = sumBy(squadrons.slice(0, 4), (squadron) => {
    const aim = situation.state.blocks.find(({ id }) => id === squadron.id)?.bound ?? ambitionOf(situation, squadron);
    return aim ? prospectsOf(situation, squadron)(aim) * (squadron.place.kind === 'port' ? 0.4 : 0.7) : 0;
  });
  const balance =
    sumBy(squadrons, ({ ships }) => firepowerOf(pack, ships)) -
    sumBy(state.blocks.british, ({ ships }) => firepowerOf(pack, ships)) / 2;
  const left = state.outcome ? 0 : clamp((lastDate(situation.state) + 1 - nowOf(situation.state)) / 12, 0, 1);
  return (scores.allied ?? 0) - (scores.british ?? 0) + Math.sqrt(left) * prospects + 0.15 * left * balance;
}

/** The Allies' prospects, from 0 to 1. */
export function alliedProspects(context: Context): number {
  const { scenario, outcome } = context.state;
  if (!scenario.goals) return logistic(leadOf(context) / LEAD);
  if (outcome) return Number(outcome.winner === 'allied');
  return logistic(
    sumBy(Object.entries(measuresOf(context, scenario.goals.needed)), ([name, value]) => (WEIGHTS[name] ?? 0) * value),
  );
}
