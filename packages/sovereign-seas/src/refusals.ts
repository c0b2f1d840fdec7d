import type { Refusal } from '@age-of-sail/core';
import { componentsOf } from './pack/components.js';
import type { Order, Position } from './types.js';

// Each cause has its rule, a subject for when none is named, and the rest of its sentence.
const causes = {
  UNKNOWN_AREA: ['3.2', 'That sea area', 'is not on the map.'],
  UNKNOWN_PORT: ['3.2', 'That port', 'is not on the map.'],
  UNKNOWN_SHIP: ['3.41', 'That ship', 'is not one of yours that can be chosen here.'],
  UNKNOWN_LEADER: ['3.45', 'That leader', 'is not one of yours that can be chosen here.'],
  UNKNOWN_SQUADRON: ['3.42', 'That squadron', 'is not one of yours that can be chosen here.'],
  ALREADY_CHOSEN: ['5.3', 'That counter', 'has been dealt with already, and a pick cannot be taken back.'],
  OUT_OF_ORDER: ['4.0', 'That counter', 'is not the next to be placed: take them in the order offered.'],
  ABOVE_BASE: ['5.0', 'A nation', 'still has more ships or leaders than its base force: demobilize more.'],
  NOT_CLOSEST_MATCH: ['11.L', 'That ship', 'is not among the unused ships most like the prize.'],
  SQUADRON_OPEN: ['5.3', 'A squadron', 'is still open: close it first.'],
  NO_SQUADRON_OPEN: ['5.3', 'No squadron', 'is open: form or keep one first.'],
  NOTHING_TO_KEEP: ['5.3', 'That squadron', "has none of last year's ships left: form it anew."],
  PLACED_LATER: ['3.7', 'A squadron', 'is placed only when both sides have finished forming theirs, at set-up.'],
  PORT_NEEDED: ['5.3', 'The open squadron', 'must be given a port before anything else.'],
  FOREIGN_PORT: [
    '6.61',
    'That port',
    "is not the nation's own, so a marker can start there only with a ship of its nation that lies there.",
  ],
  NOT_NATIONAL_PORT: ['5.1', 'That port', 'is not controlled by the nation of the ship or squadron.'],
  SHIP_ELSEWHERE: ['5.3', 'That ship', 'lies in another port, and cannot change port in a reorganization.'],
  WRONG_NATION: ['5.1', 'That counter', 'can join only a squadron with the marker, port or ships of its own nation.'],
  SHIPS_UNPLACED: ['5.1', 'A ship', 'has no place yet: put her in a squadron or berth her.'],
  NOT_LAST_SHIP: ['6.4', 'A leader', 'goes aboard the ship that was last added to the open squadron.'],
  SHIP_HAS_LEADER: ['7.4', 'That ship', 'already carries a leader.'],
  LEADER_NEEDS_SHIP: ['11.O', 'A Russian leader', 'needs a Russian ship in his squadron.'],
  SQUADRON_NEEDS_LEADER: ['3.7', 'A squadron', 'with ships needs a leader at set-up.'],
  HOME_PORT_EMPTY: [
    '3.7',
    'Each home port',
    'must get a squadron with a ship and a leader, and that would leave one without.',
  ],
  RUSSIANS_NEED_LEADER: ['11.O', 'Russian ships', 'need a Russian leader in their squadron.'],
  RUSSIANS_CONFINED: ['11.O', 'That place', 'is outside the European waters to which Russians are confined.'],
  PORT_FULL: ['6.21', 'That port', 'has no room for another of your squadrons.'],
  PORT_HOSTILE: ['6.2', 'That port', 'belongs to the enemy.'],
  PORT_DESTROYED: ['6.232', 'That port', 'has been destroyed.'],
  PORT_ELSEWHERE: ['6.1', 'That port', "does not open on the squadron's sea area."],
  NEUTRAL_PORT_AGAIN: ['6.22', 'That port', 'is neutral, and these ships must go to a friendly one this year.'],
  MUST_LEAVE_NEUTRAL: ['6.22', 'A squadron', 'must leave its neutral port before you pass.'],
  NEUTRAL_SHIPS_IDLE: [
    '6.22',
    'Ships in a neutral port',
    'must leave it: keep a marker and leaders for them, and put them all in a squadron that can sail.',
  ],
  ALREADY_MOVED: ['4.B', 'That squadron', 'has had its move this year.'],
  NO_LEADER: ['6.1', 'That squadron', 'has no leader aboard.'],
  TOO_FEW_LEADERS: ['6.4', 'That squadron', 'needs a leader within every stack of sixteen ships.'],
  NOT_ADJACENT: ['6.1', 'That sea area', "has no border with the squadron's own."],
  NOT_ENOUGH_POINTS: ['6.1', 'That sea area', 'costs more movement points than the squadron has left.'],
  BORDER_RECROSSED: ['6.1', 'That sea area', 'would begin the same free circuit again.'],
  CANNOT_STAY: [
    '6.5',
    'The squadron',
    'may not stay at sea with an enemy that it does not fight: go on, or enter a port.',
  ],
  CHOOSE_SURVIVOR: [
    '6.1',
    '"keep"',
    'must name one of the two squadrons when they combine under equal leaders, and be left out otherwise.',
  ],
  NO_BATTLE_TO_JOIN: ['6.5', 'The squadron', 'has no battle here that it may still try to join.'],
  NEED_NOT_RUN: [
    '6.5',
    'The squadron',
    'may exceed its allowance only to leave another squadron, and only if it has no clear way to a port within it, and would pass none.',
  ],
  RUNNING_FOR_PORT: ['6.5', 'The squadron', 'has exceeded its allowance, and must take a shortest way to its port.'],
  NOT_NEAREST_PORT: ['7.31', 'That port', 'is not among the nearest that are open.'],
  WEAR_UNASSIGNED: ['11.A1', 'Wear and tear', 'must all be given to ships.'],
  NO_BATTLE: ['4.C', 'That sea area', 'has no Battle marker.'],
  ENEMY_IN_AREA: ['7.2', 'That sea area', 'has an enemy squadron in it.'],
  NOT_NEAREST_SHIP: ['7.4', 'That ship', 'is not one of the two that are equally near the leader in question.'],
  NOT_TIED: ['7.33', 'That ship', 'is not in the least damaged group whose order is still open.'],
  PORT_NOT_CAPTURABLE: ['6.23', 'That port', 'is not an enemy port that can change hands.'],
  AREA_NOT_HELD: ['6.23', 'That port', 'can be attacked only by a squadron of two ships and a leader at sea off it.'],
  ONE_ATTACK_PER_AREA: ['6.23', 'That port', 'lies in an area from which you have attacked already this year.'],
  NOT_SENIOR: ['3.6', 'That leader', 'is not a senior leader of the squadron.'],
  OTHER_PORT_FIRST: ['6.231', 'That port', 'cannot fall before the port that guards it.'],
  PORT_ENGLISH_FOR_GOOD: ['6.231', 'That port', 'has fallen to England for good.'],
  SIEGE_TOO_SHORT: ['6.233', 'That port', 'falls only when England has held its area two years running.'],
  NO_DOCKYARD: ['9.2', 'That ship', 'is not in a friendly port.'],
  REPAIR_DELAYED: ['11.D', 'That ship', 'has not spent the whole year in her port.'],
  NOT_THAT_DAMAGED: ['9.2', 'That ship', 'has less damage than that.'],
  DOCKYARD_SPENT: ['9.2', 'That ship', 'lies in a port that has too few repair points left.'],
} as const;

/** A cause for refusing an order. Rule code returns it, and a sentence is built only for a refused action. */
export type Fault = keyof typeof causes;

/** The game's own refusal codes, each with its meaning. */
export const refusalCodes: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(causes).map(([code, [, subject, rest]]) => [code, `${subject} ${rest}`]),
);

/** What an order named, for its sentence: the name of a ship, leader, squadron, port or area. */
type Subjects = Readonly<Record<string, string | undefined>>;

/** The refusal for a fault, naming the ship, port and so on where the order named one. */
function refusalFor(fault: Fault, subjects: Subjects): Refusal {
  const [rule, subject, rest] = causes[fault];
  return { code: fault, rule, message: `${subjects[subject] ?? subject} ${rest}` };
}

/** The refusal of an order for a fault. An area or port that does not exist is reported first. */
export function refuse<Refused extends Order>(
  { pack }: Position,
  order: Refused,
  faultOf: (order: Refused) => Fault | null,
): Refusal | null {
  const box = componentsOf(pack);
  const ids: Partial<Record<'area' | 'port' | 'ship' | 'leader' | 'squadron' | 'type', string | null>> = order;
  if (ids.area && !box.has('area', ids.area)) return refusalFor('UNKNOWN_AREA', {});
  if (ids.port && !box.has('port', ids.port)) return refusalFor('UNKNOWN_PORT', {});
  const fault = faultOf(order);
  if (!fault) return null;
  const name = (kind: 'area' | 'port' | 'ship' | 'leader' | 'marker', id?: string | null) =>
    id && box.has(kind, id) ? box[kind](id).name : undefined;
  const [area, port] = [name('area', ids.area), name('port', ids.port)];
  const [ship, leader, squadron] = [name('ship', ids.ship), name('leader', ids.leader), name('marker', ids.squadron)];
  return refusalFor(fault, {
    'That sea area': area,
    'That port': port,
    'That place': area ?? port,
    'That ship': ship,
    'That leader': leader,
    'That squadron': squadron,
    'That counter': leader ?? ship ?? squadron,
  });
}
