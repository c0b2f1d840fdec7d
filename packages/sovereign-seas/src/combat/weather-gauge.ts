// 4.C and 7.2
import { capitalised, must } from '@age-of-sail/core/authoring';
import { leadersAboard, seniorRating, watersOf } from '../forces/command.js';
import type { Squadron } from '../forces/schema.js';
import { combine, withKeep } from '../movement/combine.js';
import { closures } from '../movement/ports.js';
import { contest, revealDecoy } from '../movement/search.js';
import { bySide, enemyOf, SIDES, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { type Fault, refuse } from '../refusals.js';
import { alter, announced, confide, rollDice, squadronAt } from '../table.js';
import { decision, type Order, type Play, type Position } from '../types.js';
import { battleOf, beginRound, combatants, endBattle } from './battle.js';
import { isJointCommand } from './lines.js';

/** England's addition to its roll for the gauge. */
export const SEAMANSHIP = 2;

function gaugeTotal(game: Play, side: Side, { ships }: Squadron): number {
  const hidden = [{ reason: 'senior leader', value: seniorRating(componentsOf(game.pack), ships) }];
  const seamanship = { reason: 'seamanship', value: side === 'england' ? SEAMANSHIP : 0 };
  const roll = rollDice(game, 1, '7.2', `${capitalised(side)}'s weather gauge`, [...hidden, seamanship]);
  const event = { type: 'gaugeRolled', rule: '7.2', side } as const;
  confide(game, side, { ...event, roll }, { ...event, roll: announced(roll, hidden) });
  return roll.total;
}

function openBattle(game: Play, area: string): void {
  const squadrons = bySide((side) => must(squadronAt(game.state, side, area), 'A squadron in the battle'));
  const empty = SIDES.filter((side) => squadrons[side].ships.length === 0);
  if (empty.length > 0) {
    for (const side of empty) revealDecoy(game, side, squadrons[side]);
    endBattle(game, area, SIDES.find((side) => !empty.includes(side)) ?? null, '6.61');
    return;
  }
  const gauge = contest((side) => gaugeTotal(game, side, squadrons[side]));
  const event = { type: 'gaugeWon', rule: '7.2', side: gauge, area } as const;
  confide(game, gauge, { ...event, enemy: squadrons[enemyOf(gauge)].ships }, { ...event, enemy: null });
  game.edit().battle = { area, gauge, round: 0, joint: false, nelsonNeeds: null };
  game.next({ kind: 'engage' });
}

/** England chooses the order of the battles, each of which must be resolved (4.C, 7.1). */
export const chooseBattle = decision('chooseBattle', {
  takes: ['chooseBattle'],
  ask: ({ state }) =>
    state.battles.length > 1
      ? { player: state.seats.england, kind: 'chooseBattle', rule: '4.C', prompt: 'Choose the next battle.' }
      : null,
  offers: ({ state }, _frame, player) => state.battles.map((area) => ({ type: 'chooseBattle', player, area })),
  refuse: (position, _frame, action) => refuse(position, action, () => 'NO_BATTLE'),
  answer: (game, _frame, { area }) => openBattle(game, area),
  otherwise(game) {
    const [area] = game.state.battles;
    if (area !== undefined) openBattle(game, area);
    else {
      game.edit().phase = 'scoring';
      game.next({ kind: 'control' });
    }
  },
});

function areaFault({ state, pack }: Position, to: string): Fault | null {
  const box = componentsOf(pack);
  const { area, gauge } = battleOf(state);
  if (!box.exits(area).some((exit) => exit.to === to)) return 'NOT_ADJACENT';
  if (squadronAt(state, enemyOf(gauge), to)) return 'ENEMY_IN_AREA';
  return watersOf(box, combatants(state)[gauge].ships)(to) ? null : 'RUSSIANS_CONFINED';
}

function portFault({ state, pack }: Position, id: string): Fault | null {
  const box = componentsOf(pack);
  const { area, gauge } = battleOf(state);
  const port = box.port(id);
  return port.area === area
    ? closures(box, state, gauge, state.forces[gauge], combatants(state)[gauge].ships)(port)
    : 'PORT_ELSEWHERE';
}

function giveBattle(game: Play): void {
  const squadrons = combatants(game.state);
  const nelsonsSide = SIDES.find((side) => leadersAboard(squadrons[side].ships).includes(game.pack.named.nelson));
  const battle = game.edit('battle');
  battle.joint = isJointCommand(componentsOf(game.pack), squadrons.europe.ships);
  if (game.state.options.nelsonsYearOff && nelsonsSide) {
    // 11.J: three in four, rounded down, but at least one.
    battle.nelsonNeeds = Math.max(1, Math.floor((squadrons[enemyOf(nelsonsSide)].ships.length * 3) / 4));
  }
  beginRound(game);
}

function withdraw(game: Play, order: Order<'withdraw' | 'withdrawToPort'>): void {
  const { area, gauge: side } = battleOf(game.state);
  const { id, token } = combatants(game.state)[side];
  const place = order.type === 'withdraw' ? { area: order.area, port: null } : { area: null, port: order.port };
  alter(game, side, id, place);
  game.emit({ type: 'withdrew', rule: '7.2', side, token, ...place });
  if (order.type === 'withdraw') combine(game, side, id, order.keep ?? null);
  endBattle(game, area, enemyOf(side), '7.2');
}

/** The winner of the gauge has seen the enemy, and gives battle or withdraws (7.2). */
export const engage = decision('engage', {
  takes: ['engage', 'withdraw', 'withdrawToPort'],
  ask: ({ state }) => ({
    player: state.seats[battleOf(state).gauge],
    kind: 'engage',
    rule: '7.2',
    prompt: 'You have the weather gauge. Give battle, or withdraw?',
  }),
  offers(position, _frame, player) {
    const box = componentsOf(position.pack);
    const { area, gauge } = battleOf(position.state);
    const squadron = combatants(position.state)[gauge];
    const areas = box.exits(area).filter(({ to }) => !areaFault(position, to));
    const ports = box.portsOn(area).filter(({ id }) => !portFault(position, id));
    return [
      { type: 'engage', player },
      ...areas.flatMap(({ to }) =>
        withKeep(position, gauge, squadron, to, { type: 'withdraw', player, area: to } as const),
      ),
      ...ports.map(({ id }) => ({ type: 'withdrawToPort', player, port: id }) as const),
    ];
  },
  refuse: (position, _frame, action) =>
    refuse(position, action, (order) => {
      if (order.type === 'withdraw') return areaFault(position, order.area) ?? 'CHOOSE_SURVIVOR';
      return order.type === 'withdrawToPort' ? portFault(position, order.port) : null;
    }),
  answer: (game, _frame, order) => (order.type === 'engage' ? giveBattle(game) : withdraw(game, order)),
});
