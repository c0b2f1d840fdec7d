import { clamp, defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { hitFields, type Marker, markerSchema, moveMarkerFields } from '../../model/effects.js';
import { shipOf } from '../../model/look-ups.js';
import { inAction, type Ship } from '../../model/ship.js';
import { MORALE_TRACK, qualitySchema, shipId } from '../../model/terms.js';
import { cardOf } from '../../pack/look-ups.js';
import type { ShipCard } from '../../pack/schema.js';
import { editShip } from '../basics/command.js';
import { type Effect, effect, type Game } from '../builders.js';
import { canCarryMediumSail } from '../crew/tasks.js';
import { hitHull, NO_HITS } from '../damage/hull.js';
import { shiftMorale } from '../damage/morale.js';
import { hitRigging } from '../damage/rigging.js';
import { repairBox } from '../housekeeping/repair.js';
import { setSail } from '../housekeeping/sail.js';

const parts = defineRule({
  sections: ['1.7.5', '3.0'],
  effects: {
    /** Marks hits on a ship, with all that follows: her captain's choices, and morale checks for red boxes. */
    hit: { ship: shipId, ...hitFields },
    /** Moves a marker of a ship's display, as far as its track goes. To move one down a track of boxes is to hit it. */
    moveMarker: { ship: shipId, ...moveMarkerFields },
  },
  events: {
    /** An effect moved a ship's quality marker, or gave her back crew points. */
    markerMoved: {
      ship: shipId,
      marker: markerSchema,
      /** How many boxes it went up; below 0, down. */
      by: z.int(),
    },
  },
});

/** A marker's box, counted from 0 at the foot of its track, and the highest that it may go to. */
export function boxOf(ship: Ship, card: ShipCard, marker: Marker): readonly [box: number, top: number] {
  if (marker === 'morale') return [MORALE_TRACK.toReversed().indexOf(ship.morale), MORALE_TRACK.length - 1];
  if (marker === 'quality') return [qualitySchema.options.indexOf(ship.quality), qualitySchema.options.length - 1];
  if (marker === 'sail') return ship.sail === 'medium' ? [1, 1] : [0, Number(canCarryMediumSail(ship, card))];
  return marker === 'rigging' || marker === 'crew'
    ? [ship[marker], card[marker]]
    : [ship.hull[marker], card.sections[marker].length];
}

function hit(game: Game, { ship: id, track, hits }: Effect<'hit'>, rule: string): void {
  const ship = shipOf(game.state, id);
  if (!inAction(ship)) return;
  if (track === 'rigging') hitRigging(game, id, hits, rule);
  else if (track === 'crew') game.next({ kind: 'crewHits', ship: id, hits });
  else if (track === 'hull') game.next({ kind: 'hullHits', ship: id, part: null, hits });
  else hitHull(game, id, { ...NO_HITS, [track]: Math.min(hits, ship.hull[track]) }, rule);
}

function moveMarker(game: Game, { ship: id, marker, by: wanted }: Effect<'moveMarker'>, rule: string): void {
  const before = shipOf(game.state, id);
  const [box, top] = boxOf(before, cardOf(game.pack, before), marker);
  const by = clamp(box + wanted, 0, top) - box;
  if (by === 0 || !inAction(before)) return;
  if (marker === 'morale') shiftMorale(game, id, by, rule);
  else if (marker === 'sail') setSail(game, id, by > 0 ? 'medium' : 'fighting', rule);
  else if (marker === 'quality') {
    editShip(game, id).quality = must(qualitySchema.options[box + by]);
    game.emit({ type: 'markerMoved', rule, ship: id, marker, by });
  } else if (by < 0) hit(game, { op: 'hit', ship: id, track: marker, hits: -by }, rule);
  else if (marker === 'crew') {
    editShip(game, id).crew += by;
    game.emit({ type: 'markerMoved', rule, ship: id, marker, by });
  } else for (let mended = 0; mended < by; mended++) repairBox(game, id, marker, rule);
}

/** The effects that move the markers of a ship's tracks. A ship that is out of action is left alone. */
export const markers = parts.with(effect('hit', hit), effect('moveMarker', moveMarker));
