// Whether the pieces of a well-formed state are possible ones. What a rule demands is in that rule's invariant.

import { idsOf, quoted, type Report, reportRepeats, reportUnknownIds, within } from '@age-of-sail/core/authoring';
import { shipOf, shipsOf } from '../model/look-ups.js';
import { inAction, type Load, type Ship } from '../model/ship.js';
import { SECTIONS, SIDES } from '../model/terms.js';
import { windPosition } from '../model/wind.js';
import { cardOf, isOnMap } from '../pack/look-ups.js';
import type { Context, Frame, State } from './builders.js';
import { costOf } from './maneuver/panel.js';
import { shipsNamed } from './places.js';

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

/** Steps that one cause can call for twice. */
const MAY_REPEAT: readonly string[] = [
  'handLimit',
  'moraleCheck',
  'morale',
  'hullHits',
  'crewHits',
  'casualties',
  'cardEffects',
  'byHand',
  'drawOne',
  'discardOne',
];
/** More than the longest agenda: a broadside from every section of six ships, with cards played on cards. */
const MOST_FRAMES = 400;

const IDENTIFYING_FIELDS = ['kind', 'ship', 'enemy', 'side', 'role', 'step', 'attack', 'track', 'section', 'end'];

/** Steps that are scheduled before a ship may be lost, and then pass her by. */
const OUTLAST_A_LOSS: readonly Frame['kind'][] = ['workSail', 'disengage', 'board'];

function checkSteps(state: State, report: Report): void {
  const seen = new Set<string>();
  for (const [index, frame] of state.agenda.entries()) {
    const [identity, ships] = [JSON.stringify(frame, IDENTIFYING_FIELDS), shipsNamed(frame)];
    if (seen.has(identity) && !MAY_REPEAT.includes(frame.kind === 'roll' ? frame.roll : frame.kind))
      report([index], 'repeats a step');
    seen.add(identity);
    reportRepeats(ships, within(report, index, 'ships'));
    if (!OUTLAST_A_LOSS.includes(frame.kind) && !ships.every((id) => inAction(shipOf(state, id)))) {
      report([index], 'names a ship that is out of action');
    }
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

    if (inAction(ship)) checkSailing(context, ship, inShip);
  }
  if (agenda.length > MOST_FRAMES) report(['agenda'], `has more than ${MOST_FRAMES} steps`);
  else checkSteps(state, within(report, 'agenda'));
}
