import { defineRule, must, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { CardUse } from '../../model/cards.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { gapToEnemy, shipOf, shipsNear } from '../../model/ships.js';
import { type Aim, aimSchema } from '../../model/shots.js';
import { editShip } from '../basics/ships.js';
import { commandQuality, editSide } from '../basics/sides.js';
import { type Game, when } from '../builders.js';

const parts = defineRule({
  sections: ['4.8.2'],
  events: {
    /** Local Breezes took effect. */
    breezeRose: {
      ship: shipId,
      roll: rollSchema,
      /** How many hexes from her it reaches. */
      radius: z.int(),
    },
    /** A repair was rolled. */
    repaired: {
      ship: shipId,
      roll: rollSchema,
      /** What was repaired. */
      part: aimSchema,
      /** How many hits were taken off. */
      hits: z.int(),
    },
  },
  rolls: {
    /** How far Local Breezes reach. */
    breeze: { ship: shipId },
    /** How much Carpenter's Mates or Rigging Repairs mend. */
    repair: { ship: shipId },
  },
});

function raiseBreeze(game: Game, side: string, centre: Ship): void {
  const roll = game.roll({ id: 'breeze', params: { ship: centre.id }, die: 'd10' });
  const radius = roll.total <= 3 ? 2 : roll.total <= 6 ? 4 : roll.total <= 8 ? 6 : 8;
  for (const { id } of [centre, ...shipsNear(game.state, centre, radius)]) {
    game.edit('effects').push({ use: 'localBreezes', side, ship: id });
  }
  game.emit({ type: 'breezeRose', rule: '4.8.2', ship: centre.id, roll, radius });
}

/** A repair never turns a counter back. */
function repair(game: Game, ship: Ship, part: Aim): void {
  const gap = gapToEnemy(game.state, ship);
  const modifiers = [
    when(gap <= 5, 'enemyNear', 2),
    when(gap >= 11, 'enemyFarOff', -1),
    commandQuality(game.state, ship, -1),
  ];
  const roll = game.roll({ id: 'repair', params: { ship: ship.id }, die: 'd10', modifiers });
  const field = part === 'hull' ? 'hullHits' : 'riggingHits';
  const hits = Math.min(ship[field], roll.total < 0 ? 3 : roll.total <= 2 ? 2 : roll.total <= 6 ? 1 : 0);
  editShip(game, ship.id)[field] -= hits;
  game.emit({ type: 'repaired', rule: '4.8.2', ship: ship.id, roll, part, hits });
}

/** Orders that reach the active ship make good a failed check, and free her of the out-of-command card's course. */
function takeCommand(game: Game): void {
  const activation = Object.assign(game.edit('activation'), { failedCheck: false, startedAdjacent: false });
  if (game.state.orders?.outOfCommandOption && activation.stage !== 'tacking') {
    Object.assign(activation, { helm: null, way: { ...activation.way, course: null } });
  }
}

/** Carries out an event, or brings it into force. */
export function carryOutEvent(game: Game, side: string, use: CardUse, id: string | null): void {
  const ship = (): Ship => shipOf(game.state, must(id));
  if (use === 'localBreezes') raiseBreeze(game, side, ship());
  else if (use === 'carpentersMates') repair(game, ship(), 'hull');
  else if (use === 'riggingRepairs') repair(game, ship(), 'rigging');
  else if (use === 'fireAsSheBears') game.next({ kind: 'asSheBears', ship: must(id) });
  else if (use === 'miscommunication') editShip(game, must(id)).command = null;
  else game.edit('effects').push({ use, side, ship: id });
  if (use === 'ordersFromTheAdmiral' && game.state.activation?.ship === id) takeCommand(game);
  if (use === 'seizeInitiative' || use === 'blindEye') editSide(game, side).shuffleDue = true;
  const extra = game.pack.deck.extras?.find((it) => it.id === use);
  if (extra && id) for (const effect of extra.effects) game.apply({ ...effect, ship: id }, '4.8.2');
}

/** What an event does when it is played. Most only come into force, for another rule to find. */
export const events = parts.with();
