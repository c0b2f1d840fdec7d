// The computer's answer to each kind of decision.

import { bestOf, must, ofType, sumBy } from '@age-of-sail/core/authoring';
import { opposite } from '../model/compass.js';
import type { Ship } from '../model/pieces.js';
import { activeShip, gapToEnemy, isStranded, marinesOf, shipOf } from '../model/ships.js';
import { audacityOf } from '../model/sides.js';
import type { Pack } from '../pack/schema.js';
import type { Action, View } from '../rules/builders.js';
import type { DecisionKind } from '../rules/index.js';
import { grappledEnemies, meleeStrength } from '../rules/melee/strength.js';
import { berthToTake, commandToForm, edgeToEnter, headingToTake, shipToActivate, unitToActivate } from './admiral.js';
import { orderFor, wantsFullSail } from './captain.js';
import { cardToDiscard, cardToLead, cardToRally, cardToReload, eventToPlay } from './cards.js';
import { shotWorth } from './gunner.js';

type Chooser = (view: View, legal: readonly Action[], pack: Pack) => Action | undefined;

/** What the computer bids for each point by which the bolder side's audacity leads, after the first. */
const FAIR_BID = 2;

/** The best shot, if it is worth more than the broadside might do later. */
function shotInDefence(view: View, legal: readonly Action[], pack: Pack, patience: number): Action | undefined {
  const margin = (shot: Action<'fire'>): number =>
    shotWorth(view, pack, shot) - patience - (shipOf(view, shot.ship).activated ? 0.5 : 1.2);
  const best = bestOf(ofType(legal, 'fire'), margin);
  return best && margin(best) > 0 ? best : undefined;
}

/** The side on which the chooser's guns are loaded and the enemy's are not. */
function sideToPass(view: View, legal: readonly Action[]): Action | undefined {
  return bestOf(ofType(legal, 'passAlong'), ({ ship, other, broadside }) => {
    const [mover, passed] = [shipOf(view, ship), shipOf(view, other)];
    const moverFired = Number(mover.fired[mover.heading === passed.heading ? opposite(broadside) : broadside]);
    const passedFired = Number(passed.fired[broadside]);
    if (mover.side === passed.side) return moverFired + passedFired;
    return (passedFired - moverFired) * (mover.side === view.side ? 1 : -1);
  });
}

function isWorthBoarding(view: View, { ship: id }: Action<'board'>): boolean {
  const ship = shipOf(view, id);
  const defence = sumBy(grappledEnemies(view, ship), (enemy) => (enemy.struck ? 1 : meleeStrength(view, enemy)));
  return meleeStrength(view, ship) >= defence;
}

/** A tow is let go near the enemy, or if either end of it has been lost or has grounded. */
function isWorthCastingOff(view: View, towed: Ship): boolean {
  const tug = shipOf(view, towed.towedBy ?? towed.id);
  return gapToEnemy(view, towed) <= 8 || tug.side !== towed.side || tug.struck || isStranded(view, tug);
}

function bid(view: View, legal: readonly Action[]): Action | undefined {
  const lead = Math.abs(audacityOf(view, view.sides[0].id) - audacityOf(view, view.sides[1].id));
  return ofType(legal, 'bid').findLast(({ amount }) => amount <= FAIR_BID * Math.max(0, lead - 1));
}

const CHOOSERS: Readonly<Partial<Record<DecisionKind, Chooser>>> = {
  sealedBid: bid,
  bid,
  chooseEdge: edgeToEnter,
  deploy: berthToTake,
  face: headingToTake,
  openingSail: (view, legal) =>
    ofType(legal, 'setFullSail').find(
      ({ ship }) => gapToEnemy(view, shipOf(view, ship)) > 14 && wantsFullSail(view, shipOf(view, ship)),
    ),
  formCommand: commandToForm,
  addToCommand: (_view, legal) => ofType(legal, 'addAllToCommand')[0],
  activate: unitToActivate,
  nextShip: shipToActivate,
  sail: (view, legal, pack) => cardToReload(view, legal) ?? cardToRally(view, legal) ?? orderFor(view, pack, legal),
  aim: (view, legal, pack) =>
    bestOf(ofType(legal, 'shoot'), (shot) => shotWorth(view, pack, shot, shot.aim) + Number(shot.rake)),
  defensiveFire: (view, legal, pack) => shotInDefence(view, legal, pack, 0),
  fireAtMover: (view, legal, pack) => shotInDefence(view, legal, pack, view.activation?.way.left ? 1 : 0.3),
  grappleFire: (_view, legal) => ofType(legal, 'fire')[0],
  evade: (_view, legal) => ofType(legal, 'evade')[0],
  passAlong: sideToPass,
  cross: (view, legal) =>
    ofType(legal, 'cross').find(({ end }) => (end === 'stern') === (activeShip(view).side === view.side)),
  board: (view, legal) => ofType(legal, 'board').find((order) => isWorthBoarding(view, order)),
  allot: (_view, legal) => ofType(legal, 'allot').at(-1),
  takeLoss: (view, legal) => bestOf(ofType(legal, 'takeLoss'), ({ ship }) => marinesOf(shipOf(view, ship))),
  boardAcross: (_view, legal) => ofType(legal, 'boardAcross')[0],
  castOff: (view, legal) => ofType(legal, 'castOff').find(({ ship }) => isWorthCastingOff(view, shipOf(view, ship))),
  discard: (view, legal, pack) => cardToDiscard(view, pack, legal),
  chooseCard: (view, legal, pack) => cardToLead(view, pack, legal),
  playCard: eventToPlay,
  cardTarget: (view, legal) => ofType(legal, 'reload', 'nameShip').find(({ ship }) => ship === view.activation?.ship),
};

/** The computer's choice. Where it has no opinion it declines, or takes the first offer. */
export function suggest(view: View, legal: readonly Action[], pack: Pack): Action {
  const kind = view.pending.find(({ player }) => player === view.player)?.kind;
  return (kind && CHOOSERS[kind]?.(view, legal, pack)) ?? ofType(legal, 'pass', 'done')[0] ?? must(legal[0]);
}
