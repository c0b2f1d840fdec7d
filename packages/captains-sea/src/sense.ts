// Is a well-formed state possible?
import { idsOf, quoted, type Report, reportRepeats, reportUnknownIds, within } from '@age-of-sail/core/authoring';
import { windPosition } from './concepts/wind.js';
import { canOrder } from './gunnery/declare.js';
import { relationOf } from './maneuver/close-action.js';
import { isOnMap } from './maneuver/map-edge.js';
import { costOf } from './maneuver/panel.js';
import { enemiesInSquare } from './maneuver/stacking.js';
import { cardOf } from './pack/look-up.js';
import { checkAgenda } from './sense-of-agenda.js';
import { closeActionsOf, closeActionWith, enemiesOf, inAction, isGrappled, type Load, type Ship } from './ship.js';
import { shipOf, shipsOf } from './sides.js';
import { SECTIONS, SIDES } from './terms.js';
import type { Context, State } from './types.js';

function checkTracks({ pack }: Context, ship: Ship, report: Report): void {
  const card = cardOf(pack, ship);
  for (const track of ['rigging', 'crew'] as const) {
    if (ship[track] > card[track]) report([track], `is above the ${card[track]} on her card`);
  }
  for (const section of SECTIONS) {
    const boxes = card.sections[section].length;
    if (ship.hull[section] > boxes) report(['hull', section], `is above the ${boxes} on her card`);
    if (!isWhole(ship.loads[section]))
      report(['loads', section], 'has a shot or a due impulse that does not fit its stage');
  }
}

const isWhole = ({ stage, shot, due }: Load): boolean =>
  (stage === 'empty') === (shot === null) && (stage === 'loading') === (due !== null);

function checkSailing({ state, pack }: Context, ship: Ship, report: Report): void {
  const { plot, strain, heading } = ship;
  if (!isOnMap(pack.map, ship)) report(['x'], 'is off the map');
  if ((windPosition(heading, state.wind) === 'H') !== (ship.irons !== null))
    report(['irons'], 'does not fit her heading');
  if (strain?.block === null) report(['strain', 'block'], 'must be 1 or 2');
  if (!plot) return;
  if (plot.maneuver === null || plot.cost === null || plot.paid > plot.cost)
    report(['plot'], 'needs a maneuver and a cost no less than is paid');
  else if (costOf(pack.panel, heading, state.wind, plot.maneuver) === null)
    report(['plot', 'maneuver'], 'is not on her control panel');
}

/** §9.2 Whether a ship has just entered a square or turned in it, and how she lies against an enemy is still open. */
function isSettling({ agenda }: State, ship: Ship, enemy: Ship): boolean {
  const isOne = (id: string): boolean => id === ship.id || id === enemy.id;
  return agenda.some(
    (frame) =>
      (frame.kind === 'freeTurn' && isOne(frame.ship)) ||
      (frame.kind === 'passingSide' && isOne(frame.ship) && isOne(frame.enemy)) ||
      (frame.kind === 'roll' && frame.roll === 'tack' && frame.throws.some((it) => isOne(it.ship))),
  );
}

/** §9.2 In a crossing one ship rakes and the other has no guns bearing. Otherwise each has a battery. */
function liesAsHeaded(ship: Ship, enemy: Ship): boolean {
  const [own, hers] = [closeActionWith(ship, enemy.id), closeActionWith(enemy, ship.id)];
  if (!own || !hers) return false;
  if (relationOf(ship, enemy) !== 'crossing') return own.battery !== null && own.rake === null;
  return (own.battery === null) === (own.rake === null) && (own.rake === null) !== (hers.rake === null);
}

function checkCompany(state: State, ship: Ship, report: Report): void {
  const enemies = inAction(ship) ? enemiesInSquare(state, ship) : [];
  const named = closeActionsOf(ship).map(({ enemy }) => enemy);
  const isMutual = (id: string): boolean => enemies.some((enemy) => enemy.id === id && closeActionWith(enemy, ship.id));
  if (!named.every(isMutual)) report(['closeAction', 'enemy'], 'is not an enemy in her square that names her too');
  if (new Set(named).size < named.length || (named.length > 0 && !ship.closeAction)) {
    report(['alsoClose'], 'must list only the further enemies in her square');
  }
  for (const enemy of enemies) {
    if (state.outcome || isSettling(state, ship, enemy) || liesAsHeaded(ship, enemy)) continue;
    report(['closeAction'], `does not say how she lies against ${quoted(enemy.id)}, in her square`);
  }
  if (!isGrappled(ship)) return;
  const holding = enemies.find(({ id }) => id === ship.closeAction?.enemy);
  if (!holding || !isGrappled(holding) || holding.closeAction?.enemy !== ship.id)
    report(['grapple'], 'needs a grappled enemy alongside');
  if (ship.plot) report(['plot'], 'must be null while she is grappled');
}

function checkCards({ state, pack }: Context, report: Report): void {
  const hands = SIDES.flatMap((side) => state.sides[side].hand);
  const out = new Map<string, number>();
  for (const card of [...hands, ...state.discards]) out.set(card, (out.get(card) ?? 0) + 1);
  const held = new Set(hands);
  for (const { id, copies, type } of pack.bridgeDeck.cards) {
    if (type === 'playNow' && held.has(id)) report(['sides'], `hold the Play Now card ${quoted(id)}`);
    if ((out.get(id) ?? 0) > copies)
      report(['discards'], `and the hands have more than the deck's ${copies} of ${quoted(id)}`);
  }
}

/** §11.0, §15.0 The fire and the melee of a game that goes on. */
function checkFighting({ state, pack }: Context, report: Report): void {
  for (const [index, order] of state.orders.entries()) {
    const before = { ...state, orders: state.orders.slice(0, index) };
    if (!canOrder({ state: before, pack }, order)) report(['orders', index], 'is not an order that she could be given');
  }
  for (const [index, attack] of state.attacks.entries()) {
    const [ship, target] = [shipOf(state, attack.ship), shipOf(state, attack.target)];
    if (!inAction(ship) || !enemiesOf(state, ship).includes(target))
      report(['attacks', index], 'is not between enemies in action');
  }
  if (!state.melee) return;
  const attacker = shipOf(state, state.melee.attacker.ship);
  if (!isGrappled(attacker) || attacker.closeAction?.enemy !== state.melee.defender.ship) {
    report(['melee'], 'is not between two ships that are grappled together');
  }
}

function checkSides(state: State, report: Report): void {
  const seats = state.players.toSorted().join();
  for (const field of ['name', 'player'] as const) {
    const named = state.sides.map((side) => side[field]);
    if (named.toSorted().join() !== seats || named[0] === named[1])
      report(['sides', 1, field], 'must be the other of the two seats');
  }
  for (const side of SIDES) {
    const isPresent = state.outcome ? state.ships.some((ship) => ship.side === side) : shipsOf(state, side).length > 0;
    if (!isPresent) report(['ships'], `has no ship in action for the ${state.sides[side].name} side`);
  }
}

/** Reports what is impossible in a well-formed state. */
export function checkState(context: Context, report: Report): void {
  const { state, pack } = context;
  const { ships, sides, discards, orders, attacks, melee, agenda, events } = state;
  const shipIds = new Set(idsOf(ships));
  const cards = new Set(idsOf(pack.bridgeDeck.cards));
  reportRepeats(idsOf(ships), within(report, 'ships'));
  reportUnknownIds({ ships }, { id: new Set(idsOf(pack.ships)) }, report);
  reportUnknownIds(
    { sides, discards, orders, attacks, melee, agenda, events },
    { ship: shipIds, ships: shipIds, target: shipIds, enemy: shipIds, card: cards, hand: cards, discards: cards },
    report,
  );
  checkSides(state, report);
  checkCards(context, report);
  reportRepeats(
    state.smoke.map(({ x, y }) => `${x}, ${y}`),
    within(report, 'smoke'),
    'square',
  );
  for (const [index, ship] of ships.entries()) {
    const inShip = within(report, 'ships', index);
    checkTracks(context, ship, inShip);
    checkCompany(state, ship, inShip);
    if (inAction(ship)) checkSailing(context, ship, inShip);
  }
  if (state.outcome) return;
  checkAgenda(state, report);
  checkFighting(context, report);
}
