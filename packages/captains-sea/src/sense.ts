// Is a well-formed state possible?
import { idsOf, quoted, type Report, reportRepeats, reportUnknownIds, within } from '@age-of-sail/core';
import { sameSquare } from './concepts/grid.js';
import { windPosition } from './concepts/wind.js';
import { isOnMap } from './maneuver/map-edge.js';
import { costOf } from './maneuver/panel.js';
import { cardOf } from './pack/look-up.js';
import { phaseAfter } from './sequence.js';
import { inAction, isGrappled, type Load, type Ship } from './ship.js';
import { shipsOf } from './sides.js';
import { SECTIONS, SIDES } from './terms.js';
import type { Context, Frame, State } from './types.js';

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

function checkCompany(state: State, ship: Ship, report: Report): void {
  if (state.ships.filter((other) => inAction(other) && sameSquare(other, ship)).length > 2) {
    report(['x'], 'is a square with more than two ships');
  }
  const enemy = state.ships.find(({ id }) => id === ship.closeAction?.enemy);
  const isAlongside =
    enemy &&
    inAction(enemy) &&
    enemy.side !== ship.side &&
    sameSquare(enemy, ship) &&
    enemy.closeAction?.enemy === ship.id;
  if (ship.closeAction && !isAlongside)
    report(['closeAction', 'enemy'], 'is not an enemy in her square that names her too');
  if (isGrappled(ship) && !(enemy && isGrappled(enemy))) report(['grapple'], 'needs a grappled enemy alongside');
}

function checkCards({ state, pack }: Context, report: Report): void {
  const hands = SIDES.flatMap((side) => state.sides[side].hand);
  for (const { id, copies, type } of pack.bridgeDeck.cards) {
    if (type === 'playNow' && hands.includes(id)) report(['sides'], `hold the Play Now card ${quoted(id)}`);
    if ([...hands, ...state.discards].filter((card) => card === id).length > copies) {
      report(['discards'], `and the hands have more than the deck's ${copies} of ${quoted(id)}`);
    }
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

function checkFrame(state: State, frame: Frame, report: Report): void {
  const isOfAttack = frame.kind === 'roll' ? ['attack', 'defense', 'damage'].includes(frame.roll) : 'attack' in frame;
  if (isOfAttack && 'attack' in frame && !state.attacks[frame.attack ?? -1])
    report(['attack'], 'is not one of the attacks');
  if ('ships' in frame) reportRepeats(frame.ships, within(report, 'ships'));
  if (frame.kind === 'roll')
    reportRepeats(
      frame.throws.map(({ ship }) => ship),
      within(report, 'throws'),
      'ship',
    );
  if (frame.kind === 'openBid') {
    for (const seat of [frame.player, frame.standing?.side]) {
      if (seat && !state.players.includes(seat)) report([], `names ${quoted(seat)}, which is not a seat`);
    }
  }
}

function checkAgenda(state: State, report: Report): void {
  const [last, ...before] = state.agenda;
  if (!last) return;
  // Alone, the frame is about to begin its phase; under others, it waits for the present phase to end.
  if (last.kind !== 'phase' || (before.length > 0 && last.phase !== phaseAfter(state.phase))) {
    report([0], 'must carry the game on to the next phase');
  }
  let attacksAreCleared = false;
  let plots = 0;
  for (let index = state.agenda.length - 1; index > 0; index--) {
    const frame = state.agenda[index];
    if (!frame) continue;
    if (frame.kind === 'phase') report([index], 'begins a phase inside another');
    if (frame.kind === 'plot' && ++plots > 1) report([index], 'selects the same maneuvers again');
    checkFrame(attacksAreCleared ? { ...state, attacks: [] } : state, frame, within(report, index));
    attacksAreCleared ||= frame.kind === 'ceaseFire' || frame.kind === 'openFire';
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
  checkAgenda(state, within(report, 'agenda'));
  for (const [index, ship] of ships.entries()) {
    const inShip = within(report, 'ships', index);
    checkTracks(context, ship, inShip);
    if (!inAction(ship)) continue;
    checkSailing(context, ship, inShip);
    checkCompany(state, ship, inShip);
  }
}
