import { defineRule, idsOf, must, reportRepeats, within } from '@age-of-sail/core/authoring';
import { ratedShipId, shipId } from '../../model/ids.js';
import { nationSchema, SIDES, sideOfNation } from '../../model/nations.js';
import { shipsInPlay } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import type { ShipCounter } from '../../pack/schema.js';
import { tellSide } from '../basics/fog-of-war.js';
import { addToReserve } from '../basics/squadrons.js';
import { isAtStep } from '../basics/steps.js';
import { type Context, decision, invariant } from '../builders.js';
import { unusedShips } from './pools.js';

const parts = defineRule({
  sections: ['11.L'],
  frames: { prize: {} },
  decisions: {
    /** Which ship stands for a prize. The answer is secret. */
    prize: { ship: shipId },
  },
  actions: {
    /** Takes a ship into service for a year in a prize's stead. */
    commissionPrize: {
      /** The unused ship that stands for the prize. */
      ship: ratedShipId,
    },
  },
  events: {
    /** A ship stands in for a prize. */
    prizeCommissioned: {
      /** The nation that took the prize. */
      nation: nationSchema,
      /** Only her own side sees which. */
      ship: shipId.nullable(),
    },
  },
  refusals: {
    /** Another unused ship is more like the prize. */
    NOT_CLOSEST_MATCH: { ship: shipId },
  },
});

function leastBy(ships: readonly ShipCounter[], measure: (ship: ShipCounter) => number): ShipCounter[] {
  const least = Math.min(...ships.map(measure));
  return ships.filter((ship) => measure(ship) === least);
}

/** The captor's unused ships most like the prize: by values, then those from outside this war, then by guns (11.L). */
function matches(context: Context): ShipCounter[] {
  const [owed] = context.state.prizes;
  if (!owed) return [];
  const prize = componentsOf(context.pack).ship(owed.ship);
  const alike = leastBy(
    unusedShips(context, owed.nation),
    ({ attack, defense }) => Math.abs(attack - prize.attack) + Math.abs(defense - prize.defense),
  );
  const preferred = leastBy(alike, ({ wars }) => Number(wars.includes(context.state.war.number)));
  return leastBy(preferred, ({ guns }) => Number(guns !== prize.guns));
}

/** Each of last year's prizes gives her captor one more new ship. */
export const prizes = parts.with(
  decision('prize', {
    asks: ['prize'],
    takes: ['commissionPrize'],
    place: { phases: ['forces'], next: [] },
    ask(context) {
      const [owed] = context.state.prizes;
      if (!owed || unusedShips(context, owed.nation).length === 0) return null;
      const player = context.state.seats[sideOfNation(owed.nation)];
      return { player, kind: 'prize', params: { ship: owed.ship }, secret: true };
    },
    offers: (context, _frame, player) =>
      matches(context).map(({ id }) => ({ type: 'commissionPrize', player, ship: id })),
    refuse: () => 'NOT_CLOSEST_MATCH',
    answer(game, frame, { ship }) {
      const { nation } = must(game.edit('prizes').shift());
      const side = sideOfNation(nation);
      addToReserve(game, side, [{ id: ship, damage: 0, leader: null }], null);
      game.edit('forces', side).extras = [...new Set([...game.state.forces[side].extras, ship])];
      const event = { type: 'prizeCommissioned', rule: '11.L', nation } as const;
      tellSide(game, side, { ...event, ship }, { ...event, ship: null });
      game.next(frame);
    },
    otherwise(game, frame) {
      game.next(game.edit('prizes').shift() ? frame : { kind: 'reorganize' });
    },
  }),
  invariant(({ state }, report) => {
    const { prizes: owed, phase } = state;
    const afloat = idsOf(SIDES.flatMap((side) => shipsInPlay(state.forces[side])));
    for (const [index, { ship, nation }] of owed.entries()) {
      if (!state.active.includes(nation)) report(['prizes', index], 'is owed to a neutral');
      if (phase === 'combat' && afloat.includes(ship)) report(['prizes', index], 'is still in her line');
    }
    reportRepeats(
      owed.map(({ ship }) => ship),
      within(report, 'prizes'),
      'ship',
    );
    const isPast = isAtStep(state, 'reorganize', 'placeSquadron') || phase === 'frigates' || phase === 'movement';
    if (!state.outcome && isPast && owed.length > 0) report(['prizes'], 'were never commissioned');
  }),
);
