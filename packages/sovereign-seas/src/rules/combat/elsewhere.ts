import type { BattleFleet, BattleReport } from '@age-of-sail/core';
import { defineRule, isLost, must, REFEREE_PARTS, refereeCode } from '@age-of-sail/core/authoring';
import { battleOf, combatants } from '../../model/look-ups.js';
import { enemyOf, SIDES, type Side } from '../../model/nations.js';
import type { Ship, Squadron } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { seniorRating } from '../basics/command.js';
import { recordSinking, sendAway } from '../basics/losses.js';
import { addToReserve } from '../basics/squadrons.js';
import type { Context, Game, Types } from '../builders.js';
import { takePrize } from './boarding.js';
import { targetsOf } from './lines.js';
import { creditNelson } from './nelson.js';
import { closeLine } from './results.js';

const parts = defineRule({
  sections: ['7.3'],
  options: {
    /** Not in the rulebook: once the lines are laid out, a battle may go to a referee in place of its gunfire. */
    battlesElsewhere: { rule: '7.3' },
  },
  ...REFEREE_PARTS,
});

function fleetOf({ state, pack }: Context, side: Side, name: string): BattleFleet {
  const components = componentsOf(pack);
  const { ships } = combatants(state)[side];
  const admirals = ships.flatMap(({ id: ship, leader }) => {
    if (leader === null) return [];
    const { id, name, nation, rating } = components.leader(leader);
    return { id, name, nation, rating, ship };
  });
  const rating = seniorRating(components, ships);
  return {
    side,
    player: state.seats[side],
    name,
    commander: admirals.find((it) => it.rating === rating)?.id ?? null,
    rating,
    atAnchor: false,
    ships: ships.map(({ id, damage }) => {
      const { name, nation, guns, defense } = components.ship(id);
      return { id, name, nation, guns, damage, mostDamage: defense, prize: false };
    }),
    admirals,
  };
}

/** Whether a leader is still in play. One who is wounded or captured misses a year (7.4, 11.L). */
function comesThrough(game: Game, leader: string, report: BattleReport): boolean {
  const { fate } = must(report.admirals.find(({ admiral }) => admiral === leader));
  if (fate === 'killed') game.edit('dead').push(leader);
  else if (fate !== 'unhurt') sendAway(game, leader);
  return fate === 'unhurt';
}

/** Gives one side's ships and leaders their fates, and returns the ships that stay in its line. */
function meetFates(game: Game, side: Side, squadrons: Record<Side, Squadron>, report: BattleReport): Ship[] {
  const enemies = squadrons[enemyOf(side)].ships;
  const facing = targetsOf(squadrons[side].ships, enemies.length, false);
  return squadrons[side].ships.flatMap(({ id, leader: aboard }, place) => {
    const { fate, damage } = must(report.ships.find(({ ship }) => ship === id));
    const leader = aboard !== null && comesThrough(game, aboard, report) ? aboard : null;
    if (isLost(fate)) {
      if (fate === 'captured') takePrize(game, id, must(enemies[must(facing[place])]));
      else recordSinking(game, id, '7.31');
      if (leader !== null) game.edit('forces', side, 'ashore').push(leader);
      creditNelson(game, side);
      return [];
    }
    const ship = { id, damage: must(damage), leader };
    if (fate === 'afloat') return [ship];
    addToReserve(game, side, [ship], null);
    return [];
  });
}

/** A referee's report takes the place of every round of gunfire. Retreats and the rest follow as usual (7.6). */
export const elsewhere = parts.with(
  ...refereeCode<Types>({
    rule: '7.3',
    place: { phases: ['combat'], next: [] },
    isDue: ({ state }) => state.battle?.round === 1,
    orderOfBattle(context, name) {
      const { game, year, options } = context.state;
      const { area, gauge } = battleOf(context.state);
      const fleet = (side: Side): BattleFleet => fleetOf(context, side, name('side', side));
      return {
        game,
        year,
        place: name('area', area),
        weather: 'fair',
        windward: gauge,
        rounds: null,
        fleets: [fleet('england'), fleet('europe')],
        allows: {
          ships: options.boarding ? ['afloat', 'disabled', 'sunk', 'captured'] : ['afloat', 'disabled', 'sunk'],
          admirals: ['unhurt', 'wounded', 'killed', 'captured'],
          fleets: ['stood', 'withdrew'],
          draw: false,
        },
      };
    },
    settleHere: (game) => game.next({ kind: 'gunfire' }),
    carryOut(game, report) {
      const squadrons = combatants(game.state);
      const lines = SIDES.map((side) => ({ side, ships: meetFates(game, side, squadrons, report) }));
      for (const { side, ships } of lines) {
        const hasStood = report.fleets.some((it) => it.side === side && it.ending === 'stood');
        closeLine(game, side, squadrons[side], ships, hasStood);
      }
      game.next({ kind: 'retreats' });
    },
  }),
);
