// 6.23
import { must } from '@age-of-sail/core/authoring';
import { leadersAboard, seniorRating } from '../forces/command.js';
import { type Politics, standing } from '../movement/ports.js';
import { enemyOf, type Owner, type Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import type { Port } from '../pack/schema.js';
import { type Fault, refuse } from '../refusals.js';
import { announced, confide, consult, holds, recordSinking, rollDice, sendAway, squadronAt } from '../table.js';
import { openingOwner } from '../turn/wars.js';
import { decision, type Order, type Play, type Position } from '../types.js';

/** Sinks a side's ships in the ports that it has lost, captures their leaders and removes its markers. */
export function seizeForcesIn(game: Play, side: Side, isLost: (port: string) => boolean, rule: string): void {
  const { squadrons, reserve } = game.state.forces[side];
  const isCaught = ({ port }: { readonly port: string | null }) => port !== null && isLost(port);
  if (!squadrons.some(isCaught) && !reserve.some(isCaught)) return;
  consult(game, side);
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

/** Why a side may not attack a port, by what both sides know. */
export function targetFault(politics: Politics, side: Side, port: Port): Fault | null {
  if (port.kind !== 'changeable' || standing(politics, port.id, side) !== 'hostile') return 'PORT_NOT_CAPTURABLE';
  if (side === 'europe') return port.englishForGood ? 'PORT_ENGLISH_FOR_GOOD' : null;
  const guard = port.fallsAfter === undefined ? 'destroyed' : politics.ports[port.fallsAfter];
  return guard === 'destroyed' || guard === 'england' ? null : 'OTHER_PORT_FIRST';
}

/** The ports off which a side has a marker, and which it could attack if that marker were strong enough. */
function targets({ state, pack }: Position, side: Side, tried: readonly string[]): Port[] {
  return pack.ports.list.filter(
    (port) => !targetFault(state, side, port) && !tried.includes(port.area) && squadronAt(state, side, port.area),
  );
}

/** The equally senior leaders off a port, of whom the owner names one (3.6). */
function seniors({ state, pack }: Position, side: Side, port: Port): string[] {
  const box = componentsOf(pack);
  const ships = squadronAt(state, side, port.area)?.ships ?? [];
  return leadersAboard(ships).filter((leader) => box.leader(leader).rating === seniorRating(box, ships));
}

function strengthFault(position: Position, side: Side, port: Port): Fault | null {
  const { state } = position;
  if (!holds(state, side, port.area) || seniors(position, side, port).length === 0) return 'AREA_NOT_HELD';
  const isBesieged = state.besieged.includes(port.area) && !state.abandoned.includes(port.area);
  return side === 'england' && port.twoYearSiege && !isBesieged ? 'SIEGE_TOO_SHORT' : null;
}

/** England razes Louisburg (6.232). Europe restores a port to its first owner, or else to the senior leader's nation. */
function newOwner({ state, pack }: Position, side: Side, port: Port, leader: string): Owner {
  if (side === 'england') return port.razedOnCapture ? 'destroyed' : 'england';
  const first = openingOwner(state.war, port);
  return (
    state.active.find((nation) => nation !== 'england' && nation === first) ??
    must(state.active.find((nation) => nation === componentsOf(pack).leader(leader).nation))
  );
}

function attack(game: Play, side: Side, { port: id, leader }: Order<'attackPort'>): void {
  const box = componentsOf(game.pack);
  const port = box.port(id);
  const defense = rollDice(game, 1, '6.23', `the defense of ${port.name}`, [{ reason: 'port', value: port.rating }]);
  const hidden = [{ reason: 'senior leader', value: box.leader(leader).rating }];
  const roll = rollDice(game, 1, '6.23', `the attack on ${port.name}`, hidden);
  const captured = roll.total > defense.total;
  const owner = captured ? newOwner(game, side, port, leader) : must(game.state.ports[id]);
  const event = { type: 'portAttacked', rule: '6.23', side, port: id, defense, captured, owner } as const;
  confide(game, side, { ...event, attack: roll }, { ...event, attack: announced(roll, hidden) });
  if (!captured) return;
  game.edit('ports')[id] = owner;
  seizeForcesIn(game, enemyOf(side), (it) => it === id, '6.23');
}

function finish(game: Play, side: Side): void {
  game.next(side === 'england' ? { kind: 'capture', side: 'europe', tried: [] } : { kind: 'score' });
}

/** Each side, England first, may attack one port from each area that it holds. A decoy's owner is asked as well. */
export const capture = decision('capture', {
  takes: ['attackPort', 'done'],
  ask: (position, { side, tried }) =>
    targets(position, side, tried).length > 0
      ? { player: position.state.seats[side], kind: 'capture', rule: '6.23', prompt: 'Attack a port, or finish.' }
      : null,
  offers: (position, { side, tried }, player) => [
    ...targets(position, side, tried)
      .filter((port) => !strengthFault(position, side, port))
      .flatMap((port) =>
        seniors(position, side, port).map((leader) => ({ type: 'attackPort', player, port: port.id, leader }) as const),
      ),
    { type: 'done', player },
  ],
  refuse: (position, { side, tried }, action) =>
    refuse(position, action, (order) => {
      if (order.type === 'done') return null;
      const port = componentsOf(position.pack).port(order.port);
      const repeated = tried.includes(port.area) ? 'ONE_ATTACK_PER_AREA' : null;
      return targetFault(position.state, side, port) ?? repeated ?? strengthFault(position, side, port) ?? 'NOT_SENIOR';
    }),
  answer(game, frame, order) {
    if (order.type === 'done') {
      finish(game, frame.side);
      return;
    }
    attack(game, frame.side, order);
    game.next({ ...frame, tried: [...frame.tried, componentsOf(game.pack).port(order.port).area] });
  },
  otherwise: (game, { side }) => finish(game, side),
});
