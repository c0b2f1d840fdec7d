import type { Roll } from '@age-of-sail/core';
import { capitalised } from '@age-of-sail/core/authoring';
import { NATIONS, type Nation, type Power, sideOfNation } from '../nations.js';
import { addToReserve, confide, rollDice } from '../table.js';
import { type Play, procedure } from '../types.js';
import { countersOf, drawFrom, inPlay, leaderPool, shipPool } from './pools.js';
import { RUSSIAN_LEADERS, RUSSIAN_SHIPS, russiansServe } from './russians.js';

function receive(game: Play, nation: Nation, rule: string, roll: Roll, leadersWanted: number): void {
  const side = sideOfNation(nation);
  const ships = drawFrom(game, shipPool(game, nation), roll.total, rule, `a ship of ${capitalised(nation)}`);
  const leaders = drawFrom(game, leaderPool(game, nation), leadersWanted, '5.2', `a leader of ${capitalised(nation)}`);
  addToReserve(
    game,
    side,
    ships.map((id) => ({ id, damage: 0, leader: null })),
    null,
  );
  game.edit('forces', side, 'ashore').push(...leaders);
  const event = { type: 'forcesDrawn', rule, nation, roll, ships: ships.length, leaders: leaders.length } as const;
  confide(game, side, { ...event, drawn: { ships, leaders } }, { ...event, drawn: null });
}

/** Makes a nation's base force good, and adds its new forces (5.0 to 5.2). */
function drawForces(game: Play, nation: Power): void {
  const { war, ports, forces } = game.state;
  const { base, newForces } = war.navies[nation];
  const counters = countersOf(game.pack);
  const kept = inPlay(forces[sideOfNation(nation)]);
  const shortOf = (kind: 'ships' | 'leaders') =>
    Math.max(0, base[kind] - counters[kind][nation].filter(({ id }) => kept[kind].has(id)).length);
  // 10.1.2
  const fishes = war.fishery?.nation === nation && ports[war.fishery.port] === nation;
  const roll = rollDice(game, newForces.dice + (fishes ? 1 : 0), '5.1', `the new ships of ${capitalised(nation)}`, [
    { reason: 'to make up the base', value: shortOf('ships') },
    { reason: 'new forces', value: newForces.ships },
  ]);
  receive(game, nation, '5.1', roll, shortOf('leaders') + newForces.leaders);
}

/** One nation's draw. A neutral gathers no forces (10.0). */
export const draw = procedure('draw', (game, { nation }) => {
  if (nation !== 'russia') {
    if (game.state.active.includes(nation)) drawForces(game, nation);
  } else if (russiansServe(game.state)) {
    const roll = rollDice(game, 1, '11.O', 'the Russian ships', [{ reason: 'Russian fleet', value: RUSSIAN_SHIPS }]);
    receive(game, nation, '11.O', roll, RUSSIAN_LEADERS);
  }
  const next = NATIONS[NATIONS.indexOf(nation) + 1];
  game.next(next ? { kind: 'draw', nation: next } : { kind: 'prize' });
});
