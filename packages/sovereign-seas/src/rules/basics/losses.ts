import { defineRule } from '@age-of-sail/core/authoring';
import { leaderId, shipId } from '../../model/ids.js';
import { type Side, sideOfNation } from '../../model/nations.js';
import { leadersAboard, type Ship, type Squadron } from '../../model/pieces.js';
import { returnYearSchema } from '../../model/war.js';
import { type Components, componentsOf } from '../../pack/components.js';
import { type Game, invariant } from '../builders.js';
import { readSecretsOf } from './fog-of-war.js';
import { forgetSighting } from './sightings.js';
import { changeSquadron } from './squadrons.js';
import { isCampaigning } from './steps.js';

const parts = defineRule({
  sections: ['7.31', '7.4', '6.23'],
  events: {
    /** A ship is sunk. */
    shipSunk: {
      /** The ship that was sunk. */
      ship: shipId,
    },
    /** A leader is taken in a port. */
    leaderCaptured: {
      rule: '6.23',
      leader: leaderId,
      /** The year in which he comes back. */
      returns: returnYearSchema,
    },
    /** A leader comes back from the turn track. */
    leaderReturned: {
      rule: '7.4',
      /** The leader who is back in play. */
      leader: leaderId,
    },
  },
});

/** Damage above her defense value sinks a ship (7.31). */
export const isSunk = (components: Components, ship: Ship): boolean => ship.damage > components.ship(ship.id).defense;

/** Records a ship as sunk. The caller takes her out of her place. */
export function recordSinking(game: Game, ship: string, rule: string): void {
  game.edit('losses').push({ ship, captured: false });
  game.emit({ type: 'shipSunk', rule, ship, reveals: true });
}

/** Adds damage outside battle, ship by ship. The leader of a ship that sinks goes ashore without a roll. */
export function sufferDamage(
  game: Game,
  side: Side,
  squadron: Squadron,
  damage: readonly number[],
  rule: string,
): void {
  const components = componentsOf(game.pack);
  const ships = squadron.ships.map((ship, place) => ({
    id: ship.id,
    damage: ship.damage + (damage[place] ?? 0),
    leader: ship.leader,
  }));
  const sunk = ships.filter((ship) => isSunk(components, ship));
  for (const { id } of sunk) recordSinking(game, id, rule);
  if (sunk.length > 0) forgetSighting(game, side, squadron.token);
  game.edit('forces', side, 'ashore').push(...leadersAboard(sunk));
  changeSquadron(game, side, squadron.id, { ships: ships.filter((ship) => !sunk.includes(ship)) });
}

/** Sinks a side's ships in the ports that it has lost, captures their leaders and removes its markers. */
export function seizeForcesIn(game: Game, side: Side, isLost: (port: string) => boolean, rule: string): void {
  const { squadrons, reserve } = game.state.forces[side];
  const isCaught = ({ port }: { readonly port: string | null }) => port !== null && isLost(port);
  if (!squadrons.some(isCaught) && !reserve.some(isCaught)) return;
  readSecretsOf(game, side);
  const ships = [...squadrons.filter(isCaught).flatMap((it) => it.ships), ...reserve.filter(isCaught)];
  // In the order of their ids, which says nothing of how they were organized.
  for (const id of ships.map((ship) => ship.id).sort()) recordSinking(game, id, rule);
  for (const leader of leadersAboard(ships).sort())
    game.emit({ type: 'leaderCaptured', rule, leader, returns: sendAway(game, leader), reveals: true });
  Object.assign(game.edit('forces', side), {
    squadrons: squadrons.filter((it) => !isCaught(it)),
    reserve: reserve.filter((it) => !isCaught(it)),
  });
}

/** Puts a leader on the turn track for one full year, and gives the year of his return (7.4). */
export function sendAway(game: Game, leader: string): number {
  const returns = game.state.year + 2;
  game.edit('absent').push({ leader, returns });
  return returns;
}

/** Leaders come back from the turn track into play, not into the pool (7.4, 11.J). */
export function recallLeaders(game: Game): void {
  const { absent, year } = game.state;
  game.edit().absent = absent.filter(({ returns }) => returns > year);
  for (const { leader } of absent.filter(({ returns }) => returns <= year)) {
    game.edit('forces', sideOfNation(componentsOf(game.pack).leader(leader).nation), 'ashore').push(leader);
    game.emit({ type: 'leaderReturned', rule: '7.4', leader });
  }
}

/** Ships are sunk and leaders put out of action, in battle or out of it. Sunk ships wait to be scored (8.3). */
export const losses = parts.with(
  invariant(({ state }, report) => {
    if (!state.outcome && !isCampaigning(state) && state.losses.length > 0) report(['losses'], 'were never scored');
  }),
);
