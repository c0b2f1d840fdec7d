import { parseShape } from '@age-of-sail/core/authoring';
import { type Place, placeSchema } from '../../model/pieces.js';
import { samePlace } from '../../model/places.js';
import { chartFor } from '../../pack/chart.js';
import { componentsOf } from '../../pack/components.js';
import type { Pack } from '../../pack/schema.js';
import { hexOf } from '../../pack/waters.js';
import { contextOf, insistKnown, type Scope, type ScopeOfPack } from './scope.js';

function checkedPlace(pack: Pack, given: Place): Place {
  const place = parseShape(placeSchema, given, 'place');
  if ('port' in place) insistKnown('place.port', place.port, componentsOf(pack).ports.keys(), 'a port');
  if ('hex' in place && !chartFor(pack, null).hexes.has(place.hex))
    insistKnown('place.hex', place.hex, [], 'a sea hex');
  return place;
}

/** The hex in which to draw a place; null on a track, in the North Sea Fleet box or outside the scenario's waters. */
export const hexOfPlace = (scope: Scope, place: Place): string | null =>
  hexOf(contextOf(scope), checkedPlace(scope.pack, place))?.id ?? null;

/** Whether two places are the very same position. */
export const areSamePlace = (_scope: ScopeOfPack, a: Place, b: Place): boolean =>
  samePlace(parseShape(placeSchema, a, 'a'), parseShape(placeSchema, b, 'b'));

/** A place in a few words, such as `Brest (Inshore)`. */
export const describePlace = ({ pack, words }: ScopeOfPack, place: Place): string =>
  words.say('message.place', { place: checkedPlace(pack, place) });
