// What an event does at the moment when it is played. Most only come into force, for another rule to find.
import { must } from '@age-of-sail/core';
import { activeShip, editShip, gapToEnemy, shipOf, shipsNear } from '../fleet/ships.js';
import { editSide } from '../fleet/sides.js';
import { announce } from '../gunnery/declare.js';
import { LONGEST_RANGE } from '../gunnery/targets.js';
import { quality, when } from '../rolls.js';
import type { Aim, Game, Ship } from '../types.js';
import { broadsidesBearing } from './moments.js';
import type { CardUse } from './uses.js';

function raiseBreeze(game: Game, side: string, centre: Ship): void {
  const roll = game.roll({ die: 'd10', label: 'the reach of the breeze', rule: '4.8.2' });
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
    when(gap <= 5, 'enemy near', 2),
    when(gap >= 11, 'enemy far off', -1),
    quality(game.state, ship, -1),
  ];
  const roll = game.roll({ die: 'd10', label: `${ship.name}'s repairs`, rule: '4.8.2', modifiers });
  const field = part === 'hull' ? 'hullHits' : 'riggingHits';
  const hits = Math.min(ship[field], roll.total < 0 ? 3 : roll.total <= 2 ? 2 : roll.total <= 6 ? 1 : 0);
  editShip(game, ship.id)[field] -= hits;
  game.emit({ type: 'repaired', rule: '4.8.2', ship: ship.id, roll, part, hits });
}

function fireAsSheBears(game: Game, ship: Ship): void {
  const mover = activeShip(game.state);
  const [guns] = broadsidesBearing(game.state, ship, mover, shipsNear(game.state, mover, LONGEST_RANGE + 1));
  game.next(announce(game, { ship: ship.id, target: mover.id, guns: must(guns) }, 'asSheBears'));
}

/** Carries out an event, or brings it into force. */
export function carryOutEvent(game: Game, side: string, use: CardUse, id: string | null): void {
  const ship = (): Ship => shipOf(game.state, must(id));
  if (use === 'localBreezes') raiseBreeze(game, side, ship());
  else if (use === 'carpentersMates') repair(game, ship(), 'hull');
  else if (use === 'riggingRepairs') repair(game, ship(), 'rigging');
  else if (use === 'fireAsSheBears') fireAsSheBears(game, ship());
  else if (use === 'miscommunication') editShip(game, must(id)).command = null;
  else game.edit('effects').push({ use, side, ship: id });
  if (use === 'seizeInitiative' || use === 'blindEye') editSide(game, side).shuffleDue = true;
}
