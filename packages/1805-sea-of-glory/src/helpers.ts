// What a table shows beside its blocks. Each checks its arguments, and throws `InvalidDataError` for a wrong one.
import type { Modifier } from '@age-of-sail/core';
import { idSchema, idsOf, parseShape, sumOf } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { commanderOf } from './admirals/command.js';
import { insistKnown, onPack, onView } from './arguments.js';
import { shipsToWatch } from './blockade/duty.js';
import { NORTH_SEA } from './blocks/blocks.js';
import { firepowerOf } from './blocks/ships.js';
import { namesOf, reportText } from './describe/names.js';
import { chartFor } from './map/chart.js';
import { samePlace as areSame, hexOf } from './map/places.js';
import { indexOf } from './pack/lookup.js';
import type { Pack } from './pack/schema.js';
import {
  type Block,
  type Commander,
  type Place,
  placeSchema,
  type Report,
  reportSchema,
  shipsSchema,
} from './pieces.js';
import { rostersOf } from './scenarios/sense.js';
import { SPOTTED, searchModifiers } from './search/modifiers.js';
import { ids, type Side, sideSchema } from './terms.js';
import type { View } from './view-schema.js';

const fleetSchema = z.object({ ships: shipsSchema, admirals: ids(40) });

function checkedPlace(pack: Pack, given: Place): Place {
  const place = parseShape(placeSchema, given, 'place');
  if ('port' in place) insistKnown('place.port', place.port, indexOf(pack).ports.keys(), 'a port');
  if ('hex' in place && !chartFor(pack, null).hexes.has(place.hex))
    insistKnown('place.hex', place.hex, [], 'a sea hex');
  return place;
}

/**
 * The firepower and commander of a block, a harbour or any other ships and admirals of one side (§8.2, §18.1). It takes
 * no view, so with a pack of your own, pass that pack.
 */
export function strengthOf(
  side: Side,
  fleet: Pick<Block, 'ships' | 'admirals'>,
  pack?: Pack,
): { readonly firepower: number; readonly commander: Commander } {
  return onPack(pack, (used) => {
    const roster = rostersOf(used)[parseShape(sideSchema, side, 'side')];
    const { ships, admirals } = parseShape(fleetSchema, fleet, 'fleet');
    insistKnown('fleet.ships', idsOf(ships), roster.ships, 'a ship of that side');
    insistKnown('fleet.admirals', admirals, roster.admirals, 'an admiral of that side');
    return { firepower: firepowerOf(used, ships), commander: commanderOf(used, side, fleet) };
  });
}

/** The hex in which to draw a place; null on a track, in the North Sea Fleet box or outside the scenario's waters. */
export function hexOfPlace(view: View, place: Place, pack?: Pack): string | null {
  return onView(view, pack, (open) => hexOf(open, checkedPlace(open.pack, place))?.id ?? null);
}

/** Whether two places are the very same position. */
export function samePlace(a: Place, b: Place): boolean {
  return areSame(parseShape(placeSchema, a, 'a'), parseShape(placeSchema, b, 'b'));
}

/** A place in a few words, such as `Brest (Inshore)`. */
export function describePlace(place: Place, pack?: Pack): string {
  return onPack(pack, (used) => namesOf(used).place(checkedPlace(used, place)));
}

/** A report in words. */
export function describeReport(report: Report): string {
  return reportText(parseShape(reportSchema, report, 'report'));
}

/** The undamaged ships that the British must keep off a port, by their view's last count of its masts (§13.3). */
export function blockadeMinimum(view: View, port: string, pack?: Pack): number {
  return onView(view, pack, (open) => {
    insistKnown('port', parseShape(idSchema, port, 'port'), indexOf(open.pack).ports.keys(), 'a port');
    return shipsToWatch(open, view.intelligence, port);
  });
}

/** The modifiers of the search that a block is being offered, and what its two dice must show; else null (§14.0). */
export function previewSearch(
  view: View,
  block: string,
  pack?: Pack,
): { readonly modifiers: readonly Modifier[]; readonly needs: number } | null {
  return onView(view, pack, (open) => {
    insistKnown(
      'block',
      parseShape(idSchema, block, 'block'),
      [...indexOf(open.pack).blocks.keys(), NORTH_SEA],
      'a block',
    );
    const searcher = view.blocks.find(({ id }) => id === block);
    if (!searcher || !view.searching || !view.activation) return null;
    const modifiers = searchModifiers(open, view.activation.kind, view.searching, searcher).map((it) => ({ ...it }));
    return { modifiers, needs: SPOTTED - sumOf(modifiers) };
  });
}
