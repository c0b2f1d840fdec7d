// What a table shows beside its blocks, worked out from a view.
import { type Modifier, sumOf } from '@age-of-sail/core';
import { commanderOf } from './admirals/command.js';
import { shipsToWatch } from './blockade/duty.js';
import { firepowerOf } from './blocks/ships.js';
import { namesOf } from './describe/names.js';
import { hexOf } from './map/places.js';
import { defaultPack } from './pack/index.js';
import type { Pack } from './pack/schema.js';
import type { Block, Commander, Place } from './pieces.js';
import { SPOTTED, searchModifiers } from './search/modifiers.js';
import type { Side } from './terms.js';
import type { View } from './view-schema.js';

/** The firepower and commander of a block, a harbour or any other ships and admirals of one side (§8.2, §18.1). */
export function strengthOf(
  side: Side,
  fleet: Pick<Block, 'ships' | 'admirals'>,
  pack: Pack = defaultPack,
): { readonly firepower: number; readonly commander: Commander } {
  return { firepower: firepowerOf(pack, fleet.ships), commander: commanderOf(pack, side, fleet) };
}

/** The hex in which to draw a place; null on a track or in the North Sea Fleet box. */
export function hexOfPlace(view: View, place: Place, pack: Pack = defaultPack): string | null {
  return hexOf({ state: view, pack }, place)?.id ?? null;
}

/** A place in a few words, such as `Brest (Inshore)`. */
export function describePlace(place: Place, pack: Pack = defaultPack): string {
  return namesOf(pack).place(place);
}

/** The undamaged ships that the British must keep off a port, by their view's last count of its masts (§13.3). */
export function blockadeMinimum(view: View, port: string, pack: Pack = defaultPack): number {
  return shipsToWatch({ state: view, pack }, view.intelligence, port);
}

/** The modifiers of the search that a block is being offered, and what its two dice must show; else null (§14.0). */
export function previewSearch(
  view: View,
  block: string,
  pack: Pack = defaultPack,
): { readonly modifiers: readonly Modifier[]; readonly needs: number } | null {
  const searcher = view.blocks.find(({ id }) => id === block);
  if (!searcher || !view.searching || !view.activation) return null;
  const modifiers = searchModifiers({ state: view, pack }, view.activation.kind, view.searching, searcher);
  return { modifiers, needs: SPOTTED - sumOf(modifiers) };
}
