import type { Roll } from '@age-of-sail/core';
import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { NATIONS, type Nation, nationSchema, type Power, sideOfNation } from '../../model/nations.js';
import { countSchema, idsSchema, inPlay } from '../../model/pieces.js';
import { countersOf } from '../basics/counters.js';
import { tellSide } from '../basics/fog-of-war.js';
import { addToReserve } from '../basics/squadrons.js';
import { type Game, modifier, procedure } from '../builders.js';
import { drawFrom, leaderPool, shipPool } from './pools.js';
import { RUSSIAN_LEADERS, rollRussianShips, russiansServe } from './russians.js';

const parts = defineRule({
  sections: ['5.1', '5.2', '10.1.2'],
  frames: { draw: { nation: nationSchema } },
  events: {
    /** A nation draws ships and leaders. */
    forcesDrawn: {
      /** The nation that draws. */
      nation: nationSchema,
      /** The roll for the number of ships. */
      roll: rollSchema,
      /** How many ships: fewer than the roll if the pool ran out (10.0). */
      ships: countSchema,
      /** How many leaders. */
      leaders: countSchema,
      /** Which they are. Only their own side sees it. */
      drawn: z
        .strictObject({
          /** The ids of the ships. */
          ships: idsSchema,
          /** The ids of the leaders. */
          leaders: idsSchema,
        })
        .nullable(),
    },
  },
  rolls: {
    /** The roll for the number of a nation's new ships. */
    newShips: { nation: nationSchema },
    /** The draw of a ship from her pool. */
    ship: { nation: nationSchema },
    /** The draw of a leader from his pool. */
    leader: { rule: '5.2', nation: nationSchema },
  },
  modifiers: {
    /** The ships by which a nation is short of its base force. */
    shortOfBase: {},
    /** The ships that a nation gets every year. */
    newForces: {},
  },
});

function receive(game: Game, nation: Nation, rule: string, roll: Roll, leadersWanted: number): void {
  const side = sideOfNation(nation);
  const ships = drawFrom(game, { id: 'ship', rule, params: { nation } }, shipPool(game, nation), roll.total);
  const leaders = drawFrom(game, { id: 'leader', params: { nation } }, leaderPool(game, nation), leadersWanted);
  addToReserve(
    game,
    side,
    ships.map((id) => ({ id, damage: 0, leader: null })),
    null,
  );
  game.edit('forces', side, 'ashore').push(...leaders);
  const event = { type: 'forcesDrawn', rule, nation, roll, ships: ships.length, leaders: leaders.length } as const;
  tellSide(game, side, { ...event, drawn: { ships, leaders } }, { ...event, drawn: null });
}

/** Makes a nation's base force good, and adds its new forces (5.0 to 5.2). */
function drawForces(game: Game, nation: Power): void {
  const { war, ports, forces } = game.state;
  const { base, newForces } = war.navies[nation];
  const counters = countersOf(game.pack);
  const kept = inPlay(forces[sideOfNation(nation)]);
  const shortOf = (kind: 'ships' | 'leaders') =>
    Math.max(0, base[kind] - counters[kind][nation].filter(({ id }) => kept[kind].has(id)).length);
  // The Louisburg fisheries are worth a die (10.1.2).
  const fishes = war.fishery?.nation === nation && ports[war.fishery.port] === nation;
  const roll = game.roll({
    id: 'newShips',
    params: { nation },
    die: 'd6',
    count: newForces.dice + (fishes ? 1 : 0),
    modifiers: [modifier('shortOfBase', shortOf('ships')), modifier('newForces', newForces.ships)],
  });
  receive(game, nation, '5.1', roll, shortOf('leaders') + newForces.leaders);
}

/** The nations draw their forces in turn. A neutral gathers none (10.0). */
export const draw = parts.with(
  procedure('draw', {
    place: { phases: ['forces'], next: [] },
    run(game, { nation }) {
      if (nation !== 'russia') {
        if (game.state.active.includes(nation)) drawForces(game, nation);
      } else if (russiansServe(game.state)) receive(game, nation, '11.O', rollRussianShips(game), RUSSIAN_LEADERS);
      const next = NATIONS[NATIONS.indexOf(nation) + 1];
      game.next(next ? { kind: 'draw', nation: next } : { kind: 'prize' });
    },
  }),
);
