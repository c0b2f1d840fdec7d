// The computer captain gives each legal action a worth, from the view alone, and takes the best. Passing is worth 0.

import type { Random } from '@age-of-sail/core';
import { bestOf, must, sumBy, sumOf } from '@age-of-sail/core/authoring';
import { turnedTo } from '../model/grid.js';
import { shipOf } from '../model/look-ups.js';
import { GUNS_OF, SECTIONS, SECTIONS_OF, type Shot } from '../model/terms.js';
import type { Pack } from '../pack/schema.js';
import { facingBattery } from '../rules/basics/close-action.js';
import { meleeModifiers, TO_WOUND } from '../rules/boarding/round.js';
import type { Action, View } from '../rules/builders.js';
import { bidding } from './bidding.js';
import { contactWorth, meleeWorth } from './boarders.js';
import { cardWorth, heldWorth } from './cards.js';
import { flightOf } from './flight.js';
import { ordersWorth, shotWanted } from './gunner.js';
import { type Helm, helmOf } from './helm.js';
import { type Outlook, outlookOf } from './outlook.js';
import { nextPick, stationsOf } from './stations.js';
import { strainRisk } from './straining.js';

/** Breaks ties, so that two computers do not mirror each other for ever. */
const WHIM = 0.01;
/** Enough, for each rigging hit risked, to choose between the Strain blocks. */
const BETTER_BLOCK = 0.2;

/** Works something out once for each key. */
function once<Value>(): (key: string, work: () => Value) => Value {
  let known: Map<string, Value> | undefined;
  return (key, work) => {
    known ??= new Map();
    if (!known.has(key)) known.set(key, work());
    return known.get(key) as Value;
  };
}

/** Above 0 if boarding now is better than waiting, lashed together, for all hands on both sides. */
function boardingWorth(outlook: Outlook): number {
  const [ours, hers] = [outlook.own.ship, outlook.foe.ship];
  const waiting = ours.grapple === 'grappled' ? 0.6 * contactWorth(outlook, ours.crew, hers.crew) : 0;
  return ours.meleePoints === 0 ? -1 : meleeWorth(outlook, ours.meleePoints, hers.meleePoints, true) - waiting;
}

/** The side on which the mover should lie, for the sake of whichever of the two ships is ours. */
function sideWorth(view: View, { ship, side, player }: Action<'passingSide'>): number {
  const mover = shipOf(view, ship);
  const stationary = shipOf(view, String(view.pending.find((it) => it.player === player)?.params?.enemy));
  const guns = (ship: typeof mover, battery: typeof side) =>
    sumBy(SECTIONS_OF[battery], (it) => (ship.loads[it].stage === 'loaded' ? ship.tasks[GUNS_OF[it]] : 0));
  const forMover = guns(mover, facingBattery(mover, stationary, side)) - guns(stationary, side);
  return mover.player === player ? forMover : -forMover;
}

/** The expected hits of a split, where support goes to the dice that need it least. */
function splitWorth(view: View, pack: Pack, { ship: id, fighting }: Action<'splitCrew'>): number {
  const ship = shipOf(view, id);
  if (fighting === 0) return -1;
  const role = view.melee?.attacker.ship === ship.id ? 'attacker' : 'defender';
  const chance = Math.max(0, Math.min(6, 7 - TO_WOUND + sumOf(meleeModifiers(pack, ship, role)))) / 6;
  const support = ship.meleePoints - fighting;
  return fighting * chance + Math.min(fighting * (1 - chance), support * 0.6, Math.sqrt((support * fighting) / 5));
}

/** Gives each action its worth. */
export function appraiser(view: View, pack: Pack): (action: Action) => number {
  const [outlooks, helms, batteries] = [once<Outlook>(), once<Helm>(), once<(action: Action<'fire'>) => number>()];
  const [shots, courses] = [once<Shot>(), once<number>()];
  const outlook = (id: string, enemy?: string): Outlook =>
    outlooks(enemy ? `${id} ${enemy}` : id, () => outlookOf(view, pack, id, enemy));
  const helm = (id: string): Helm => helms(id, () => (outlook(id).isFleeing ? flightOf : helmOf)(outlook(id)));
  const onCourse = (id: string): number => courses(id, () => helm(id).ofHeading());
  const bidWorth = view.phase === 'bidding' ? bidding(view, pack) : undefined;
  return (action) => {
    switch (action.type) {
      case 'pass':
      case 'done':
        return 0;
      case 'applyEffect':
      case 'assignCrew':
        return -1;
      case 'bid':
        return must(bidWorth)(action);
      case 'setSail':
        return action.sail === 'medium' ? 1 : -1;
      case 'load': {
        const battery = action.section.startsWith('port') ? 'port' : 'starboard';
        const wanted = shots(`${action.ship} ${battery}`, () => shotWanted(outlook(action.ship), battery));
        return action.shot === wanted ? 1 : -1;
      }
      case 'playCard':
      case 'discardForBonus':
        return cardWorth(view, action);
      case 'discard':
        return -heldWorth(must(view.hand.find(({ id }) => id === action.card)));
      case 'plot': {
        const { ship, maneuver, strain = 0 } = action;
        const worth = courses(`${ship} ${maneuver}`, () => helm(ship).ofManeuver(maneuver));
        return worth - BETTER_BLOCK * strainRisk(shipOf(view, ship), strain);
      }
      case 'turn': {
        const { heading, irons } = shipOf(view, action.ship);
        return helm(action.ship).ofHeading(turnedTo(heading, action.to)) - (irons ? 0 : onCourse(action.ship));
      }
      case 'strain': {
        const { ship, strain } = action;
        const worth = courses(`${ship} straining`, () => helm(ship).ofStraining());
        return worth - onCourse(ship) - BETTER_BLOCK * strainRisk(shipOf(view, ship), strain);
      }
      // The ship that arrives last in a crossing rakes the stern, so it lets the enemy go first.
      case 'moveFirst':
        return shipOf(view, action.ship).player === action.player ? -1 : 1;
      case 'passingSide':
        return sideWorth(view, action);
      case 'fire': {
        const { ship, target, battery } = action;
        return batteries(`${ship} ${target}`, () => ordersWorth(outlook(ship, target), battery))(action);
      }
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
      case 'grapple':
        return boardingWorth(outlook(action.ship, action.enemy));
      case 'board':
        return boardingWorth(outlook(action.ship));
      case 'splitCrew':
        return splitWorth(view, pack, action);
      case 'support': {
        const melee = must(view.melee);
        const party = melee.attacker.ship === action.ship ? melee.attacker : melee.defender;
        return 1 / ((party.needs ?? TO_WOUND) - must(party.results[action.die]));
      }
      case 'disengage': {
        const held = outlook(action.ship);
        return 0.5 * held.unit - contactWorth(held, held.own.ship.crew, held.foe.ship.crew);
      }
    }
  };
}

/** The computer's choice among the legal actions. */
export function suggest(view: View, legal: readonly Action[], pack: Pack, random: Random): Action {
  if (legal[0]?.type === 'assignCrew') return nextPick(legal, (ship) => stationsOf(outlookOf(view, pack, ship)));
  const worthOf = appraiser(view, pack);
  const isHelm = legal[0]?.type === 'plot';
  return bestOf(legal, (action) => worthOf(action) + (isHelm ? WHIM * random.fraction() : 0)) ?? must(legal[0]);
}
