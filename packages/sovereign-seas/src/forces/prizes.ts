import { must } from '@age-of-sail/core/authoring';
import { sideOfNation } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import type { ShipCounter } from '../pack/schema.js';
import { refuse } from '../refusals.js';
import { addToReserve, confide } from '../table.js';
import { decision, type Position } from '../types.js';
import { unusedShips } from './pools.js';

function leastBy(ships: readonly ShipCounter[], measure: (ship: ShipCounter) => number): ShipCounter[] {
  const least = Math.min(...ships.map(measure));
  return ships.filter((ship) => measure(ship) === least);
}

/** The captor's unused ships most like the prize: by values, then those from outside this war, then by guns (11.L). */
function matches(position: Position): ShipCounter[] {
  const [owed] = position.state.prizes;
  if (!owed) return [];
  const prize = componentsOf(position.pack).ship(owed.ship);
  const alike = leastBy(
    unusedShips(position, owed.nation),
    ({ attack, defense }) => Math.abs(attack - prize.attack) + Math.abs(defense - prize.defense),
  );
  const preferred = leastBy(alike, ({ wars }) => Number(wars.includes(position.state.war.number)));
  return leastBy(preferred, ({ guns }) => Number(guns !== prize.guns));
}

/** Each of last year's prizes gives her captor one more new ship (11.L). */
export const prize = decision('prize', {
  takes: ['commissionPrize'],
  ask(position) {
    const [owed] = position.state.prizes;
    if (!owed || unusedShips(position, owed.nation).length === 0) return null;
    const prompt = `Choose the ship that stands for the prize ${componentsOf(position.pack).ship(owed.ship).name}.`;
    return {
      player: position.state.seats[sideOfNation(owed.nation)],
      kind: 'prize',
      rule: '11.L',
      prompt,
      secret: true,
    };
  },
  offers: (position, _frame, player) =>
    matches(position).map(({ id }) => ({ type: 'commissionPrize', player, ship: id })),
  refuse: (position, _frame, action) => refuse(position, action, () => 'NOT_CLOSEST_MATCH'),
  answer(game, frame, { ship }) {
    const { nation } = must(game.edit('prizes').shift());
    const side = sideOfNation(nation);
    addToReserve(game, side, [{ id: ship, damage: 0, leader: null }], null);
    game.edit('forces', side).extras = [...new Set([...game.state.forces[side].extras, ship])];
    const event = { type: 'prizeCommissioned', rule: '11.L', nation } as const;
    confide(game, side, { ...event, ship }, { ...event, ship: null });
    game.next(frame);
  },
  otherwise(game, frame) {
    game.next(game.edit('prizes').shift() ? frame : { kind: 'reorganize' });
  },
});
