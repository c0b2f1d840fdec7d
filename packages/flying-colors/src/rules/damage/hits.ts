import { defineRule } from '@age-of-sail/core/authoring';
import { commandersAboard } from '../../model/commanders.js';
import { hitFields } from '../../model/effects.js';
import { isLarge } from '../../model/hull.js';
import { shipId } from '../../model/ids.js';
import { isAfloat, isBattery, shipOf } from '../../model/ships.js';
import { type Blow, blowSchema, type Hits, hitsSchema, NO_HITS, totalOf } from '../../model/shots.js';
import { openWindow } from '../basics/card-moments.js';
import { editShip } from '../basics/ships.js';
import { effect, type Game, procedure } from '../builders.js';
import { checkAtOnce } from '../victory/break-checks.js';
import { rollForFire } from './ignition.js';
import { markRigging } from './rigging.js';
import { sink } from './sinking.js';

const parts = defineRule({
  sections: ['3.7.11', '2.2.1.2'],
  frames: {
    /** Marks the hits of one shot. */
    blow: { blow: blowSchema },
  },
  events: {
    /** Hits were marked on a ship. */
    hit: {
      ship: shipId,
      /** What did it. A house rule's hits are an `effect`. */
      cause: blowSchema.shape.cause,
      hits: hitsSchema,
    },
    /** A ship's counter was turned to its Damaged face. */
    damaged: { ship: shipId },
  },
  effects: {
    /** Marks hits on a ship, with all that follows: she may be Damaged or dismasted, and her commanders are at risk. */
    hit: { ship: shipId, ...hitFields },
  },
});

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

/** Marks hits, rolls for a fire, and puts each commander aboard at risk. */
export function markHits(game: Game, { ship: id, by, cause, hits, mayIgnite }: Blow, rule = '3.7.11'): void {
  if (totalOf(hits) === 0 || !isAfloat(shipOf(game.state, id))) return;
  game.emit({ type: 'hit', rule, ship: id, cause, hits });
  markHull(game, id, hits.hull);
  markRigging(game, id, hits.rigging);
  const ship = editShip(game, id);
  ship.marineHits = Math.min(MOST_MARINE_HITS, ship.marineHits + hits.marines);
  if (by && isLarge(ship) && !isLarge(shipOf(game.state, by)) && !ship.provokedBy.includes(by)) {
    ship.provokedBy = [...ship.provokedBy, by];
  }
  if (mayIgnite) rollForFire(game, ship, hits);
  if (cause === 'chaser') return;
  for (const { id: commander } of commandersAboard(game.state, id)) game.next({ kind: 'casualty', commander });
}

/** Hits that come from no gun. */
export const blowFrom = (ship: string, cause: Blow['cause'], hits: Partial<Hits>): Blow => ({
  ship,
  by: null,
  cause,
  hits: { ...NO_HITS, ...hits },
  mayIgnite: false,
  shot: null,
});

/** Marking hits, and what they do. */
export const hits = parts.with(
  procedure('blow', {
    run(game, { blow }) {
      markHits(game, blow);
      if (game.state.options.suddenBreakChecks) game.next({ kind: 'suddenEnd' });
      if (!game.state.options.initiativeCards || !blow.shot || totalOf(blow.hits) === 0) return;
      openWindow(game, 'hit', [blow.ship]);
      game.next({ kind: 'criticalHit', blow });
    },
  }),
  effect('hit', (game, { ship, track, hits }, rule) => {
    if (track === 'hull' || !isBattery(shipOf(game.state, ship)))
      markHits(game, blowFrom(ship, 'effect', { [track]: hits }), rule);
  }),
);
