// A layout's commanders, and the commands that its ships are in.

import type { Editable, Report } from '@age-of-sail/core/authoring';
import type { Arranging } from '@age-of-sail/core/testing';
import type { FlyingColors } from '../game.js';
import { flagshipsOf } from '../model/commanders.js';
import type { Commander, Ship } from '../model/pieces.js';
import type { Position } from '../model/position.js';
import { findShip, isBattery, isInAction, nearestOf, shipOf } from '../model/ships.js';
import { homeSideOf } from '../model/sides.js';
import { valuesFor } from '../pack/scenarios/muster.js';
import { type CommanderLayout, isFrom, type Layout } from './schema.js';
import type { LaidShip } from './ships.js';

function newCommander(
  given: CommanderLayout,
  side: string,
  others: readonly Commander[],
  values: Commander['values'],
): Commander {
  let count = others.filter((it) => it.side === side).length + 1;
  const idOf = (): string => `${side.slice(0, 90)}-${count}`;
  while (others.some(({ id }) => id === idOf())) count++;
  const id = given.id ?? idOf();
  return { id, name: given.name ?? id, side, rank: 3, admiral: false, values, ship: '', wounded: false, lost: false };
}

/** Gives a side that has commanders just one admiral: the one named, or the scenario's, or the first of the highest rank. */
function appointAdmiral(own: readonly Editable<Commander>[], named: Commander | undefined): void {
  const highest = Math.max(...own.map(({ rank }) => rank));
  const admiral = named ?? own.find((it) => it.admiral) ?? own.find(({ rank }) => rank === highest);
  for (const commander of own) commander.admiral = commander === admiral;
}

/** The scenario's commanders as the layout changes them, and then its own. */
export function layCommanders(
  layout: Layout,
  position: Position,
  { pack, report }: Arranging<FlyingColors>,
): Commander[] {
  const isLostWith = (ship: Ship): boolean => ship.captured || ship.status === 'sunk' || ship.status === 'awash';
  const all: Editable<Commander>[] = position.commanders.map((it) => ({
    ...it,
    lost: isLostWith(shipOf(position, it.ship)),
  }));
  const admirals: Commander[] = [];
  for (const [index, given] of (layout.commanders ?? []).entries()) {
    const refuse = (field: keyof CommanderLayout, why: string): void => report(['commanders', index, field], why);
    const known =
      all[position.commanders.findIndex(({ id, name }) => (given.id ? id === given.id : name === given.name))];
    const ship = findShip(position, given.ship ?? known?.ship ?? '');
    const grade = given.grade ?? known?.values ?? pack.commanders.grades.at(-1);
    const values = grade && valuesFor(pack, { grade });
    if (!ship || isBattery(ship)) refuse('ship', 'must name a ship of the battle');
    else if (!values) refuse('grade', 'is not a grade of the pack');
    else {
      const { fit, wounded, points } = values;
      const side = homeSideOf(position, ship);
      const commander: Editable<Commander> = known ?? newCommander(given, side, all, values);
      commander.values = { fit, wounded, points };
      commander.ship = ship.id;
      commander.rank = given.rank ?? commander.rank;
      commander.wounded = given.wounded ?? commander.wounded;
      commander.lost = given.lost ?? isLostWith(ship);
      if (!commander.lost && (isLostWith(ship) || side !== commander.side))
        refuse('ship', 'must be a ship that his side still holds');
      if (given.admiral && admirals.some((it) => it.side === side)) refuse('admiral', 'gives his side a second one');
      if (given.admiral) admirals.push(commander);
      if (!known) all.push(commander);
    }
  }
  for (const { id } of position.sides) {
    appointAdmiral(
      all.filter(({ side }) => side === id),
      admirals.find(({ side }) => side === id),
    );
  }
  return all;
}

/** The command that a ship is in unless the layout says: her own, her nearest flagship's, or the batteries'. */
function usualCommand(position: Position, ship: Ship, flagships: readonly Ship[]): string | null {
  if (!isInAction(ship)) return null;
  if (isBattery(ship))
    return position.ships.find((it) => it.side === ship.side && isBattery(it) && isInAction(it))?.id ?? null;
  const own = flagships.filter(({ side }) => side === ship.side);
  return own.includes(ship) ? ship.id : (nearestOf(ship, own)[0] ?? ship).id;
}

/** Puts the ships in their commands, once the turn has got so far. */
export function formCommands(layout: Layout, position: Position, laid: readonly LaidShip[], report: Report): void {
  const { duel, special } = position.battle;
  const leaders = duel || special.alwaysInCommand ? [] : position.sides.flatMap(({ id }) => flagshipsOf(position, id));
  const flagships = leaders.map((id) => shipOf(position, id)).filter(isInAction);
  const [areDeclared, haveBegun, areOver] = [
    isFrom(layout, 'initiative'),
    isFrom(layout, 'chooseCard'),
    isFrom(layout, 'melee'),
  ];
  for (const { ship, given, path } of laid) {
    const edited: Editable<Ship> = ship;
    const leader = given.command ? findShip(position, given.command) : null;
    if (given.activated && !haveBegun) report([...path, 'activated'], 'is not possible before the activations');
    if (given.command && !areDeclared) report([...path, 'command'], 'is not possible before commands are declared');
    else if (
      given.command &&
      !(leader && isInAction(ship) && (leader.side === ship.side || leader.captured || leader.retaken))
    ) {
      report([...path, 'command'], 'must name a ship of her side, and she must be in action');
    }
    if (areDeclared)
      edited.command = given.command === undefined ? usualCommand(position, ship, flagships) : given.command;
    if (areOver) edited.activated = true;
  }
}
