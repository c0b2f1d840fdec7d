import { must } from '@age-of-sail/core/authoring';
import { leadersInPlay } from '../forces/command.js';
import { returnToPools } from '../forces/demobilize.js';
import type { Squadron } from '../forces/schema.js';
import { bySide, type Side, sideOfNation } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { LAST_ROUND } from '../state.js';
import { sendAway, squadronAt } from '../table.js';
import type { Play, State } from '../types.js';

/** The battle in progress. */
export const battleOf = (state: State): NonNullable<State['battle']> => must(state.battle, 'The battle');

/** The two squadrons of the battle in progress. */
export const combatants = (state: State): Record<Side, Squadron> =>
  bySide((side) => must(squadronAt(state, side, battleOf(state).area), 'A squadron in the battle'));

/** Lays out the lines for the next round of gunfire (7.3). */
export function beginRound(game: Play): void {
  const { area, round } = battleOf(game.state);
  const squadrons = combatants(game.state);
  const next = Math.min(round + 1, LAST_ROUND);
  game.edit('battle').round = next;
  game.emit({
    type: 'linesFormed',
    rule: round === 0 ? '7.3' : '7.33',
    area,
    round: next,
    lines: bySide((side) => squadrons[side].ships),
    reveals: true,
  });
  game.next({ kind: 'gunfire' });
}

/** 11.J. A wound or death has taken him out of play already. */
function restNelson(game: Play): void {
  const leader = game.pack.named.nelson;
  const side = sideOfNation(componentsOf(game.pack).leader(leader).nation);
  if (!leadersInPlay(game.state.forces[side]).includes(leader)) return;
  returnToPools(game, side, [], [leader]);
  game.emit({ type: 'leaderRested', rule: '11.J', leader, returns: sendAway(game, leader) });
}

/** Takes the Battle marker off, and goes on to the next battle. */
export function endBattle(game: Play, area: string, winner: Side | null, rule: string): void {
  game.emit({ type: 'battleEnded', rule, area, winner });
  if (game.state.battle?.nelsonNeeds === 0) restNelson(game);
  Object.assign(game.edit(), { battle: null, battles: game.state.battles.filter((it) => it !== area) });
  game.next({ kind: 'chooseBattle' });
}
