// Marking hits, and what they do (3.7.11).
import { endEffects, hasEffect, openWindow } from '../cards/effects.js';
import { commandersAboard } from '../fleet/commanders.js';
import { DISMASTED, editShip, isAfloat, isBattery, isDismasted, shipOf } from '../fleet/ships.js';
import { cellFor, NO_HITS, totalOf } from '../gunnery/hits.js';
import { canBearFullSail, changeSail } from '../movement/preparations.js';
import { check } from '../rolls.js';
import { isLarge } from '../sea/hull.js';
import { type Blow, type Game, type Hits, procedure } from '../types.js';
import { checkAtOnce } from '../victory/break.js';
import { sink } from './loss.js';

const MOST_MARINE_HITS = 20;

function markHull(game: Game, id: string, hits: number): void {
  const ship = editShip(game, id);
  const { front, back } = ship.counter;
  ship.hullHits += hits;
  if (!ship.damaged && ship.hullHits >= front.capacity && !isBattery(ship)) {
    ship.damaged = true;
    ship.retaken = false;
    ship.hullHits -= front.capacity;
    game.emit({ type: 'damaged', rule: '3.7.11', ship: id });
    checkAtOnce(game, ship);
  }
  ship.hullHits = Math.min(ship.hullHits, (ship.damaged ? back : front).capacity);
  // 4.6.2: a battery goes at once.
  if (isBattery(ship) && ship.hullHits === front.capacity) sink(game, id);
}

/** Marks rigging hits. Full sail goes with the sixth, and the masts with the fifteenth. */
export function markRigging(game: Game, id: string, hits: number): void {
  const ship = editShip(game, id);
  const hadMasts = !isDismasted(ship);
  ship.riggingHits = Math.min(DISMASTED, ship.riggingHits + hits);
  if (ship.fullSail && !canBearFullSail(ship)) changeSail(game, id, false);
  if (hadMasts && isDismasted(ship)) game.emit({ type: 'dismasted', rule: '3.7.11', ship: id });
}

/** Sets a ship on fire, unless she is burning already. */
export function ignite(game: Game, id: string): void {
  if (shipOf(game.state, id).onFire) return;
  editShip(game, id).onFire = true;
  game.emit({ type: 'caughtFire', rule: '3.7.11', ship: id });
}

/** Marks hits, rolls for a fire, and puts each commander aboard at risk. */
export function inflict(game: Game, { ship: id, by, cause, hits, mayIgnite }: Blow): void {
  if (totalOf(hits) === 0 || !isAfloat(shipOf(game.state, id))) return;
  game.emit({ type: 'hit', rule: '3.7.11', ship: id, cause, hits });
  markHull(game, id, hits.hull);
  markRigging(game, id, hits.rigging);
  const ship = editShip(game, id);
  ship.marineHits = Math.min(MOST_MARINE_HITS, ship.marineHits + hits.marines);
  if (by && isLarge(ship) && !isLarge(shipOf(game.state, by)) && !ship.provokedBy.includes(by)) {
    ship.provokedBy = [...ship.provokedBy, by];
  }
  const catches = (total: number): boolean => total !== 9 && total <= hits.hull + hits.rigging;
  if (mayIgnite && !ship.onFire && !isBattery(ship) && check(game, 'ignition', ship, [], catches)) ignite(game, id);
  if (cause === 'chaser') return;
  for (const { id: commander } of commandersAboard(game.state, id)) game.next({ kind: 'casualty', commander });
}

/** Hits that come from no gun. */
export const mishap = (ship: string, cause: Blow['cause'], hits: Partial<Hits>): Blow => ({
  ship,
  by: null,
  cause,
  hits: { ...NO_HITS, ...hits },
  mayIgnite: false,
  shot: null,
});

/** Marks the hits of one shot. */
export const blow = procedure('blow', (game, { blow }) => {
  inflict(game, blow);
  if (game.state.options.suddenBreakChecks) game.next({ kind: 'suddenEnd' });
  if (!game.state.options.initiativeCards || !blow.shot || totalOf(blow.hits) === 0) return;
  openWindow(game, 'hit', [blow.ship]);
  game.next({ kind: 'criticalHit', blow });
});

/** If a Critical Hit was played, rolls for a second, unmodified result on the same table. */
export const criticalHit = procedure('criticalHit', (game, { blow }) => {
  const ship = shipOf(game.state, blow.ship);
  const { shot } = blow;
  if (!shot || !hasEffect(game.state, 'criticalHit', ship.id)) return;
  endEffects(game, 'roll');
  if (!check(game, 'criticalHit', ship, [], (total) => total <= shot.printed >> 1)) return;
  const roll = game.roll({ die: 'd10', label: `the critical hit on ${ship.name}`, rule: '4.8.2' });
  const result = cellFor(game.pack, ship, shot.aim, shot.firepower, roll.total);
  const hits = isBattery(ship) ? { ...NO_HITS, hull: result.hits.hull } : result.hits;
  game.emit({ type: 'criticalHit', rule: '4.8.2', ship: ship.id, roll, hits });
  inflict(game, { ...blow, cause: 'criticalHit', hits, mayIgnite: result.mayIgnite });
});
