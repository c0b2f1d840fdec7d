// Does each frame fit the position?
import { idsOf, quoted, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import { MOST_CARDS } from './cards/hand.js';
import { DAMAGE_DICE } from './gunnery/resolve.js';
import { enemiesInSquare } from './maneuver/stacking.js';
import { inAction, isGrappled, isUnderWay, type Ship } from './ship.js';
import { shipOf } from './sides.js';
import type { RollKind } from './terms.js';
import type { Frame, State, Throw } from './types.js';

const WITH_ATTACK: readonly RollKind[] = ['attack', 'defense', 'damage'];
const WITH_TRACK: readonly RollKind[] = ['doubleShot', 'repair'];
/** Rolls that are read from a table, or against each other, and so need no number. */
const OPEN_ENDED: readonly RollKind[] = ['initiative', 'hullBonus', 'damage'];
/** Rolls for which several ships throw at once. */
const SHARED: readonly RollKind[] = ['initiative', 'hullBonus', 'melee', 'strain', 'strike'];
/** The modifiers that the rules can give, and one for each card of two hands. */
const MOST_MODIFIERS = 6 + 2 * MOST_CARDS;

/** Whether a ship has cause to make a roll. */
function isRolling(state: State, { roll, attack }: Frame<'roll'>, ship: Ship, { dice }: Throw): boolean {
  switch (roll) {
    case 'hullBonus':
      return !ship.irons;
    case 'tack':
      return ship.irons !== null && isUnderWay(ship);
    case 'attack':
      return state.attacks[attack ?? -1]?.ship === ship.id;
    case 'defense':
      return state.attacks[attack ?? -1]?.target === ship.id;
    case 'damage':
      return state.attacks[attack ?? -1]?.ship === ship.id && dice === DAMAGE_DICE;
    case 'grapple':
      return (
        isUnderWay(ship) &&
        state.ships.some(
          (enemy) => enemy.id === ship.closeAction?.enemy && enemy.closeAction?.enemy === ship.id && isUnderWay(enemy),
        )
      );
    case 'melee':
      return [state.melee?.attacker, state.melee?.defender].some(
        (party) => party?.ship === ship.id && party.fighting === dice,
      );
    case 'strain':
      return ship.strain !== null;
    case 'disengage':
      return isGrappled(ship);
    default:
      return true;
  }
}

function checkRoll(state: State, frame: Frame<'roll'>, report: Report): void {
  const { roll, throws } = frame;
  const held = state.sides[0].hand.length + state.sides[1].hand.length;
  if (WITH_ATTACK.includes(roll) && !state.attacks[frame.attack ?? -1]) report(['attack'], 'is not one of the attacks');
  if (WITH_TRACK.includes(roll) && frame.track === null) report(['track'], 'must name a track');
  if (throws.length > 1 && !SHARED.includes(roll)) report(['throws'], "must be one ship's");
  if (roll === 'initiative' && new Set(throws.map(({ ship }) => shipOf(state, ship).side)).size < 2) {
    report(['throws'], 'must have a die for each side');
  }
  reportRepeats(frame.asking, within(report, 'asking'), 'side');
  reportRepeats(
    throws.map(({ ship }) => ship),
    within(report, 'throws'),
    'ship',
  );
  for (const [index, planned] of throws.entries()) {
    const { dice, bonuses, contrary, oddDie, needs, modifiers, cards } = planned;
    const ship = shipOf(state, planned.ship);
    const inThrow = within(report, 'throws', index);
    if (!inAction(ship) || !isRolling(state, frame, ship, planned))
      inThrow([], 'is not a roll that she has cause to make');
    if ((needs === null) !== OPEN_ENDED.includes(roll)) inThrow(['needs'], 'does not fit the kind of roll');
    if (bonuses > dice || contrary > bonuses || Math.abs(oddDie) > bonuses) inThrow(['bonuses'], 'do not fit the dice');
    if (Math.max(modifiers.length, cards.length) + held > MOST_MODIFIERS)
      inThrow(['modifiers'], 'are more than the cards allow');
  }
}

/** Steps that are scheduled before a ship may be lost, and then pass her by. */
const OUTLAST_A_LOSS: readonly Frame['kind'][] = ['workSail', 'disengage', 'board'];

/** Reports what is impossible in one frame. */
export function checkFrame(state: State, frame: Frame, report: Report): void {
  const named = 'ships' in frame ? frame.ships : 'ship' in frame ? [frame.ship] : [];
  reportRepeats(named, within(report, 'ships'));
  if (!OUTLAST_A_LOSS.includes(frame.kind) && !named.every((id) => inAction(shipOf(state, id)))) {
    report([], 'names a ship that is out of action');
  }
  switch (frame.kind) {
    case 'roll':
      checkRoll(state, frame, report);
      break;
    case 'attack':
      if (!state.attacks[frame.attack]) report(['attack'], 'is not one of the attacks');
      break;
    case 'oddDie': {
      const [fore, aft] = state.attacks.slice(frame.attack);
      if (!fore || fore.ship !== aft?.ship || fore.target !== aft.target)
        report(['attack'], 'is not the first of two attacks');
      break;
    }
    case 'freeTurn':
    case 'chooseTack': {
      const ship = shipOf(state, frame.ship);
      if (!isUnderWay(ship) || ship.plot) report(['ship'], 'is not free to turn');
      break;
    }
    case 'passingSide':
      if (!idsOf(enemiesInSquare(state, shipOf(state, frame.ship))).includes(frame.enemy)) {
        report(['enemy'], 'is not an enemy in her square');
      }
      break;
    case 'openBid':
      for (const seat of [frame.player, frame.standing?.side]) {
        if (seat && !state.players.includes(seat)) report([], `names ${quoted(seat)}, which is not a seat`);
      }
  }
}
