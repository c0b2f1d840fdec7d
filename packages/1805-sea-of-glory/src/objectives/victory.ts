import type { Outcome } from '@age-of-sail/core';
import { countOf, must } from '@age-of-sail/core/authoring';
import { isAtWar } from '../happenings/admiralty.js';
import { counterOf, orderOf } from '../pack/lookup.js';
import { enemyOf, type Side, sideOf, sides } from '../terms.js';
import { type Context, type Game, readBoth } from '../types.js';
import { goalsAchieved } from './goals.js';
import { sitesIn } from './objectives.js';
import { showRaid } from './raids.js';

/** Each side's victory points as they stand, with every Raided? marker turned over (§23.1). */
function victoryPoints(context: Context): Record<Side, number> {
  const { state, pack } = context;
  const points = { british: 0, allied: 0 };
  for (const { id, napoleon, pitt, napoleonTaken, pittTaken } of state.objectives) {
    const raids = sitesIn(context, id).filter(({ raided }) => raided).length;
    if (napoleonTaken || raids > 0) points.allied += napoleon ?? 0;
    if (pittTaken || raids >= pack.objectives.raidsForPitt) points.allied += pitt ?? 0;
    else if (raids === 0) points.british += pitt ?? 0;
  }
  for (const id of state.directives.scored)
    points.allied += must(pack.objectives.directives.find((it) => it.id === id)).points;
  for (const { id, success } of state.settled) if (!success) points.allied += orderOf(pack, id).points;
  if (isAtWar(context)) points.allied += pack.admiralty.warPoints;
  const algiers = state.holders[pack.objectives.algiers.port];
  if (algiers) points[algiers] += pack.objectives.algiers.points;
  const scoreShip = (id: string, as: 'sunk' | 'prize'): void => {
    const counter = counterOf(pack, id);
    points[enemyOf(sideOf(counter.nation))] += counter[as];
  };
  // A prize that has not reached a major port counts as sunk.
  const inTow = [...sides.flatMap((side) => state.blocks[side]), ...Object.values(state.harbours)].flatMap(
    ({ prizes }) => prizes,
  );
  for (const id of [...state.losses.sunk, ...inTow]) scoreShip(id, 'sunk');
  for (const id of state.losses.prizes) scoreShip(id, 'prize');
  return points;
}

/** The result if the game ended now. */
export function score(context: Context): Outcome<Side> {
  const { goals } = context.state.scenario;
  if (goals) {
    const achieved = goalsAchieved(context);
    const reason = `The Allies achieved ${countOf(achieved, 'objective')}, and needed ${goals.needed}.`;
    const scores = { british: goals.list.length - achieved, allied: achieved };
    return { winner: achieved >= goals.needed ? 'allied' : 'british', reason, rule: '24.3', scores };
  }
  const scores = victoryPoints(context);
  const { british, allied } = scores;
  const winner = british === allied ? null : british > allied ? 'british' : 'allied';
  return {
    winner,
    reason: `Britain has ${countOf(british, 'victory point')} and the Allies have ${allied}.`,
    rule: '23.1',
    scores,
  };
}

/** Turns over the last Raided? markers and ends the game. */
export function finishGame(game: Game): void {
  readBoth(game);
  for (const { id, marker } of game.state.sites) if (marker === 'hidden') showRaid(game, id, '23.1');
  game.end(score(game));
}
