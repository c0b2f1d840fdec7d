// The computer captain gives each legal action a worth, from the view alone, and takes the best. Passing is worth 0.

import type { Random } from '@age-of-sail/core';
import { bestOf, must, sumBy, sumOf } from '@age-of-sail/core/authoring';
import { stepped, turnedTo } from '../model/grid.js';
import { shipOf } from '../model/look-ups.js';
import { GUNS_OF, SECTIONS, SECTIONS_OF } from '../model/terms.js';
import type { Pack } from '../pack/schema.js';
import { facingBattery } from '../rules/basics/close-action.js';
import { grappleModifiers } from '../rules/boarding/grapple.js';
import { meleeModifiers, TO_WOUND } from '../rules/boarding/round.js';
import type { Action, View } from '../rules/builders.js';
import { tasksPicked } from '../rules/crew/assign.js';
import { cardWorth, heldWorth } from './cards.js';
import { shotWanted, shotWorth } from './gunner.js';
import { helmOf, strainRisk } from './helm.js';
import { isRipe, meleeStrength, type Outlook, outlookOf } from './outlook.js';
import { sailWanted, stationsOf } from './stations.js';

/** What a side is worth to the computer when it bids. */
const BID_LIMIT = 3;
/** Breaks ties, so that two computers do not mirror each other for ever. */
const WHIM = 0.01;

/** Works something out once for each ship. */
function perShip<Value>(work: (id: string) => Value): (id: string) => Value {
  const known = new Map<string, Value>();
  return (id) => {
    if (!known.has(id)) known.set(id, work(id));
    return known.get(id) as Value;
  };
}

/** Above 0 if the points now standing by would probably win a melee. */
const meleeEdge = ({ ship, enemy }: Outlook): number =>
  meleeStrength(ship, ship.meleePoints) - 1.2 * meleeStrength(enemy, enemy.meleePoints);

/** It wants the stronger side, whose multiplier is the smaller. A sealed bid is its limit; an open one creeps up. */
function bidWorth(view: View, { side, points }: Action<'bid'>): number {
  const least = Math.min(...view.sides.map(({ multiplier }) => multiplier));
  const isWanted = view.sides.some(({ name, multiplier }) => name === side && multiplier === least);
  if (!isWanted || points > BID_LIMIT) return -1 - points;
  return 1 + (view.options.bidding?.method === 'open' ? BID_LIMIT - points : points);
}

/** The side on which the mover should lie, for the sake of whichever of the two ships is ours. */
function sideWorth({ ship: mover, enemy: stationary }: Outlook, { side, player }: Action<'passingSide'>): number {
  const guns = (ship: typeof mover, battery: typeof side) =>
    sumBy(SECTIONS_OF[battery], (it) => (ship.loads[it].stage === 'loaded' ? ship.tasks[GUNS_OF[it]] : 0));
  const forMover = guns(mover, facingBattery(mover, stationary, side)) - guns(stationary, side);
  return mover.player === player ? forMover : -forMover;
}

/** The expected hits of a split, where support goes to the dice that need it least. */
function splitWorth({ view, pack, ship }: Outlook, fighting: number): number {
  if (fighting === 0) return -1;
  const role = view.melee?.attacker.ship === ship.id ? 'attacker' : 'defender';
  const chance = Math.max(0, Math.min(6, 7 - TO_WOUND + sumOf(meleeModifiers(pack, ship, role)))) / 6;
  const support = ship.meleePoints - fighting;
  return fighting * chance + Math.min(fighting * (1 - chance), support * 0.6, Math.sqrt((support * fighting) / 5));
}

function appraiser(view: View, pack: Pack): (action: Action) => number {
  const outlook = perShip((id) => outlookOf(view, pack, id));
  const helm = perShip((id) => helmOf(outlook(id)));
  const stations = perShip((id) => stationsOf(outlook(id)));
  return (action) => {
    switch (action.type) {
      case 'pass':
      case 'done':
        return 0;
      case 'applyEffect':
        return -1;
      case 'bid':
        return bidWorth(view, action);
      case 'setSail':
        return action.sail === sailWanted(outlook(action.ship)) ? 1 : -1;
      case 'load':
        return action.shot === shotWanted(outlook(action.ship)) ? 1 : -1;
      case 'assignCrew': {
        const wanted = stations(action.ship)[action.task];
        return action.points === wanted && tasksPicked(view.picks, action.ship)[action.task] < wanted ? 1 : -1;
      }
      case 'playCard':
      case 'discardForBonus':
        return cardWorth(view, action);
      case 'discard':
        return -heldWorth(must(view.hand.find(({ id }) => id === action.card)));
      case 'plot':
        return (
          helm(action.ship).ofManeuver(action.maneuver) -
          0.2 * strainRisk(shipOf(view, action.ship), action.strain ?? 0)
        );
      case 'turn': {
        const ship = shipOf(view, action.ship);
        const { ofPose } = helm(action.ship);
        return (
          ofPose({ x: ship.x, y: ship.y, heading: turnedTo(ship.heading, action.to) }, { noWear: true }) - ofPose(ship)
        );
      }
      case 'strain': {
        const ship = shipOf(view, action.ship);
        const { ofPose, strainCost } = helm(action.ship);
        const moved = ofPose(
          { ...stepped(ship, ship.heading), heading: ship.heading },
          { noWear: false, noBackSail: false },
        );
        return moved - ofPose(ship) - 1.3 * strainCost - 0.2 * strainRisk(ship, action.strain);
      }
      // The ship that arrives last in a crossing rakes the stern, so it lets the enemy go first.
      case 'moveFirst':
        return shipOf(view, action.ship).player === action.player ? -1 : 1;
      case 'passingSide':
        return sideWorth(outlook(action.ship), action);
      case 'fire':
        return shotWorth(outlook(action.ship), action);
      case 'fireChaser':
        return 0.2;
      case 'placeOddDie':
        return (
          view.attacks.flatMap(({ sections }) => sections).find(({ section }) => section === action.section)?.dice ?? 0
        );
      case 'placeHits': {
        const { hull, tasks } = shipOf(view, action.ship);
        const left = SECTIONS.map((it) => ({ boxes: hull[it] - action.hits[it], gunners: tasks[GUNS_OF[it]] }));
        return sumBy(left, ({ boxes, gunners }) => Math.min(boxes, gunners) - (boxes === 0 ? 2 : 0));
      }
      case 'loseCrew': {
        const { hull, tasks } = shipOf(view, action.ship);
        const section = SECTIONS.find((it) => GUNS_OF[it] === action.task);
        return section ? 2 * Math.min(1, tasks[action.task] - hull[section]) - 1 : 0;
      }
      case 'grapple': {
        const nearest = outlook(action.ship);
        const { ship, lead } = nearest;
        const enemy = action.enemy ? shipOf(view, action.enemy) : nearest.enemy;
        const isFutile = sumOf(grappleModifiers(pack, ship, enemy)) < -1 || !isRipe(view, lead);
        return isFutile ? -1 : meleeEdge({ ...nearest, enemy }) - 1;
      }
      case 'board':
        return meleeEdge(outlook(action.ship)) + 0.1;
      case 'splitCrew':
        return splitWorth(outlook(action.ship), action.fighting);
      case 'support': {
        const melee = must(view.melee);
        const party = melee.attacker.ship === action.ship ? melee.attacker : melee.defender;
        return 1 / ((party.needs ?? TO_WOUND) - must(party.results[action.die]));
      }
      case 'disengage': {
        const { ship, enemy } = outlook(action.ship);
        return 1.2 * meleeStrength(enemy) - meleeStrength(ship) + 0.1;
      }
    }
  };
}

/** The computer's choice among the legal actions. */
export function suggest(view: View, legal: readonly Action[], pack: Pack, random: Random): Action {
  const worthOf = appraiser(view, pack);
  const isHelm = legal[0]?.type === 'plot';
  return bestOf(legal, (action) => worthOf(action) + (isHelm ? WHIM * random.fraction() : 0)) ?? must(legal[0]);
}
