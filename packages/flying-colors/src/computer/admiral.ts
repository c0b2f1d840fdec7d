// The computer's choices for a whole fleet: commands, the order of activation, and deployment.

import { type Hex, hexDistance, hexToOffset } from '@age-of-sail/core';
import { bestOf, ofType, sumBy } from '@age-of-sail/core/authoring';
import { commandersAboard } from '../model/commanders.js';
import { stepFrom } from '../model/compass.js';
import type { Ship } from '../model/pieces.js';
import { bodyOf, gapToEnemy, isAfloat, isBattery, shipOf } from '../model/ships.js';
import { attitudeOf } from '../model/wind.js';
import type { Action, View } from '../rules/builders.js';
import { formationCandidates, groupCandidates } from '../rules/command/reach.js';
import { progressAlong } from './station.js';

const CENTRE = { q: 0, r: 0 };
const OUT_OF_GUNSHOT = 14;

/** The command that gathers the most ships. */
export function commandToForm(view: View, legal: readonly Action[]): Action | undefined {
  const sizes = new Map<string, number>();
  const formationSize = (flagship: Ship): number => {
    if (!sizes.has(flagship.id)) {
      const line = bodyOf(flagship, (ship) => formationCandidates(view, ship).map((id) => shipOf(view, id)));
      for (const { id } of line) sizes.set(id, line.length);
    }
    return sizes.get(flagship.id) ?? 1;
  };
  return bestOf(ofType(legal, 'formCommand'), ({ ship, kind }) =>
    kind === 'group' ? groupCandidates(view, shipOf(view, ship)).length + 1 : formationSize(shipOf(view, ship)),
  );
}

/** Commands go before lone ships, nearest the enemy first. A card is not spent on a lone ship if cards are short. */
export function unitToActivate(view: View, legal: readonly Action[]): Action | undefined {
  const units = ofType(legal, 'activateCommand', 'activateShip', 'useOutOfCommandOption');
  const commands = ofType(units, 'activateCommand');
  if (commands.length > 0) return bestOf(commands, ({ command }) => -gapToEnemy(view, shipOf(view, command)));
  const lone = ofType(units, 'activateShip');
  const ships = lone.length > 0 ? lone : ofType(units, 'useOutOfCommandOption');
  return bestOf<Action & { ship: string }>(ships, ({ ship }) => -gapToEnemy(view, shipOf(view, ship)));
}

/** The van moves first, so that each ship has clear water and a leader to follow. */
export function shipToActivate(view: View, legal: readonly Action[]): Action | undefined {
  const ships = ofType(legal, 'activateShip');
  const leader = ships[0] && shipOf(view, ships[0].ship).command;
  const heading = leader ? shipOf(view, leader).heading : 1;
  return bestOf(ships, ({ ship }) => progressAlong(heading, shipOf(view, ship).bow));
}

/** The middle of the enemy's fleet, or of the map if he has yet to deploy. */
function enemyCentre(view: View): Hex {
  const bows = view.ships.filter((ship) => ship.side !== view.side && isAfloat(ship)).map(({ bow }) => bow);
  const mean = (axis: 'q' | 'r'): number => Math.round(sumBy(bows, (bow) => bow[axis]) / bows.length);
  return bows.length > 0 ? { q: mean('q'), r: mean('r') } : CENTRE;
}

/** The edge that is nearest to the enemy. */
export function edgeToEnter(view: View, legal: readonly Action[]): Action | undefined {
  const { outline } = view.battle.chart;
  if (outline.shape !== 'rectangle') return undefined;
  const { column, row } = hexToOffset(enemyCentre(view), 'odd');
  const [across, down] = [outline.columns / 2, outline.rows / 2];
  const distances = { north: down + row, south: down - row, west: across + column, east: across - column };
  return bestOf(ofType(legal, 'chooseEdge'), ({ edge }) => -distances[edge]);
}

const lastDeployed = (view: View): Ship | undefined =>
  view.ships.findLast((ship) => ship.side === view.side && isAfloat(ship) && !isBattery(ship) && !ship.towedBy);

/** Astern of the last ship placed, or as near to that and to the enemy as is safe. */
export function berthToTake(view: View, legal: readonly Action[]): Action | undefined {
  const last = lastDeployed(view);
  const enemy = enemyCentre(view);
  const wanted = last ? stepFrom(last.bow, last.heading, -3) : enemy;
  const placed = view.ships.filter(isAfloat);
  return bestOf(ofType(legal, 'deploy'), ({ ship, at }) => {
    const sheer = commandersAboard(view, ship).length > 0 ? OUT_OF_GUNSHOT : OUT_OF_GUNSHOT / 2;
    const crowding = placed.map((other) => (other.side === view.side ? 2 : sheer) - hexDistance(other.bow, at));
    return -hexDistance(at, wanted) - 0.1 * hexDistance(at, enemy) - 3 * Math.max(0, ...crowding);
  });
}

/** The fleet's heading; for the first ship, towards the enemy or the middle, and not into the wind. */
export function headingToTake(view: View, legal: readonly Action[]): Action | undefined {
  const last = lastDeployed(view);
  const from = view.deploying ?? CENTRE;
  return bestOf(ofType(legal, 'face'), ({ heading }) => {
    if (last) return heading === last.heading ? 1 : 0;
    const isAback = view.battle.duel !== null && attitudeOf(heading, view.windTowards) === 'inIrons';
    return -hexDistance(stepFrom(from, heading, 3), enemyCentre(view)) - (isAback ? 9 : 0);
  });
}
