// What is impossible for the activation in a saved state.
import { type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import { findShip, isAfloat, isLinked, shipOf, shipsNear } from '../fleet/ships.js';
import { gapBetween } from '../sea/hull.js';
import type { Activation, Ship, State } from '../types.js';
import { MOST_POINTS } from './steps.js';
import { entryFor, isClearOf } from './waters.js';

/** Each half of an exchange holds at most a hit and a burst gun. */
const MOST_HELD = 4;

function checkPoints({ allowance, way }: Activation, report: Report): void {
  if (allowance > MOST_POINTS) report(['allowance'], `is more than ${MOST_POINTS}`);
  if (way.left + way.sinceTurn > allowance || 2 * way.backingLeft > allowance) {
    report(['way'], 'has more points than she was given');
  }
}

/** A ship that is on top of others must be one that can be put back, and can foul the first of them. */
function checkOverlap(state: State, ship: Ship, activation: Activation, report: Report): void {
  const { stage, crossings, entered, lastClear } = activation;
  const back = { ...ship, ...lastClear };
  if ((entered === null) !== (crossings.length === 0))
    report(['entered'], 'must name a ship just while she crosses one');
  if (entered === null) return;
  if ((stage !== 'sailing' && stage !== 'tacking' && stage !== 'stopped') || isLinked(state, ship.id) || ship.anchor) {
    report(['crossings'], 'are those of a ship that is not moving');
  }
  const isSound =
    entryFor(state, [ship])(back) === 'sea' &&
    isClearOf(
      shipsNear(state, back, 0).filter(({ id }) => id !== ship.id && id !== ship.tows),
      back,
    );
  if (!isSound || gapBetween(back, shipOf(state, entered)) !== 1)
    report(['lastClear'], 'must be clear water next to the ship that she entered');
}

/** Reports an activation that play could not have left. */
export function checkActivation(state: State, outer: Report): void {
  const { activation } = state;
  const ship = activation && findShip(state, activation.ship);
  if (!activation || !ship) return;
  const report = within(outer, 'activation');
  const { stage, held, calledOff, helm } = activation;
  for (const list of ['deeds', 'transfers', 'raked', 'balked'] as const)
    reportRepeats(activation[list], within(report, list), 'entry');
  reportRepeats(
    calledOff.map(({ target, guns }) => `${guns} ${target}`),
    within(report, 'calledOff'),
    'shot',
  );
  if (held.length > MOST_HELD) report(['held'], 'has more hits than one exchange can bring');
  checkPoints(activation, report);
  if (!isAfloat(ship)) return;
  if (helm && (stage === 'sailing' || stage === 'tacking')) report(['helm'], 'must be chosen before she moves');
  if (stage === 'swinging' && !ship.anchor) report(['stage'], 'needs an anchor');
  if (stage === 'anchoring' && (ship.anchor || ship.fullSail))
    report(['stage'], 'is not possible at anchor or under full sail');
  if (ship.towedBy && stage !== 'ready' && stage !== 'stopped' && stage !== 'done' && stage !== 'swinging')
    report(['stage'], 'is not possible in tow');
  const grappled = activation.grappling && shipOf(state, activation.grappling);
  if (grappled && (gapBetween(ship, grappled) !== 1 || activation.entered))
    report(['grappling'], 'must name an adjacent ship');
  checkOverlap(state, ship, activation, report);
}
